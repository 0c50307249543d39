/* One frame's finished pixels, as a small grid of cells. A cell is `scale` output pixels square,
 * but the outermost reach to the edges of the frame, however far those are. */
#pragma once

#include "core/base/image.h"
#include "core/paint/sprite.h"

enum {
    /* A sprite, and a cell for all that lies beyond it on either side. */
    CEL_MAX_SIDE = SPRITE_SIZE + 2,
    CEL_STRIDE = 64,
    CEL_MAX_COLORS = SLOT_COUNT + 1, /* a shadow's comes last */
};

/* colors[SLOT_EMPTY] is the backdrop. It fills each row from the last column to the stride, and the
 * row after the last. */
typedef struct {
    int x, y; /* where in the frame the first cell would start if it were square */
    int scale;
    int columns, rows;
    bool is_true_color; /* it has `pixels`, and of `colors` only the backdrop */
    int color_count;
    Rgba colors[CEL_MAX_COLORS];
    union {
        uint8_t slots[CEL_MAX_SIDE + 2][CEL_STRIDE];
        Rgba pixels[CEL_MAX_SIDE + 2][CEL_STRIDE];
    };
} Cel;

/* Gives it that many cells, all of the backdrop. */
void cel_clear(Cel *cel, int columns, int rows);

void cel_copy(Cel *to, const Cel *from);

/* Drops the cells that lie outside a frame of that size. The functions below need that done. */
void cel_crop(Cel *cel, int frame_width, int frame_height);

static inline Rgba cel_pixel(const Cel *cel, int column, int row) {
    return cel->is_true_color ? cel->pixels[row][column] : cel->colors[cel->slots[row][column]];
}

/* The output pixel at which a column starts, and a row; for the one after the last, `end`. */
static inline int cel_left(const Cel *cel, int column, int end) {
    return column == 0 ? 0 : column == cel->columns ? end : cel->x + column * cel->scale;
}

static inline int cel_top(const Cel *cel, int row, int end) {
    return row == 0 ? 0 : row == cel->rows ? end : cel->y + row * cel->scale;
}
