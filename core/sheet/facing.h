/* What one figure suggests of the way it faces.
 *
 * A face is the pixels low in the head that lack the crown's colours. A back has few beside the
 * character's other frames, and a profile has them to one side. */
#pragma once

#include "core/sheet/finding.h"

typedef struct {
    int of[FACING_COUNT]; /* about 0 to 100 for a figure; they add up */
} Evidence;

/* One for each figure, all zeros unless it is sure. NULL if it fails. */
Evidence *facing_weigh(Finding *finding);
