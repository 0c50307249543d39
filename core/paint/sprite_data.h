/* A hat's pixels on the canvas, as slots of its palette. */
#pragma once

#include "core/geometry/projection.h"
#include "core/hat/hat_data.h"

/* The palette slots after the cloth's. */
enum {
    SLOT_HEM = SLOT_CLOTH + SHADE_COUNT,
    SLOT_THREADS = SLOT_HEM + SHADE_COUNT,
    /* The style's fixed colours follow as many threads as the hat has. */
    SLOT_COUNT = SLOT_THREADS + (HAT_MAX_THREADS + STYLE_MAX_FIXED) * SHADE_COUNT,
};

_Static_assert(SLOT_COUNT < UINT8_MAX, "a slot is a byte, with one to spare for a shadow");

typedef struct {
    uint8_t slots[CANVAS_SIZE][CANVAS_SIZE]; /* [y][x] */
} Sprite;
