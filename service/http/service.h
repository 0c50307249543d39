/* All that a server's threads share to answer requests. */
#pragma once

#include "service/http/api.h"
#include "service/http/live_catalog.h"
#include "service/http/queue.h"
#include "service/ops/metrics.h"
#include "service/ops/options.h"

enum { UPLOADS_BUDGET = 4 * FORM_MAX_SIZE };

typedef struct {
    const Options *options;
    LiveCatalog live;
    uint64_t first_stamp; /* of the operator's files, from just before they were first loaded */
    /* Of a second. /watch.json counts on from this, more slowly than the clock, so that a page
     * never sees a restart repeat a revision. */
    uint64_t start_in_tenths;
    _Atomic uint64_t failed_reloads;
    Cache *cache;
    Budget uploads; /* for their forms */
    Metrics *metrics;
    Queue *queue; /* NULL until the threads start */
    atomic_bool draining;
} Service;

/* Complains and returns false if it cannot. `service` must not move until
 * it is closed. */
bool service_open(Service *service, const Options *options, CancelCheck cancel);
void service_close(Service *service);

/* An API for one thread, which must follow the catalog before it answers. NULL if memory runs out.
 */
Api *service_new_api(Service *service);

/* Points the API at the current catalog, and trades `*held` for a hold on that. */
void service_follow(Service *service, Api *api, Snapshot **held);

/* These write to the log. */
void service_reload(Service *service, CancelCheck cancel);
void service_warn_of_empty_folders(const Service *service);
