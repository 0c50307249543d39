/* Seeks the commoner looks all over a figure whose own guess is rare, upright and turned. */
#pragma once

#include "core/sheet/likeness.h"

typedef struct {
    HeadLook *look; /* NULL if none was seen */
    LookMatch match;
    int turn; /* the match is in the cutout turned back by this */
} HeadSighting;

/* `looks` are the commonest first. `scratch` has room for the figure's pixels. */
HeadSighting sighting_seek(const Figure *figure, HeadLook *const *looks, int count, Rgba *scratch);

/* The cutout as it would be if turned back by `turn` quarter turns clockwise, in `pixels`. */
Cutout sighting_turn_back(const Cutout *cutout, int turn, Rgba *pixels);

/* Stands a figure up that was seen turned. */
void sighting_stand_up(Figure *figure, int turn, Rgba *scratch);

static inline bool cutout_is_lying(const Cutout *cutout) {
    return 4 * cutout->w > 5 * cutout->h;
}
