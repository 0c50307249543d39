/* Projections are made one after another in a ring, each over the oldest. That cannot fragment, and
 * a projection is used where it lies. */
#include "core/scene/projection_cache.h"

#include <stdlib.h>
#include <string.h>

enum { SET_BITS = 9, WAYS = 8 };

typedef struct {
    uint32_t hashes[WAYS];
    uint64_t marks[WAYS]; /* 0, or 1 more than where it starts among all bytes ever written */
} Set;

struct ProjectionCache {
    uint64_t written; /* always at a place that has room for the largest projection */
    size_t size;
    Set sets[1 << SET_BITS];
    uint64_t ring[];
};

ProjectionCache *projection_cache_new(size_t budget) {
    assert(budget > PROJECTION_MAX_SIZE);
    ProjectionCache *cache = malloc(sizeof *cache + budget);
    if (cache != NULL) {
        memset(cache, 0, sizeof *cache);
        cache->size = budget / sizeof *cache->ring * sizeof *cache->ring;
    }
    return cache;
}

_Static_assert(sizeof(Shape) % sizeof(int) == 0, "a shape is hashed as words");

static uint32_t hash_of(const Shape *shape, const Camera *camera) {
    const int lean = camera->pitch * 64 + camera->roll;
    const int view = ((lean * 360 + camera->yaw) * 32 + camera->tilt) * 2 + camera->top;
    int words[sizeof *shape / sizeof(int) + 1] = {view};
    memcpy(words + 1, shape, sizeof *shape);
    uint32_t hash = 0;
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        hash = ((hash ^ hash >> 15) + (uint32_t)words[i]) * 2654435769U;
    }
    return hash;
}

static Projection *projection_at(ProjectionCache *cache, uint64_t start) {
    return (Projection *)(cache->ring + start % cache->size / sizeof *cache->ring);
}

static bool shows(const Projection *projection, const Shape *shape, const Camera *camera) {
    return memcmp(&projection->shape, shape, sizeof *shape) == 0 &&
           camera_equals(&projection->camera, camera);
}

/* Making a projection may use all of its room, not only as much as it keeps. */
static bool is_intact(const ProjectionCache *cache, uint64_t start) {
    return cache->written + PROJECTION_MAX_SIZE - start <= cache->size;
}

static void move_past(ProjectionCache *cache, const Projection *projection) {
    const size_t word = sizeof *cache->ring;
    cache->written += (projection_size(projection) + word - 1) / word * word;
    const uint64_t left = cache->size - cache->written % cache->size;
    cache->written += left < PROJECTION_MAX_SIZE ? left : 0;
}

const Projection *projection_cache_get(ProjectionCache *cache, const Shape *shape,
                                       const Camera *camera, bool needs_normals, Survey *scratch) {
    const uint32_t hash = hash_of(shape, camera);
    Set *set = &cache->sets[hash >> (32 - SET_BITS)];
    int oldest = 0;
    for (int way = 0; way < WAYS; way++) {
        const uint64_t start = set->marks[way] - 1;
        if (set->hashes[way] == hash && set->marks[way] != 0 && is_intact(cache, start) &&
            shows(projection_at(cache, start), shape, camera) &&
            (!needs_normals || projection_at(cache, start)->has_normals)) {
            return projection_at(cache, start);
        }
        oldest = set->marks[way] < set->marks[oldest] ? way : oldest;
    }
    Projection *projection = projection_at(cache, cache->written);
    projection_make(shape, camera, scratch, projection);
    if (needs_normals) {
        projection_add_normals(scratch, projection);
    }
    set->hashes[oldest] = hash;
    set->marks[oldest] = cache->written + 1;
    move_past(cache, projection);
    return projection;
}
