/* The separate shapes in a set of pixels. */
#pragma once

#include "core/geometry/projection.h"

/* Pixels that touch each other, by a side or a corner. */
typedef struct {
    Mask pixels;
    Rect bounds;
} Island;

/* Takes from `rest` an island that starts in row `first`: the highest that has a pixel, and not 0.
 */
void island_take(Mask *rest, int first, Island *island);

/* Whether a quarter turn about its own middle leaves it as it is. */
bool island_is_round(const Island *island);
