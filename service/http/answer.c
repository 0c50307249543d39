#include "service/http/answer.h"

#include "service/host/web_files.h"

static const char for_ever[] = "public, max-age=31536000, immutable";
static const char briefly[] = "max-age=300";
static const char after_checking[] = "no-cache";
static const char never[] = "no-store";

static const char page_policy[] =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

static const char *content_type_of(const Request *request) {
    return request->route == ROUTE_PLAYGROUND_FILE ? web_file_type(request->file)
                                                   : routes[request->route].format.media_type;
}

static const char *cache_control_of(const Request *request, bool watching) {
    switch (routes[request->route].source) {
    case SOURCE_FILE:
    case SOURCE_CATALOG: /* a restart may add to it */
        return after_checking;
    case SOURCE_MOMENT:
    case SOURCE_UPLOAD:
        return never;
    default:
        return request->work.is_permanent ? for_ever : watching ? after_checking : briefly;
    }
}

Answer answer_without_body(const Request *request, bool watching) {
    return (Answer){
        .status = 200,
        .route = request->route,
        .content_type = content_type_of(request),
        .cache_control = cache_control_of(request, watching),
        .content_security_policy = request->route == ROUTE_PLAYGROUND ? page_policy : NULL,
        .deterministic = routes[request->route].source != SOURCE_MOMENT &&
                         routes[request->route].source != SOURCE_UPLOAD,
        .hat_number = request_hat_number(request),
    };
}

Answer answer_problem(Route route, const Problem *problem) {
    Buffer out;
    buffer_open(&out);
    Blob *body = blob_from_buffer(&out, problem_write(problem, &out));
    return (Answer){.status = body ? problem->status : 503,
                    .route = route,
                    .content_type = "application/problem+json",
                    .cache_control = never,
                    .body = body,
                    .hat_number = -1};
}

Answer answer_refusal(Route route, int status, const char *detail) {
    Problem problem;
    refuse_with(&problem, status, "%s", detail);
    return answer_problem(route, &problem);
}
