/* Motifs round the crown. The zone is cut into panels, and each takes the largest drawing that
 * fits in as much of it as can be seen. */
#pragma once

#include "core/paint/canvas.h"

/* `count` whole motifs, each pointing at the peak. */
void paint_ring(Canvas *canvas, const Layer *layer, Zone zone, int count);
