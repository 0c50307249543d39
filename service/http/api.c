#include "service/http/api.h"

#include <stdlib.h>

#include "service/host/random_number.h"
#include "service/http/sheet_answer.h"
#include "service/image/body.h"

Api *api_new(const Catalog *catalog, Cache *cache, Host host) {
    Api *api = malloc(sizeof *api);
    Renderer *renderer = api ? renderer_new(RENDERER_BUDGET) : NULL;
    if (!renderer) {
        free(api);
        return NULL;
    }
    *api = (Api){
        .catalog = catalog, .revision = 1, .cache = cache, .host = host, .renderer = renderer};
    return api;
}

void api_free(Api *api) {
    if (api) {
        renderer_free(api->renderer);
        free(api);
    }
}

/* Every key has the revision, even a built-in hat's, since it holds the addresses of styles. False
 * if the answer is not one to cache. Either way the buffer must be closed. */
static bool open_key(const PendingAnswer *pending, Buffer *key) {
    buffer_open(key);
    if (!pending->answer.deterministic) {
        return false;
    }
    buffer_add(key, &pending->revision, sizeof pending->revision);
    request_key(&pending->request, key);
    return !key->failed;
}

static bool find(PendingAnswer *pending,
                 Blob *(*get)(Cache *cache, const void *key, size_t key_size)) {
    Buffer key;
    pending->answer.body =
        open_key(pending, &key) ? get(pending->cache, key.bytes, key.length) : NULL;
    buffer_close(&key);
    return pending->answer.body != NULL;
}

/* Closes `out`. */
static void keep(PendingAnswer *pending, Buffer *out, bool is_written) {
    pending->answer.body = blob_from_buffer(out, is_written);
    Buffer key;
    if (open_key(pending, &key) && pending->answer.body) {
        cache_put(pending->cache, key.bytes, key.length, pending->answer.body);
    }
    buffer_close(&key);
}

/* False, with the API's problem set, if it refuses. */
static bool write_own_body(Api *api, PendingAnswer *pending) {
    const Request *request = &pending->request;
    Buffer out;
    buffer_open(&out);
    bool is_written = host_route_write(&api->host, request, api->revision, &out, &api->problem);
    keep(pending, &out, is_written);
    return is_written && (pending->answer.body || refuse_for_memory(&api->problem));
}

bool api_look_up(Api *api, Text target, PendingAnswer *pending) {
    Request *request = &pending->request;
    pending->cache = api->cache;
    pending->form = NULL;
    pending->revision = api->revision;
    bool accepted = request_read(target, api->catalog, random_number, request, &api->problem);
    if (accepted) {
        pending->is_watching = api->host.watch != NULL;
        pending->answer = answer_without_body(request, pending->is_watching);
        pending->answer.cache_hit = find(pending, cache_get);
        if (!pending->answer.cache_hit && request->kind != NULL) {
            return false;
        }
        accepted = pending->answer.cache_hit || write_own_body(api, pending);
    }
    if (!accepted) {
        pending->answer = answer_problem(request->route, &api->problem);
    }
    request_close(request);
    return true;
}

bool pending_look_again(PendingAnswer *pending) {
    return find(pending, cache_get_uncounted);
}

static bool write_body(PendingAnswer *pending, Renderer *renderer, Buffer *out, Problem *problem) {
    if (pending->form == NULL) {
        return body_write(&pending->request, renderer, out, problem);
    }
    return sheet_answer_write(pending->form, &pending->request, renderer, out,
                              &pending->answer.report, problem);
}

void pending_run(PendingAnswer *pending, Renderer *renderer, Problem *problem) {
    Request *request = &pending->request;
    const bool seemed_permanent = request->work.is_permanent;
    Buffer out;
    buffer_open(&out);
    if (!write_body(pending, renderer, &out, problem)) {
        buffer_close(&out);
        if (problem->code != PROBLEM_UNFINISHED) {
            pending->answer = answer_problem(request->route, problem);
        }
    } else if (request->work.is_permanent == seemed_permanent) {
        keep(pending, &out, true);
    } else { /* a hit would not learn that, so it stays out of the cache */
        pending->answer = answer_without_body(request, pending->is_watching);
        pending->answer.body = blob_from_buffer(&out, true);
    }
}

Answer pending_finish(PendingAnswer *pending) {
    request_close(&pending->request);
    if (!pending->answer.body) {
        Problem problem;
        refuse_for_memory(&problem);
        return answer_problem(pending->answer.route, &problem);
    }
    return pending->answer;
}

void pending_discard(PendingAnswer *pending) {
    request_close(&pending->request);
    blob_release(pending->answer.body);
}
