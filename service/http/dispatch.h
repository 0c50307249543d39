/* Where an answer is drawn: by its worker if that is quick, or else as a job in the queue. */
#pragma once

#include "service/http/worker_state.h"

enum { QUICK_COST = 12 }; /* the most that a worker takes on: a strip in a built-in style */

/* False if it is too costly, proves too slow, or comes when this turn's time is spent. */
bool dispatch_here(WorkerState *state, PendingAnswer *pending);

typedef struct {
    Job job;
    PendingAnswer pending;
    Snapshot *snapshot; /* which the request borrows from */
    Shared *shared;
    bool room_assured; /* it is drawn only if its answer will fit the budget, and then is sent */
    bool found_no_room;
    size_t room; /* taken from the budget */
} RequestJob;

/* Takes over `pending`, as a job to submit. `sends_body` is false if the client may need only
 * headers. NULL, with `pending` left alone, if memory runs out. */
RequestJob *request_job_new(WorkerState *state, const PendingAnswer *pending, bool sends_body);

/* Both free it, while the queue does not have its job. The answer is a 503 unless the job was done.
 */
Answer request_job_finish(RequestJob *request_job);
void request_job_discard(RequestJob *request_job);

/* The detail of a 503 for want of room in IN_FLIGHT_BUDGET. */
extern const char no_room_in_flight[];
