/* Requests drawn as in seeded.h, for avatars. */
#pragma once

#include "tests/frozen/ledger.h"

/* With no query; then at each size up to 160, and on both sides of each later step of the scale. */
void avatars_sizes(Ledger *ledger);

/* At any size, from any camera and with any colours, in turn as PNG and SVG. */
void avatars_dressed(Ledger *ledger, const char *fixed, int rows);

/* Each row stands for the avatars of 256 numbers, since few hats meet any one bound of the rules
 * for their width and background. */
void avatars_crowds(Ledger *ledger, const char *fixed, int rows);
