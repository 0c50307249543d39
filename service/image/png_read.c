/* libpng's simplified reader will not do: it applies gAMA, unpacks every text chunk, and scrambles
 * 16-bit interlaced files. */
#include "service/image/png_read.h"

#include <assert.h>
#include <errno.h>
#include <png.h>
#include <stdlib.h>

enum { SIGNATURE_SIZE = 8, MOST_COLOR_BYTES = 1 << 20 };

typedef struct {
    PngSource source;
    png_structp png;
    png_infop info;
    Image *image;
    LoadError *error;
    bool is_in_color_chunk, is_out_of_memory;
} Decoder;

/* Leaves through the setjmp() in run(). */
PRINTF_LIKE(2) static _Noreturn void fail(Decoder *decoder, const char *format, ...) {
    LoadError *error = decoder->error;
    *error = (LoadError){.code = LOAD_INVALID};
    va_list arguments;
    va_start(arguments, format);
    string_append_list(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    png_longjmp(decoder->png, 1);
}

static void on_error(png_structp png, png_const_charp message) {
    fail(png_get_error_ptr(png), "the PNG is damaged: %s", message);
}

static void ignore_warning(png_structp png, png_const_charp message) {
    (void)png, (void)message;
}

static png_voidp allocate(png_structp png, png_alloc_size_t size) {
    Decoder *decoder = png_get_mem_ptr(png);
    void *block = malloc(size);
    decoder->is_out_of_memory |= block == NULL;
    return block;
}

/* False at the end of the source. libpng asks for a few kilobytes at a time. */
static bool take(Decoder *decoder, png_bytep bytes, size_t size) {
    PngSource *source = &decoder->source;
    if (!may_continue(source->cancel)) {
        fail(decoder, "reading was cancelled");
    }
    if (source->file != NULL) {
        const bool is_whole = fread(bytes, 1, size, source->file) == size;
        if (ferror(source->file)) {
            fail(decoder, "%s", strerror(errno));
        }
        return is_whole;
    }
    if (size > source->bytes.length) {
        return false;
    }
    memcpy(bytes, source->bytes.bytes, size);
    source->bytes = text_after(source->bytes, size);
    return true;
}

/* Whether to keep the chunk whose length and type are in `head`. */
static bool notice_chunk(const Decoder *decoder, png_const_bytep head) {
    PngExtras *extras = decoder->source.extras;
    const Text type = {(const char *)head + 4, 4};
    const bool is_profile = text_equals(type, text_of("iCCP"));
    const bool is_grey = !(png_get_color_type(decoder->png, decoder->info) & PNG_COLOR_MASK_COLOR);
    extras->is_animated |= text_equals(type, text_of("acTL"));
    if (!is_profile && !text_equals(type, text_of("gAMA")) && !text_equals(type, text_of("cHRM")) &&
        !text_equals(type, text_of("sRGB")) && !text_equals(type, text_of("cICP"))) {
        return false;
    }
    const bool is_kept =
        (uint64_t)png_get_uint_32(head) + extras->color_chunks.length <= MOST_COLOR_BYTES &&
        !(is_profile && is_grey);
    extras->loses_profile |= !is_kept;
    return is_kept;
}

static void on_read(png_structp png, png_bytep bytes, size_t size) {
    Decoder *decoder = png_get_io_ptr(png);
    PngExtras *extras = decoder->source.extras;
    if (!take(decoder, bytes, size)) {
        png_error(png, "the file ends too soon");
    }
    if (extras != NULL && png_get_io_state(png) & PNG_IO_CHUNK_HDR) {
        decoder->is_in_color_chunk = notice_chunk(decoder, bytes);
    }
    if (extras != NULL && decoder->is_in_color_chunk) {
        buffer_add(&extras->color_chunks, bytes, size);
        decoder->is_out_of_memory |= extras->color_chunks.failed;
    }
}

static void read_header(Decoder *decoder) {
    png_structp png = decoder->png;
    png_byte signature[SIGNATURE_SIZE];
    if (!take(decoder, signature, sizeof signature) ||
        png_sig_cmp(signature, 0, sizeof signature) != 0) {
        fail(decoder, "not a PNG file; export the picture as PNG");
    }
    png_set_sig_bytes(png, SIGNATURE_SIZE);
    png_set_read_fn(png, decoder, on_read);
    /* Skips all but IHDR, PLTE, tRNS, IDAT and IEND, so that a chunk of any size costs no memory.
     */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_set_chunk_malloc_max(png, 0);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX); /* ours have a better message */
    png_read_info(png, decoder->info);

    const int width = (int)png_get_image_width(png, decoder->info);
    const int height = (int)png_get_image_height(png, decoder->info);
    *decoder->image = (Image){width, height, NULL};
    if (!png_size_fits(decoder->image, decoder->source.max_pixels)) {
        fail(decoder, "the image is %dx%d pixels, but may have at most %d in all and %d on a side",
             width, height, decoder->source.max_pixels, PNG_MAX_SIDE);
    }
}

static void read_header_and_pixels(Decoder *decoder) {
    png_structp png = decoder->png;
    Image *image = decoder->image;
    read_header(decoder);
    if (decoder->source.extras != NULL) {
        decoder->source.extras->has_16_bits = png_get_bit_depth(png, decoder->info) == 16;
    }
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xffff, PNG_FILLER_AFTER);
    const int passes = png_set_interlace_handling(png);
    png_read_update_info(png, decoder->info);

    assert(png_get_rowbytes(png, decoder->info) == (size_t)image->width * PIXEL_SIZE);
    image->rgba = png_malloc(png, image_size(image));
    for (int pass = 0; pass < passes; pass++) {
        for (int y = 0; y < image->height; y++) {
            png_read_row(png, image_at(image, 0, y), NULL);
        }
    }
}

static bool run(Decoder *decoder) {
    if (setjmp(png_jmpbuf(decoder->png)) != 0) {
        return false;
    }
    read_header_and_pixels(decoder);
    return true;
}

bool png_read(PngSource source, Image *image, LoadError *error) {
    assert(source.max_pixels > 0 && source.max_pixels <= PNG_MAX_PIXELS);
    *image = (Image){0};
    Decoder decoder = {.source = source, .image = image, .error = error};
    decoder.png = png_create_read_struct_2(PNG_LIBPNG_VER_STRING, &decoder, on_error,
                                           ignore_warning, &decoder, allocate, NULL);
    decoder.info = png_create_info_struct(decoder.png);
    const bool is_read = decoder.info != NULL && run(&decoder) && !decoder.is_out_of_memory;
    png_destroy_read_struct(&decoder.png, &decoder.info, NULL);
    if (!is_read) {
        free(image->rgba);
        image->rgba = NULL;
    }
    return decoder.is_out_of_memory ? load_out_of_memory(error) : is_read;
}
