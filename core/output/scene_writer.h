/* What a format is made of: one function, named in its row of core/request/routes.def. */
#pragma once

#include "core/scene/renderer.h"

/* Appends the renderer's scene to `out`. False if memory runs out or the work is cancelled. */
typedef bool SceneWriter(Renderer *renderer, Buffer *out);
