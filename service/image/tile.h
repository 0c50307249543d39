/* One frame made ready for writing: cropped, and with its runs and its checksums found.
 *
 * A tile's columns are the sprite's that show, and one more for the margin on either side, however
 * wide that is. So a row always fits a word, a bit to a column. */
#pragma once

#include "service/image/deflate.h"
#include "service/image/png.h"

enum { TILE_COLUMNS = 64, RGBA_SIZE = 4 };

typedef uint64_t Columns;

/* Red in the lowest byte, alpha in the highest. */
typedef uint32_t Rgba;

typedef struct {
    Columns starts; /* the first column, and those that differ from the one to their left */
    Columns fresh;  /* those that differ from the row above */
    ByteSums sums;  /* of one output line, with offsets from that line's start */
    union {         /* backdrop after the last column, far enough for a whole word of neighbours */
        uint8_t slots[TILE_COLUMNS + 1];
        Rgba normals[TILE_COLUMNS + 1];
    };
} TileRow;

typedef struct {
    int columns;
    uint16_t edges[TILE_COLUMNS]; /* each column's offset in a line, in bytes, then the end's */
    Rgba colors[SLOT_COUNT];
    int64_t last_written[SLOT_COUNT]; /* the writer's note of where in the stream a colour is */
    int top, row_count;               /* the rows of the frame that `rows` holds */
    TileRow blank;                    /* every other row */
    TileRow rows[SPRITE_SIZE + 1];    /* down to the first blank one under the hat */
} Tile;

static inline int tile_pixel_size(PngFormat format) {
    return format == PNG_INDEXED ? 1 : RGBA_SIZE;
}

/* The tile spans output pixels `left` to `right`: the frame, then any backdrop after it. */
void tile_load(Tile *tile, const PngOptions *options, const PngFrame *frame, int left, int right);

/* `y` may lie below the frame, where all is blank. */
static inline const TileRow *tile_row(const Tile *tile, int y) {
    return y >= tile->top && y - tile->top < tile->row_count ? &tile->rows[y - tile->top]
                                                             : &tile->blank;
}

static inline int columns_first(Columns columns) {
    return __builtin_ctzll(columns);
}

static inline int columns_last(Columns columns) {
    return 63 - __builtin_clzll(columns);
}

static inline Columns columns_before(int column) {
    return ((Columns)1 << column) - 1;
}
