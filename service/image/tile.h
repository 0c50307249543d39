/* One frame's cel made ready for writing: with its runs and its checksums found.
 *
 * A tile's columns are the cel's, and one more for the gap after the frame if there is one. So a
 * row always fits a word, a bit to a column. */
#pragma once

#include "core/scene/layout.h"
#include "service/image/deflate.h"

typedef uint64_t Columns;

_Static_assert(CEL_MAX_SIDE + 1 < 64, "a row's columns, its gap and its end are bits of a word");
_Static_assert(1 + SHEET_MAX_SIDE * PIXEL_SIZE <= UINT16_MAX, "an offset in a line is a uint16_t");

/* Output lines that are all alike. */
typedef struct {
    int top, bottom; /* from the top of the frame */
    int row;         /* of the cel */
    Columns starts;  /* the first column, and those that differ from the one to their left */
    Columns fresh;   /* those that differ from the line above `top` */
    ByteSums sums;   /* of one line, with offsets from that line's start */
} Stretch;

typedef struct {
    int columns;
    uint16_t edges[CEL_STRIDE]; /* each column's offset in a line, in bytes, then the end's */
    int64_t last_written[CEL_MAX_COLORS]; /* the writer's note of where in the stream a colour is */
    const Stretch *next;                  /* the writer's place among them */
    Stretch stretches[CEL_MAX_SIDE + 1];  /* down to the end of the gap */
    Cel cel;
} Tile;

static inline int tile_pixel_size(PngFormat format) {
    return format == PNG_INDEXED ? 1 : PIXEL_SIZE;
}

/* Works out the rest of a tile from its cel, which is that frame of the layout. */
void tile_survey(Tile *tile, PngFormat format, const Layout *layout, int index);

static inline Columns columns_before(int column) {
    return ((Columns)1 << column) - 1;
}
