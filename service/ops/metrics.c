#include "service/ops/metrics.h"

#include <assert.h>
#include <inttypes.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* Every status that the service gives, the most frequent first. The last takes any other. */
static const int statuses[] = {200, 304, 404, 400, 204, 403, 405,
                               412, 413, 414, 415, 422, 503, 500};

static const Nanoseconds latency_bounds[] = {
    25 * MICROSECOND,  50 * MICROSECOND,   100 * MICROSECOND, 250 * MICROSECOND,
    MILLISECOND,       5 * MILLISECOND,    25 * MILLISECOND,  100 * MILLISECOND,
    500 * MILLISECOND, 2500 * MILLISECOND, 10 * SECOND,
};

enum {
    STATUS_COUNT = sizeof statuses / sizeof *statuses,
    BOUND_COUNT = sizeof latency_bounds / sizeof *latency_bounds,
    /* Where each kind of count starts among the values. The events come first. */
    ANSWERS = EVENT_COUNT,
    LATENCIES = ANSWERS + ROUTE_COUNT * STATUS_COUNT,
    LATENCY_SUM = LATENCIES + BOUND_COUNT + 1,
    COUNTER_COUNT,
    CACHE_LINE = 64,
};

struct Counters {
    _Alignas(CACHE_LINE) _Atomic uint64_t values[COUNTER_COUNT];
};

struct Metrics {
    time_t started;
    int workers;
    Counters of_worker[];
};

Metrics *metrics_new(int workers) {
    size_t size = sizeof(Metrics) + (size_t)workers * sizeof(Counters);
    Metrics *metrics = aligned_alloc(CACHE_LINE, size);
    if (metrics) {
        memset(metrics, 0, size);
        metrics->started = time(NULL);
        metrics->workers = workers;
    }
    return metrics;
}

void metrics_free(Metrics *metrics) {
    free(metrics);
}

Counters *metrics_counters(Metrics *metrics, int worker) {
    assert(worker < metrics->workers);
    return &metrics->of_worker[worker];
}

/* With one writer, a load and a store do what would otherwise take a locked addition. */
static void add(Counters *counters, size_t counter, uint64_t count) {
    uint64_t before = atomic_load_explicit(&counters->values[counter], memory_order_relaxed);
    atomic_store_explicit(&counters->values[counter], before + count, memory_order_release);
}

void counters_add(Counters *counters, Event event, uint64_t count) {
    add(counters, event, count);
}

uint64_t counters_read(const Counters *counters, Event event) {
    return counters->values[event];
}

void counters_add_answer(Counters *counters, Route route, int status) {
    size_t index = 0;
    while (index < STATUS_COUNT - 1 && statuses[index] != status) {
        index++;
    }
    add(counters, ANSWERS + route * STATUS_COUNT + index, 1);
}

void counters_add_latency(Counters *counters, Nanoseconds latency) {
    size_t bucket = 0;
    while (bucket < BOUND_COUNT && latency > latency_bounds[bucket]) {
        bucket++;
    }
    add(counters, LATENCIES + bucket, 1);
    add(counters, LATENCY_SUM, (uint64_t)latency);
}

static uint64_t total(const Metrics *metrics, size_t counter) {
    uint64_t sum = 0;
    for (int i = 0; i < metrics->workers; i++) {
        sum += metrics->of_worker[i].values[counter];
    }
    return sum;
}

/* Reading the ends first keeps the difference from going below zero while workers count. */
static uint64_t under_way(const Metrics *metrics, Event start, Event end) {
    uint64_t ended = total(metrics, end);
    return total(metrics, start) - ended;
}

static void describe(Buffer *out, const char *name, const char *type, const char *help) {
    buffer_add_format(out, "# HELP %s %s\n# TYPE %s %s\n", name, help, name, type);
}

static void print_answers(Buffer *out, const Metrics *metrics) {
    const char *name = "tubeteika_requests_total";
    describe(out, name, "counter", "Requests answered, by route and status.");
    for (Route route = 0; route < ROUTE_COUNT; route++) {
        for (size_t i = 0; i < STATUS_COUNT; i++) {
            uint64_t count = total(metrics, ANSWERS + route * STATUS_COUNT + i);
            if (count > 0 || (statuses[i] == 200 && route != ROUTE_NONE)) {
                buffer_add_format(out, "%s{route=\"%s\",status=\"%d\"} %" PRIu64 "\n", name,
                                  route_name(route), statuses[i], count);
            }
        }
    }
}

