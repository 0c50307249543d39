/* Where one worker receives its connections: libmicrohttpd's callbacks, and the order in which
 * requests are answered.
 *
 * A request for many hats can take a thousand times as long as one for a single hat. So each turn
 * of the worker's loop has an allowance of time for such batches. Those that come after it is spent
 * wait in a queue, and a single hat waits for one batch at most, however many are asked for. */
#pragma once

#include "service/http/deadlines.h"
#include "service/http/exchange.h"

typedef struct Visit Visit;

typedef struct {
    Shared *shared;
    Tally *tally;
    Deadlines deadlines;
    Favourites favourites;
    int connections;
    TAILQ_HEAD(, Visit) batches; /* waiting, with their connections suspended */
    Nanoseconds batch_time;      /* spent in this turn */
    bool resumed;                /* the library has connections to take up again */
    bool closed;
} Desk;

void desk_open(Desk *desk, Shared *shared, Tally *tally);

/* Turns away the batches that are waiting, and any that come later. */
void desk_close(Desk *desk);

/* Call after each run of the library: enforces deadlines and answers batches that are waiting. */
void desk_end_turn(Desk *desk);

/* Whether there is work for another turn even if no socket is ready. */
bool desk_is_behind(const Desk *desk);

/* The library's callbacks, in the order in which it calls them. Their context is the Desk. */
void desk_on_connection(void *context, struct MHD_Connection *connection, void **socket_context,
                        enum MHD_ConnectionNotificationCode event);
void *desk_on_target(void *context, const char *target, struct MHD_Connection *connection);
enum MHD_Result desk_on_request(void *context, struct MHD_Connection *connection, const char *path,
                                const char *method, const char *version, const char *upload,
                                size_t *upload_size, void **request_context);
void desk_on_completion(void *context, struct MHD_Connection *connection, void **request_context,
                        enum MHD_RequestTerminationCode outcome);
