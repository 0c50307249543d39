/* Sorts the pixels round a head into its own, which a cap may tuck away, and the rest.
 *
 * A pixel is strange if the look's picture lacks it, or its colour is not the head's. Strange ones
 * that hang together and reach beyond the head are a weapon or a hand, which is in front if it
 * hides any of the head. Of what else sticks out of the skull, tufts are hair, while anything long,
 * or out at the head's side, is an ear, a horn or a plait: it stays, and so does its root.
 * Skin is never hair. */
#pragma once

#include "core/sheet/head_colors.h"

typedef enum { PART_NONE, PART_HAIR, PART_EAR, PART_FRONT, PART_OTHER } Part;

/* Start from hair_open(), and use it for figure after figure. */
typedef struct {
    const Figure *figure;
    Rect box;       /* in the look's picture */
    uint8_t *parts; /* a Part for each pixel of the box */
    bool has_outline;
    Color outline;
    /* Private */
    uint8_t *marks;
    int *blob;
    HeadColors colors;
    const Art *art;
} HeadParts;

bool hair_open(Finding *finding, HeadParts *parts);

/* The figure is sure. */
void hair_sort(HeadParts *parts, const Figure *figure);
