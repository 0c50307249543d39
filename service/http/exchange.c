#include "service/http/exchange.h"

#include <stdlib.h>
#include <string.h>

#include "service/http/address.h"
#include "service/http/response.h"
#include "service/ops/log.h"

static const char *const METHOD_NAMES[METHOD_COUNT] = {
    [METHOD_GET] = "GET",       [METHOD_HEAD] = "HEAD",   [METHOD_OPTIONS] = "OPTIONS",
    [METHOD_POST] = "POST",     [METHOD_PUT] = "PUT",     [METHOD_PATCH] = "PATCH",
    [METHOD_DELETE] = "DELETE", [METHOD_OTHER] = "other",
};

void exchange_begin(Exchange *exchange, const char *target, Nanoseconds now) {
    size_t length = strlen(target);
    bool is_short = length < sizeof exchange->short_target;
    exchange->began = now;
    exchange->method = METHOD_OTHER;
    exchange->upload = (Upload){.route = ROUTE_NONE};
    exchange->target_length = length;
    exchange->target = is_short ? memcpy(exchange->short_target, target, length + 1)
                                : strndup(target, REQUEST_MAX_TARGET);
}

/* Charges a large body to the budget. False if it does not fit, and had no assurance of room. */
static bool take_room(Exchange *exchange, const Blob *body, bool assured) {
    if (!body || body->size <= SMALL_ANSWER) {
        return true;
    }
    size_t before = atomic_fetch_add(&exchange->state->shared->bytes_in_flight, body->size);
    if (before + body->size > IN_FLIGHT_BUDGET && !assured) {
        exchange->state->shared->bytes_in_flight -= body->size;
        return false;
    }
    exchange->room = body->size;
    counters_add(exchange->state->counters, EVENT_BYTE_QUEUED, body->size);
    return true;
}

static void give_back_room(Exchange *exchange) {
    if (exchange->room > 0) {
        exchange->state->shared->bytes_in_flight -= exchange->room;
        counters_add(exchange->state->counters, EVENT_BYTE_RELEASED, exchange->room);
        exchange->room = 0;
    }
}

static Delivery delivery_of(const Exchange *exchange, int status) {
    if (status == MHD_HTTP_NOT_MODIFIED) {
        return DELIVER_NOT_MODIFIED;
    }
    return exchange->method == METHOD_HEAD ? DELIVER_HEAD : DELIVER_WHOLE;
}

static bool send_response(Exchange *exchange, const Answer *answer, int status) {
    Delivery delivery = delivery_of(exchange, status);
    bool last = exchange->state->shared->service->draining;
    struct MHD_Response *lent =
        last ? NULL : response_cache_lend(&exchange->state->responses, answer, delivery);
    struct MHD_Response *response = lent ? lent : response_new(answer, delivery, last);
    bool queued =
        response && mhd.queue_response(exchange->handle, (unsigned)status, response) == MHD_YES;
    if (response != lent) {
        mhd.destroy_response(response);
    }
    return queued;
}

/* Releases the answer's body. */
static void respond(Exchange *exchange, Answer *answer, int status) {
    if (send_response(exchange, answer, status)) {
        bool has_body = answer->body && delivery_of(exchange, status) == DELIVER_WHOLE;
        exchange->status = status;
        exchange->body_size = has_body ? answer->body->size : 0;
        exchange->cache = !answer->deterministic ? NULL : answer->cache_hit ? "HIT" : "MISS";
        counters_add_answer(exchange->state->counters, answer->route, status);
    }
    blob_release(answer->body);
}

static void send_refusal(Exchange *exchange, Route route, int status, const char *detail) {
    Answer problem = answer_refusal(route, status, detail);
    respond(exchange, &problem, problem.status);
}

static Method method_named(const char *name) {
    for (Method method = 0; method < METHOD_COUNT; method++) {
        if (strcmp(name, METHOD_NAMES[method]) == 0) {
            return method;
        }
    }
    return METHOD_OTHER;
}

/* The library hands over a target only as far as a raw NUL, but `path` and `version` still point
 * into the request line, where nothing but one space should lie between the two. */
