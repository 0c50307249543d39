#include "service/api/route.h"

static const struct {
    Text path;
    Scope scope;
} routes[ROUTE_COUNT] = {
    [ROUTE_HAT_PNG] = {TEXT("/hat/{seed}.png"), SCOPE_HAT},
    [ROUTE_HAT_JSON] = {TEXT("/hat/{seed}.json"), SCOPE_HAT},
    [ROUTE_HATS_JSON] = {TEXT("/hats.json"), SCOPE_LIST},
    [ROUTE_ATLAS_PNG] = {TEXT("/atlas.png"), SCOPE_ATLAS},
    [ROUTE_ATLAS_JSON] = {TEXT("/atlas.json"), SCOPE_ATLAS},
    [ROUTE_RANDOM_PNG] = {TEXT("/random.png"), SCOPE_HAT},
    [ROUTE_RANDOM_JSON] = {TEXT("/random.json"), SCOPE_HAT},
    [ROUTE_STYLES] = {TEXT("/styles.json"), SCOPE_NONE},
    [ROUTE_PLAYGROUND] = {TEXT("/"), SCOPE_NONE},
    [ROUTE_OPENAPI] = {TEXT("/openapi.json"), SCOPE_NONE},
    [ROUTE_HEALTH] = {TEXT("/healthz"), SCOPE_NONE},
    [ROUTE_READY] = {TEXT("/readyz"), SCOPE_NONE},
    [ROUTE_METRICS] = {TEXT("/metrics"), SCOPE_NONE},
    [ROUTE_NONE] = {TEXT("none"), SCOPE_NONE},
};

/* From here up to ROUTE_NONE, a route's path holds no seed. */
enum { FIRST_FIXED_ROUTE = ROUTE_HATS_JSON };

const char *route_name(Route route) {
    return routes[route].path.bytes;
}

Scope route_scope(Route route) {
    return routes[route].scope;
}

bool route_is_png(Route route) {
    return route == ROUTE_HAT_PNG || route == ROUTE_ATLAS_PNG || route == ROUTE_RANDOM_PNG;
}

bool route_is_random(Route route) {
    return route == ROUTE_RANDOM_PNG || route == ROUTE_RANDOM_JSON;
}

/* `name` without its extension, if that is a file type. The end of john.doe stays. */
static Text stem_of(Text name) {
    static const Text types[] = {TEXT(".png"), TEXT(".json"), TEXT(".jpg"),  TEXT(".jpeg"),
                                 TEXT(".gif"), TEXT(".webp"), TEXT(".avif"), TEXT(".svg"),
                                 TEXT(".bmp"), TEXT(".tga"),  TEXT(".ico"),  TEXT(".html"),
                                 TEXT(".xml"), TEXT(".yaml"), TEXT(".txt")};
    for (size_t i = 0; i < sizeof types / sizeof *types; i++) {
        size_t length = name.length - types[i].length;
        if (name.length >= types[i].length && text_matches(text_after(name, length), types[i])) {
            return (Text){name.bytes, length};
        }
    }
    return name;
}

/* Without the slashes and spaces that joining or pasting leaves at its ends. */
static Text tidied(Text name) {
    while (name.length > 0 && name.bytes[0] == '/') {
        name = text_after(name, 1);
    }
    while (name.length > 0 && text_has(text_of("/ "), name.bytes[name.length - 1])) {
        name.length--;
    }
    return name;
}

/* ROUTE_NONE unless `name` has the extension of a hat's route. */
static Route hat_route_of(Text name) {
    Text extension = text_after(name, stem_of(name).length);
    if (text_matches(extension, text_of(".png"))) {
        return ROUTE_HAT_PNG;
    }
    return text_matches(extension, text_of(".json")) ? ROUTE_HAT_JSON : ROUTE_NONE;
}

/* `name` is what follows /hat/. */
static bool refuse_hat(Text name, Problem *problem) {
    if (memmem(name.bytes, name.length, ".png&", strlen(".png&")) != NULL ||
        memmem(name.bytes, name.length, ".json&", strlen(".json&")) != NULL) {
        return refuse_with(problem, 404, "There is nothing at /hat/%s. A query starts with ?.",
                           quote(name).string);
    }
    if (text_has(name, '?') && text_has(name, '=')) {
        return refuse_with(problem, 404,
                           "There is nothing at /hat/%s, whose ? came as %%3F. Percent-encode the "
                           "seed and each value, not the whole URL.",
                           quote(name).string);
    }
    UrlPart seed = quote_for_url(stem_of(tidied(name)), "<seed>");
    return refuse_with(problem, 404,
                       "A hat's URL is /hat/, a seed with each slash written %%2F, and .png or "
                       ".json: ask for /hat/%s.png or /hat/%s.json.",
                       seed.string, seed.string);
}

/* False if no route's path is near `name`. */
static bool suggest_routes(Text name, Problem *problem) {
    Guess guess = {.typed = stem_of(name)};
    for (Route route = 0; route < ROUTE_NONE; route++) {
        guess_offer(&guess, stem_of(text_after(routes[route].path, 1)));
    }
    int matches = 0;
    for (Route route = 0; route < ROUTE_NONE && guess.best.length > 0; route++) {
        if (text_equals(guess.best, stem_of(text_after(routes[route].path, 1)))) {
            problem_add(problem, matches++ > 0 ? " or %s" : " Did you mean %s", route_name(route));
        }
    }
    return matches > 0;
}

/* `name` is the path without its first slash. Only its last part is a clue: the rest may be a
 * prefix that a proxy should have taken off. */
static bool refuse_unknown(Text name, Problem *problem) {
    refuse_with(problem, 404, "There is nothing at /%s.", quote(name).string);
    Text last;
    for (Text rest = tidied(name); text_cut(&rest, '/', &last);) {
    }
    if (suggest_routes(last, problem)) {
        problem_add(problem, "?");
    } else if (hat_route_of(last) != ROUTE_NONE) {
        problem_add(problem, " Did you mean /hat/%s?", quote_for_url(last, "<seed>.png").string);
    }
    return problem_add(problem, " Hats are at /hat/<seed>.png; /openapi.json lists every route.");
}

bool route_find(Text path, char **space, Route *route, Text *seed, Problem *problem) {
    static const Text hat_folder = TEXT("hat/");
    if (!text_starts_with(path, text_of("/"))) {
        return refuse_with(problem, 404, "A path starts with a slash: ask for /%s.",
                           quote(path).string);
    }
    /* A base URL that ends in a slash, joined to a path that starts with one. */
    while (path.length > 0 && path.bytes[0] == '/') {
        path = text_after(path, 1);
    }
    bool is_hat = text_starts_with(path, hat_folder);
    Text name = is_hat ? text_after(path, hat_folder.length) : path;
    bool has_raw_slash = text_has(name, '/');
    if (!text_decode(&name, false, space)) {
        return refuse(problem, is_hat ? "seed" : NULL,
                      "\"%s\" has a %% that starts no escape. A percent sign is written %%25.",
                      quote(name).string);
    }
    if (is_hat) {
        *route = has_raw_slash ? ROUTE_NONE : hat_route_of(name);
        *seed = stem_of(name);
        return *route != ROUTE_NONE || refuse_hat(name, problem);
    }
    for (Route fixed = (Route)FIRST_FIXED_ROUTE; fixed < ROUTE_NONE; fixed++) {
        if (text_matches(name, text_after(routes[fixed].path, 1))) {
            *route = fixed;
            return true;
        }
    }
    return refuse_unknown(name, problem);
}
