/* The pixels of a dressed sheet, or of its layer, mask or normals alone. */
#pragma once

#include "core/sheet/dress.h"

/* Whether the rig is for a sheet of this size. If not, sets `error`. */
bool composite_check(const Rig *rig, const Image *sheet, LoadError *error);

/* Fills `band`, which is as wide as the dressing's image, with that image's rows from `top` on.
 * With a `sheet`, which has been checked, it is that sheet dressed, and the scene has no mask
 * and no background. With NULL it is the scene's map alone. False if it is cancelled. */
bool composite_draw(const Dressing *dressing, const Image *sheet, int top, Image *band);