static bool is_whole(const Exchange *exchange, const RequestHead *head) {
    return head->path + exchange->target_length + 1 == head->version;
}

static bool begin_upload(Exchange *exchange) {
    Service *service = exchange->state->shared->service;
    Upload *upload = &exchange->upload;
    if (upload_begin(upload, exchange->handle, &exchange->headers,
                     service->options->uploads ? &service->uploads : NULL)) {
        return true;
    }
    send_refusal(exchange, upload->route, upload->refusal.status, upload->refusal.detail);
    return false;
}

bool exchange_admit(Exchange *exchange, const RequestHead *head) {
    exchange->method = method_named(head->method);
    exchange->headers = headers_summarize(exchange->handle, head);
    const bool reads = exchange->method == METHOD_GET || exchange->method == METHOD_HEAD;
    if (!reads && exchange->target) {
        exchange->upload.route = upload_route(text_of(exchange->target));
    }
    const Route route = exchange->upload.route;
    const bool uploads = exchange->method == METHOD_POST && route != ROUTE_NONE;
    int status = MHD_HTTP_BAD_REQUEST;
    const char *detail;
    if (!exchange->target) {
        status = MHD_HTTP_SERVICE_UNAVAILABLE;
        detail = "The server is short of memory. Try again shortly.";
    } else if (!reads && !uploads && exchange->method != METHOD_OPTIONS) {
        status = MHD_HTTP_METHOD_NOT_ALLOWED;
        detail = route != ROUTE_NONE
                     ? "This method is not allowed. Use POST."
                     : "This method is not allowed. Use GET, HEAD or OPTIONS. A sheet is posted "
                       "to /dress/<seed>.png or /fit.json.";
    } else if (exchange->headers.has_body && !uploads) {
        status = MHD_HTTP_CONTENT_TOO_LARGE;
        detail = "Only a POST may have a body. Put the parameters in the URL.";
    } else if (exchange->target_length > REQUEST_MAX_TARGET) {
        status = MHD_HTTP_URI_TOO_LONG;
        detail = REQUEST_TOO_LONG;
    } else if (exchange->headers.malformed) {
        detail = "A header is not one line of the form Name: value.";
    } else if (exchange->headers.hosts > 1) {
        detail = "A request may have only one Host header.";
    } else if (!is_whole(exchange, head)) {
        detail = "The request line holds a NUL or a stray space. Percent-encode the target.";
    } else if (exchange->headers.hosts == 0 && strcmp(head->version, MHD_HTTP_VERSION_1_0) != 0) {
        detail = "An HTTP/1.1 request needs a Host header.";
    } else {
        return !uploads || begin_upload(exchange);
    }
    send_refusal(exchange, route, status, detail);
    return false;
}

static int status_of(const Exchange *exchange, const Answer *answer) {
    const HeaderSummary *headers = &exchange->headers;
    if (answer->status != MHD_HTTP_OK || !(headers->if_match || headers->if_none_match)) {
        return answer->status;
    }
    Etag etag = response_etag(answer->body);
    return headers_judge_conditions(exchange->handle, headers,
                                    answer->deterministic ? etag.text : NULL);
}

static void deliver(Exchange *exchange, Answer answer, bool room_assured) {
    int status = status_of(exchange, &answer);
    if (status == MHD_HTTP_PRECONDITION_FAILED) {
        blob_release(answer.body);
        send_refusal(exchange, answer.route, status, "If-Match does not list this answer's ETag.");
    } else if (delivery_of(exchange, status) == DELIVER_WHOLE &&
               !take_room(exchange, answer.body, room_assured)) {
        blob_release(answer.body);
        send_refusal(exchange, answer.route, MHD_HTTP_SERVICE_UNAVAILABLE, no_room_in_flight);
    } else {
        respond(exchange, &answer, status);
    }
    upload_close(&exchange->upload);
}

