/* Which of a hat's colours are laid on broadly, with other ornament over or among them. */
#pragma once

#include "core/hat/hat_data.h"

/* A hat's colours, in the order of its palette: the style's fixed ones follow its last thread. */
enum {
    DYE_CLOTH,
    DYE_HEM,
    DYE_THREADS,
    MAX_DYES = DYE_THREADS + HAT_MAX_THREADS + STYLE_MAX_FIXED,
};

/* Marks the cloth, and each dye that a layer has as its ground, its fill or the body of broad rays,
 * thin strips aside. A layer counts whether or not it shows, so the camera changes nothing. */
void grounds_find(const Hat *hat, bool grounds[MAX_DYES]);
