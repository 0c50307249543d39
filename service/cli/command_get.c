#include "service/cli/invocation.h"
#include "service/cli/offline.h"
#include "service/cli/output.h"
#include "service/host/host_routes.h"
#include "service/host/random_number.h"
#include "service/image/body.h"
#include "service/ops/complain.h"
#include "service/ops/metrics.h"

/* The server's own routes answer as those of one that has just started. */
static bool is_ready(void *context) {
    (void)context;
    return true;
}

static void write_metrics(void *context, Buffer *out) {
    (void)context;
    Metrics *metrics = metrics_new(0);
    if (metrics != NULL) {
        metrics_write(metrics, &(Readings){.revision = 1}, out);
    }
    out->failed |= metrics == NULL;
    metrics_free(metrics);
}

static bool write_body(Offline *offline, Buffer *out) {
    Request *request = &offline->request;
    Problem *problem = &offline->problem;
    const Host host = {.is_ready = is_ready, .write_metrics = write_metrics};
    const bool is_written = request->kind != NULL
                                ? body_write(request, offline->renderer, out, problem)
                                : host_route_write(&host, request, 1, out, problem);
    return is_written && (!out->failed || refuse_for_memory(problem));
}

static bool get(Offline *offline, const char *target, const char *path) {
    Request *request = &offline->request;
    const bool is_read = request_read_lazily(text_of(target), offline->catalog, random_number,
                                             request, &offline->problem);
    if (!offline_has_its_files(offline, !is_read)) {
        return false;
    }
    Buffer out;
    buffer_open(&out);
    const bool is_binary = routes[request->route].format.is_binary;
    const bool succeeded =
        is_read && write_body(offline, &out)
            ? output_write(&(Output){path, {out.bytes, out.length}, is_binary}, 1)
            : complain("%s", offline->problem.detail);
    buffer_close(&out);
    return succeeded;
}

CommandResult command_get(const Invocation *invocation) {
    const Folders *folders = &invocation->options.folders;
    const char *path = invocation_flag(invocation, "-o");
    if (!offline_spares_files(folders, path)) {
        return COMMAND_MISUSED;
    }
    Offline offline;
    const bool succeeded =
        offline_open(&offline, folders, true) && get(&offline, invocation->operands[0], path);
    offline_close(&offline);
    return command_result(succeeded);
}
