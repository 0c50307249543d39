/* The separate shapes in a set of pixels. */
#pragma once

#include "core/geometry/projection.h"

/* Pixels that touch each other, by a side or a corner. */
typedef struct {
    Mask pixels;
    Rect bounds;
} Figure;

/* Takes from `rest` a figure that starts in row `first`: the highest that has a pixel, and not 0.
 */
void figure_take(Mask *rest, int first, Figure *figure);

/* Whether a quarter turn about its own middle leaves it as it is. */
bool figure_is_round(const Figure *figure);
