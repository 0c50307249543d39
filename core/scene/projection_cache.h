/* The projections in recent use, in one block of a fixed size. It serves one thread. */
#pragma once

#include "core/geometry/projection.h"

/* Enough for every shape of every built-in style in eight views, at any one tilt. */
enum { PROJECTION_CACHE_BUDGET = 12 << 20 };

typedef struct ProjectionCache ProjectionCache;

/* `budget` is above PROJECTION_MAX_SIZE, and is first touched as it is used. NULL if memory runs
 * out. Released with free(). */
ProjectionCache *projection_cache_new(size_t budget);

/* Makes it if need be. It is lent until the next call. */
const Projection *projection_cache_get(ProjectionCache *cache, const Shape *shape,
                                       const Camera *camera, bool needs_normals, Survey *scratch);
