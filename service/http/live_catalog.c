#include "service/http/live_catalog.h"

#include <malloc.h>
#include <stdlib.h>

Snapshot *snapshot_hold(Snapshot *snapshot) {
    snapshot->holders++;
    return snapshot;
}

void snapshot_release(Snapshot *snapshot) {
    if (snapshot && --snapshot->holders == 0) {
        catalog_free(snapshot->catalog);
        free(snapshot);
        malloc_trim(0); /* or the first set would stay for ever, in a heap that no reload uses */
    }
}

static Snapshot *snapshot_load(const Folders *folders, CancelCheck cancel, FileFault *fault) {
    *fault = (FileFault){"out of memory"};
    Snapshot *snapshot = malloc(sizeof *snapshot);
    Catalog *catalog =
        snapshot ? catalog_disk_load(folders, &(LoadHooks){.cancel = cancel}, fault) : NULL;
    if (!catalog) {
        free(snapshot);
        return NULL;
    }
    *snapshot = (Snapshot){.catalog = catalog, .holders = 1};
    fault->text[0] = '\0';
    return snapshot;
}

bool live_catalog_load(LiveCatalog *live, const Folders *folders, CancelCheck cancel,
                       FileFault *fault) {
    Snapshot *loaded = snapshot_load(folders, cancel, fault);
    Snapshot *old = NULL;
    pthread_mutex_lock(&live->lock);
    live->fault = *fault;
    if (loaded) {
        old = live->current;
        loaded->revision = old ? old->revision + 1 : 1;
        live->current = loaded;
    }
    pthread_mutex_unlock(&live->lock);
    snapshot_release(old);
    return loaded != NULL;
}

void live_catalog_close(LiveCatalog *live) {
    snapshot_release(live->current);
}

/* What is held cannot be freed, so no other snapshot can have its address. */
Snapshot *live_catalog_follow(LiveCatalog *live, Snapshot **held) {
    if (*held != live->current) {
        snapshot_release(*held);
        pthread_mutex_lock(&live->lock);
        *held = snapshot_hold(live->current);
        pthread_mutex_unlock(&live->lock);
    }
    return *held;
}

uint64_t live_catalog_status(LiveCatalog *live, FileFault *fault) {
    pthread_mutex_lock(&live->lock);
    Snapshot *current = live->current;
    uint64_t revision = current->revision;
    *fault = live->fault;
    pthread_mutex_unlock(&live->lock);
    return revision;
}
