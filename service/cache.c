#include "service/cache.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/queue.h>
#include <sys/random.h>

#include "service/hash.h"

enum {
    MAX_SHARDS = 16,
    MIN_SHARD_BUDGET = 4 << 20, /* a shard bounds the largest blob, so small caches have few */
    BUDGET_PER_BUCKET = 512,
    MALLOC_OVERHEAD = 16,
    CACHE_LINE = 64,
};

typedef struct Item {
    TAILQ_ENTRY(Item) by_age;
    struct Item *next_in_bucket;
    uint64_t hash;
    Blob *blob;
    size_t key_size;
    unsigned char key[];
} Item;

typedef struct {
    _Alignas(CACHE_LINE) pthread_mutex_t lock;
    TAILQ_HEAD(, Item) items; /* the least recently used first */
    CacheStats stats;
    Item **buckets;
} Shard;

struct Cache {
    uint64_t secret;
    size_t shard_count, bucket_count; /* powers of two; the buckets are those of one shard */
    size_t shard_budget;              /* what is left for items after the buckets */
    Item **buckets;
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

static size_t cost_of(size_t key_size, const Blob *blob) {
    return sizeof(Item) + key_size + sizeof(Blob) + blob->size + 2 * MALLOC_OVERHEAD;
}

/* The hash's top bits choose the shard, and its bottom bits the bucket. */
static Shard *shard_of(Cache *cache, uint64_t hash) {
    return &cache->shards[(hash >> 56) & (cache->shard_count - 1)];
}

/* The link that points to the item with this key, or the NULL link that ends its bucket. */
static Item **find_link(Cache *cache, uint64_t hash, const void *key, size_t key_size) {
    Item **link = &shard_of(cache, hash)->buckets[hash & (cache->bucket_count - 1)];
    for (; *link; link = &(*link)->next_in_bucket) {
        const Item *item = *link;
        if (item->hash == hash && item->key_size == key_size &&
            memcmp(item->key, key, key_size) == 0) {
            break;
        }
    }
    return link;
}

/* Takes out the oldest items until the shard fits its budget, and returns them chained through
 * `next_in_bucket`, to be freed outside the lock. */
static Item *evict(Cache *cache, Shard *shard) {
    Item *evicted = NULL;
    while (shard->stats.bytes > cache->shard_budget) {
        Item *oldest = TAILQ_FIRST(&shard->items);
        TAILQ_REMOVE(&shard->items, oldest, by_age);
        *find_link(cache, oldest->hash, oldest->key, oldest->key_size) = oldest->next_in_bucket;
        shard->stats.bytes -= cost_of(oldest->key_size, oldest->blob);
        shard->stats.entries--;
        shard->stats.evictions++;
        oldest->next_in_bucket = evicted;
        evicted = oldest;
    }
    return evicted;
}

static void free_chain(Item *item) {
    while (item) {
        Item *next = item->next_in_bucket;
        blob_release(item->blob);
        free(item);
        item = next;
    }
}

Cache *cache_new(size_t budget) {
    size_t shard_count = power_of_two_within(budget / MIN_SHARD_BUDGET);
    shard_count = shard_count < MAX_SHARDS ? shard_count : MAX_SHARDS;
    size_t share = budget / shard_count;
    size_t bucket_count = power_of_two_within(share / BUDGET_PER_BUCKET);
    size_t table_size = bucket_count * sizeof(Item *);

    Cache *cache = aligned_alloc(_Alignof(Cache), sizeof *cache);
    Item **buckets = calloc(shard_count * bucket_count, sizeof(Item *));
    uint64_t secret;
    if (!cache || !buckets || getrandom(&secret, sizeof secret, 0) != sizeof secret) {
        free(buckets);
        free(cache);
        return NULL;
    }
    *cache = (Cache){.secret = secret,
                     .shard_count = shard_count,
                     .bucket_count = bucket_count,
                     .shard_budget = share > table_size ? share - table_size : 0,
                     .buckets = buckets};
    for (size_t i = 0; i < shard_count; i++) {
        Shard *shard = &cache->shards[i];
        pthread_mutex_init(&shard->lock, NULL);
        TAILQ_INIT(&shard->items);
        shard->buckets = buckets + i * bucket_count;
    }
    return cache;
}

void cache_free(Cache *cache) {
    if (!cache) {
        return;
    }
    for (size_t i = 0; i < cache->shard_count * cache->bucket_count; i++) {
        free_chain(cache->buckets[i]);
    }
    for (size_t i = 0; i < cache->shard_count; i++) {
        pthread_mutex_destroy(&cache->shards[i].lock);
    }
    free(cache->buckets);
    free(cache);
}

Blob *cache_get(Cache *cache, const void *key, size_t key_size) {
    uint64_t hash = hash_bytes(key, key_size, cache->secret);
    Shard *shard = shard_of(cache, hash);
    Blob *blob = NULL;

    pthread_mutex_lock(&shard->lock);
    Item *item = *find_link(cache, hash, key, key_size);
    if (item) {
        TAILQ_REMOVE(&shard->items, item, by_age);
        TAILQ_INSERT_TAIL(&shard->items, item, by_age);
        blob = blob_hold(item->blob);
        shard->stats.hits++;
    } else {
        shard->stats.misses++;
    }
    pthread_mutex_unlock(&shard->lock);
    return blob;
}

void cache_put(Cache *cache, const void *key, size_t key_size, Blob *blob) {
    size_t cost = cost_of(key_size, blob);
    Item *item = cost <= cache->shard_budget ? malloc(sizeof *item + key_size) : NULL;
    if (!item) {
        return;
    }
    uint64_t hash = hash_bytes(key, key_size, cache->secret);
    *item = (Item){.hash = hash, .blob = blob_hold(blob), .key_size = key_size};
    memcpy(item->key, key, key_size);
    Shard *shard = shard_of(cache, hash);
    Item *unwanted = item;

    pthread_mutex_lock(&shard->lock);
    Item **link = find_link(cache, hash, key, key_size);
    if (!*link) {
        *link = item;
        TAILQ_INSERT_TAIL(&shard->items, item, by_age);
        shard->stats.bytes += cost;
        shard->stats.entries++;
        unwanted = evict(cache, shard);
    }
    pthread_mutex_unlock(&shard->lock);
    free_chain(unwanted);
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
        total.bytes += shard->stats.bytes;
        pthread_mutex_unlock(&shard->lock);
    }
    return total;
}
