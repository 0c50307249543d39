/* The catalog that is on offer now. A reload replaces it whole, and whoever still draws from the
 * old one keeps that until done. Any thread may use it. */
#pragma once

#include <pthread.h>
#include <stdatomic.h>

#include "service/ops/catalog_disk.h"

typedef struct {
    Catalog *catalog;
    uint64_t revision; /* 1, and one more for each reload */
    atomic_int holders;
} Snapshot;

Snapshot *snapshot_hold(Snapshot *snapshot);

/* Frees it with the last holder. Accepts NULL. */
void snapshot_release(Snapshot *snapshot);

/* Starts as all zeros but for its lock. */
typedef struct {
    pthread_mutex_t lock;
    Snapshot *_Atomic current;
    FileFault fault; /* why the last load failed; empty if it did not */
} LiveCatalog;

/* If it fails, what was on offer stays. */
bool live_catalog_load(LiveCatalog *live, const Folders *folders, CancelCheck cancel,
                       FileFault *fault);
void live_catalog_close(LiveCatalog *live);

/* Trades `*held`, which may be NULL, for a hold on the current snapshot, and returns that. It costs
 * one load when nothing has changed. */
Snapshot *live_catalog_follow(LiveCatalog *live, Snapshot **held);

/* The current revision, and the fault of the last load. */
uint64_t live_catalog_status(LiveCatalog *live, FileFault *fault);