static void print_latencies(Buffer *out, const Metrics *metrics) {
    const char *name = "tubeteika_request_duration_seconds";
    describe(out, name, "histogram", "Time from the request line to the last byte sent.");
    uint64_t count = 0;
    for (size_t i = 0; i < BOUND_COUNT; i++) {
        count += total(metrics, LATENCIES + i);
        buffer_add_format(out, "%s_bucket{le=\"%g\"} %" PRIu64 "\n", name,
                          (double)latency_bounds[i] / SECOND, count);
    }
    count += total(metrics, LATENCIES + BOUND_COUNT);
    buffer_add_format(out, "%s_bucket{le=\"+Inf\"} %" PRIu64 "\n", name, count);
    buffer_add_format(out, "%s_sum %.9f\n", name, (double)total(metrics, LATENCY_SUM) / SECOND);
    buffer_add_format(out, "%s_count %" PRIu64 "\n", name, count);
}

static void print_timeouts(Buffer *out, const Metrics *metrics) {
    const char *name = "tubeteika_timeouts_total";
    describe(out, name, "counter", "Connections closed at a deadline.");
    buffer_add_format(out, "%s{kind=\"request\"} %" PRIu64 "\n", name,
                      total(metrics, EVENT_REQUEST_TIMEOUT));
    buffer_add_format(out, "%s{kind=\"idle\"} %" PRIu64 "\n", name,
                      total(metrics, EVENT_IDLE_TIMEOUT));
}

static void print_jobs(Buffer *out, const QueueStats *queue) {
    static const char *const lanes[LANE_COUNT] = {[LANE_SMALL] = "small", [LANE_LARGE] = "large"};
    static const char *const outcomes[JOB_OUTCOME_COUNT] = {
        [JOB_DONE] = "done", [JOB_REFUSED] = "refused", [JOB_DROPPED] = "dropped"};
    describe(out, "tubeteika_jobs", "gauge", "Jobs that are waiting or being drawn.");
    for (Lane lane = 0; lane < LANE_COUNT; lane++) {
        buffer_add_format(out, "tubeteika_jobs{lane=\"%s\"} %" PRIu64 "\n", lanes[lane],
                          queue->in_lane[lane]);
    }
    describe(out, "tubeteika_jobs_ended_total", "counter", "Jobs that have ended, by outcome.");
    for (JobOutcome outcome = 0; outcome < JOB_OUTCOME_COUNT; outcome++) {
        if (outcome != JOB_PENDING) {
            buffer_add_format(out, "tubeteika_jobs_ended_total{outcome=\"%s\"} %" PRIu64 "\n",
                              outcomes[outcome], queue->ended[outcome]);
        }
    }
}

static void print_figures(Buffer *out, const Metrics *metrics, const Readings *readings) {
    const CacheStats cache = readings->cache;
    const struct {
        const char *name, *help;
        uint64_t value;
    } figures[] = {
        {"tubeteika_cache_hits_total", "Answers found in the cache.",
         cache.hits + total(metrics, EVENT_HOT_HIT)},
        {"tubeteika_cache_misses_total", "Answers not found in the cache.", cache.misses},
        {"tubeteika_cache_evictions_total", "Answers dropped to make room.", cache.evictions},
        {"tubeteika_cache_entries", "Answers in the cache.", cache.entries},
        {"tubeteika_cache_bytes", "Memory that the cached answers take.", cache.bytes},
        {"tubeteika_connections", "Open connections.",
         under_way(metrics, EVENT_CONNECTION_OPENED, EVENT_CONNECTION_CLOSED)},
        {"tubeteika_connections_accepted_total", "Connections accepted.",
         total(metrics, EVENT_CONNECTION_OPENED)},
        {"tubeteika_in_flight_bytes", "Large answers that clients have yet to read.",
         under_way(metrics, EVENT_BYTE_QUEUED, EVENT_BYTE_RELEASED)},
        {"tubeteika_upload_bytes", "Uploads that are held in memory.", readings->upload_bytes},
        {"tubeteika_jobs_moved_total", "Jobs that proved too slow for the small lane.",
         readings->queue.moved},
        {"tubeteika_catalog_revision", "1, and one more for each reload.", readings->revision},
        {"tubeteika_failed_reloads_total", "Reloads that a broken file stopped.",
         readings->failed_reloads},
        {"tubeteika_log_dropped_lines_total", "Log lines lost to a slow or closed log.",
         readings->dropped_log_lines},
        {"process_start_time_seconds", "When the process started, in Unix time.",
         (uint64_t)metrics->started},
    };
    for (size_t i = 0; i < sizeof figures / sizeof *figures; i++) {
        const char *name = figures[i].name;
        describe(out, name, strstr(name, "_total") ? "counter" : "gauge", figures[i].help);
        buffer_add_format(out, "%s %" PRIu64 "\n", name, figures[i].value);
    }
}

void metrics_write(const Metrics *metrics, const Readings *readings, Buffer *out) {
    describe(out, "tubeteika_build_info", "gauge", "The running version.");
    buffer_add_format(out, "tubeteika_build_info{version=\"%s\"} 1\n", TUBETEIKA_VERSION);
    print_answers(out, metrics);
    print_latencies(out, metrics);
    print_timeouts(out, metrics);
    print_jobs(out, &readings->queue);
    print_figures(out, metrics, readings);
}
