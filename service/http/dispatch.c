#include "service/http/dispatch.h"

#include <stdlib.h>

enum {
    STRIP_FRAMES = 8,
    LARGEST_ANSWER = 12 * 1024 * 1024,
};

/* Costs are estimates, so time has the last word: this much for one answer, and for one turn. A
 * crowd of ordinary hats is not counted, since another thread would only draw them more slowly. */
static const Nanoseconds ALLOWANCE = 5 * MILLISECOND;
static const Nanoseconds ORDINARY_HAT = 200 * MICROSECOND;

const char no_room_in_flight[] =
    "Too many large answers are waiting to be read. Try again shortly.";

typedef struct {
    Nanoseconds end;
    bool overrun;
} Stopwatch;

static bool has_time_left(void *context) {
    Stopwatch *stopwatch = context;
    stopwatch->overrun |= clock_now() > stopwatch->end;
    return !stopwatch->overrun;
}

bool dispatch_here(WorkerState *state, PendingAnswer *pending) {
    if (pending->form || state->drawing_time > ALLOWANCE ||
        request_cost(&pending->request) > QUICK_COST) {
        return false;
    }
    Renderer *renderer = state->api->renderer;
    Nanoseconds start = clock_now();
    Stopwatch stopwatch = {.end = start + ALLOWANCE};
    renderer->cancel = (CancelCheck){has_time_left, &stopwatch};
    pending_run(pending, renderer, &state->api->problem);
    renderer->cancel = (CancelCheck){0};
    Nanoseconds taken = clock_now() - start;
    state->drawing_time += taken > ORDINARY_HAT ? taken : 0;
    return !stopwatch.overrun;
}

/* An answer's size is known only when it is drawn, so this allows for the largest. */
static bool may_begin(RequestJob *request_job) {
    request_job->found_no_room =
        request_job->room_assured &&
        request_job->shared->bytes_in_flight + LARGEST_ANSWER > IN_FLIGHT_BUDGET;
    return !request_job->found_no_room;
}

/* A crowd that asks for one new atlas at once waits for one drawing of it. */
static bool run(Job *job, Renderer *renderer) {
    RequestJob *request_job = (RequestJob *)job;
    if (!pending_look_again(&request_job->pending)) {
        if (!may_begin(request_job)) {
            return false;
        }
        Problem problem;
        pending_run(&request_job->pending, renderer, &problem);
    }
    const Blob *body = request_job->pending.answer.body;
    request_job->room = body && body->size > SMALL_ANSWER ? body->size : 0;
    request_job->shared->bytes_in_flight += request_job->room;
    return true;
}

/* An operator's style is weighed by its worst case, so up to a strip, the small lane tries any. */
static int cost_in_queue(const Request *request) {
    const int frames = request->work.scene.frame_count;
    const bool is_few = frames > 0 && frames <= STRIP_FRAMES && !request->work.inquiry.is_distinct;
    return is_few ? min_int(request_cost(request), SMALL_JOB_COST) : request_cost(request);
}

RequestJob *request_job_new(WorkerState *state, const PendingAnswer *pending, bool sends_body) {
    RequestJob *request_job = malloc(sizeof *request_job);
    if (!request_job) {
        return NULL;
    }
    int cost = cost_in_queue(&pending->request);
    *request_job = (RequestJob){
        .job = {.run = run,
                .cost = cost,
                .is_serial = pending->form != NULL,
                .size = sizeof *request_job + pending->request.memory.size,
                .doorbell = state->doorbell},
        .pending = *pending,
        .snapshot = snapshot_hold(state->snapshot),
        .shared = state->shared,
        .room_assured = sends_body && cost > SMALL_JOB_COST,
    };
    return request_job;
}

static void free_job(RequestJob *request_job) {
    request_job->shared->bytes_in_flight -= request_job->room;
    snapshot_release(request_job->snapshot);
    free(request_job);
}

void request_job_discard(RequestJob *request_job) {
    pending_discard(&request_job->pending);
    free_job(request_job);
}

static const char *excuse_for(const RequestJob *request_job) {
    if (request_job->job.outcome == JOB_DROPPED) {
        return "There was no time to finish drawing this. Ask for fewer frames, or try again.";
    }
    return request_job->found_no_room
               ? no_room_in_flight
               : "Too many requests are waiting to be drawn. Try again shortly.";
}

Answer request_job_finish(RequestJob *request_job) {
    if (request_job->job.outcome != JOB_DONE) {
        Answer refusal =
            answer_refusal(request_job->pending.answer.route, 503, excuse_for(request_job));
        request_job_discard(request_job);
        return refusal;
    }
    Answer answer = pending_finish(&request_job->pending);
    free_job(request_job);
    return answer;
}
