#include "tests/support/decode.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const unsigned char *next;
    size_t left;
} Source;

static void read_bytes(png_structp png, png_bytep into, size_t size) {
    Source *source = png_get_io_ptr(png);
    if (size > source->left) {
        png_error(png, "the file is cut short");
    }
    memcpy(into, source->next, size);
    source->next += size;
    source->left -= size;
}

static uint32_t pack(uint32_t r, uint32_t g, uint32_t b, uint32_t alpha) {
    return r << 24 | g << 16 | b << 8 | alpha;
}

static void read_palette(png_structp png, png_infop info, Decoded *decoded) {
    png_colorp colors = NULL;
    png_bytep alphas = NULL;
    int alpha_count = 0;
    png_get_PLTE(png, info, &colors, &decoded->palette_size);
    png_get_tRNS(png, info, &alphas, &alpha_count, NULL);
    for (int i = 0; i < decoded->palette_size; i++) {
        decoded->palette[i] =
            pack(colors[i].red, colors[i].green, colors[i].blue, i < alpha_count ? alphas[i] : 255);
    }
}

/* Reads a row's bytes into the memory of its pixels, then widens them from the right. */
static void read_row(png_structp png, const Decoded *decoded, uint32_t *pixels) {
    png_bytep bytes = (png_bytep)pixels;
    png_read_row(png, bytes, NULL);
    for (int x = decoded->width - 1; x >= 0; x--) {
        if (decoded->palette_size == 0) {
            pixels[x] = pack(bytes[4 * x], bytes[4 * x + 1], bytes[4 * x + 2], bytes[4 * x + 3]);
        } else if (bytes[x] < decoded->palette_size) {
            pixels[x] = decoded->palette[bytes[x]];
        } else {
            png_error(png, "an index is outside the palette");
        }
    }
}

static void read_file(png_structp png, png_infop info, Decoded *decoded) {
    png_set_benign_errors(png, 0);
    png_read_info(png, info);
    int type = png_get_color_type(png, info);
    if (png_get_bit_depth(png, info) != 8 || png_get_interlace_type(png, info) != 0 ||
        (type != PNG_COLOR_TYPE_PALETTE && type != PNG_COLOR_TYPE_RGBA)) {
        png_error(png, "neither 8-bit indices nor RGBA");
    }
    if (type == PNG_COLOR_TYPE_PALETTE) {
        read_palette(png, info, decoded);
    }
    size_t width = png_get_image_width(png, info);
    size_t height = png_get_image_height(png, info);
    decoded->width = (int)width;
    decoded->height = (int)height;
    decoded->pixels = malloc(width * height * sizeof *decoded->pixels);
    if (!decoded->pixels) {
        png_error(png, "out of memory");
    }
    for (size_t y = 0; y < height; y++) {
        read_row(png, decoded, decoded->pixels + y * width);
    }
    png_read_end(png, info);
    if (((const Source *)png_get_io_ptr(png))->left > 0) {
        png_error(png, "bytes follow the end");
    }
}

static bool try_reading(png_structp png, png_infop info, Decoded *decoded) {
    if (setjmp(png_jmpbuf(png))) {
        decoded_free(decoded);
        return false;
    }
    read_file(png, info, decoded);
    return true;
}

static void refuse_warning(png_structp png, png_const_charp message) {
    png_error(png, message);
}

bool decode_png(const void *bytes, size_t size, Decoded *decoded) {
    *decoded = (Decoded){0};
    Source source = {bytes, size};
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, refuse_warning);
    png_infop info = png_create_info_struct(png);
    png_set_read_fn(png, &source, read_bytes);
    bool sound = info && try_reading(png, info, decoded);
    png_destroy_read_struct(&png, &info, NULL);
    return sound;
}

void decoded_free(Decoded *decoded) {
    free(decoded->pixels);
    *decoded = (Decoded){0};
}
