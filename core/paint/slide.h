/* Panels on a small cap, seen from the side. True projection would crowd them at the edges, where
 * there are no pixels to spare. So they are evenly spaced across the screen, and the yaw slides
 * them all at one pace. */
#pragma once

#include "core/paint/canvas.h"

void paint_slide(Canvas *canvas, const Layer *layer, Zone zone, int count);
