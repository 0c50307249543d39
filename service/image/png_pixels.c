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

static bool write_file(png_structp png, png_infop info, const Image *image, CancelCheck cancel,
                       Buffer *out) {
    if (setjmp(png_jmpbuf(png)) != 0) {
        return false;
    }
    png_set_write_fn(png, out, append, flush_nothing);
    /* Pixel art repeats itself exactly, and a filter would hide that from zlib. */
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
    png_set_compression_level(png, COMPRESSION_LEVEL);
    png_set_IHDR(png, info, (png_uint_32)image->width, (png_uint_32)image->height, 8,
                 PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_BASE,
                 PNG_FILTER_TYPE_BASE);
    png_write_info(png, info);
    for (int y = 0; y < image->height; y++) {
        if (out->failed || !may_continue(cancel)) {
            return false;
        }
        png_write_row(png, image_at(image, 0, y));
    }
    png_write_end(png, NULL);
    return !out->failed;
}

bool png_write_pixels(const Image *image, CancelCheck cancel, Buffer *out) {
    png_structp png =
        png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, on_error, ignore_warning);
    png_infop info = png_create_info_struct(png);
    const bool is_written = info != NULL && write_file(png, info, image, cancel, out);
    png_destroy_write_struct(&png, &info);
    return is_written;
}
