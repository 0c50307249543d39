#include "service/http/headers.h"

#include <string.h>
#include <strings.h>

static bool is_named(const char *name, size_t size, const char *wanted) {
    return size == strlen(wanted) && strcasecmp(name, wanted) == 0;
}

static bool is_zero(const char *value) {
    return value[0] == '0' && value[strspn(value, "0 \t")] == '\0';
}

/* The library believes the first of conflicting lengths, and takes "Content-Length : 5" for some
 * other header. A proxy may not, and the two would disagree on where the next request starts. */
static enum MHD_Result summarize_one(void *context, enum MHD_ValueKind kind, const char *name,
                                     size_t name_size, const char *value, size_t value_size) {
    (void)kind, (void)value_size;
    HeaderSummary *summary = context;
    for (size_t i = 0; i < name_size; i++) {
        summary->malformed |= (unsigned char)name[i] <= ' ';
    }
    summary->has_body |= is_named(name, name_size, "Transfer-Encoding") ||
                         (is_named(name, name_size, "Content-Length") && !is_zero(value));
    summary->conditional |= is_named(name, name_size, "If-None-Match");
    return MHD_YES;
}

HeaderSummary headers_summarize(struct MHD_Connection *connection) {
    HeaderSummary summary = {0};
    MHD_get_connection_values_n(connection, MHD_HEADER_KIND, summarize_one, &summary);
    return summary;
}

typedef struct {
    const char *etag;
    bool found;
} Search;

/* No tag can hold a quote, so finding ours with its quotes needs no parsing of the list. */
static enum MHD_Result search_one(void *context, enum MHD_ValueKind kind, const char *name,
                                  size_t name_size, const char *value, size_t value_size) {
    (void)kind, (void)value_size;
    Search *search = context;
    search->found |= is_named(name, name_size, "If-None-Match") &&
                     (value[0] == '*' || strstr(value, search->etag));
    return MHD_YES;
}

bool headers_match_etag(struct MHD_Connection *connection, const char *etag) {
    Search search = {.etag = etag};
    MHD_get_connection_values_n(connection, MHD_HEADER_KIND, search_one, &search);
    return search.found;
}
