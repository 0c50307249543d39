/* A hat's finished pixels on the 55x55 canvas. */
#pragma once

#include <stdint.h>

#include "core/base/ring_cache.h"
#include "core/hat/hat.h"
#include "core/paint/sprite_data.h"

enum {
    SPRITE_SIZE = CANVAS_SIZE,
    /* The centre of the rim, as a pixel corner. */
    SPRITE_ANCHOR_X = ANCHOR_X,
    SPRITE_ANCHOR_Y = ANCHOR_Y,
    SPRITE_TOP_ANCHOR_Y = TOP_ANCHOR_Y,
};

typedef struct {
    bool outline;
    bool flat;           /* no baked light */
    RingCache *tracings; /* see tracing.h; or NULL, to work out every stitch */
} SpriteOptions;

/* Fills the slots that `hat` uses and returns their count. SLOT_EMPTY and SLOT_OUTLINE both hold
 * the cloth's darkest shade. */
int sprite_palette(const Hat *hat, Color palette[SLOT_COUNT]);

void sprite_silhouette(const Hat *hat, const Projection *projection, bool outline,
                       Silhouette *silhouette);

/* `projection` is of the hat's own shape. */
void sprite_draw(const Hat *hat, const Projection *projection, const SpriteOptions *options,
                 Sprite *sprite);
