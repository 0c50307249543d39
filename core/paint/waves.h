/* Walks and zigzags. From the side they are drawn across the screen, at a clean 45 degrees. Where
 * the whole ring is in view they become a star. */
#pragma once

#include "core/paint/canvas.h"

void paint_wave(Canvas *canvas, const Layer *layer, Zone zone);
