#include "service/http/reloader.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "service/ops/catalog_stamp.h"

enum { LOOK_INTERVAL_MS = 100 };

struct Reloader {
    Service *service;
    int doorbell; /* an eventfd */
    atomic_bool stopping;
    pthread_t thread;
};

static bool is_running(void *context) {
    const Reloader *reloader = context;
    return !reloader->stopping;
}

/* A change counts once it has stood from one look to the next, as a save may take several steps. */
static void *reload_until_stopped(void *context) {
    Reloader *reloader = context;
    const Options *options = reloader->service->options;
    struct pollfd doorbell = {.fd = reloader->doorbell, .events = POLLIN};
    uint64_t loaded = reloader->service->first_stamp;
    uint64_t seen = loaded;
    for (;;) {
        bool asked = poll(&doorbell, 1, options->watch ? LOOK_INTERVAL_MS : -1) > 0 &&
                     eventfd_read(doorbell.fd, &(eventfd_t){0}) == 0;
        if (reloader->stopping) {
            return NULL;
        }
        uint64_t stamp = catalog_stamp(&options->folders);
        if (asked || (stamp == seen && stamp != loaded)) {
            loaded = stamp;
            service_reload(reloader->service, (CancelCheck){is_running, reloader});
        }
        seen = stamp;
    }
}

Reloader *reloader_start(Service *service) {
    Reloader *reloader = malloc(sizeof *reloader);
    if (!reloader) {
        return NULL;
    }
    *reloader = (Reloader){.service = service, .doorbell = eventfd(0, EFD_CLOEXEC)};
    int error = reloader->doorbell < 0
                    ? errno
                    : pthread_create(&reloader->thread, NULL, reload_until_stopped, reloader);
    if (error != 0) {
        close(reloader->doorbell);
        free(reloader);
        errno = error;
        return NULL;
    }
    return reloader;
}

void reloader_ask(Reloader *reloader) {
    eventfd_write(reloader->doorbell, 1);
}

void reloader_stop(Reloader *reloader) {
    if (!reloader) {
        return;
    }
    reloader->stopping = true;
    reloader_ask(reloader);
    pthread_join(reloader->thread, NULL);
    close(reloader->doorbell);
    free(reloader);
}
