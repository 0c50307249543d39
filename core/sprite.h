/* A hat's finished pixels on the 55x55 canvas. */
#pragma once

#include <stdint.h>

#include "core/hat.h"
#include "core/projection.h"

enum {
    SPRITE_SIZE = 55,
    /* The centre of the rim, as a pixel corner. */
    SPRITE_ANCHOR_X = 27,
    SPRITE_ANCHOR_Y = 40,
    SPRITE_TOP_ANCHOR_Y = 27,
};

/* Palette slots. Cloth, hem and each thread take a ramp of SHADE_COUNT. */
enum {
    SLOT_EMPTY = 0,
    SLOT_OUTLINE = 1,
    SLOT_CLOTH = 2,
    SLOT_HEM = SLOT_CLOTH + SHADE_COUNT,
    SLOT_THREADS = SLOT_HEM + SHADE_COUNT,
    SLOT_COUNT = SLOT_THREADS + HAT_MAX_THREADS * SHADE_COUNT,
};

typedef struct {
    int x, y, w, h;
} Rect;

/* The hat, with its outline if it has one, covers (x, y) exactly when
 * rim[x] - height[x] <= y < rim[x]. Both are 0 in an empty column. */
typedef struct {
    Rect bounds;
    uint8_t rim[SPRITE_SIZE], height[SPRITE_SIZE];
} Silhouette;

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

void sprite_silhouette(const Projection *projection, bool outline, Silhouette *silhouette);

/* `projection` is of the hat's own shape. */
void sprite_draw(const Hat *hat, const Projection *projection, const SpriteOptions *options,
                 Sprite *sprite);

/* The solid's normals as colours, [y][x]: red is right, green up (or down), blue toward the
 * camera. 8080ff outside the silhouette. */
void sprite_normals(const Projection *projection, bool outline, bool green_down,
                    Color normals[SPRITE_SIZE][SPRITE_SIZE]);
