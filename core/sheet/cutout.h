/* A figure's pixels, cut from its sheet at the art's own size, and ways to compare colours. */
#pragma once

#include <stdlib.h>

#include "core/base/image.h"

typedef struct {
    int w, h;
    Rgba *pixels; /* row by row; 0 is empty, and the rest are opaque */
} Cutout;

/* Empty beyond its edges. */
static inline Rgba cutout_at(const Cutout *cutout, int x, int y) {
    const bool inside = (unsigned)x < (unsigned)cutout->w && (unsigned)y < (unsigned)cutout->h;
    return inside ? cutout->pixels[y * cutout->w + x] : 0;
}

static inline bool cutout_is_edge(const Cutout *cutout, int x, int y) {
    return cutout_at(cutout, x - 1, y) == 0 || cutout_at(cutout, x + 1, y) == 0 ||
           cutout_at(cutout, x, y - 1) == 0 || cutout_at(cutout, x, y + 1) == 0;
}

/* 0 to 255. */
static inline int pixel_lightness(Rgba pixel) {
    const Color color = rgba_color(pixel);
    return (2 * color.r + 5 * color.g + color.b) / 8;
}

static inline bool pixel_is_warm(Rgba pixel) {
    const Color color = rgba_color(pixel);
    return color.r > 120 && color.r > color.g + 10 && color.g > color.b;
}

/* From pale to mid brown. Fair hair, leather and wood pass too. */
static inline bool pixel_is_skin(Rgba pixel) {
    return pixel_is_warm(pixel) && 3 * rgba_color(pixel).b > rgba_color(pixel).r;
}

/* The same, but for the noise of a palette's rounding. Empty is like only itself. */
static inline bool pixels_alike(Rgba a, Rgba b) {
    enum { NOISE = 12 };
    if (a == b || a == 0 || b == 0) {
        return a == b;
    }
    const Color p = rgba_color(a);
    const Color q = rgba_color(b);
    return abs(p.r - q.r) + abs(p.g - q.g) + abs(p.b - q.b) <= NOISE;
}

/* Colours, at four bits to a channel. Starts as all zeros. */
typedef struct {
    uint64_t words[64];
} ColorSet;

static inline unsigned color_key(Rgba pixel) {
    return (pixel >> 4 & 0xf) | (pixel >> 8 & 0xf0) | (pixel >> 12 & 0xf00);
}

static inline void color_set_add(ColorSet *set, Rgba pixel) {
    set->words[color_key(pixel) / 64] |= (uint64_t)1 << color_key(pixel) % 64;
}

static inline bool color_set_has(const ColorSet *set, Rgba pixel) {
    return set->words[color_key(pixel) / 64] >> color_key(pixel) % 64 & 1;
}

static inline void color_set_add_all(ColorSet *set, const Cutout *cutout) {
    for (int i = 0; i < cutout->w * cutout->h; i++) {
        if (cutout->pixels[i] != 0) {
            color_set_add(set, cutout->pixels[i]);
        }
    }
}

static inline ColorSet cutout_colors(const Cutout *cutout) {
    ColorSet set = {0};
    color_set_add_all(&set, cutout);
    return set;
}

/* Finds the value that over half of those offered have, if one does (Boyer and Moore's vote).
 * Starts as all zeros. */
typedef struct {
    Rgba value;
    int lead;
} Majority;

static inline void majority_offer(Majority *majority, Rgba value) {
    if (majority->lead == 0) {
        majority->value = value;
    }
    majority->lead += majority->value == value ? 1 : -1;
}

/* 0 of nothing. */
static inline int percent(int64_t part, int64_t whole) {
    return whole > 0 ? (int)(100 * part / whole) : 0;
}
