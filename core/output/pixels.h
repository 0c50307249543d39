/* A scene as plain pixels. */
#pragma once

#include "core/scene/renderer.h"

/* Fills the whole layout of a scene of cels with red, green, blue and alpha, row by row. False if
 * memory runs out. `cel` is space to work in. */
bool pixels_write(Renderer *renderer, Cel *cel, unsigned char *rgba);

/* The same as a SceneWriter, for any scene. */
bool pixels_append(Renderer *renderer, Buffer *out);
