/* One hat: everything that its number decides, before any camera looks at it. */
#pragma once

#include <stdint.h>

#include "core/base/color.h"
#include "core/geometry/shape.h"
#include "core/style/style.h"

enum {
    /* A generator names a mapping from number to pixels. They count from 1. */
    LATEST_GENERATOR = 3,
    HAT_MAX_THREADS = STYLE_MAX_THREADS,
};

/* What a request fixes in place of the number. All zero leaves everything to the number; any other
 * measurement must be within the limits of shape.h, `corners` within shape_max_corners(). */
typedef struct {
    int width, depth, height, curve, corners;
    bool has_cloth, has_hem, has_team;
    Color cloth, hem, team;
    int thread_count;
    Color threads[HAT_MAX_THREADS];
} Overrides;

/* The layers of the band or the crown, from the bottom up, with every choice made. */
typedef struct {
    int count;
    Layer layers[STYLE_MAX_LAYERS];
} Stack;

typedef struct {
    const Style *style;
    int32_t number;
    Shape shape;
    MotifMethod motif_method;
    Color cloth, hem;
    int thread_count;
    Color threads[HAT_MAX_THREADS];
    uint8_t inks[INK_COUNT]; /* the plain ink that each ink stands for */
    int hem_ink;             /* a plain one */
    Stack band, crown;
    /* A small cut's crown is drawn for the side. From the top, the style's own serves. */
    bool has_top_crown;
    Stack top_crown;
    TraitSet traits;
    uint8_t trait_inks[STYLE_MAX_TRAITS]; /* for each of `traits`, its first layer's colour */
} Hat;

/* The colour of which a plain ink is a tone. */
static inline Color hat_dye_of(const Hat *hat, int plain) {
    return plain >= INK_FIXED     ? hat->style->fixed[(plain - INK_FIXED) / TONE_COUNT]
           : plain >= INK_THREADS ? hat->threads[(plain - INK_THREADS) / TONE_COUNT]
           : plain >= INK_HEM     ? hat->hem
                                  : hat->cloth;
}

static inline const Stack *hat_crown(const Hat *hat, bool from_top) {
    return from_top && hat->has_top_crown ? &hat->top_crown : &hat->crown;
}
