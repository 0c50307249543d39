/* The palette files that a first line tells apart. Any line end and letter case will do. */
#pragma once

#include "core/request/problem.h"
#include "core/scene/palette.h"

/* Adds the opaque colours of `text` to `palette`. */
typedef bool PaletteReader(Text text, Palette *palette, Problem *problem);

/* NULL if `text` starts as none of them does. */
PaletteReader *palette_format_of(Text text);

/* That file may also come without its first line, which is a comment. */
PaletteReader palette_read_paint_net;

/* Refuses a colour too many. */
bool palette_add(Palette *palette, Color color, Problem *problem);
