#include "core/base/ring_cache.h"

#include <assert.h>
#include <stdlib.h>

enum { WAYS = 8, TAG_BITS = 12, KEY_WORDS = sizeof(Fingerprint) / sizeof(uint64_t) };

/* Where a record's key stands among all the words ever written, above a few bits of that key. */
typedef uint64_t Mark;

typedef struct {
    Mark marks[WAYS];
} Set;

/* Its sizes are in words. */
struct RingCache {
    uint64_t written; /* starts a lap ahead, so that a mark of 0 is stale */
    size_t size;
    size_t room; /* for the largest record and its key, which `written` always leaves */
    size_t set_count;
    Set *sets;
    uint64_t ring[];
};

static size_t words_for(size_t size) {
    return KEY_WORDS + (size + sizeof(uint64_t) - 1) / sizeof(uint64_t);
}

RingCache *ring_cache_new(size_t budget, size_t usual, size_t largest) {
    const size_t set_count = budget / usual / (WAYS / 2) + 1;
    const size_t size = (budget - set_count * sizeof(Set)) / sizeof(uint64_t);
    assert(usual > sizeof(Set) && size > words_for(largest));
    RingCache *cache = malloc(sizeof *cache + size * sizeof(uint64_t));
    Set *sets = calloc(set_count, sizeof *sets);
    if (cache == NULL || sets == NULL) {
        free(sets);
        free(cache);
        return NULL;
    }
    *cache = (RingCache){size, size, words_for(largest), set_count, sets};
    return cache;
}

void ring_cache_free(RingCache *cache) {
    if (cache != NULL) {
        free(cache->sets);
        free(cache);
    }
}

static Set *set_of(const RingCache *cache, Fingerprint key) {
    return &cache->sets[(key.halves[1] >> 32) * cache->set_count >> 32];
}

static Mark tag_of(uint64_t bits) {
    return bits & ((1U << TAG_BITS) - 1);
}

/* The record at `mark` if it is of that key, and no room since has reached it. */
static const void *record_at(const RingCache *cache, Mark mark, Fingerprint key) {
    const uint64_t start = mark >> TAG_BITS;
    if (tag_of(mark) != tag_of(key.halves[1]) ||
        cache->written + cache->room - start > cache->size) {
        return NULL;
    }
    const uint64_t *words = cache->ring + start % cache->size;
    return fingerprint_equals((Fingerprint){{words[0], words[1]}}, key) ? words + KEY_WORDS : NULL;
}

const void *ring_cache_find(const RingCache *cache, Fingerprint key) {
    const Set *set = set_of(cache, key);
    const void *record = NULL;
    for (int way = 0; way < WAYS && record == NULL; way++) {
        record = record_at(cache, set->marks[way], key);
    }
    return record;
}

void *ring_cache_room(RingCache *cache) {
    return cache->ring + cache->written % cache->size + KEY_WORDS;
}

/* A set has its newest mark first. */
void ring_cache_keep(RingCache *cache, Fingerprint key, size_t size) {
    assert(words_for(size) <= cache->room);
    Mark *marks = set_of(cache, key)->marks;
    memmove(marks + 1, marks, (WAYS - 1) * sizeof *marks);
    marks[0] = cache->written << TAG_BITS | tag_of(key.halves[1]);
    memcpy(cache->ring + cache->written % cache->size, &key, sizeof key);
    cache->written += words_for(size);
    const uint64_t left = cache->size - cache->written % cache->size;
    cache->written += left < cache->room ? left : 0;
}
