/* Rounds a convex curve to pixels the way a pixel artist would: in steps that lengthen evenly. */
#pragma once

#include "core/base/fixed.h"

/* `exact` gives a height for each of `count` columns, rising to a summit and falling again. Each
 * is rounded to the nearest pixel, or upward where that takes a kink out of the staircase. */
void edge_round(const Fixed *exact, int count, int *rounded);

/* Each to the nearest pixel. */
void edge_round_plainly(const Fixed *exact, int count, int *rounded);

/* Raises columns until none is more than a pixel below its neighbour. */
void edge_ease(int *heights, int count);

/* Raises columns until none has higher ones on both sides. */
void edge_fill(int *heights, int count);

/* Lowers a summit that is no wider than the step it stands on, nor than `widest`. */
void edge_remove_bump(int *heights, int count, int widest);

/* Lowers a summit that is barely wider than the broad, even shoulders that it stands on. */
void edge_remove_nub(int *heights, int count);

/* Lowers a summit of one or two columns, with lower ones on both sides, to the higher of those. */
void edge_remove_spur(int *heights, int count);
