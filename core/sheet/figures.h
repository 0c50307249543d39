/* Cuts out what is drawn in each frame, and tells sprites from tiles. */
#pragma once

#include "core/sheet/finding.h"

/* Refuses a sheet on which nothing is drawn. */
bool figures_cut_out(Finding *finding);

/* Whether it has the straight sides and square corners of a tile. */
bool figure_is_tile(const Figure *figure);
