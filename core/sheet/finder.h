/* Finds the heads on a character sheet: pixels in, a rig out.
 *
 * The steps are art.h (background and enlargement), frames.h (the grid), looks.h (the heads),
 * characters.h (sizes and doubt), redrawn.h, directions.h, seating.h, hair.h and fitted_rig.h; each
 * gives its method.
 * Time is in proportion to the pixels and the frames, whatever they show. */
#pragma once

#include "core/base/image.h"
#include "core/sheet/find_options.h"

/* `sheet` has at most RIG_MAX_SIDE to a side and SHEET_MAX_PIXELS in all. With FIND_OK, free
 * `rig->memory` when done: the rig has no name, and points into nothing else. Otherwise there is
 * nothing to free. */
FindStatus find_heads(const Image *sheet, const FindOptions *options, Rig *rig, FindReport *report);

/* The most memory that it takes, the rig included: so much, and so much more for each pixel. */
enum { FIND_MEMORY = 40 * 1024 * 1024, FIND_MEMORY_PER_PIXEL = 12 };
