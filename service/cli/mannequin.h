/* A plain head to wear a cap, of the cap's size and facing the same way. */
#pragma once

#include "core/base/color.h"
#include "core/base/fixed.h"

typedef struct {
    Fixed middle, radius; /* in columns of the cap's canvas, without the outline */
    int rows;             /* that it takes below the cap's anchor */
    int yaw;
    Color skin, hair;
} Mannequin;

/* The hat's number picks the skin and the hair. */
Mannequin mannequin_for(int32_t number, int cap_width, int yaw);

/* Whether the head covers that pixel of the cap's canvas, which it may overhang, and in what
 * colour. */
bool mannequin_color(const Mannequin *head, int x, int y, Color *color);
