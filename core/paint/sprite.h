/* A hat's finished pixels on the 55x55 canvas. */
#pragma once

#include <stdint.h>

#include "core/geometry/projection.h"
#include "core/hat/hat.h"

enum {
    SPRITE_SIZE = CANVAS_SIZE,
    /* The centre of the rim, as a pixel corner. */
    SPRITE_ANCHOR_X = ANCHOR_X,
    SPRITE_ANCHOR_Y = ANCHOR_Y,
    SPRITE_TOP_ANCHOR_Y = TOP_ANCHOR_Y,
};

/* The palette slots after the cloth's. */
enum {
    SLOT_HEM = SLOT_CLOTH + SHADE_COUNT,
    SLOT_THREADS = SLOT_HEM + SHADE_COUNT,
    /* The style's fixed colours follow as many threads as the hat has. */
    SLOT_COUNT = SLOT_THREADS + (HAT_MAX_THREADS + STYLE_MAX_FIXED) * SHADE_COUNT,
};

_Static_assert(SLOT_COUNT < UINT8_MAX, "a slot is a byte, with one to spare for a shadow");

typedef struct {
    bool outline;
    bool flat; /* no baked light */
} SpriteOptions;

typedef struct {
    uint8_t slots[SPRITE_SIZE][SPRITE_SIZE]; /* [y][x] */
} Sprite;

/* Fills the slots that `hat` uses and returns their count. SLOT_EMPTY and SLOT_OUTLINE both hold
 * the cloth's darkest shade. */
int sprite_palette(const Hat *hat, Color palette[SLOT_COUNT]);

void sprite_silhouette(const Hat *hat, const Projection *projection, bool outline,
                       Silhouette *silhouette);

/* `projection` is of the hat's own shape. */
void sprite_draw(const Hat *hat, const Projection *projection, const SpriteOptions *options,
                 Sprite *sprite);
