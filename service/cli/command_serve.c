#include <fcntl.h>
#include <malloc.h>
#include <signal.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include "service/cli/invocation.h"
#include "service/http/server.h"
#include "service/ops/complain.h"
#include "service/ops/cpus.h"
#include "service/ops/log.h"

enum { LARGE_BLOCK = 256 * 1024 };

/* If stderr were left closed, a socket would take its number and receive the log. */
static void fill_standard_descriptors(void) {
    int spare;
    do {
        spare = open("/dev/null", O_RDWR);
    } while (spare >= 0 && spare <= STDERR_FILENO);
    close(spare);
}

/* A descriptor that becomes readable on a request to stop or reload. Threads started later inherit
 * the mask, so no signal interrupts them. */
static int catch_signals(void) {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGTERM);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGHUP);
    sigprocmask(SIG_BLOCK, &signals, NULL);
    return signalfd(-1, &signals, SFD_CLOEXEC);
}

static bool has_no_signal_to_stop(void *unused) {
    (void)unused;
    sigset_t pending;
    sigpending(&pending);
    return !sigismember(&pending, SIGTERM) && !sigismember(&pending, SIGINT);
}

/* Left alone, glibc learns to keep large blocks, and each thread would then hold on to as much as
 * it had ever had in flight. Fast bins are off because malloc_trim merges them into the top of a
 * thread's heap, which only free() shrinks: megabytes would stay after a crowd has left. */
static void return_freed_memory(void) {
    mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK);
    mallopt(M_TRIM_THRESHOLD, 4 * LARGE_BLOCK);
    mallopt(M_MXFAST, 0);
}

static bool serve(Service *service, const Options *options, int signals) {
    if (signals < 0 || !log_start(STDERR_FILENO)) {
        return complain("cannot start: out of threads or file descriptors");
    }
    bool served = server_run(service, options, signals);
    log_stop();
    return served;
}

CommandResult command_serve(const Invocation *invocation) {
    Options options = invocation->options;
    options.threads = options.threads > 0 ? options.threads : cpus_usable(MAX_THREADS);
    fill_standard_descriptors();
    return_freed_memory();
    signal(SIGPIPE, SIG_IGN);
    int signals = catch_signals();
    if (!mhd_load()) {
        return COMMAND_FAILED;
    }
    Service service;
    if (!service_open(&service, &options, (CancelCheck){has_no_signal_to_stop, NULL})) {
        return command_result(!has_no_signal_to_stop(NULL));
    }
    bool served = serve(&service, &options, signals);
    service_close(&service);
    return command_result(served);
}
