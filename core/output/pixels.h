/* A scene as plain pixels. */
#pragma once

#include "core/scene/renderer.h"

/* Fills the scene's whole layout with red, green, blue and alpha, row by row. False if memory runs
 * out. `cel` is space to work in. */
bool pixels_write(Renderer *renderer, Cel *cel, unsigned char *rgba);
