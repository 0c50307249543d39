/* Panels, emblems and medallions that have one drawing at every yaw, which
 * slides round with the cloth, narrows, and goes out of sight over the edge. */
#pragma once

#include "core/paint/canvas.h"

void paint_orbit(Canvas *canvas, const Layer *layer, Zone zone, int count);
void paint_emblem(Canvas *canvas, const Layer *layer, Zone zone);
void paint_orbit_medallion(Canvas *canvas, const Layer *layer, Zone zone);
