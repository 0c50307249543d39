/* Tells a character sheet from what is not one. Giving the frames overrules all but the plainest.
 */
#pragma once

#include "core/sheet/finding.h"

/* Whether it has the straight sides and square corners of a tile. */
bool verdict_is_tile(const Cutout *cutout);

/* Refuses a sheet that has no characters, or is mostly something else. */
bool verdict_check(Finding *finding);
