/* The few request headers that matter to this service. */
#pragma once

#include <stdbool.h>

#include "service/http/mhd.h"

/* A request's line and headers, which libmicrohttpd has parsed where they lie. */
typedef struct {
    const char *method, *path, *version;
    size_t size; /* from `method` to the end of the blank line */
} RequestHead;

typedef struct {
    bool malformed;               /* some line is not "Name: value" */
    bool has_body;                /* by any one of the headers, even if others disagree */
    bool if_match, if_none_match; /* to be obeyed */
    int hosts;
    int framings; /* headers that say where the body ends */
} HeaderSummary;

HeaderSummary headers_summarize(struct MHD_Connection *handle, const RequestHead *head);

/* What If-Match and If-None-Match make of a 200: 200, 304 or 412. `etag` includes its quotes, and
 * is NULL for an answer that has none. */
int headers_judge_conditions(struct MHD_Connection *handle, const HeaderSummary *summary,
                             const char *etag);
