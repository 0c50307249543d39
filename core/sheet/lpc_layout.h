/* The Universal LPC sheet, which is known by which of its cells are drawn in. */
#pragma once

#include "core/sheet/finding.h"

enum { LPC_FRAME = 64, LPC_COLUMNS = 13, LPC_ROWS = 54 };

/* How many rows of a sheet are LPC's frames of 64 pixels, or 0 if it is no such sheet. */
int lpc_row_count(const Art *art);

/* The side of the frames, in the sheet's pixels, of the four oversize rows that begin at `y`; or 0
 * if there are none. */
int lpc_oversize_side(const Art *art, int y);

/* `row` goes on counting through the oversize rows, which follow `row_count` others. */
Facing lpc_facing(int row, int row_count);
