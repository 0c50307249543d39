/* Under tilt the band climbs toward its ends in steps of a row, and a step tears any drawing that
 * it passes through. So each step is moved to the nearest place between two drawings. The hem takes
 * up the difference, and the silhouette stays as it is. */
#pragma once

#include "core/paint/canvas.h"

bool band_is_stepped(const Canvas *canvas);

/* The pixels of `raised` move too. */
void step_band(Canvas *canvas, Mask *raised);
