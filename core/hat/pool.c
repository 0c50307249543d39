#include "core/hat/pool.h"

#include <assert.h>

#include "core/hat/wardrobe.h"

enum { WAIT_BITS = 26 }; /* after the point */

/* 64-bit FNV-1a. */
PoolEntry pool_entry(Text name, int style, int32_t odds) {
    assert(odds >= 1 && odds <= POOL_MAX_ODDS);
    uint64_t hash = UINT64_C(0xcbf29ce484222325);
    for (size_t i = 0; i < name.length; i++) {
        hash = (hash ^ (unsigned char)text_lower(name.bytes[i])) * UINT64_C(0x100000001b3);
    }
    return (PoolEntry){hash, style, odds};
}

/* An odd part of 2^32: the top half of SplitMix64's output at step `number` from the hash. */
static uint32_t draw(const PoolEntry *entry, int32_t number) {
    uint64_t bits = entry->name_hash + (uint64_t)number * UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return (uint32_t)((bits ^ bits >> 31) >> 32) | 1;
}

/* -log2(part / 2^32), by squaring: each square that reaches 2 is the next bit of the logarithm. */
static uint64_t wait_of(uint32_t part) {
    const int zeros = __builtin_clz(part);
    uint64_t mantissa = (uint64_t)part << zeros; /* 1 to 2, in units of 2^-31 */
    uint64_t fraction = 0;
    for (int i = 0; i < WAIT_BITS; i++) {
        mantissa = mantissa * mantissa >> 31;
        const uint64_t bit = mantissa >> 32;
        fraction = fraction << 1 | bit;
        mantissa >>= bit;
    }
    return ((uint64_t)(zeros + 1) << WAIT_BITS) - fraction;
}

/* Never more than wait_of(), and much quicker: most of a large pool loses by this alone. */
static uint64_t least_wait_of(uint32_t part) {
    return (UINT32_MAX - part) >> (32 - WAIT_BITS);
}

static const PoolEntry *winner_of(const Pool *pool, int32_t number) {
    const PoolEntry *best = pool->entries;
    uint64_t best_wait = wait_of(draw(best, number));
    for (const PoolEntry *entry = best + 1; entry < pool->entries + pool->count; entry++) {
        const uint32_t part = draw(entry, number);
        const uint64_t to_beat = best_wait * (uint64_t)entry->odds;
        if (least_wait_of(part) * (uint64_t)best->odds > to_beat) {
            continue;
        }
        const uint64_t wait = wait_of(part);
        const uint64_t score = wait * (uint64_t)best->odds;
        if (score < to_beat || (score == to_beat && entry->name_hash < best->name_hash)) {
            best = entry;
            best_wait = wait;
        }
    }
    return best;
}

int pool_pick(const Pool *pool, int32_t number) {
    assert(pool->count > 0 && number >= 0);
    const int style = (pool->count == 1 ? pool->entries : winner_of(pool, number))->style;
    return style == POOL_ANY ? wardrobe_any_index(number) : style;
}

bool pool_offers(const Pool *pool, int style) {
    for (int i = 0; i < pool->count; i++) {
        const int named = pool->entries[i].style;
        if (named == style || (named == POOL_ANY && style < WARDROBE_ANY_COUNT)) {
            return true;
        }
    }
    return false;
}
