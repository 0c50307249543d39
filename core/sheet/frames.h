/* Says where a sheet's frames are.
 *
 * The first of these that applies gives them: a descriptor, the `frame` option, LPC's layout
 * (lpc_layout.h), a grid that is found (pitch.h), and the gaps between sprites (loose_frames.h). */
#pragma once

#include "core/sheet/finding.h"

bool frames_find(Finding *finding);
