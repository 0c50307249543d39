/* Frames for sprites that lie on no grid: the sheet is cut along its empty rows, each part along
 * its empty columns, and so on. A frame reaches half way to its neighbours. */
#pragma once

#include "core/sheet/finding.h"

/* Gives the finding its figures, with their places. */
bool loose_frames_find(Finding *finding);