/* As api_look_up(), in the catalog that is current now. */
static bool look_up(WorkerState *state, Text target, PendingAnswer *pending) {
    Api *api = state->api;
    service_follow(state->shared->service, api, &state->snapshot);
    if (hot_targets_find(&state->hot_targets, target, api->revision, &pending->answer)) {
        counters_add(state->counters, EVENT_HOT_HIT, 1);
        return true;
    }
    bool answered = api_look_up(api, target, pending);
    hot_targets_offer(&state->hot_targets, target, api->revision, &pending->answer);
    return answered;
}

static bool end_upload(Exchange *exchange) {
    Problem problem;
    const bool is_sound = upload_end(&exchange->upload, &problem);
    if (!is_sound) {
        deliver(exchange, answer_problem(exchange->upload.route, &problem), false);
    }
    return is_sound;
}

bool exchange_answer(Exchange *exchange) {
    if (exchange->method == METHOD_OPTIONS) {
        Answer preflight = {
            .status = MHD_HTTP_NO_CONTENT, .route = exchange->upload.route, .hat_number = -1};
        respond(exchange, &preflight, preflight.status);
        return true;
    }
    if (exchange->method == METHOD_POST && !end_upload(exchange)) {
        return true;
    }
    PendingAnswer pending;
    if (look_up(exchange->state, (Text){exchange->target, exchange->target_length}, &pending)) {
        deliver(exchange, pending.answer, false);
        return true;
    }
    pending.form = exchange->upload.form;
    if (!dispatch_here(exchange->state, &pending)) {
        bool sends_body = exchange->method != METHOD_HEAD && !exchange->headers.if_none_match;
        exchange->request_job = request_job_new(exchange->state, &pending, sends_body);
    }
    if (exchange->request_job) {
        return false;
    }
    const Answer answer = pending_finish(&pending);
    if (answer.body && answer.body->size <= SMALL_ANSWER) {
        exchange->drawn = answer;
        return false;
    }
    deliver(exchange, answer, false);
    return true;
}

bool exchange_carry_on(Exchange *exchange) {
    if (exchange->request_job) {
        queue_submit(exchange->state->shared->service->queue, &exchange->request_job->job);
        return false;
    }
    deliver(exchange, exchange->drawn, false);
    exchange->drawn.body = NULL;
    return true;
}

void exchange_answer_from_job(Exchange *exchange) {
    bool room_assured = exchange->request_job->room_assured;
    Answer answer = request_job_finish(exchange->request_job);
    exchange->request_job = NULL;
    deliver(exchange, answer, room_assured);
}

static void log_request(const Exchange *exchange, bool completed, Nanoseconds latency) {
    const void *peer =
        mhd.get_connection_info(exchange->handle, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr;
    LogLine line;
    log_begin(&line, "info", completed ? "request" : "unfinished request");
    log_add_text(&line, "client", address_text(peer).text);
    log_add_text(&line, "method", METHOD_NAMES[exchange->method]);
    log_add_text(&line, "target", exchange->target ? exchange->target : "");
    log_add_number(&line, "status", exchange->status);
    log_add_number(&line, "bytes", (int64_t)exchange->body_size);
    log_add_number(&line, "microseconds", latency / MICROSECOND);
    if (exchange->method == METHOD_POST) {
        log_add_number(&line, "uploaded", (int64_t)exchange->upload.received);
    }
    if (exchange->cache) {
        log_add_text(&line, "cache", exchange->cache);
    }
    log_end(&line);
}

void exchange_end(Exchange *exchange, bool completed, Nanoseconds now) {
    if (exchange->status != 0) {
        counters_add_latency(exchange->state->counters, now - exchange->began);
        if (exchange->state->shared->options->access_log) {
            log_request(exchange, completed, now - exchange->began);
        }
    }
    if (exchange->request_job) {
        request_job_discard(exchange->request_job);
        exchange->request_job = NULL;
    }
    upload_close(&exchange->upload);
    blob_release(exchange->drawn.body);
    exchange->drawn.body = NULL;
    give_back_room(exchange);
    if (exchange->target != exchange->short_target) {
        free(exchange->target);
    }
    exchange->target = NULL;
    exchange->status = 0;
}
