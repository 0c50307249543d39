/* Says which way each figure faces: as the options, LPC's layout or the descriptor's names have it,
 * or else by a guess.
 *
 * One frame is poor evidence (facing.h), so a guess counts for more the tidier it is: one direction
 * for all; four in turn over the rows, the columns or the quarters of a strip; one for each row or
 * column; or one for each look. */
#pragma once

#include "core/sheet/finding.h"

bool directions_find(Finding *finding);
