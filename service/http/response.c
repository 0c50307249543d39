#include "service/http/response.h"

#define EXPOSED "ETag, X-Cache, X-Hat-Number"

/* This and decimal() run for most requests, and take a tenth of snprintf()'s time. */
Etag response_etag(const Blob *body) {
    Etag etag = {"\"0123456789abcdef\""};
    for (int i = 0; i < 16; i++) {
        etag.text[16 - i] = "0123456789abcdef"[body->digest >> 4 * i & 15];
    }
    return etag;
}

/* Writes backwards from `end`, and returns the start. */
static const char *decimal(int32_t number, char *end) {
    *--end = '\0';
    do {
        *--end = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
    return end;
}

/* A NULL value adds nothing. False if memory runs out. */
static bool add(struct MHD_Response *response, const char *name, const char *value) {
    return !value || mhd.add_response_header(response, name, value) == MHD_YES;
}

static bool add_content_headers(struct MHD_Response *response, const Answer *answer) {
    char digits[sizeof "2147483647"];
    return add(response, "Content-Type", answer->body ? answer->content_type : NULL) &&
           add(response, "Cache-Control", answer->cache_control) &&
           add(response, "Content-Security-Policy", answer->content_security_policy) &&
           add(response, "X-Report", answer->report && *answer->report ? answer->report : NULL) &&
           (!answer->deterministic || !answer->body ||
            (add(response, "ETag", response_etag(answer->body).text) &&
             add(response, "X-Cache", answer->cache_hit ? "HIT" : "MISS"))) &&
           (answer->hat_number < 0 ||
            add(response, "X-Hat-Number", decimal(answer->hat_number, digits + sizeof digits)));
}

static bool add_status_headers(struct MHD_Response *response, const Answer *answer) {
    const char *exposing = "Access-Control-Expose-Headers";
    const bool is_upload = routes[answer->route].source == SOURCE_UPLOAD;
    const char *methods = is_upload ? "POST, OPTIONS" : "GET, HEAD, OPTIONS";
    switch (answer->status) {
    case MHD_HTTP_NO_CONTENT:
        return add(response, "Allow", methods) &&
               add(response, "Access-Control-Allow-Methods", methods) &&
               add(response, "Access-Control-Allow-Headers", "*, Authorization") &&
               add(response, "Access-Control-Max-Age", "86400") &&
               add(response, exposing, EXPOSED ", Allow");
    case MHD_HTTP_METHOD_NOT_ALLOWED:
        return add(response, "Allow", methods) && add(response, exposing, EXPOSED ", Allow");
    case MHD_HTTP_SERVICE_UNAVAILABLE:
        return add(response, "Retry-After", "1") &&
               add(response, exposing, EXPOSED ", Retry-After");
    default:
        return add(response, exposing, is_upload ? EXPOSED ", X-Report" : EXPOSED);
    }
}

static void release_body(void *body) {
    blob_release(body);
}

// NOLINTNEXTLINE(readability-non-const-parameter): the library's type
static ssize_t never_read(void *context, uint64_t position, char *bytes, size_t size) {
    (void)context, (void)position, (void)bytes, (void)size;
    return MHD_CONTENT_READER_END_WITH_ERROR;
}

static struct MHD_Response *response_with(Blob *body, Delivery delivery) {
    size_t size = body ? body->size : 0;
#if CAN_OMIT_LENGTH
    if (delivery == DELIVER_NOT_MODIFIED) {
        return mhd.create_response_empty(MHD_RF_HEAD_ONLY_RESPONSE);
    }
#endif
    if (delivery != DELIVER_WHOLE) {
        return mhd.create_response_from_callback(size, 1, never_read, NULL, NULL);
    }
    struct MHD_Response *response = mhd.create_response_from_buffer_with_free_callback_cls(
        size, body ? body->bytes : NULL, release_body, body);
    if (response && body) {
        blob_hold(body);
    }
    return response;
}

struct MHD_Response *response_new(const Answer *answer, Delivery delivery, bool last) {
    struct MHD_Response *response = response_with(answer->body, delivery);
    if (!response) {
        return NULL;
    }
    if (!(add(response, "Connection", last ? "close" : NULL) &&
          add_content_headers(response, answer) &&
          add(response, "X-Content-Type-Options", "nosniff") &&
          add(response, "Access-Control-Allow-Origin", "*") &&
          add_status_headers(response, answer))) {
        mhd.destroy_response(response);
        return NULL;
    }
    return response;
}
