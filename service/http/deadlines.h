/* Closes connections that take too long. libmicrohttpd's own timeout counts only silence, so a
 * client that sent one byte a second could stay for ever. */
#pragma once

#include <sys/queue.h>

#include "service/ops/metrics.h"
#include "service/ops/options.h"

typedef enum {
    PHASE_NEW,     /* accepted; the first request's time is running */
    PHASE_REQUEST, /* a request has begun and its answer is not all sent */
    PHASE_HELD,    /* it waits for a job, which suspension.c ends in time */
    PHASE_IDLE,
    PHASE_CUT,
} Phase;

/* The timing of one connection. */
typedef struct Deadline {
    TAILQ_ENTRY(Deadline) by_due;
    int socket;
    Phase phase;
    Nanoseconds since, due;
    uint64_t bytes_read; /* up to the end of its last whole head or body */
    const char *usual_start;
} Deadline;

typedef TAILQ_HEAD(, Deadline) DeadlineList;

/* All in one list wait equally long, so appending keeps it in order of `due`. */
typedef struct {
    DeadlineList busy, idle;
    const Options *options;
    Counters *counters;
} Deadlines;

void deadlines_init(Deadlines *deadlines, const Options *options, Counters *counters);

void deadlines_add(Deadlines *deadlines, Deadline *deadline, int socket, Nanoseconds now);
void deadlines_remove(Deadlines *deadlines, Deadline *deadline);

void deadlines_begin_request(Deadlines *deadlines, Deadline *deadline, Nanoseconds now);
void deadline_count_head(Deadline *deadline, const char *start, size_t size);
/* However long a body took to arrive, its answer has the whole time. */
void deadlines_end_body(Deadlines *deadlines, Deadline *deadline, Nanoseconds now);
void deadlines_end_request(Deadlines *deadlines, Deadline *deadline, Nanoseconds now);

/* A held connection is never cut, so that a job always ends in an answer. On its release, the
 * request's time starts again. */
void deadlines_hold(Deadlines *deadlines, Deadline *deadline);
void deadlines_release(Deadlines *deadlines, Deadline *deadline, Nanoseconds now);

/* These shut sockets down; the library then sees them end, and closes them. */
void deadlines_cut_overdue(Deadlines *deadlines, Nanoseconds now);
void deadlines_cut_quiet(Deadlines *deadlines, Nanoseconds now);
