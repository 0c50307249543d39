/* Sets of canvas pixels, a word to a row. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "core/base/bits.h"

enum {
    CANVAS_SIZE = 55,
    /* One to spare: compilers turn a loop of even length into vector instructions. */
    MASK_ROWS = CANVAS_SIZE + 1,
};

_Static_assert(CANVAS_SIZE < 64, "a row, and the column after it, fit in a word");

/* Bit x of a row is column x. */
typedef struct {
    uint64_t rows[MASK_ROWS];
} Mask;

/* Some rows of a mask, from `first` on; all its others are empty. */
typedef struct {
    int first, count;
    const uint64_t *rows;
} MaskRows;

/* False off the canvas. */
static inline bool mask_has(const Mask *mask, int x, int y) {
    return x >= 0 && x < CANVAS_SIZE && y >= 0 && y < CANVAS_SIZE && (mask->rows[y] >> x & 1);
}

/* Does nothing off the canvas. */
static inline void mask_add(Mask *mask, int x, int y) {
    if (x >= 0 && x < CANVAS_SIZE && y >= 0 && y < CANVAS_SIZE) {
        mask->rows[y] |= UINT64_C(1) << x;
    }
}

/* These change `mask` to its union with, its overlap with, and what is outside `other`. */
void mask_join(Mask *restrict mask, const Mask *restrict other);
void mask_keep(Mask *restrict mask, const Mask *restrict other);
void mask_cut(Mask *restrict mask, const Mask *restrict other);

/* `mask` and every pixel beside, above or below one of its own. */
Mask mask_grown(const Mask *mask);

/* The pixels of `mask` whose four neighbours are in it too. */
Mask mask_shrunk(const Mask *mask);

/* `mask` without the pixels that have none of its own among their eight neighbours. */
Mask mask_without_strays(const Mask *mask);
