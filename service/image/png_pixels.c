#include "service/image/png_pixels.h"

#include <png.h>

/* zlib's last level that skips through a long match. The next takes twice the time on a character
 * sheet, to save a quarter of its size. */
enum { COMPRESSION_LEVEL = 3 };

static void on_error(png_structp png, png_const_charp message) {
    (void)message;
    png_longjmp(png, 1);
}

static void ignore_warning(png_structp png, png_const_charp message) {
    (void)png, (void)message;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): the type is libpng's */
static void append(png_structp png, png_bytep bytes, size_t size) {
    buffer_add(png_get_io_ptr(png), bytes, size);
}

static void flush_nothing(png_structp png) {
    (void)png;
}

static void set_palette(png_structp png, png_infop info, const PngRows *image) {
    png_color colors[PNG_MAX_PALETTE_LENGTH];
    png_byte alphas[PNG_MAX_PALETTE_LENGTH];
    for (int i = 0; i < image->color_count; i++) {
        const Color color = rgba_color(image->colors[i]);
        colors[i] = (png_color){color.r, color.g, color.b};
        alphas[i] = (png_byte)rgba_alpha(image->colors[i]);
    }
    png_set_PLTE(png, info, colors, image->color_count);
    png_set_tRNS(png, info, alphas, image->color_count, NULL);
}

static bool write_file(png_structp png, png_infop info, const PngRows *image, CancelCheck cancel,
                       Buffer *out) {
    if (setjmp(png_jmpbuf(png)) != 0) {
        return false;
    }
    png_set_write_fn(png, out, append, flush_nothing);
    /* Pixel art repeats itself exactly, and a filter would hide that from zlib. */
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
    png_set_compression_level(png, COMPRESSION_LEVEL);
    png_set_IHDR(png, info, (png_uint_32)image->width, (png_uint_32)image->height, 8,
                 image->color_count > 0 ? PNG_COLOR_TYPE_PALETTE : PNG_COLOR_TYPE_RGBA,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_BASE, PNG_FILTER_TYPE_BASE);
    if (image->color_count > 0) {
        set_palette(png, info, image);
    }
    png_write_info(png, info);
    for (int y = 0; y < image->height; y++) {
        const uint8_t *row = may_continue(cancel) ? image->row(image->context, y) : NULL;
        if (out->failed || row == NULL) {
            return false;
        }
        png_write_row(png, row);
    }
    png_write_end(png, NULL);
    return !out->failed;
}

bool png_write_streamed(const PngRows *image, CancelCheck cancel, Buffer *out) {
    png_structp png =
        png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, on_error, ignore_warning);
    png_infop info = png_create_info_struct(png);
    const bool is_written = info != NULL && write_file(png, info, image, cancel, out);
    png_destroy_write_struct(&png, &info);
    return is_written;
}

static const uint8_t *row_of_image(void *image, int y) {
    return image_at(image, 0, y);
}

bool png_write_pixels(const Image *image, CancelCheck cancel, Buffer *out) {
    Image whole = *image;
    const PngRows rows = {image->width, image->height, .row = row_of_image, .context = &whole};
    return png_write_streamed(&rows, cancel, out);
}
