/* Work that would hold up a worker's loop, and the threads that do it.
 *
 * A request's cost is estimated in single hats of a built-in style. A worker draws the cheapest
 * itself (dispatch.c), and the rest become jobs in two lanes. Each lane has its own threads, so a
 * small job never waits for a large one. Costs are only estimates: a job that overruns the small
 * lane's time starts again in the large one, whose threads yield the CPU to all others.
 *
 * A job's turn is the time when it came, plus a delay in proportion to its cost. So a cheap job
 * overtakes a dear one, but only until that has waited out its delay. */
#pragma once

#include <stdatomic.h>
#include <sys/queue.h>

#include "core/scene/renderer.h"
#include "service/ops/clock.h"
#include "service/ops/readings.h"

enum {
    SMALL_JOB_COST = 128,     /* at most, in request_cost()'s units */
    LANE_CAPACITY = 12 << 20, /* the sizes of the jobs that wait in one lane */
};

typedef struct Job Job;

struct Job {
    /* Set these before it is submitted. `run` is called on another thread, again if the renderer's
     * keep_going() stops it and it is still wanted. It returns false to refuse the job. */
    bool (*run)(Job *job, Renderer *renderer);
    int cost;
    size_t size;    /* of the memory that it holds while it waits */
    bool is_serial; /* it takes so much memory that no two such are run at once */
    int doorbell;   /* an eventfd that is rung when the job has ended */

    _Atomic JobOutcome outcome; /* once it is not JOB_PENDING, the job is its owner's again */

    /* The queue's own */
    TAILQ_ENTRY(Job) by_turn;
    Nanoseconds turn;
    Lane lane;
    bool waiting;
    atomic_bool unwanted, demoted;
};

typedef struct Queue Queue;

/* Starts that many threads in each lane. NULL, with errno set, if it cannot. */
Queue *queue_start(int threads);

/* Ends every job, and refuses those that come later. */
void queue_stop(Queue *queue);
void queue_free(Queue *queue);

/* When a lane overflows, the last in it are refused, which may include this job. */
void queue_submit(Queue *queue, Job *job);

/* Refuses the job if it has not begun. */
void queue_refuse_if_waiting(Queue *queue, Job *job);

/* For a job whose client has probably left. In the large lane, it is last in line, and breaks off
 * to start again whenever a job that is not demoted has to wait. */
void queue_demote(Queue *queue, Job *job);

/* Drops the job: at once if it waits, or else after its next frame. */
void queue_drop(Queue *queue, Job *job);

QueueStats queue_stats(Queue *queue);
