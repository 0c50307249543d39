/* Passes over the hats of a search whose sprites it has seen already. */
#pragma once

#include "core/hat/search.h"
#include "core/scene/renderer.h"

enum {
    /* After so many twins in a row, the styles have run out of different pictures. */
    DISTINCT_MAX_TWINS = 2000,
    DISTINCT_MAX_DRAWS = 20000, /* for one page */
};

/* `sprite` is a scene of one frame, and each hat takes the place of its own in a copy. The judge
 * takes up to SCENE_MAX_HATS, and lives in `memory`; its context is NULL if that runs out. */
Judge distinct_judge(const Scene *sprite, Renderer *renderer, Arena *memory);
