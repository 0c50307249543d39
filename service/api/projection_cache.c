/* Unlike the cache of answers, this one lends what it holds and does not copy it: a projection is
 * ten times an answer's size, and a hat reads only part of it. */
#include "service/api/projection_cache.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "service/hash.h"

/* A shelf is searched from end to end, so it is kept short. The smallest projections fill it
 * before they fill its share of the budget. */
enum { SHELVES = 16, SHELF_LENGTH = 192, CACHE_LINE = 64 };

typedef struct {
    uint64_t key, last_used;
    Blob *blob;
} Holding;

typedef struct {
    _Alignas(CACHE_LINE) pthread_mutex_t lock;
    CacheStats stats;
    Holding holdings[SHELF_LENGTH]; /* the first `stats.entries` of them */
} Shelf;

struct ProjectionCache {
    size_t shelf_budget;
    Shelf shelves[SHELVES];
};

ProjectionCache *projection_cache_new(size_t budget) {
    ProjectionCache *cache = aligned_alloc(_Alignof(ProjectionCache), sizeof *cache);
    if (cache != NULL) {
        cache->shelf_budget = budget / SHELVES;
        for (Shelf *shelf = cache->shelves; shelf < cache->shelves + SHELVES; shelf++) {
            pthread_mutex_init(&shelf->lock, NULL);
            shelf->stats = (CacheStats){0};
        }
    }
    return cache;
}

void projection_cache_free(ProjectionCache *cache) {
    for (int i = 0; cache != NULL && i < SHELVES; i++) {
        for (size_t j = 0; j < cache->shelves[i].stats.entries; j++) {
            blob_release(cache->shelves[i].holdings[j].blob);
        }
        pthread_mutex_destroy(&cache->shelves[i].lock);
    }
    free(cache);
}

/* Every field but the yaw is below 64. */
static uint64_t key_of(const Shape *shape, const Camera *camera) {
    const int fields[] = {shape->width, shape->depth,   shape->height, shape->band,
                          shape->curve, shape->corners, camera->tilt,  camera->top};
    uint64_t key = (uint64_t)camera->yaw;
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++) {
        key = key << 6 | (uint64_t)fields[i];
    }
    return key;
}

static uint64_t shelf_clock(const Shelf *shelf) {
    return shelf->stats.hits + shelf->stats.misses;
}

static Holding *find(Shelf *shelf, uint64_t key) {
    for (Holding *holding = shelf->holdings; holding < shelf->holdings + shelf->stats.entries;
         holding++) {
        if (holding->key == key) {
            return holding;
        }
    }
    return NULL;
}

static Blob *borrow(Shelf *shelf, uint64_t key) {
    pthread_mutex_lock(&shelf->lock);
    Holding *holding = find(shelf, key);
    Blob *blob = NULL;
    if (holding != NULL) {
        shelf->stats.hits++;
        holding->last_used = shelf_clock(shelf);
        blob = blob_hold(holding->blob);
    } else {
        shelf->stats.misses++;
    }
    pthread_mutex_unlock(&shelf->lock);
    return blob;
}

static void evict_oldest(Shelf *shelf) {
    Holding *last = &shelf->holdings[--shelf->stats.entries];
    Holding *oldest = last;
    for (Holding *holding = shelf->holdings; holding < last; holding++) {
        oldest = holding->last_used < oldest->last_used ? holding : oldest;
    }
    shelf->stats.bytes -= oldest->blob->size;
    shelf->stats.evictions++;
    blob_release(oldest->blob);
    *oldest = *last;
}

/* Another thread may have made the same projection meanwhile. */
static void keep(Shelf *shelf, size_t budget, uint64_t key, Blob *blob) {
    pthread_mutex_lock(&shelf->lock);
    if (blob->size <= budget && find(shelf, key) == NULL) {
        while (shelf->stats.entries == SHELF_LENGTH || shelf->stats.bytes + blob->size > budget) {
            evict_oldest(shelf);
        }
        shelf->holdings[shelf->stats.entries++] =
            (Holding){key, shelf_clock(shelf), blob_hold(blob)};
        shelf->stats.bytes += blob->size;
    }
    pthread_mutex_unlock(&shelf->lock);
}

static Blob *project(const Shape *shape, const Camera *camera) {
    Projection *projection = projection_new(shape, camera);
    Blob *blob = projection != NULL ? blob_new(projection_size(projection), 0) : NULL;
    if (blob != NULL) {
        memcpy(blob->bytes, projection, blob->size);
    }
    free(projection);
    return blob;
}

Blob *projection_cache_get(ProjectionCache *cache, const Shape *shape, const Camera *camera) {
    const uint64_t key = key_of(shape, camera);
    Shelf *shelf = &cache->shelves[hash_bytes(&key, sizeof key, 0) % SHELVES];
    Blob *blob = borrow(shelf, key);
    if (blob == NULL && (blob = project(shape, camera)) != NULL) {
        keep(shelf, cache->shelf_budget, key, blob);
    }
    return blob;
}

CacheStats projection_cache_stats(ProjectionCache *cache) {
    CacheStats total = {0};
    for (Shelf *shelf = cache->shelves; shelf < cache->shelves + SHELVES; shelf++) {
        pthread_mutex_lock(&shelf->lock);
        const CacheStats part = shelf->stats;
        pthread_mutex_unlock(&shelf->lock);
        total = (CacheStats){total.hits + part.hits, total.misses + part.misses,
                             total.evictions + part.evictions, total.entries + part.entries,
                             total.bytes + part.bytes};
    }
    return total;
}
