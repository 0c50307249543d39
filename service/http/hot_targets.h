/* One worker's last cache hits, by the very bytes of their targets.
 *
 * The cache is keyed by what a request means, so a hit there costs a parse, a lock and a copy. A
 * hit here costs none of them: by callgrind, 140 instructions in place of 6,500. A miss here
 * wastes a few hundred. */
#pragma once

#include "service/http/answer.h"

enum { HOT_TARGETS = 128, LONGEST_HOT_TARGET = 192 };

typedef struct {
    Answer answer; /* with a hold on its body */
    uint64_t revision;
    int uses_left;
    size_t length;
    char target[LONGEST_HOT_TARGET];
} HotTarget;

/* Starts as all zeros. */
typedef struct {
    HotTarget slots[HOT_TARGETS];
} HotTargets;

/* If true, the caller must release the answer's body. `revision` is the catalog's. */
bool hot_targets_find(HotTargets *hot, Text target, uint64_t revision, Answer *answer);

/* Keeps the answer if it is a small one from the cache. */
void hot_targets_offer(HotTargets *hot, Text target, uint64_t revision, const Answer *answer);

void hot_targets_clear(HotTargets *hot);
