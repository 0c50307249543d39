/* An answer, and what HTTP is to say about it. Knows no HTTP library. */
#pragma once

#include "core/request/request.h"
#include "service/cache/blob.h"

typedef struct {
    int status;
    Route route;
    const char *content_type, *cache_control; /* static strings */
    const char *content_security_policy;      /* likewise, or NULL */
    Blob *body;         /* the caller releases it; NULL only in a 503 for want of memory */
    const char *report; /* of an upload, for X-Report; or NULL */
    bool deterministic; /* carries an ETag and X-Cache */
    bool cache_hit;
    int32_t hat_number; /* -1 unless the answer is a single hat */
} Answer;

/* All of a 200 but its body. `watching` says that the operator's files may change at any moment. */
Answer answer_without_body(const Request *request, bool watching);

/* These are application/problem+json. */
Answer answer_problem(Route route, const Problem *problem);
Answer answer_refusal(Route route, int status, const char *detail);
