/* The routes that the program answers itself: probes, metrics, /watch.json and its own files. */
#pragma once

#include "core/request/request.h"
#include "service/ops/catalog_disk.h"

/* What only the host process knows. */
typedef struct {
    void *context;
    bool (*is_ready)(void *context);
    void (*write_metrics)(void *context, Buffer *out);
    /* NULL unless it watches the operator's files. Returns a number that rises with each reload. */
    uint64_t (*watch)(void *context, FileFault *fault);
    bool takes_uploads;
} Host;

/* The request has no kind of work. `revision` is that of the catalog in use. False, with `problem`
 * set, if it refuses. */
bool host_route_write(const Host *host, const Request *request, uint64_t revision, Buffer *out,
                      Problem *problem);
