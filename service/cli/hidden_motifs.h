/* Finds the motifs of a style that fit on none of its caps, by painting them. */
#pragma once

#include "core/style/style.h"

/* Those that the style's own file draws, and that its hats choose but never show at any width, from
 * the side, tilted or from the top. False if memory runs out. */
bool find_hidden_motifs(const Style *style, MotifSet *hidden);
