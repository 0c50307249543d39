/* Finds each figure's head, as one of the few drawings of it that the sheet has.
 *
 * Shape alone (skull.h) gives a first guess, and figures whose guesses show the same pixels share a
 * look. A look's picture is what most of them have, so a weapon that passes the head is not in it.
 * Then the commoner looks are sought all over the figures of the rarer ones, upright and turned.
 * That finds a head that is half hidden or lying down, and puts right a wrong guess. As a cap is
 * placed on the picture, it moves exactly as the head does. */
#pragma once

#include "core/sheet/likeness.h"

/* Gives the finding its looks, and each figure in which a head could be its own. */
bool looks_find(Finding *finding);

/* Gives the figure a new look, like `pattern` but of its own pixels from (x, y). NULL if it fails.
 */
HeadLook *look_found(Finding *finding, Figure *figure, const HeadLook *pattern, int x, int y);

void figure_take_look(Figure *figure, HeadLook *look, LookMatch match);
