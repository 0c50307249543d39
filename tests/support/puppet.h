/* A plain figure whose head is known to the pixel, for sheets made in a test. */
#pragma once

#include "core/base/image.h"

static const Rgba PUPPET_STAFF = 0xffe0c030;
static const Rgba PUPPET_COAT = 0xff407840;

typedef struct {
    int head; /* its width and height, which is even; the body is 1.25 times as tall */
    int yaw;  /* 0, 90, 180 or 270 */
    Rgba hair;
    int step;  /* moves its legs */
    int ears;  /* how far they stand above the head; 0 for none */
    int staff; /* 0 for none; or its column, from the head's left, from 1 */
    int turn;  /* quarter turns clockwise about (x, y) */
} Puppet;

/* Transparent. Free its pixels. */
Image blank_sheet(int width, int height);

/* (x, y) is the middle of the top of its head. Each pixel is `scale` of the sheet's across. */
void puppet_draw(Image *sheet, int x, int y, int scale, Puppet puppet);

void sheet_fill(Image *sheet, int x, int y, int width, int height, Rgba color);
