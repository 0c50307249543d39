/* A test and the allocator that it preloads into a server both map a file that holds this. */
#pragma once

#include <stdatomic.h>

#define LEDGER_VARIABLE "FAILING_MALLOC_LEDGER"

typedef struct {
    atomic_long calls; /* numbered from 1 */
    atomic_long first_to_fail, last_to_fail;
    atomic_long blocks; /* allocated and not yet freed */
} Ledger;
