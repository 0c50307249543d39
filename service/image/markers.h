/* Finds the dots that an artist has put on a layer of a character sheet, one to a frame. */
#pragma once

#include "core/base/image.h"
#include "core/geometry/projection.h"

/* A touch of a brush, whose edge may be soft, can be this many pixels across. */
enum { MARKER_MAX_SIDE = 7 };

typedef struct {
    int count;    /* 0, 1, or 2 for any more */
    Rect dots[2]; /* the bounds of each, from the frame's corner */
} Markers;

/* What most of the layer is: transparent, or the colour that it was flattened onto. */
Rgba markers_backdrop(const Image *layer);

/* A dot is pixels that differ from the backdrop, and touch one another at a side or a corner. */
Markers markers_find(const Image *layer, Rgba backdrop, Rect frame);
