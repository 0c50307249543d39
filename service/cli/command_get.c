#include <stdio.h>
#include <string.h>

#include "service/cli/invocation.h"
#include "service/cli/output.h"
#include "service/http/service.h"
#include "service/ops/complain.h"

static bool write_answer(const Answer *answer, const char *path) {
    const Text bytes = {(const char *)answer->body->bytes, answer->body->size};
    return output_write(&(Output){path, bytes, routes[answer->route].format.is_binary}, 1);
}

/* The request is answered without any file that is broken. Its outcome then shows whether one of
 * them was needed. */
typedef struct {
    bool any_left_out;
    Route route;
    const char *refusal;
} Attempt;

static bool leave_out(void *context, FileType type, const char *name) {
    (void)type, (void)name;
    ((Attempt *)context)->any_left_out = true;
    return true;
}

/* It is needed by the list that would show it, and by a request that was refused for naming it. */
static bool was_not_needed(void *context, FileType type, const char *name) {
    const Attempt *attempt = context;
    char quoted[NAME_MAX + sizeof "\"\""];
    snprintf(quoted, sizeof quoted, "\"%s\"", name);
    return attempt->route != (type == FILE_STYLE ? ROUTE_STYLES : ROUTE_RIGS) &&
           !strcasestr(attempt->refusal, quoted);
}

static bool lacked_no_file(const Folders *folders, Attempt *attempt) {
    if (!attempt->any_left_out) {
        return true;
    }
    FileFault fault;
    Catalog *catalog = catalog_disk_load(
        folders, &(LoadHooks){.may_skip = was_not_needed, .context = attempt}, &fault);
    bool loaded = catalog != NULL;
    catalog_free(catalog);
    return loaded || complain("%s", fault.text);
}

static bool get(const Invocation *invocation, Api *api, Attempt *attempt) {
    const char *target = invocation->operands[0];
    Answer answer = api_answer(api, target, strlen(target));
    attempt->route = answer.route;
    attempt->refusal = answer.status == 200 ? "" : api->problem.detail;
    bool succeeded =
        lacked_no_file(&invocation->options.folders, attempt) &&
        (answer.status == 200 ? write_answer(&answer, invocation_flag(invocation, "-o"))
                              : complain("%s", attempt->refusal));
    blob_release(answer.body);
    return succeeded;
}

static bool is_spared(void *invocation, const char *input) {
    return output_spares(invocation_flag(invocation, "-o"), input);
}

CommandResult command_get(const Invocation *invocation) {
    if (!catalog_disk_each(&invocation->options.folders, is_spared, (void *)invocation)) {
        return COMMAND_MISUSED;
    }
    Service service;
    Attempt attempt = {0};
    if (!service_open(&service, &invocation->options,
                      &(LoadHooks){.may_skip = leave_out, .context = &attempt})) {
        return COMMAND_FAILED;
    }
    Snapshot *snapshot = NULL;
    Api *api = service_new_api(&service);
    if (api) {
        service_follow(&service, api, &snapshot);
    }
    bool succeeded = api ? get(invocation, api, &attempt) : complain("out of memory");
    api_free(api);
    snapshot_release(snapshot);
    service_close(&service);
    return command_result(succeeded);
}
