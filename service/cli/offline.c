#include "service/cli/offline.h"

#include "service/cli/output.h"
#include "service/ops/complain.h"

static bool skip_any(void *context, FileType type, const char *name) {
    (void)type, (void)name;
    ((Offline *)context)->has_broken_file = true;
    return true;
}

bool offline_open(Offline *offline, const Folders *folders, bool skips_broken) {
    *offline = (Offline){.folders = folders, .renderer = renderer_new(RENDERER_BUDGET)};
    if (offline->renderer == NULL) {
        return complain("out of memory");
    }
    FileFault fault;
    const LoadHooks hooks = {
        .is_lazy = true, .may_skip = skips_broken ? skip_any : NULL, .context = offline};
    offline->catalog = catalog_disk_load(folders, &hooks, &fault);
    return offline->catalog != NULL || complain("%s", fault.text);
}

void offline_close(Offline *offline) {
    request_close(&offline->request);
    catalog_free(offline->catalog);
    renderer_free(offline->renderer);
}

static bool uses_style(const Work *work, Text name) {
    const bool has_styles = routes[work->route].source != SOURCE_UPLOAD;
    for (int i = 0; has_styles && i < work->scene.hat_count; i++) {
        if (text_matches(name, text_of(work->scene.hats[i].style->name))) {
            return true;
        }
    }
    const int place = wardrobe_index(work->wardrobe, name);
    return work->route == ROUTE_STYLES || (place != UNSET && work->inquiry.pool.count > 0 &&
                                           pool_offers(&work->inquiry.pool, place));
}

static bool uses_rig(const Work *work, Text name) {
    return work->route == ROUTE_RIGS ||
           (work->scene.rig != NULL && text_matches(name, text_of(work->scene.rig->name)));
}

static bool skip_unless_used(void *context, FileType type, const char *name) {
    const Work *work = &((const Offline *)context)->request.work;
    return !(type == FILE_STYLE ? uses_style : uses_rig)(work, text_of(name));
}

static bool skip_unless_missed(void *context, FileType type, const char *name) {
    const Problem *problem = &((const Offline *)context)->problem;
    return problem->code != (type == FILE_STYLE ? PROBLEM_UNKNOWN_STYLE : PROBLEM_UNKNOWN_RIG) ||
           !text_matches(text_of(problem->name.string), text_of(quote(text_of(name)).string));
}

/* Loading again stops at the first broken file that matters, and tells what is wrong with it. */
bool offline_has_its_files(Offline *offline, bool is_refused) {
    if (!offline->has_broken_file) {
        return true;
    }
    const LoadHooks hooks = {.is_lazy = true,
                             .may_skip = is_refused ? skip_unless_missed : skip_unless_used,
                             .context = offline};
    FileFault fault;
    Catalog *catalog = catalog_disk_load(offline->folders, &hooks, &fault);
    const bool is_loaded = catalog != NULL;
    catalog_free(catalog);
    return is_loaded || complain("%s", fault.text);
}

static bool is_spared(void *path, const char *input) {
    return output_spares(path, input);
}

bool offline_spares_files(const Folders *folders, const char *path) {
    return catalog_disk_each(folders, is_spared, (void *)path);
}
