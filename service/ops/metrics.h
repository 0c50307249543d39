/* What the server counts, and its report in Prometheus's text format. */
#pragma once

#include "core/base/buffer.h"
#include "core/request/route.h"
#include "service/ops/clock.h"
#include "service/ops/readings.h"

typedef struct Metrics Metrics;

/* One worker's counts. Only that worker changes them, so counting needs no lock and shares no
 * cache line; any thread may report them. */
typedef struct Counters Counters;

typedef enum {
    EVENT_CONNECTION_OPENED,
    EVENT_CONNECTION_CLOSED,
    EVENT_REQUEST_TIMEOUT,
    EVENT_IDLE_TIMEOUT,
    EVENT_BYTE_QUEUED, /* of a large answer */
    EVENT_BYTE_RELEASED,
    EVENT_HOT_HIT, /* a cache hit that the worker had at hand */
    EVENT_COUNT,
} Event;

/* NULL if memory runs out. */
Metrics *metrics_new(int workers);
void metrics_free(Metrics *metrics);

Counters *metrics_counters(Metrics *metrics, int worker);

void counters_add(Counters *counters, Event event, uint64_t count);
uint64_t counters_read(const Counters *counters, Event event);
void counters_add_answer(Counters *counters, Route route, int status);
void counters_add_latency(Counters *counters, Nanoseconds latency);

void metrics_write(const Metrics *metrics, const Readings *readings, Buffer *out);
