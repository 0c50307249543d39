/* Real hats for the encoder's benchmark and its tuner: every built-in style, in a mix of views. */
#pragma once

#include "service/image/png.h"

/* Fills `frames` with the hats from `first_number` on, the styles in turn. With `mixed_widths`, one
 * in four is small enough for a game's head. Exits if memory runs out. */
void samples_draw(PngFormat format, int32_t first_number, bool mixed_widths, PngFrame *frames,
                  int count);
