/* The loop is ours and libmicrohttpd runs in its external epoll mode, because its own threads
 * stall when exactly 128 sockets are ready at once, and share out connections unevenly. */
#include "service/http/worker.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <malloc.h>
#include <poll.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "service/http/suspension.h"

enum {
    TICK_MS = 50, /* between looks at the deadlines */
    ARRIVALS_PER_TURN = 128,
    CONNECTION_MEMORY = 32 * 1024,
    SPARE_MEMORY = 4 * 1024 * 1024,
    /* Lets a raw space in a target through to the API, where version 1.0 would redirect. */
    LENIENT = -1,
};

_Static_assert(sizeof(Arrival) <= PIPE_BUF, "an arrival passes through the inbox in one piece");

struct Worker {
    WorkerState state;
    struct MHD_Daemon *daemon;
    int inbox[2];       /* a pipe of Arrivals; closing it stops the worker */
    int counted;        /* this worker's part of `shared->connections`, less what is in the inbox */
    bool resumed;       /* the library has connections to take up again */
    uint64_t most_held; /* for connections and answers, since memory was last given back */
    pthread_t thread;
};

/* The API splits a target before it decodes it. The library would turn %2F into a slash and end
 * the path at %00. */
static size_t leave_escaped(void *context, struct MHD_Connection *handle, char *text) {
    (void)context, (void)handle;
    return strlen(text);
}

/* The library gets no timeout, since it would count only silence: see deadlines.h. */
static struct MHD_Daemon *start_daemon(WorkerState *state) {
    // clang-format off
    return mhd.start_daemon(
        MHD_USE_EPOLL | MHD_USE_NO_LISTEN_SOCKET | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL,
        connection_on_request, state,
        MHD_OPTION_NOTIFY_CONNECTION, connection_on_socket, state,
        MHD_OPTION_URI_LOG_CALLBACK, connection_on_target, state,
        MHD_OPTION_NOTIFY_COMPLETED, connection_on_completion, state,
        MHD_OPTION_UNESCAPE_CALLBACK, leave_escaped, NULL,
        MHD_OPTION_STRICT_FOR_CLIENT, LENIENT,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)state->shared->max_connections,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)CONNECTION_MEMORY,
        MHD_OPTION_END);
    // clang-format on
}

/* False once the inbox is closed and empty. */
static bool take_arrivals(Worker *worker) {
    Arrival arrivals[ARRIVALS_PER_TURN];
    ssize_t size = read(worker->inbox[0], arrivals, sizeof arrivals);
    for (ssize_t i = 0; i < size / (ssize_t)sizeof *arrivals; i++) {
        /* The library closes a socket that it cannot take. */
        mhd.add_connection(worker->daemon, arrivals[i].socket, &arrivals[i].peer.any,
                           sizeof arrivals[i].peer);
        worker->counted++;
    }
    return size != 0;
}

/* Counts what is open rather than each close: a socket that the library drops for want of memory
 * is never reported. */
static void give_back_places(Worker *worker) {
    int closed = worker->counted - worker->state.connections;
    if (closed != 0) {
        worker->counted -= closed;
        worker->state.shared->connections -= closed;
    }
}

/* What a thread frees serves only that thread again, so after a crowd has left, each worker would
 * keep the memory of its busiest moment. */
static void give_back_memory(Worker *worker) {
    const WorkerState *state = &worker->state;
    uint64_t held = (uint64_t)state->connections * CONNECTION_MEMORY +
                    counters_read(state->counters, EVENT_BYTE_QUEUED) -
                    counters_read(state->counters, EVENT_BYTE_RELEASED);
    bool has_fallen = held + SPARE_MEMORY < worker->most_held;
    if (has_fallen) {
        malloc_trim(0);
    }
    if (has_fallen || held > worker->most_held) {
        worker->most_held = held;
    }
}

