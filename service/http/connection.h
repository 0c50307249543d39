/* One client's connection, and libmicrohttpd's callbacks, which lead it from request to request. */
#pragma once

#include "service/http/exchange.h"

typedef struct Connection {
    Deadline deadline;
    enum { STEP_HEAD, STEP_ANSWER, STEP_DEFERRED, STEP_SUSPENDED, STEP_RESUMED } step;
    uint64_t deferred_in; /* the worker's turn */
    TAILQ_ENTRY(Connection) among_suspended;
    bool client_left; /* while it was suspended */
    Exchange exchange;
} Connection;

/* The library's callbacks, in the order in which it calls them. Their context is the WorkerState.
 */
void connection_on_socket(void *context, struct MHD_Connection *handle, void **socket_context,
                          enum MHD_ConnectionNotificationCode event);
void *connection_on_target(void *context, const char *target, struct MHD_Connection *handle);
enum MHD_Result connection_on_request(void *context, struct MHD_Connection *handle,
                                      const char *path, const char *method, const char *version,
                                      const char *upload, size_t *upload_size,
                                      void **request_context);
void connection_on_completion(void *context, struct MHD_Connection *handle, void **request_context,
                              enum MHD_RequestTerminationCode outcome);
