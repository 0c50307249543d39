/* Motifs that are placed on the screen and not round a ring: one on the peak, or a grid of them. */
#pragma once

#include "core/paint/canvas.h"

void paint_stamped_medallion(Canvas *canvas, const Layer *layer, Zone zone);
void paint_scatter(Canvas *canvas, const Layer *layer, Zone zone);
