/* What the other parts of the service tell the metrics about themselves. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t hits, misses, evictions;
    size_t entries, bytes;
} CacheStats;

typedef enum { LANE_SMALL, LANE_LARGE, LANE_COUNT } Lane;
typedef enum { JOB_PENDING, JOB_DONE, JOB_REFUSED, JOB_DROPPED, JOB_OUTCOME_COUNT } JobOutcome;

typedef struct {
    uint64_t in_lane[LANE_COUNT]; /* waiting or under way */
    uint64_t ended[JOB_OUTCOME_COUNT];
    uint64_t moved; /* from the small lane to the large */
} QueueStats;

typedef struct {
    CacheStats cache;
    QueueStats queue;
    uint64_t revision, failed_reloads, dropped_log_lines, upload_bytes;
} Readings;
