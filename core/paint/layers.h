/* Embroiders a hat's layers: shares out the levels, and calls each layer's painter in its turn. */
#pragma once

#include "core/paint/canvas.h"

void paint_layers(Canvas *canvas);
