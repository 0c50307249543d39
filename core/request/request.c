#include "core/request/request.h"

#include "core/request/dress_work.h"
#include "core/request/listing_work.h"
#include "core/request/scene_work.h"
#include "core/request/search_work.h"

static const WorkKind *const KINDS[ROUTE_COUNT] = {
#define ROUTE(id, path, scope, answerer, ...) [ROUTE_##id] = answerer,
#define BY_CORE(writer) &scene_work
#define BY_SERVICE(writer) &scene_work
#define BY_WORK(kind) &(kind)
#define BY_HOST NULL
#include "core/request/routes.def"
};

static bool parse(Parser *parser, Text target, Request *request) {
    Text path;
    text_cut(&target, '?', &path);
    path = text_trimmed(path); /* a target that was read from a file has its line end */
    char *space = parser_allocate(parser, (int)path.length, 1);
    if (space == NULL ||
        !path_read(path, &space, &request->route, &parser->part, parser->problem)) {
        return false;
    }
    const Route route = parser->route = request->work.route = request->route;
    parser->scope = routes[route].scope;
    if (parser->random == NULL && route_needs_server(route)) {
        return refuse_with(
            parser->problem, 404, "Only a server can answer %s.%s", route_name(route),
            parser->scope != SCOPE_NONE ? " Pick a seed, and ask for /hat/<seed>.png." : "");
    }
    request->kind = KINDS[route];
    request->file = route == ROUTE_PLAYGROUND_FILE ? parser->part.decoded : text_of("");
    /* The playground keeps its state in the address. */
    return route == ROUTE_PLAYGROUND ||
           (query_read(target, route, parser->memory, &parser->query, parser->problem) &&
            (request->kind == NULL || request->kind->parse(parser, &request->work)));
}

bool request_read(Text target, const Catalog *catalog, RandomNumber *random, Request *request,
                  Problem *problem) {
    memset(request, 0, sizeof *request);
    request->route = ROUTE_NONE;
    if (target.length > REQUEST_MAX_TARGET) {
        return refuse_with(problem, 414, REQUEST_TOO_LONG);
    }
    Parser parser; /* set by member, since clearing its query would show in a cached hat's time */
    parser.wardrobe = request->work.wardrobe = catalog->wardrobe;
    parser.rigs = request->work.rigs = &catalog->rigs;
    parser.random = random;
    parser.names_own_file = false;
    parser.scene = &request->work.scene;
    parser.memory = &request->memory;
    parser.problem = problem;
    const bool is_read = parse(&parser, target, request);
    request->work.is_permanent =
        routes[request->route].source == SOURCE_TARGET && !parser.names_own_file;
    return is_read;
}

bool request_read_lazily(Text target, Catalog *catalog, RandomNumber *random, Request *request,
                         Problem *problem) {
    const bool is_read = request_read(target, catalog, random, request, problem);
    const bool needs_rigs =
        is_read ? request->route == ROUTE_RIGS : problem->code == PROBLEM_UNKNOWN_RIG;
    if (!needs_rigs) {
        return is_read;
    }
    if (!catalog_load_rigs(catalog, &(LoadError){0})) {
        return refuse_for_memory(problem);
    }
    request_close(request);
    return request_read(target, catalog, random, request, problem);
}

void request_close(Request *request) {
    arena_free(&request->memory);
}

void request_key(const Request *request, Buffer *key) {
    _Static_assert(ROUTE_COUNT <= UINT8_MAX, "a route is one byte of a key");
    const uint8_t route = (uint8_t)request->route;
    buffer_add(key, &route, sizeof route);
    if (request->kind != NULL) {
        request->kind->add_key(&request->work, key);
    }
    buffer_add_text(key, request->file);
}

int request_cost(const Request *request) {
    return max_int(request->kind->cost(&request->work), 1);
}

int32_t request_hat_number(const Request *request) {
    return routes[request->route].scope & SCOPES_OF_ONE_HAT ? request->work.scene.hats[0].number
                                                            : -1;
}
