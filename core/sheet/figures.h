/* Cuts out what is drawn in each frame. */
#pragma once

#include "core/sheet/finding.h"

/* Refuses a sheet on which nothing is drawn. */
bool figures_cut_out(Finding *finding);
