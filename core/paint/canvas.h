/* A sprite being embroidered: puts inks on pixels, in the light that falls there. */
#pragma once

#include "core/base/lanes.h"
#include "core/paint/sprite_data.h"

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
    Mask stitched;  /* by any layer so far; a ground is not a stitch */
    uint64_t bound; /* bit x: a drawing on the band runs on from column x - 1 into x */
} Canvas;

/* A row for each column of the canvas. */
typedef struct {
    int8_t y[CANVAS_SIZE + LANES];
    uint64_t reached; /* a bit for each column that has one */
    uint64_t starts;  /* and for each of those whose row is not that of the one before */
} Baseline;

void canvas_open(Canvas *canvas, const Hat *hat, const Projection *projection, bool flat,
                 Sprite *sprite);

/* The rows of hem; none from the top. */
int canvas_hem(const Canvas *canvas);

/* What stitching a pixel needs. A loop keeps its own copy, which stays in registers. */
typedef struct {
    Canvas *canvas;
    Sprite *sprite;
    const uint8_t *bare;
    int bare_top;
} Needle;

static inline Needle canvas_needle(Canvas *canvas) {
    return (Needle){canvas, canvas->sprite, canvas->bare, canvas->projection->outlined.bounds.y};
}

/* (x, y) is on the cloth. INK_NONE, and a letter that stands for it, leave the pixel alone. */
static inline void needle_stitch(Needle needle, int x, int y, int ink) {
    assert(mask_has(&needle.canvas->cloth, x, y));
    const int plain = needle.canvas->inks[ink];
    if (plain != INK_NONE) {
        const int light = needle.bare[(y - needle.bare_top) * CANVAS_SIZE + x] - SLOT_CLOTH;
        needle.sprite->slots[y][x] = needle.canvas->slots[plain][light];
        needle.canvas->stitched.rows[y] |= UINT64_C(1) << x;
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

/* The screen's columns, counted from the cap's axis. */
typedef struct {
    int axis;
    bool doubled; /* the two columns beside the axis both count as 0 */
} Ruler;

/* A `mirrored` pattern has its middle doubled where that keeps it symmetric on a cap of even width.
 */
static inline Ruler canvas_ruler(const Canvas *canvas, bool mirrored) {
    const Fixed axis = canvas->projection->axis.x;
    return (Ruler){axis / FIXED_ONE,
                   mirrored && axis % FIXED_ONE == 0 && canvas->projection->yaw % 45 == 0};
}

static inline int ruler_column(Ruler ruler, int x) {
    return x - ruler.axis + (ruler.doubled && x < ruler.axis);
}

/* The screen's columns, a bit to each, that count as `column` give or take whole periods. */
static inline uint64_t ruler_repeats(Ruler ruler, int column, int period) {
    uint64_t repeats = 0;
    for (int x = wrap_int(ruler.axis + column, period); x <= CANVAS_SIZE; x += period) {
        repeats |= UINT64_C(1) << x;
    }
    const uint64_t moved = ruler.doubled ? (UINT64_C(1) << ruler.axis) - 1 : 0;
    return (repeats >> 1 & moved) | (repeats & ~moved);
}

/* How many columns it counts from x to x + 1. */
static inline int ruler_step(Ruler ruler, int x) {
    return !ruler.doubled || x + 1 != ruler.axis;
}

/* How far the yaw slides a pattern to the right, if it takes `loop` columns to go round. */
static inline int canvas_slide(const Canvas *canvas, int loop) {
    return div_round(canvas->projection->yaw * loop, 360);
}
