/* PNG files read back by libpng, strictly: a warning counts as an error. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    int width, height;
    uint32_t *pixels; /* 0xRRGGBBAA, row by row; transparent pixels keep their RGB */
    int palette_size; /* 0 unless the file is indexed */
    uint32_t palette[256];
} Decoded;

/* False, with nothing to free, unless `bytes` is exactly one sound PNG of 8-bit palette indices or
 * RGBA. */
bool decode_png(const void *bytes, size_t size, Decoded *decoded);
void decoded_free(Decoded *decoded);

static inline uint32_t decoded_pixel(const Decoded *decoded, int x, int y) {
    return decoded->pixels[(size_t)y * (size_t)decoded->width + (size_t)x];
}
