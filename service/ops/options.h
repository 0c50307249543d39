/* How an operator wants the server to run. docs/operations.md explains each. */
#pragma once

#include <stdbool.h>

#include "service/ops/catalog_disk.h"
#include "service/ops/clock.h"

enum { MAX_THREADS = 256 };

typedef struct {
    const char *host;
    Folders folders;
    int threads; /* 0, until the server chooses, if it was not given */
    int port, cache_mb, max_connections;
    Nanoseconds request_timeout, idle_timeout, drain_delay, drain_timeout;
    bool access_log, watch, uploads;
} Options;
