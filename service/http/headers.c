#include "service/http/headers.h"

#include <stddef.h>
#include <stdint.h>
#include <string.h>
#include <strings.h>

#include "service/http/response.h"

static bool is_named(const char *name, size_t size, const char *wanted) {
    return size == strlen(wanted) && strcasecmp(name, wanted) == 0;
}

static bool is_zero(const char *value) {
    return value[0] == '0' && value[strspn(value, "0 \t")] == '\0';
}

typedef struct {
    HeaderSummary summary;
    bool is_godot;
    const char *next, *end; /* the part of the head that no header has yet accounted for */
} HeaderScan;

/* Moves past the `size` bytes at `start`. False if they lie elsewhere, as a folded header does in
 * 0.9.75, or if more than separators lie before them. At the hooks that a raw space in a target
 * needs, 1.0 silently drops a line with no colon or with a space at its start, and a space before
 * a colon; what it dropped is still there. */
static bool account_for(HeaderScan *scan, const char *start, size_t size) {
    if ((uintptr_t)start < (uintptr_t)scan->next ||
        (uintptr_t)start + size > (uintptr_t)scan->end) {
        return false;
    }
    for (; scan->next < start; scan->next++) {
        if ((unsigned char)*scan->next > ' ') {
            return false;
        }
    }
    scan->next += size;
    return true;
}

static bool is_token(const char *name, size_t size) {
    for (size_t i = 0; i < size; i++) {
        if ((unsigned char)name[i] <= ' ') {
            return false;
        }
    }
    return size > 0;
}

/* The library believes the first of conflicting lengths, and forgives malformed lines. A proxy may
 * read either differently, and the two would disagree on where the next request starts. */
static enum MHD_Result scan_one(void *context, enum MHD_ValueKind kind, const char *name,
                                size_t name_size, const char *value, size_t value_size) {
    (void)kind;
    HeaderScan *scan = context;
    HeaderSummary *summary = &scan->summary;
    summary->malformed |= !is_token(name, name_size) || memchr(value, '\r', value_size) ||
                          !account_for(scan, name, name_size) ||
                          !account_for(scan, value, value_size);
    const bool is_length = is_named(name, name_size, "Content-Length");
    if (is_length || is_named(name, name_size, "Transfer-Encoding")) {
        summary->framings++;
        summary->has_body |= !is_length || !is_zero(value);
    }
    summary->if_match |= is_named(name, name_size, "If-Match");
    summary->if_none_match |= is_named(name, name_size, "If-None-Match");
    scan->is_godot |= is_named(name, name_size, "User-Agent") && strstr(value, "Godot") != NULL;
    summary->hosts += is_named(name, name_size, "Host");
    return MHD_YES;
}

HeaderSummary headers_summarize(struct MHD_Connection *handle, const RequestHead *head) {
    HeaderScan scan = {.next = head->version + strlen(head->version),
                       .end = head->method + head->size};
    mhd.get_connection_values_n(handle, MHD_HEADER_KIND, scan_one, &scan);
    /* Short of room, 1.0 moves the next request over the last line ends: leave those unread. */
    bool ends_here = scan.end - scan.next <= (ptrdiff_t)strlen("\r\n\r\n");
    scan.summary.malformed |= !ends_here && !account_for(&scan, scan.end, 0);
    scan.summary.if_none_match &= CAN_OMIT_LENGTH || !scan.is_godot;
    return scan.summary;
}

typedef struct {
    const char *header, *etag;
    bool strong; /* a weak tag does not count */
    bool found;
} TagSearch;

/* No tag can hold a quote, so finding ours with its quotes needs no parsing of the list. */
static bool is_listed(const TagSearch *search, const char *list) {
    for (const char *at = list; search->etag && (at = strstr(at, search->etag)); at++) {
        if (!search->strong || at == list || at[-1] != '/') {
            return true;
        }
    }
    return list[0] == '*';
}

static enum MHD_Result search_one(void *context, enum MHD_ValueKind kind, const char *name,
                                  size_t name_size, const char *value, size_t value_size) {
    (void)kind, (void)value_size;
    TagSearch *search = context;
    search->found |= is_named(name, name_size, search->header) && is_listed(search, value);
    return MHD_YES;
}

static bool finds(struct MHD_Connection *handle, TagSearch search) {
    mhd.get_connection_values_n(handle, MHD_HEADER_KIND, search_one, &search);
    return search.found;
}

int headers_judge_conditions(struct MHD_Connection *handle, const HeaderSummary *summary,
                             const char *etag) {
    if (summary->if_match &&
        !finds(handle, (TagSearch){.header = "If-Match", .etag = etag, .strong = true})) {
        return MHD_HTTP_PRECONDITION_FAILED;
    }
    bool unchanged = summary->if_none_match && etag &&
                     finds(handle, (TagSearch){.header = "If-None-Match", .etag = etag});
    return unchanged ? MHD_HTTP_NOT_MODIFIED : MHD_HTTP_OK;
}
