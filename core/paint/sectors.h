/* Rays and seams: shapes that are worked out from where each pixel lies on the cap. */
#pragma once

#include "core/paint/canvas.h"

void paint_rays(Canvas *canvas, const Layer *layer, Zone zone);
void paint_seams(Canvas *canvas, const Layer *layer, Zone zone);
