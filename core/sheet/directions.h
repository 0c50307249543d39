/* Says which way each figure faces: as the options, LPC's layout or the descriptor's names have it,
 * or else by a guess.
 *
 * One frame is poor evidence (facing.h), so the guess is the tidiest that explains most of it: four
 * directions in turn over the rows, the columns or the quarters of a strip; failing that, one for
 * each row or column; failing that, one for each look. */
#pragma once

#include "core/sheet/finding.h"

bool directions_find(Finding *finding);
