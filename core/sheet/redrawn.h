/* Finds a known head in the frames that are in doubt, by its colours and its size.
 *
 * An artist may draw the head anew in each pose, so that no look matches it, while a raised arm or
 * the arc of a blade misleads the guess from shape. It still has the crown's colours on top, the
 * head's below, neither around it, and a body beneath. */
#pragma once

#include "core/sheet/finding.h"

bool redrawn_find(Finding *finding);
