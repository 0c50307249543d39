/* What wearing a cap does to the pixels round one head. It needs none of the sheet's pixels, so a
 * rig alone gives the layer and the mask. All is in the art's pixels, from the frame's anchor. */
#pragma once

#include "core/sheet/cap_sprite.h"

typedef struct {
    const RigHead *head;
    const CapSprite *cap;
    Map map;
    bool keeps_hair;
} Wearer;

/* The sheet's pixel is first erased, and then `paint` is laid over it. */
typedef struct {
    bool erases, paints;
    Rgba paint;
} PixelEdit;

PixelEdit wearer_edit(const Wearer *wearer, int x, int y);

/* The hat's own. */
Rect wearer_cap_bounds(const Wearer *wearer);

/* Nothing changes outside these. */
Rect wearer_bounds(const Wearer *wearer);
