/* The background that a hat's number picks for its avatar. It is part of the stored format. */
#pragma once

#include "core/scene/palette.h"

/* `edge` is the colour of the hat's outline, or of its cloth if it has none. Unless `palette` is
 * NULL, the background is one of its colours. */
Color backdrop_pick(int32_t number, Color cloth, Color edge, const Palette *palette);
