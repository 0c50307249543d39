#include "service/http/suspension.h"

#include "service/http/peer.h"

static const Nanoseconds REVIEW_INTERVAL = 40 * MILLISECOND;

/* A client gets a 503 if it has spent half of its time waiting for the work to begin, or if a tenth
 * is left, even in the middle of it. */
static void review(const WorkerState *state, Connection *connection, Nanoseconds now) {
    Queue *queue = state->shared->service->queue;
    Job *job = &connection->exchange.request_job->job;
    Nanoseconds timeout = state->shared->options->request_timeout;
    Nanoseconds since = connection->deadline.since; /* the later, after a body */
    Nanoseconds began = since > connection->exchange.began ? since : connection->exchange.began;
    Nanoseconds due = connection->deadline.due;
    Peer peer = peer_of(connection->deadline.socket);
    connection->client_left = connection->deadline.phase == PHASE_CUT || peer.gone;
    if (connection->client_left || now > due - (due - began) / 10) {
        queue_drop(queue, job);
    } else if (now > began + timeout / 2) {
        queue_refuse_if_waiting(queue, job);
    }
    if (peer.ended) {
        queue_demote(queue, job);
    }
}

void suspensions_review(WorkerState *state, Nanoseconds now) {
    if (now >= state->next_review) {
        state->next_review = now + REVIEW_INTERVAL;
        Connection *connection;
        TAILQ_FOREACH(connection, &state->suspended, among_suspended) {
            review(state, connection, now);
        }
    }
}

bool suspensions_end(WorkerState *state) {
    bool any = false;
    for (Connection *connection = TAILQ_FIRST(&state->suspended), *next; connection;
         connection = next) {
        next = TAILQ_NEXT(connection, among_suspended);
        if (connection->exchange.request_job->job.outcome != JOB_PENDING) {
            TAILQ_REMOVE(&state->suspended, connection, among_suspended);
            connection->step = STEP_RESUMED;
            deadlines_release(&state->deadlines, &connection->deadline, clock_now());
            mhd.resume_connection(connection->exchange.handle);
            any = true;
        }
    }
    return any;
}
