#include "service/cache/cache.h"

#include <pthread.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/queue.h>
#include <sys/random.h>

#include "service/cache/cells.h"
#include "service/ops/hash.h"

enum {
    MAX_SHARDS = 16,
    MIN_SHARD_BUDGET = 4 << 20, /* a shard bounds the largest blob, so small caches have few */
    BUDGET_PER_BUCKET = 512,
    CACHE_LINE = 64,
};

/* Stands at the start of its own chain. The key follows it, and then the blob's bytes. */
typedef struct CacheEntry {
    TAILQ_ENTRY(CacheEntry) by_age;
    struct CacheEntry *next_in_bucket;
    CellChain chain;
    uint64_t hash, digest;
    size_t key_size, size;
} CacheEntry;

_Static_assert(sizeof(CacheEntry) <= CELL_BYTES, "an entry lies within its first cell");

typedef struct {
    _Alignas(CACHE_LINE) pthread_mutex_t lock;
    TAILQ_HEAD(, CacheEntry) entries; /* the least recently used first */
    CacheStats stats;
    CellPool pool;
    CacheEntry **buckets;
} Shard;

struct Cache {
    HashSecret secret;
    size_t shard_count;              /* a power of two */
    size_t bucket_count, cell_count; /* of one shard; the first is a power of two */
    void *memory;                    /* all the cells, then all the buckets */
    size_t memory_size;
    Shard shards[MAX_SHARDS];
};

/* The largest power of two that is at most `limit`, and at least 1. */
static size_t power_of_two_within(size_t limit) {
    size_t power = 1;
    while (power <= limit / 2) {
        power *= 2;
    }
    return power;
}

static void divide_budget(Cache *cache, size_t budget) {
    size_t shards = power_of_two_within(budget / MIN_SHARD_BUDGET);
    cache->shard_count = shards < MAX_SHARDS ? shards : MAX_SHARDS;
    size_t share = budget / cache->shard_count;
    cache->bucket_count = power_of_two_within(share / BUDGET_PER_BUCKET);
    size_t table_size = cache->bucket_count * sizeof(CacheEntry *);
    cache->cell_count = share > table_size ? (share - table_size) / CELL_SIZE : 0;
    cache->memory_size = cache->shard_count * (cache->cell_count * CELL_SIZE + table_size);
}

static void open_shards(Cache *cache) {
    CacheCell *cells = cache->memory;
    CacheEntry **buckets = (CacheEntry **)(cells + cache->shard_count * cache->cell_count);
    for (size_t i = 0; i < cache->shard_count; i++) {
        Shard *shard = &cache->shards[i];
        pthread_mutex_init(&shard->lock, NULL);
        TAILQ_INIT(&shard->entries);
        shard->pool.untouched = cells + i * cache->cell_count;
        shard->pool.free_count = cache->cell_count;
        shard->buckets = buckets + i * cache->bucket_count;
    }
}

