/* The few request headers that matter to this service. */
#pragma once

#include <microhttpd.h>
#include <stdbool.h>

typedef struct {
    bool malformed;   /* a name holds a space or a control character */
    bool has_body;    /* by any one of the headers, even if others disagree */
    bool conditional; /* there is an If-None-Match */
} HeaderSummary;

HeaderSummary headers_summarize(struct MHD_Connection *connection);

/* Whether an If-None-Match is `*` or lists `etag`, weak or strong. `etag` includes its quotes. */
bool headers_match_etag(struct MHD_Connection *connection, const char *etag);
