/* A figure's head as a rig has it. */
#pragma once

#include "core/sheet/hair.h"

/* Sets the frame's anchor. The figure is drawn; with no look, the anchor is the middle of its top.
 */
void fitted_anchor(const Finding *finding, const Figure *figure, RigFrame *frame);

/* The pixels of one part, placed from the anchor and turned as the figure is drawn. If `like` has
 * the same ones, it shares them. False if memory runs out. */
bool fitted_mask(const HeadParts *parts, Part part, const RigMask *like, Arena *memory,
                 RigMask *mask);