Cache *cache_new(size_t budget) {
    Cache *cache = aligned_alloc(_Alignof(Cache), sizeof *cache);
    if (!cache) {
        return NULL;
    }
    *cache = (Cache){.memory = MAP_FAILED};
    divide_budget(cache, budget);
    if (getrandom(&cache->secret, sizeof cache->secret, 0) == sizeof cache->secret) {
        cache->memory = mmap(NULL, cache->memory_size, PROT_READ | PROT_WRITE,
                             MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    }
    if (cache->memory == MAP_FAILED) {
        free(cache);
        return NULL;
    }
    /* With huge pages, the first entry of each shard would make 2 MiB resident. */
    madvise(cache->memory, cache->memory_size, MADV_NOHUGEPAGE);
    open_shards(cache);
    return cache;
}

void cache_free(Cache *cache) {
    if (!cache) {
        return;
    }
    for (size_t i = 0; i < cache->shard_count; i++) {
        pthread_mutex_destroy(&cache->shards[i].lock);
    }
    munmap(cache->memory, cache->memory_size);
    free(cache);
}

/* The hash's top bits choose the shard, and its bottom bits the bucket. */
static Shard *shard_of(Cache *cache, uint64_t hash) {
    return &cache->shards[(hash >> 56) & (cache->shard_count - 1)];
}

static CacheEntry **bucket_of(Cache *cache, uint64_t hash) {
    return &shard_of(cache, hash)->buckets[hash & (cache->bucket_count - 1)];
}

static CellCursor key_of(const CacheEntry *entry) {
    return (CellCursor){entry->chain.first, sizeof *entry};
}

/* Leaves `bytes` at the blob of the entry that it finds. */
static CacheEntry *find(Cache *cache, uint64_t hash, const void *key, size_t key_size,
                        CellCursor *bytes) {
    for (CacheEntry *entry = *bucket_of(cache, hash); entry; entry = entry->next_in_bucket) {
        if (entry->hash == hash && entry->key_size == key_size) {
            *bytes = key_of(entry);
            if (cursor_matches(bytes, key, key_size)) {
                return entry;
            }
        }
    }
    return NULL;
}

static void evict_oldest(Cache *cache, Shard *shard) {
    CacheEntry *oldest = TAILQ_FIRST(&shard->entries);
    TAILQ_REMOVE(&shard->entries, oldest, by_age);
    CacheEntry **link = bucket_of(cache, oldest->hash);
    while (*link != oldest) {
        link = &(*link)->next_in_bucket;
    }
    *link = oldest->next_in_bucket;
    cells_return(&shard->pool, oldest->chain);
    shard->stats.entries--;
    shard->stats.evictions++;
}

static Blob *get(Cache *cache, const void *key, size_t key_size, bool counted) {
    uint64_t hash = hash_with_secret(key, key_size, &cache->secret);
    Shard *shard = shard_of(cache, hash);
    CellCursor bytes;

    pthread_mutex_lock(&shard->lock);
    CacheEntry *entry = find(cache, hash, key, key_size, &bytes);
    Blob *blob = entry ? blob_new(entry->size, entry->digest) : NULL;
    if (blob) {
        cursor_read(&bytes, blob->bytes, blob->size);
        TAILQ_REMOVE(&shard->entries, entry, by_age);
        TAILQ_INSERT_TAIL(&shard->entries, entry, by_age);
        shard->stats.hits += counted;
    } else {
        shard->stats.misses += counted;
    }
    pthread_mutex_unlock(&shard->lock);
    return blob;
}

Blob *cache_get(Cache *cache, const void *key, size_t key_size) {
    return get(cache, key, key_size, true);
}

Blob *cache_get_uncounted(Cache *cache, const void *key, size_t key_size) {
    return get(cache, key, key_size, false);
}

void cache_put(Cache *cache, const void *key, size_t key_size, const Blob *blob) {
    size_t cells = cells_needed(sizeof(CacheEntry) + key_size + blob->size);
    uint64_t hash = hash_with_secret(key, key_size, &cache->secret);
    Shard *shard = shard_of(cache, hash);
    CacheEntry **bucket = bucket_of(cache, hash);
    CellCursor cursor;

    pthread_mutex_lock(&shard->lock);
    if (cells <= cache->cell_count && !find(cache, hash, key, key_size, &cursor)) {
        while (shard->pool.free_count < cells) {
            evict_oldest(cache, shard);
        }
        CellChain chain = cells_take(&shard->pool, cells);
        CacheEntry *entry = (CacheEntry *)chain.first;
        *entry = (CacheEntry){.next_in_bucket = *bucket,
                              .chain = chain,
                              .hash = hash,
                              .digest = blob->digest,
                              .key_size = key_size,
                              .size = blob->size};
        cursor = key_of(entry);
        cursor_write(&cursor, key, key_size);
        cursor_write(&cursor, blob->bytes, blob->size);
        *bucket = entry;
        TAILQ_INSERT_TAIL(&shard->entries, entry, by_age);
        shard->stats.entries++;
    }
    pthread_mutex_unlock(&shard->lock);
}

CacheStats cache_stats(Cache *cache) {
    CacheStats total = {0};
    for (size_t i = 0; i < cache->shard_count; i++) {
        Shard *shard = &cache->shards[i];
        pthread_mutex_lock(&shard->lock);
        total.hits += shard->stats.hits;
        total.misses += shard->stats.misses;
        total.evictions += shard->stats.evictions;
        total.entries += shard->stats.entries;
        total.bytes += (cache->cell_count - shard->pool.free_count) * CELL_SIZE;
        pthread_mutex_unlock(&shard->lock);
    }
    return total;
}
