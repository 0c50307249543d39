/* The routes that tell of the process itself: probes, metrics and /watch.json. */
#pragma once

#include "core/request/problem.h"
#include "core/request/route.h"
#include "service/ops/catalog_disk.h"

/* What only the host process knows. */
typedef struct {
    void *context;
    bool (*is_ready)(void *context);
    void (*write_metrics)(void *context, Buffer *out);
    /* NULL unless it watches the operator's files. Returns the catalog's revision. */
    uint64_t (*watch)(void *context, FileFault *fault);
} Host;

/* `revision` is that of the catalog in use. False, with `problem` set, if it refuses. */
bool host_route_write(const Host *host, Route route, uint64_t revision, Buffer *out,
                      Problem *problem);
