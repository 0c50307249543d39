/* A palette's colours as people have them: a list, or the text of a palette file. */
#pragma once

#include "core/request/problem.h"
#include "core/scene/palette.h"

/* Reads a list, which a .hex file is too, or a .gpl, JASC .pal or paint.net file. A hat's pixels
 * are opaque, so a file's entries that are not are left out. */
bool palette_read(Text text, Palette *palette, Problem *problem);

/* The plain list of the same colours: rrggbb,rrggbb. */
void palette_write(const Palette *palette, Buffer *out);
