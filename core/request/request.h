/* A request target, checked and reduced to the work that it means. Nothing after this reads a
 * query. */
#pragma once

#include "core/request/catalog.h"
#include "core/request/work.h"

enum { REQUEST_MAX_TARGET = 8000 };
#define REQUEST_TOO_LONG                                                                           \
    "The URL is longer than 8000 bytes. Split its seeds among several requests, or send their "    \
    "hat numbers. For a palette file, send the list that `tubeteika import-palette` prints."

/* It borrows from the catalog, but not from the target, and may be moved. */
typedef struct {
    Route route;
    Text file;            /* what stands for a route's {file} */
    const WorkKind *kind; /* NULL for a route that the server itself answers */
    Work work;
    Arena memory;
} Request;

/* `target` is a path and its query, undecoded. Sets `route` even when it refuses: to ROUTE_NONE if
 * the path names none. Either way the request must be closed. With no `random`, all that only a
 * server can answer is refused. */
bool request_read(Text target, const Catalog *catalog, RandomNumber *random, Request *request,
                  Problem *problem);
/* The same for a lazy catalog, whose rigs it loads if the target turns out to need them. */
bool request_read_lazily(Text target, Catalog *catalog, RandomNumber *random, Request *request,
                         Problem *problem);
void request_close(Request *request);

/* Appends bytes that are equal for two requests to one catalog only if their answers are. */
void request_key(const Request *request, Buffer *key);

/* As WorkKind's, and at least 1. */
int request_cost(const Request *request);

/* The number of the one hat that it shows, or -1 if it is of another kind. */
int32_t request_hat_number(const Request *request);
