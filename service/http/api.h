/* A request target in, an answer out, by way of the cache. */
#pragma once

#include "service/cache/cache.h"
#include "service/host/host_routes.h"
#include "service/http/answer.h"
#include "service/http/form.h"

/* It serves one thread. Threads may share what it borrows. */
typedef struct {
    const Catalog *catalog;
    uint64_t revision; /* tells the catalog's answers from all others' in the cache */
    Cache *cache;
    Host host;
    Renderer *renderer;
    Problem problem; /* behind its last refusal */
} Api;

/* Borrows `catalog` and `cache`. NULL if memory runs out. */
Api *api_new(const Catalog *catalog, Cache *cache, Host host);
void api_free(Api *api);

/* An answer is made in steps, so that the work can be moved to another thread. */
typedef struct {
    Request request;
    Answer answer;
    Cache *cache;
    uint64_t revision;
    bool is_watching;
    Form *form; /* of an upload, which the caller sets before the work is run; or NULL */
} PendingAnswer;

/* `target` is the request line's, undecoded. True if `pending->answer` is whole. If not, it lacks a
 * body that must be made, and `pending` must be finished or discarded. */
bool api_look_up(Api *api, Text target, PendingAnswer *pending);

/* True if the cache has got the body since it was looked up. */
bool pending_look_again(PendingAnswer *pending);

/* Does the work, which may yet refuse the request and set `problem`. Leaves it without a body if
 * memory runs out or the work is cancelled. */
void pending_run(PendingAnswer *pending, Renderer *renderer, Problem *problem);

/* A 503 if it still has no body. */
Answer pending_finish(PendingAnswer *pending);
void pending_discard(PendingAnswer *pending);
