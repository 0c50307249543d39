/* Styles with odds, of which a hat's number picks one. The pick is part of the stored format.
 *
 * Each style draws a waiting time from the number and its own name alone, exponential with its odds
 * as the rate, and the shortest wins (weighted rendezvous hashing). So the order does not count,
 * and adding or removing a style moves only the hats that get it or had it. */
#pragma once

#include <stdint.h>

#include "core/base/text.h"

enum { POOL_ANY = -2, POOL_MAX_ODDS = 1000000 };

/* It has no padding, so a key may hold its bytes. */
typedef struct {
    uint64_t name_hash;
    int32_t style; /* a place in the wardrobe, or POOL_ANY */
    int32_t odds;
} PoolEntry;

/* At least one entry, each of another name. */
typedef struct {
    int count;
    PoolEntry *entries;
    bool has_own_style; /* one of the operator's */
} Pool;

/* `odds` is 1 to POOL_MAX_ODDS. The letter case of `name` does not count. */
PoolEntry pool_entry(Text name, int style, int32_t odds);

/* The place in the wardrobe of the style that this number gets. */
int pool_pick(const Pool *pool, int32_t number);

/* Whether some number may get the style at that place. */
bool pool_offers(const Pool *pool, int style);
