#include "service/image/png.h"

#include <assert.h>
#include <png.h>
#include <stdlib.h>

#include "service/image/scanlines.h"

/* A file being written. libpng frames its chunks, which cannot fail, so it never needs to jump:
 * when memory runs out the rest is dropped, and the buffer tells. */
typedef struct {
    const PngImage *image;
    png_structp png;
    Tile *tiles; /* a row of frames */
    Scanlines lines;
} File;

/* NOLINTNEXTLINE(readability-non-const-parameter): the type is libpng's */
static void append(png_structp png, png_bytep bytes, size_t size) {
    buffer_add(png_get_io_ptr(png), bytes, size);
}

static void write_chunk(File *file, const char *name, const void *data, size_t size) {
    png_write_chunk(file->png, (png_const_bytep)name, data, size);
}

static void write_image_data(void *file, const unsigned char *bytes, size_t size) {
    write_chunk(file, "IDAT", bytes, size);
}

/* Keeps "out of memory" off stderr, which is the service's log. */
static void ignore_warning(png_structp png, png_const_charp message) {
    (void)png;
    (void)message;
}

static void write_palette(File *file, const Cel *cel) {
    _Static_assert(sizeof(Color) == 3, "a palette is laid out as PLTE is");
    Color colors[CEL_MAX_COLORS];
    png_byte alphas[CEL_MAX_COLORS];
    size_t alpha_count = 0;
    for (size_t slot = 0; slot < (size_t)cel->color_count; slot++) {
        colors[slot] = rgba_color(cel->colors[slot]);
        alphas[slot] = (png_byte)rgba_alpha(cel->colors[slot]);
        alpha_count = alphas[slot] < 255 ? slot + 1 : alpha_count;
    }
    write_chunk(file, "PLTE", colors, (size_t)cel->color_count * sizeof *colors);
    if (alpha_count > 0) {
        write_chunk(file, "tRNS", alphas, alpha_count);
    }
}

static void write_head(File *file, const Cel *first) {
    const PngImage *image = file->image;
    png_byte header[13] = {[8] = 8}; /* bits a sample */
    png_save_uint_32(header, (png_uint_32)image->layout.width);
    png_save_uint_32(header + 4, (png_uint_32)image->layout.height);
    header[9] = image->format == PNG_INDEXED ? PNG_COLOR_TYPE_PALETTE : PNG_COLOR_TYPE_RGBA;
    png_write_sig(file->png);
    write_chunk(file, "IHDR", header, sizeof header);
    if (image->format == PNG_INDEXED) {
        write_palette(file, first);
    }
    scanlines_begin(&file->lines, image->format, first->scale, image->layout.width,
                    write_image_data, file);
}

/* Composes the row of frames that starts at index `first`, and writes it. */
static bool write_row(File *file, int first) {
    const PngImage *image = file->image;
    const int count = min_int(image->layout.columns, image->layout.count - first);
    for (int i = 0; i < count; i++) {
        Tile *tile = &file->tiles[i];
        if (!image->compose(image->context, first + i, &tile->cel)) {
            return false;
        }
        if (first + i == 0) {
            write_head(file, &tile->cel);
        }
        tile_survey(tile, image->format, &image->layout, first + i);
    }
    scanlines_write(&file->lines, file->tiles, count,
                    layout_frame_and_gap(&image->layout, first).h);
    return true;
}

static bool write_file(File *file, Buffer *out) {
    const Layout *layout = &file->image->layout;
    png_set_write_fn(file->png, out, append, NULL);
    for (int first = 0; first < layout->count; first += layout->columns) {
        if (out->failed || !write_row(file, first)) {
            return false;
        }
    }
    scanlines_end(&file->lines);
    write_chunk(file, "IEND", NULL, 0);
    return !out->failed;
}

bool png_write(const PngImage *image, Buffer *out) {
    assert(image->layout.count > 0 && image->layout.width <= SHEET_MAX_SIDE);
    File file;
    file.image = image;
    file.png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, ignore_warning);
    file.tiles = malloc((size_t)min_int(image->layout.columns, image->layout.count) * sizeof(Tile));
    const bool is_written = file.png != NULL && file.tiles != NULL && write_file(&file, out);
    free(file.tiles);
    png_destroy_write_struct(&file.png, NULL);
    return is_written;
}
