/* Groups looks into characters, each with one size of cap, and decides which looks to doubt.
 *
 * Looks are one character's if the tops of their heads have the same colours and they are of about
 * one size. A rare look with a character's colours but not its build is a pose in which the head
 * was not found, and a character with far fewer frames than the others is an item or an effect. */
#pragma once

#include "core/sheet/finding.h"

/* Refuses a sheet that has no character. */
bool characters_find(Finding *finding);

typedef struct {
    int x, y;
} Anchor;

/* Where the centre of the rim goes in the look's picture. */
Anchor look_anchor(const Look *look);
