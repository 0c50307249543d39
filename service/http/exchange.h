/* One request and its answer. A connection has one, and uses it again for each request. */
#pragma once

#include "service/http/dispatch.h"
#include "service/http/upload.h"

/* Those that are refused are told apart only for the log. */
typedef enum {
    METHOD_GET,
    METHOD_HEAD,
    METHOD_OPTIONS,
    METHOD_POST,
    METHOD_PUT,
    METHOD_PATCH,
    METHOD_DELETE,
    METHOD_OTHER,
    METHOD_COUNT,
} Method;

typedef struct {
    WorkerState *state;
    struct MHD_Connection *handle;

    Nanoseconds began;
    char *target; /* `short_target`, an allocation, or NULL if that failed */
    size_t target_length;
    Method method;
    HeaderSummary headers;
    Upload upload;           /* its route is set for any request */
    RequestJob *request_job; /* while it waits for one */
    Answer drawn;            /* its body is NULL unless it waits to be sent */

    int status; /* 0 until an answer is queued */
    size_t body_size;
    size_t room;       /* its part of the budget for answers in flight */
    const char *cache; /* for the log: HIT, MISS or NULL */
    char short_target[256];
} Exchange;

/* Starts on a request whose first line has arrived. */
void exchange_begin(Exchange *exchange, const char *target, Nanoseconds now);

/* Looks over the request's head. False if it is refused: then the refusal has been queued. */
bool exchange_admit(Exchange *exchange, const RequestHead *head);

/* These queue an answer. If memory does not stretch to one, `status` stays 0. The first returns
 * false if it has only drawn the answer or made a job, and the second carries on from there: it
 * returns false if it has submitted the job. The third is for when that has ended. */
bool exchange_answer(Exchange *exchange);
bool exchange_carry_on(Exchange *exchange);
void exchange_answer_from_job(Exchange *exchange);

/* Counts and logs the request and frees what it holds. Does nothing if none has begun. */
void exchange_end(Exchange *exchange, bool completed, Nanoseconds now);
