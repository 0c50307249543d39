/* Records in recent use, in a block of a fixed size. Each is written over the oldest, which cannot
 * fragment, and is used where it lies. It serves one thread. */
#pragma once

#include "core/base/fingerprint.h"

typedef struct RingCache RingCache;

/* It takes `budget` bytes, first touched as they are used, for records of up to `largest` that
 * seldom average less than `usual`. NULL if memory runs out. */
RingCache *ring_cache_new(size_t budget, size_t usual, size_t largest);

/* Accepts NULL. */
void ring_cache_free(RingCache *cache);

/* The record kept last under `key`, or NULL. It is lent until the next is written. */
const void *ring_cache_find(const RingCache *cache, Fingerprint key);

/* Where to write the next record: `largest` bytes, aligned for a uint64_t. */
void *ring_cache_room(RingCache *cache);

/* Keeps the first `size` bytes of that room. */
void ring_cache_keep(RingCache *cache, Fingerprint key, size_t size);
