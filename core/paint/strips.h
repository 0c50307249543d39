/* Rows of motifs, laid across by screen column and up from where their zone begins in that column.
 * Nothing is foreshortened, so a drawing keeps every pixel. */
#pragma once

#include "core/paint/canvas.h"

void paint_straight_border(Canvas *canvas, const Layer *layer, Zone zone);
void paint_band_panels(Canvas *canvas, const Layer *layer, Zone zone);

/* Seen whole, a border is a ring of panels: as many as hold its drawings with a little to spare,
 * or 0 if none fits. */
int border_ring_count(const Canvas *canvas, const Layer *layer, Zone zone);
