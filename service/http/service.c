#include "service/http/service.h"

#include <inttypes.h>
#include <time.h>

#include "service/ops/catalog_stamp.h"
#include "service/ops/complain.h"
#include "service/ops/log.h"

static uint64_t date_in_tenths(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (uint64_t)(now.tv_sec * 10 + now.tv_nsec / (SECOND / 10));
}

bool service_open(Service *service, const Options *options, CancelCheck cancel) {
    *service = (Service){.options = options,
                         .live.lock = PTHREAD_MUTEX_INITIALIZER,
                         .uploads.limit = UPLOADS_BUDGET,
                         .start_in_tenths = date_in_tenths(),
                         .first_stamp = catalog_stamp(&options->folders)};
    FileFault fault;
    if (!live_catalog_load(&service->live, &options->folders, cancel, &fault)) {
        return complain("%s", fault.text);
    }
    service->cache = cache_new((size_t)options->cache_mb << 20);
    service->metrics = metrics_new(options->threads);
    if (!service->cache || !service->metrics) {
        service_close(service);
        return complain("out of memory, with --cache-mb %d", options->cache_mb);
    }
    return true;
}

void service_close(Service *service) {
    metrics_free(service->metrics);
    cache_free(service->cache);
    live_catalog_close(&service->live);
}

static bool is_ready(void *context) {
    Service *service = context;
    return !service->draining;
}

static uint64_t catalog_status(void *context, FileFault *fault) {
    Service *service = context;
    return live_catalog_status(&service->live, fault);
}

static uint64_t watch_status(void *context, FileFault *fault) {
    const Service *service = context;
    return service->start_in_tenths + catalog_status(context, fault);
}

static void write_metrics(void *context, Buffer *out) {
    Service *service = context;
    FileFault fault;
    Readings readings = {.cache = cache_stats(service->cache),
                         .queue = queue_stats(service->queue),
                         .revision = catalog_status(service, &fault),
                         .upload_bytes = service->uploads.used,
                         .failed_reloads = service->failed_reloads,
                         .dropped_log_lines = log_dropped_lines()};
    metrics_write(service->metrics, &readings, out);
}

Api *service_new_api(Service *service) {
    Host host = {service, is_ready, write_metrics, service->options->watch ? watch_status : NULL,
                 service->options->uploads};
    return api_new(NULL, service->cache, host);
}

void service_follow(Service *service, Api *api, Snapshot **held) {
    const Snapshot *current = live_catalog_follow(&service->live, held);
    api->catalog = current->catalog;
    api->revision = current->revision;
}

void service_warn_of_empty_folders(const Service *service) {
    for (FileType type = 0; type < FILE_TYPE_COUNT; type++) {
        const char *folder = service->options->folders.of[type];
        if (folder && catalog_disk_count(folder) == 0) {
            log_message("warn", "no file in %s is named NAME.json, so it adds no %s", folder,
                        file_type_name(type));
        }
    }
}

void service_reload(Service *service, CancelCheck cancel) {
    const Folders *folders = &service->options->folders;
    FileFault fault;
    if (!folders_any(folders)) {
        log_message("info", "there is nothing to reload without --styles or --rigs");
    } else if (live_catalog_load(&service->live, folders, cancel, &fault)) {
        log_message("info", "reloaded: revision %" PRIu64, catalog_status(service, &fault));
        service_warn_of_empty_folders(service);
    } else {
        service->failed_reloads++;
        log_message("warn", "not reloaded: %s", fault.text);
    }
}
