/* Where an image has its frames: left to right, and then down. All is in output pixels. */
#pragma once

#include "core/geometry/projection.h"

enum {
    FRAME_MIN_SIDE = 8, /* before scaling, like the next */
    FRAME_MAX_SIDE = 256,
    LAYOUT_MAX_SCALE = 32,
    LAYOUT_MAX_GAP = 8,
    /* Of an image. A sheet is as large as the character's, which is out of our hands. */
    LAYOUT_MAX_SIDE = 4096,
    SHEET_MAX_SIDE = 8192,
    SHEET_MAX_PIXELS = SHEET_MAX_SIDE * LAYOUT_MAX_SIDE,
};

typedef struct {
    int frame_width, frame_height, gap;
    int count, columns; /* the last row may be short of frames */
    int width, height;
} Layout;

Layout layout_make(int frame_width, int frame_height, int gap, int count, int columns);

/* With the multiple of `step` columns that makes the longer side shortest; the more in a tie. */
Layout layout_squarest(int frame_width, int frame_height, int gap, int count, int step);

Rect layout_frame(const Layout *layout, int index);

/* A frame with what continues its backdrop: the gaps after it, and the rest of a short row. */
Rect layout_frame_and_gap(const Layout *layout, int index);

static inline bool sheet_fits(int width, int height, int most_side) {
    return max_int(width, height) <= most_side && (int64_t)width * height <= SHEET_MAX_PIXELS;
}
