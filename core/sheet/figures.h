/* Cuts out what is drawn in each frame. */
#pragma once

#include "core/sheet/finding.h"

/* Refuses a sheet on which nothing is drawn. */
bool figures_cut_out(Finding *finding);

/* Where a part of its cutout, or of the plane round that, is in its whole frame. */
Rect figure_in_frame(const Art *art, const Figure *figure, Rect part);

/* Whether the sheet has a faint pixel at (x, y) of its cutout, which has none there. */
bool figure_is_faint(const Art *art, const Figure *figure, int x, int y);
