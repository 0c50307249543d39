/* Finds a head by its shape alone.
 *
 * Of all the discs that fit in a figure, the head is the one that is best at being both high and
 * large: a blade, an ear or a topknot is higher but too small, and a chest larger but too low. A
 * small head on broad shoulders is known by its skin. The
 * skull is then all that smaller discs near that one cover, which follows a wide or a square head
 * and leaves out whatever sticks out of it. Discs are octagons, as round as pixel art is. */
#pragma once

#include "core/sheet/cutout.h"

enum { DISC_STEP = 5, DISC_DIAGONAL_STEP = 7 }; /* lengths are in fifths of a pixel */

enum { DISC_LEAST_REACH = 13 }; /* of a head 6 pixels across */

/* The pixels that are less than `reach` from (x, y). */
typedef struct {
    int x, y, reach;
} Disc;

static inline int disc_distance(int dx, int dy) {
    dx = abs(dx);
    dy = abs(dy);
    return DISC_STEP * (dx > dy ? dx : dy) + (DISC_DIAGONAL_STEP - DISC_STEP) * (dx > dy ? dy : dx);
}

/* In whole pixels beyond the middle one. */
static inline int disc_radius(Disc disc) {
    return (disc.reach - 1) / DISC_STEP;
}

typedef struct {
    int16_t from, to; /* `to` is past its end; both are 0 in an empty one */
} Chord;

typedef struct {
    int top, bottom; /* `bottom` is past its end */
    int width;       /* of its widest row */
    Chord *rows;     /* one for each of the cutout's */
} Skull;

static inline bool skull_has(const Skull *skull, int x, int y) {
    return y >= skull->top && y < skull->bottom && x >= skull->rows[y].from &&
           x < skull->rows[y].to;
}

/* The row below the top of the head, which a cap covers. */
static inline int skull_rim_row(const Skull *skull) {
    const int row = skull->top + skull->width / 3;
    return row < skull->bottom ? row : skull->bottom - 1;
}

static inline int skull_brow_row(const Skull *skull) {
    return skull->top + 2 * skull->width / 5;
}

/* What reaches so far from it is more than a tuft of hair. */
static inline int skull_long_reach(const Skull *skull) {
    return skull->width < 18 ? 4 : (skull->width + 2) / 4;
}

/* Whole pixels from it; 0 within it. */
int skull_gap(const Skull *skull, int x, int y);

/* Sets each of `depths` to the reach of the largest disc that fits round that pixel. */
void skull_measure_depths(const Cutout *cutout, uint16_t *depths);

/* Its reach is at least `least`; or 0 if there is none. */
Disc skull_find_disc(const Cutout *cutout, const uint16_t *depths, int least);

/* `skull->rows` is given. The skull has at least one row, whatever the cutout holds. */
void skull_trace(const Cutout *cutout, const uint16_t *depths, Disc disc, Skull *skull);
