/* The projections in recent use. */
#pragma once

#include "core/base/ring_cache.h"
#include "core/geometry/projection.h"

/* `budget` is above twice PROJECTION_MAX_SIZE. NULL if memory runs out. */
RingCache *projection_cache_new(size_t budget);

/* Makes it if need be. It is lent until the next call. */
const Projection *projection_cache_get(RingCache *cache, const Shape *shape, const Camera *camera,
                                       bool needs_normals, Survey *scratch);
