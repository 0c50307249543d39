/* The PNG file of a sheet's layer, for a rig whose frames are not cels on a grid. */
#pragma once

#include "core/sheet/dress.h"

/* Holds only a few rows at a time. False if memory runs out or it is cancelled. */
bool layer_png_write(const Dressing *dressing, Buffer *out);
