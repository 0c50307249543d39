/* Plain pixels. */
#pragma once

#include "core/base/color.h"

enum { PIXEL_SIZE = 4 };

/* Red in the lowest byte, alpha in the highest. */
typedef uint32_t Rgba;

static inline Rgba rgba_of(Color color, unsigned alpha) {
    return color.r | (Rgba)color.g << 8 | (Rgba)color.b << 16 | alpha << 24;
}

static inline Color rgba_color(Rgba pixel) {
    return (Color){(uint8_t)pixel, (uint8_t)(pixel >> 8), (uint8_t)(pixel >> 16)};
}

static inline unsigned rgba_alpha(Rgba pixel) {
    return pixel >> 24;
}

/* Rows from the top down, with no padding. Each pixel is red, green, blue and straight alpha. It
 * does not own them, and whoever is given a const Image leaves them alone. */
typedef struct {
    int width, height;
    uint8_t *rgba;
} Image;

static inline size_t image_size(const Image *image) {
    return (size_t)image->width * (size_t)image->height * PIXEL_SIZE;
}

static inline uint8_t *image_at(const Image *image, int x, int y) {
    return image->rgba + ((size_t)y * (size_t)image->width + (size_t)x) * PIXEL_SIZE;
}

static inline Rgba image_pixel(const Image *image, int x, int y) {
    const uint8_t *bytes = image_at(image, x, y);
    return bytes[0] | (Rgba)bytes[1] << 8 | (Rgba)bytes[2] << 16 | (Rgba)bytes[3] << 24;
}

static inline void image_set_pixel(Image *image, int x, int y, Rgba pixel) {
    uint8_t *bytes = image_at(image, x, y);
    bytes[0] = (uint8_t)pixel;
    bytes[1] = (uint8_t)(pixel >> 8);
    bytes[2] = (uint8_t)(pixel >> 16);
    bytes[3] = (uint8_t)(pixel >> 24);
}
