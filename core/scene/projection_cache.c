#include "core/scene/projection_cache.h"

RingCache *projection_cache_new(size_t budget) {
    return ring_cache_new(budget, sizeof(Projection), PROJECTION_MAX_SIZE);
}

const Projection *projection_cache_get(RingCache *cache, const Shape *shape, const Camera *camera,
                                       bool needs_normals, Survey *scratch) {
    const Fingerprint key = projection_fingerprint(shape, camera);
    const Projection *kept = ring_cache_find(cache, key);
    if (kept != NULL && (kept->has_normals || !needs_normals)) {
        return kept;
    }
    Projection *projection = ring_cache_room(cache);
    projection_make(shape, camera, scratch, projection);
    if (needs_normals) {
        projection_add_normals(scratch, projection);
    }
    ring_cache_keep(cache, key, projection_size(projection));
    return projection;
}
