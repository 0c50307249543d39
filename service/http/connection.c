#include "service/http/connection.h"

#include <stdlib.h>
#include <string.h>

static Connection *open_connection(WorkerState *state, struct MHD_Connection *handle) {
    int socket = mhd.get_connection_info(handle, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    Connection *connection = malloc(sizeof *connection);
    if (!connection) {
        shutdown(socket, SHUT_RDWR);
        return NULL;
    }
    *connection = (Connection){.exchange = {.state = state, .handle = handle}};
    deadlines_add(&state->deadlines, &connection->deadline, socket, clock_now());
    return connection;
}

static void close_connection(WorkerState *state, Connection *connection) {
    /* The library does not always report the end of a request that it could not parse. */
    exchange_end(&connection->exchange, false, clock_now());
    deadlines_remove(&state->deadlines, &connection->deadline);
    free(connection);
}

void connection_on_socket(void *context, struct MHD_Connection *handle, void **socket_context,
                          enum MHD_ConnectionNotificationCode event) {
    WorkerState *state = context;
    bool opened = event == MHD_CONNECTION_NOTIFY_STARTED;
    state->connections += opened ? 1 : -1;
    counters_add(state->counters, opened ? EVENT_CONNECTION_OPENED : EVENT_CONNECTION_CLOSED, 1);
    if (opened) {
        *socket_context = open_connection(state, handle);
    } else if (*socket_context) {
        close_connection(state, *socket_context);
    }
}

/* The library is about to split the query in this buffer of its own. It would spend connection
 * memory on each parameter, and past some 480 of them run out and never reply. The API parses our
 * copy, so the library is left an empty query. */
static void hide_query(const char *target) {
    char *mark = strchr(target, '?');
    if (mark) {
        mark[1] = '\0';
    }
}

void *connection_on_target(void *context, const char *target, struct MHD_Connection *handle) {
    WorkerState *state = context;
    Connection *connection =
        mhd.get_connection_info(handle, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    if (!connection || !target) {
        return NULL;
    }
    Nanoseconds now = clock_now();
    connection->step = STEP_HEAD;
    deadlines_begin_request(&state->deadlines, &connection->deadline, now);
    exchange_begin(&connection->exchange, target, now);
    hide_query(target);
    return connection;
}

static bool admit(Connection *connection, const char *method, const char *path,
                  const char *version) {
    size_t size = mhd.get_connection_info(connection->exchange.handle,
                                          MHD_CONNECTION_INFO_REQUEST_HEADER_SIZE)
                      ->header_size;
    deadline_count_head(&connection->deadline, method, size);
    return exchange_admit(&connection->exchange, &(RequestHead){method, path, version, size});
}

/* suspension.c looks after it from here on. */
static void suspend(WorkerState *state, Connection *connection) {
    connection->step = STEP_SUSPENDED;
    deadlines_hold(&state->deadlines, &connection->deadline);
    TAILQ_INSERT_TAIL(&state->suspended, connection, among_suspended);
    mhd.suspend_connection(connection->exchange.handle);
}

/* Leaves the rest to the next turn. So a turn draws all its new hats and the next sends them: each
 * kind of work finds its code in the processor's caches, and a proxy is woken once. And the library
 * has stopped reading by the time a job suspends it, or on resuming it would read on, and take a
 * client that has only finished sending for one that has left. */
static void defer(const WorkerState *state, Connection *connection) {
    connection->step = STEP_DEFERRED;
    connection->deferred_in = state->turn;
}

/* The library calls for a request's head, for each piece of its body, at its end, and then in each
 * turn until it is answered or suspended. An answer queued on the first call closes the connection
 * and leaves any body unread, which suits refusals. Without an answer or a reason to wait, the
 * client has left or memory has run out, and MHD_NO closes. */
enum MHD_Result connection_on_request(void *context, struct MHD_Connection *handle,
                                      const char *path, const char *method, const char *version,
                                      const char *upload, size_t *upload_size,
                                      void **request_context) {
    (void)handle;
    WorkerState *state = context;
    Connection *connection = *request_context;
    if (!connection) {
        return MHD_NO;
    }
    Exchange *exchange = &connection->exchange;
    if (connection->step == STEP_HEAD && admit(connection, method, path, version)) {
        connection->step = STEP_ANSWER;
        return MHD_YES;
    }
    if (connection->step == STEP_ANSWER && exchange->method == METHOD_POST) {
        if (*upload_size > 0) {
            const Text piece = {upload, *upload_size};
            *upload_size = 0;
            return upload_add(&exchange->upload, piece) ? MHD_YES : MHD_NO;
        }
        deadlines_end_body(&state->deadlines, &connection->deadline, clock_now());
    }
    if (connection->step == STEP_ANSWER && !exchange_answer(exchange)) {
        defer(state, connection);
    }
    if (connection->step == STEP_DEFERRED && connection->deferred_in == state->turn) {
        return MHD_YES;
    }
    if (connection->step == STEP_DEFERRED && !exchange_carry_on(exchange)) {
        suspend(state, connection);
        return MHD_YES;
    }
    if (connection->step == STEP_RESUMED && !connection->client_left) {
        exchange_answer_from_job(exchange);
    }
    return exchange->status != 0 ? MHD_YES : MHD_NO;
}

void connection_on_completion(void *context, struct MHD_Connection *handle, void **request_context,
                              enum MHD_RequestTerminationCode outcome) {
    WorkerState *state = context;
    Connection *connection = *request_context;
    if (!connection) {
        return;
    }
    (void)handle;
    Nanoseconds now = clock_now();
    deadlines_end_request(&state->deadlines, &connection->deadline, now);
    exchange_end(&connection->exchange, outcome == MHD_REQUEST_TERMINATED_COMPLETED_OK, now);
}
