/* Finds how frames repeat along each side of a sheet.
 *
 * Every pitch is scored (profile.h), from the sheet's edge or else from its cleanest cut. One that
 * divides the sheet exactly is preferred. */
#pragma once

#include "core/sheet/finding.h"

/* All zeros if there is none. It may overhang the sheet's edges, if they were cropped. */
typedef struct {
    Axis across, down;
    const Axis *rows; /* in place of `across`, where rows have frames of different widths */
} Grid;

/* Keeps to the margin and the spacing that the options give. */
bool pitch_find(Finding *finding, Grid *grid);
