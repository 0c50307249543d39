/* Gives each character one size of cap, and says where on a head it sits. */
#pragma once

#include "core/sheet/finding.h"

/* Sets the characters' `head_width` and `lowering`, each figure's `pressing`, and the view of one
 * that lies prone. */
void seating_find(Finding *finding);

typedef struct {
    int x, y;
} Anchor;

/* Where the centre of the rim goes in its look's picture. */
Anchor figure_anchor(const Figure *figure);
