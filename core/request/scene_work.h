/* Work that shows a scene. */
#pragma once

#include "core/output/scene_writer.h"
#include "core/request/work.h"

/* It runs only where the route's writer is the core's. */
extern const WorkKind scene_work;

/* Runs it with any writer. */
bool scene_work_write(Work *work, SceneWriter *writer, Renderer *renderer, Buffer *out,
                      Problem *problem);
