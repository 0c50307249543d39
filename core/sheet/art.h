/* Which pixels of a sheet are drawn, and how many of them make one of the art's.
 *
 * Alpha under a half is empty, which leaves out soft shadows. A sheet with no empty pixels to speak
 * of has a backdrop: its border's commonest colour. The enlargement is the greatest number that
 * divides the lengths of nearly all runs of one colour, which holds whatever the frames' spacing.
 */
#pragma once

#include "core/sheet/cutout.h"

typedef struct {
    const Image *image;
    Rgba backdrop; /* opaque; or 0 */
    int enlargement;
    bool has_faint_pixels; /* as a soft edge or a shadow has */
} Art;

static inline bool pixel_is_faint(Rgba pixel) {
    return rgba_alpha(pixel) > 0 && rgba_alpha(pixel) < 128;
}

/* 0 if it is empty, and otherwise opaque. */
static inline Rgba art_pixel(const Art *art, int x, int y) {
    const Rgba pixel = image_pixel(art->image, x, y);
    return rgba_alpha(pixel) < 128 || pixel == art->backdrop ? 0 : pixel | 0xff000000U;
}

/* False if the image has no background, either clear or flat. */
bool art_read(const Image *image, Art *art);
