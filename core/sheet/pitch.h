/* Finds how frames repeat along each side of a sheet.
 *
 * Every pitch is tried, from the sheet's edge and from its cleanest cut. A good one cuts little
 * that is drawn, leaves no clean cut through the middle of a band (as twice the true pitch does),
 * has each band's weight in the same place, skips no band, and lays colours on their like. One that
 * divides the sheet exactly is preferred. Sprites may touch: two outlines side by side are a cheap
 * place to cut. */
#pragma once

#include "core/sheet/finding.h"

/* Sets the finding's axes, keeping to what the options give. It leaves them all zeros if there is
 * no grid. A grid that was found may overhang the sheet's edges, if they were cropped. */
bool pitch_find(Finding *finding);
