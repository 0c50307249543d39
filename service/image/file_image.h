/* A picture as a file holds it: plain pixels, which are RGBA bytes with straight alpha. */
#pragma once

#include <stdint.h>

#include "core/base/color.h"

typedef struct {
    Color color;
    uint8_t alpha;
} FilePixel;

_Static_assert(sizeof(FilePixel) == 4, "libpng and the library take pixels as RGBA bytes");

typedef struct {
    int width, height;
    FilePixel *pixels; /* row by row */
} FileImage;
