/* What one worker's connections have in common. Only that worker's thread uses it. */
#pragma once

#include "service/http/deadlines.h"
#include "service/http/hot_targets.h"
#include "service/http/response_cache.h"
#include "service/http/shared.h"

typedef struct {
    Shared *shared;
    Counters *counters;
    Deadlines deadlines;
    HotTargets hot_targets;
    ResponseCache responses;
    int connections;

    Api *api;
    Snapshot *snapshot;       /* the API's catalog, or NULL while the worker has no use for one */
    uint64_t turn;            /* of the loop */
    Nanoseconds drawing_time; /* spent in this turn */

    TAILQ_HEAD(, Connection) suspended; /* each waits for a job */
    int doorbell;                       /* an eventfd that the jobs ring */
    Nanoseconds next_review;            /* of the suspended connections */
} WorkerState;
