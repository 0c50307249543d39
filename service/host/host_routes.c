#include "service/host/host_routes.h"

#include "core/output/writer.h"
#include "service/host/web_files.h"

/* A fault names the operator's files, so only a server that is being watched shows it. */
static void write_watch(const Host *host, uint64_t revision, Buffer *out) {
    FileFault fault = {""};
    if (host->watch) {
        revision = host->watch(host->context, &fault);
    }
    write_open(out);
    write_bool(out, "watching", host->watch != NULL);
    write_int(out, "revision", (int)(revision & INT32_MAX));
    if (fault.text[0] != '\0') {
        write_text(out, "error", text_of(fault.text));
    } else {
        write_start(out, "error", "null");
    }
    write_bool(out, "uploads", host->takes_uploads);
    write_close(out);
}

bool host_route_write(const Host *host, const Request *request, uint64_t revision, Buffer *out,
                      Problem *problem) {
    const Route route = request->route;
    if (routes[route].source == SOURCE_FILE) {
        return web_file_write(request, out, problem);
    }
    if (route == ROUTE_READY && !host->is_ready(host->context)) {
        return refuse_with(problem, 503, "This replica is shutting down. Ask another.");
    }
    if (route == ROUTE_WATCH) {
        write_watch(host, revision, out);
    } else if (route == ROUTE_METRICS) {
        host->write_metrics(host->context, out);
    } else {
        buffer_add_string(out, "ok\n");
    }
    return true;
}
