/* A figure's size and how much it has of each colour, which change little from pose to pose. */
#pragma once

#include "core/sheet/cutout.h"

enum { BUILD_BINS = 256 };

typedef struct {
    int mass;   /* drawn pixels, or as many as the bins have room for */
    int height; /* from the top of the head to the middle of the mass, in sixteenths of a pixel */
    uint16_t bins[BUILD_BINS]; /* pixels, by a hash of their colour */
} Build;

Build build_measure(const Cutout *cutout, int head_top);

/* How many of their pixels could be paired by colour. */
int build_overlap(const Build *a, const Build *b);
