/* A sprite being embroidered: puts inks on pixels, in the light that falls there. */
#pragma once

#include "core/sprite.h"

/* The levels from `from` up to, but without, `to`. */
typedef struct {
    int from, to;
} Zone;

typedef struct {
    const Hat *hat;
    const Projection *projection;
    Sprite *sprite;
    const uint8_t *bare;
    uint8_t inks[INK_COUNT];               /* the hat's, with INK_LAYER set for the layer in hand */
    uint8_t slots[INK_LAYER][SHADE_COUNT]; /* by plain ink and light */
    Mask cloth;
    Mask stitched; /* by any layer so far; a ground is not a stitch */
} Canvas;

/* A row for each column of the canvas. */
typedef struct {
    int8_t y[CANVAS_SIZE];
} Baseline;

void canvas_open(Canvas *canvas, const Hat *hat, const Projection *projection, bool flat,
                 Sprite *sprite);

/* (x, y) is on the cloth. INK_NONE, and a letter that stands for it, leave the pixel alone. */
static inline void canvas_stitch(Canvas *canvas, int x, int y, int ink) {
    int plain = canvas->inks[ink];
    if (plain != INK_NONE) {
        int row = y - canvas->projection->outlined.bounds.y;
        int light = canvas->bare[row * CANVAS_SIZE + x] - SLOT_CLOTH;
        canvas->sprite->slots[y][x] = canvas->slots[plain][light];
        canvas->stitched.rows[y] |= UINT64_C(1) << x;
    }
}

/* Both take pixels of the cloth. Dye leaves them free for motifs; stitches do not. */
void canvas_dye(Canvas *canvas, const Mask *pixels, int ink);
void canvas_stitch_all(Canvas *canvas, const Mask *pixels, int ink);

/* Darkens the unstitched pixel under each of `raised`. */
void canvas_cast_shadow(Canvas *canvas, const Mask *raised);

Mask canvas_zone(const Canvas *canvas, Zone zone);

/* The pixels of `inside` that touch other cloth: a line one pixel thin. */
Mask canvas_contour(const Canvas *canvas, const Mask *inside);

/* Where a level begins on the near side of the cap; 0 in a column that it does not reach. */
Baseline canvas_baseline(const Canvas *canvas, int level);

/* Whether the crown is flat enough there for the zone to be seen going round behind. */
bool canvas_sees_round(const Canvas *canvas, Zone zone);

/* The length in pixels of the ring through the middle of the zone, roughly. */
int canvas_girth(const Canvas *canvas, Zone zone);

/* How many columns right of the cap's axis column x is. If `mirrored`, and the axis runs between
 * two columns, both count as 0, so that a symmetric pattern stays so on a cap of even width. */
int canvas_column(const Canvas *canvas, int x, bool mirrored);

/* How far the yaw slides a pattern to the right, if it takes `loop` columns to go round. */
static inline int canvas_slide(const Canvas *canvas, int loop) {
    return div_round(canvas->projection->camera.yaw * loop, 360);
}
