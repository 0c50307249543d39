/* Groups looks into characters, and decides which looks to doubt.
 *
 * Looks are one character's if the tops of their heads, or their clothes, have the same colours
 * and they are of about one size. A rare look with a character's colours but not its build is a
 * pose in which the head was not found, and one that is tiny or has far fewer frames than the
 * others is an item or an effect. */
#pragma once

#include "core/sheet/finding.h"

bool characters_find(Finding *finding);

/* The one with the most frames. */
const Character *characters_commonest(const Finding *finding);
