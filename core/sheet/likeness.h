/* How much of a look a figure shows, and where. */
#pragma once

#include "core/sheet/finding.h"

enum { MOST_SAMPLES = 320 };

/* Likenesses */
enum { EXACT_COPY = 97, SAME_DRAWING = 88, SAME_HEAD = 80 };

/* A pixel of a look's picture. */
typedef struct Sample {
    int16_t x, y;
    Rgba color;
} Sample;

typedef struct {
    int x, y;     /* of the look's picture in the cutout */
    int likeness; /* the percentage of its samples that are alike there; or 0 if it was not found */
} LookMatch;

/* The room that likeness_take_samples() needs. */
int likeness_sample_room(Disc disc);

/* Samples the head down to its cheeks, and a ring round it, so that its shape counts too. */
void likeness_take_samples(HeadLook *look);

/* The best match of at least `least` that has the middle of the look's disc in `area`. */
LookMatch likeness_search(const HeadLook *look, const Cutout *cutout, Rect area, int least);

/* The percentage of its drawn samples whose colours are in `colors`. */
int likeness_of_colors(const HeadLook *look, const ColorSet *colors);
