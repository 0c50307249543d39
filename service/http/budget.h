/* An amount of memory that threads draw on together. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct {
    size_t limit;
    atomic_size_t used;
} Budget;

/* False, and nothing is taken, if it would pass the limit. */
static inline bool budget_take(Budget *budget, size_t size) {
    size_t used = budget->used;
    while (used + size <= budget->limit) {
        if (atomic_compare_exchange_weak(&budget->used, &used, used + size)) {
            return true;
        }
    }
    return false;
}

static inline void budget_return(Budget *budget, size_t size) {
    budget->used -= size;
}
