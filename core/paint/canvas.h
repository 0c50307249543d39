/* A sprite being embroidered: puts inks on pixels, in the light that falls there. */
#pragma once

#include "core/base/lanes.h"
#include "core/base/ring_cache.h"
#include "core/paint/sprite_data.h"

/* The levels from `from` up to, but without, `to`. */
typedef struct {
    int from, to;
} Zone;

enum { CANVAS_MAX_LOOSE_INKS = 16 };

/* The stitches of the layer in hand, by ink, before they are on the sprite. No pixel has two. */
typedef struct {
    int count;
    uint64_t bound;  /* see Canvas */
    bool is_to_keep; /* as a tracing, under `key` */
    Fingerprint key;
    uint8_t inks[CANVAS_MAX_LOOSE_INKS];
    uint8_t places[INK_COUNT]; /* of each ink in that list, if it is there */
    Mask pixels[CANVAS_MAX_LOOSE_INKS];
} LooseStitches;

typedef struct {
    const Hat *hat;
    const Projection *projection;
    Sprite *sprite;
    RingCache *tracings;                   /* may be NULL */
    Fingerprint setting;                   /* of what a painter can see of those, less colours */
    uint8_t inks[INK_COUNT];               /* the hat's, with INK_LAYER set for the layer in hand */
    uint8_t slots[INK_LAYER][SHADE_COUNT]; /* by plain ink and light */
    Mask cloth;
    Mask stitched;  /* by any layer so far; a ground is not a stitch */
    uint64_t bound; /* bit x: a drawing on the band runs on from column x - 1 into x */
    LooseStitches loose;
} Canvas;

/* A row for each column of the canvas. */
typedef struct {
    int8_t y[CANVAS_SIZE + LANES];
    uint64_t reached; /* a bit for each column that has one */
    uint64_t starts;  /* and for each of those whose row is not that of the one before */
} Baseline;

void canvas_open(Canvas *canvas, const Hat *hat, const Projection *projection, bool flat,
                 RingCache *tracings, Sprite *sprite);

/* The rows of hem; none from the top. */
int canvas_hem(const Canvas *canvas);

/* Both take pixels of the cloth. INK_NONE, and a letter that stands for it, leave them alone. */
void canvas_stitch_row(Canvas *canvas, int y, uint64_t columns, int ink);
void canvas_stitch_all(Canvas *canvas, const Mask *pixels, int ink);

static inline void canvas_stitch(Canvas *canvas, int x, int y, int ink) {
    assert(mask_has(&canvas->cloth, x, y));
    LooseStitches *loose = &canvas->loose;
    const uint64_t pixel = UINT64_C(1) << x;
    const int place = loose->places[ink];
    if (place < loose->count && loose->inks[place] == ink && !(canvas->stitched.rows[y] & pixel)) {
        loose->pixels[place].rows[y] |= pixel;
        canvas->stitched.rows[y] |= pixel;
    } else {
        canvas_stitch_row(canvas, y, pixel, ink);
    }
}

/* Puts the loose stitches on the sprite. */
void canvas_settle(Canvas *canvas);

/* Colours pixels of the cloth at once, and leaves them free for motifs. */
void canvas_dye(Canvas *canvas, MaskRows pixels, int ink);

/* The rows that some pixels of the cloth take; none if it is empty. */
MaskRows canvas_rows(const Canvas *canvas, const Mask *pixels);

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
