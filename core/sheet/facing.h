/* What one figure suggests of the way it faces.
 *
 * A face is skin, sharp steps, and colours that the crown lacks, low in the head. A back has little
 * of them beside the character's other frames, and a profile is lopsided and has them to one side.
 */
#pragma once

#include "core/sheet/finding.h"

typedef struct {
    int of[FACING_COUNT]; /* 100 for a figure's likeliest, and down to 0; they add up */
} Evidence;

/* One for each figure, all zeros unless it is sure. NULL if it fails. */
Evidence *facing_weigh(Finding *finding);
