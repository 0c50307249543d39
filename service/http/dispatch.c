#include "service/http/dispatch.h"

#include <stdlib.h>

enum {
    STRIP_FRAMES = 8,
    QUICK_COST = 12, /* a strip in a built-in style, and no more */
    LARGEST_ANSWER = 12 * 1024 * 1024,
};

/* Costs are estimates, so time has the last word: this much for one answer, and for one turn. A
 * crowd of ordinary hats is not counted, since another thread would only draw them more slowly. */
static const Nanoseconds ALLOWANCE = 5 * MILLISECOND;
static const Nanoseconds TRIFLE = 200 * MICROSECOND;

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
    if (state->drawing_time > ALLOWANCE || scene_cost(&pending->request.scene) > QUICK_COST) {
        return false;
    }
    Renderer *renderer = state->api->renderer;
    Nanoseconds start = clock_now();
    Stopwatch stopwatch = {.end = start + ALLOWANCE};
    renderer->cancel = (CancelCheck){has_time_left, &stopwatch};
    pending_draw(pending, renderer);
    renderer->cancel = (CancelCheck){0};
    Nanoseconds taken = clock_now() - start;
    state->drawing_time += taken > TRIFLE ? taken : 0;
    return !stopwatch.overrun;
}

/* An answer's size is known only when it is drawn, so this allows for the largest. */
static bool may_begin(SceneJob *scene_job) {
    scene_job->found_no_room =
        scene_job->room_assured &&
        scene_job->shared->bytes_in_flight + LARGEST_ANSWER > IN_FLIGHT_BUDGET;
    return !scene_job->found_no_room;
}

/* A crowd that asks for one new atlas at once waits for one drawing of it. */
static bool run(Job *job, Renderer *renderer) {
    SceneJob *scene_job = (SceneJob *)job;
    if (!pending_look_again(&scene_job->pending)) {
        if (!may_begin(scene_job)) {
            return false;
        }
        pending_draw(&scene_job->pending, renderer);
    }
    const Blob *body = scene_job->pending.answer.body;
    scene_job->room = body && body->size > SMALL_ANSWER ? body->size : 0;
    scene_job->shared->bytes_in_flight += scene_job->room;
    return true;
}

/* An operator's style is weighed by its worst case, so up to a strip, the small lane tries any. */
static int cost_in_queue(const Scene *scene) {
    bool is_few = scene->frame_count > 0 && scene->frame_count <= STRIP_FRAMES;
    return is_few ? min_int(scene_cost(scene), SMALL_JOB_COST) : scene_cost(scene);
}

SceneJob *dispatch_to_queue(WorkerState *state, const PendingAnswer *pending, bool sends_body) {
    SceneJob *scene_job = malloc(sizeof *scene_job);
    if (!scene_job) {
        return NULL;
    }
    int cost = cost_in_queue(&pending->request.scene);
    *scene_job = (SceneJob){
        .job = {.run = run,
                .cost = cost,
                .size = sizeof *scene_job + pending->request.memory.size,
                .doorbell = state->doorbell},
        .pending = *pending,
        .snapshot = snapshot_hold(state->snapshot),
        .shared = state->shared,
        .room_assured = sends_body && cost > SMALL_JOB_COST,
    };
    queue_submit(state->shared->service->queue, &scene_job->job);
    return scene_job;
}

static void free_job(SceneJob *scene_job) {
    scene_job->shared->bytes_in_flight -= scene_job->room;
    snapshot_release(scene_job->snapshot);
    free(scene_job);
}

void scene_job_discard(SceneJob *scene_job) {
    pending_discard(&scene_job->pending);
    free_job(scene_job);
}

static const char *excuse_for(const SceneJob *scene_job) {
    if (scene_job->job.outcome == JOB_DROPPED) {
        return "There was no time to finish drawing this. Ask for fewer frames, or try again.";
    }
    return scene_job->found_no_room
               ? no_room_in_flight
               : "Too many requests are waiting to be drawn. Try again shortly.";
}

Answer scene_job_finish(SceneJob *scene_job) {
    if (scene_job->job.outcome != JOB_DONE) {
        Answer refusal =
            answer_refusal(scene_job->pending.answer.route, 503, excuse_for(scene_job));
        scene_job_discard(scene_job);
        return refusal;
    }
    Answer answer = pending_finish(&scene_job->pending);
    free_job(scene_job);
    return answer;
}
