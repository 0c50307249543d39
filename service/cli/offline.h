/* A request that a command answers by itself, with no server. */
#pragma once

#include "core/request/request.h"
#include "service/ops/catalog_disk.h"

typedef struct {
    const Folders *folders;
    Catalog *catalog; /* lazy, and without the files that are broken */
    bool has_broken_file;
    Renderer *renderer;
    Request request;
    Problem problem;
} Offline;

/* Complains and returns false if it cannot. Either way it must be closed. */
bool offline_open(Offline *offline, const Folders *folders, bool skips_broken);
void offline_close(Offline *offline);

/* Call it once the request has been read, or `is_refused`. Complains of a broken file and returns
 * false if the request lists it, or names it: even where a built-in has that name too. */
bool offline_has_its_files(Offline *offline, bool is_refused);

/* Complains and returns false if the output at `path` is one of the folders' files. */
bool offline_spares_files(const Folders *folders, const char *path);