static int time_to_wait(Worker *worker) {
    MHD_UNSIGNED_LONG_LONG library_ms;
    if (worker->resumed ||
        (mhd.get_timeout(worker->daemon, &library_ms) == MHD_YES && library_ms < TICK_MS)) {
        return 0;
    }
    return worker->state.connections > 0 ? TICK_MS : -1;
}

/* A worker that may now sleep for ever must not keep a catalog that a reload would free. */
static void let_go_of_catalog(WorkerState *state) {
    if (state->snapshot &&
        (state->connections == 0 || state->snapshot != state->shared->service->live.current)) {
        snapshot_release(state->snapshot);
        state->snapshot = NULL;
    }
}

static void end_turn(Worker *worker, bool doorbell_rang) {
    WorkerState *state = &worker->state;
    Nanoseconds now = clock_now();
    state->turn++;
    state->drawing_time = 0;
    deadlines_cut_overdue(&state->deadlines, now);
    if (state->shared->closing) {
        deadlines_cut_quiet(&state->deadlines, now);
    }
    suspensions_review(state, now);
    worker->resumed = doorbell_rang && eventfd_read(state->doorbell, &(eventfd_t){0}) == 0 &&
                      suspensions_end(state);
    give_back_places(worker);
    give_back_memory(worker);
    let_go_of_catalog(state);
}

static void *work(void *context) {
    Worker *worker = context;
    int events = mhd.get_daemon_info(worker->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd;
    struct pollfd watched[] = {{.fd = worker->inbox[0], .events = POLLIN},
                               {.fd = worker->state.doorbell, .events = POLLIN},
                               {.fd = events, .events = POLLIN}};
    for (;;) {
        poll(watched, 3, time_to_wait(worker));
        if (watched[0].revents && !take_arrivals(worker)) {
            break;
        }
        mhd.run(worker->daemon);
        end_turn(worker, watched[1].revents != 0);
    }
    /* The library must not be stopped with a connection suspended. Every job has ended by now. */
    do {
        mhd.run(worker->daemon);
    } while (suspensions_end(&worker->state));
    return NULL;
}

static void free_worker(Worker *worker) {
    if (worker->daemon) {
        mhd.stop_daemon(worker->daemon);
    }
    hot_targets_clear(&worker->state.hot_targets);
    response_cache_clear(&worker->state.responses);
    api_free(worker->state.api);
    snapshot_release(worker->state.snapshot);
    close(worker->state.doorbell);
    close(worker->inbox[0]);
    free(worker);
}

static bool open_state(WorkerState *state, Shared *shared, int index) {
    *state = (WorkerState){.shared = shared,
                           .counters = metrics_counters(shared->service->metrics, index),
                           .api = service_new_api(shared->service),
                           .doorbell = eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC)};
    deadlines_init(&state->deadlines, shared->options, state->counters);
    TAILQ_INIT(&state->suspended);
    return state->api && state->doorbell >= 0;
}

Worker *worker_start(Shared *shared, int index) {
    Worker *worker = calloc(1, sizeof *worker);
    if (!worker || pipe2(worker->inbox, O_CLOEXEC) != 0) {
        free(worker);
        return NULL;
    }
    worker->daemon =
        open_state(&worker->state, shared, index) ? start_daemon(&worker->state) : NULL;
    int error = worker->daemon ? pthread_create(&worker->thread, NULL, work, worker) : errno;
    if (!worker->daemon || error != 0) {
        close(worker->inbox[1]);
        free_worker(worker);
        errno = error;
        return NULL;
    }
    return worker;
}

void worker_give(Worker *worker, const Arrival *arrival) {
    if (write(worker->inbox[1], arrival, sizeof *arrival) < 0) {
        close(arrival->socket);
        worker->state.shared->connections--;
    }
}

void worker_stop(Worker *worker) {
    close(worker->inbox[1]);
    pthread_join(worker->thread, NULL);
    free_worker(worker);
}
