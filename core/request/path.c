#include "core/request/path.h"

/* `name` without its extension, if that is a file type. The end of john.doe stays. */
static Text stem_of(Text name) {
    static const Text types[] = {TEXT(".png"), TEXT(".json"), TEXT(".jpg"),  TEXT(".jpeg"),
                                 TEXT(".gif"), TEXT(".webp"), TEXT(".avif"), TEXT(".svg"),
                                 TEXT(".bmp"), TEXT(".tga"),  TEXT(".ico"),  TEXT(".html"),
                                 TEXT(".xml"), TEXT(".yaml"), TEXT(".txt")};
    for (size_t i = 0; i < sizeof types / sizeof *types; i++) {
        if (text_ends_with(name, types[i])) {
            return (Text){name.bytes, name.length - types[i].length};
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

/* Proxies send the absolute form, http://host/path, and people paste it. */
static Text without_origin(Text path) {
    if (!text_starts_with(path, (Text)TEXT("http://")) &&
        !text_starts_with(path, (Text)TEXT("https://"))) {
        return path;
    }
    Text skipped;
    text_cut(&path, '/', &skipped);
    text_cut(&path, '/', &skipped);
    return text_cut(&path, '/', &skipped) ? (Text){path.bytes - 1, path.length + 1} : text_of("/");
}

/* What stands between the first slash of a route's path and its {part}. False if it has none. */
static bool folder_of(Route route, Text *folder) {
    Text path = text_after(routes[route].path, 1);
    return text_cut(&path, '{', folder);
}

/* The first route of the folder that `path` starts with, or ROUTE_NONE. */
static Route find_folder(Text path, Text *folder) {
    for (Route route = 0; route < ROUTE_NONE; route++) {
        if (folder_of(route, folder) && text_starts_with(path, *folder)) {
            return route;
        }
    }
    *folder = text_of("");
    return ROUTE_NONE;
}

/* What follows the {part} of a route's path. */
static Text ending_of(Route route) {
    Text ending = routes[route].path;
    Text start;
    text_cut(&ending, '}', &start);
    return ending;
}

/* `name` is decoded, and is what follows `folder`. */
static Route find_in_folder(Text folder, Text name) {
    Route route = 0;
    while (route < ROUTE_NONE && (!text_starts_with(text_after(routes[route].path, 1), folder) ||
                                  !text_ends_with(name, ending_of(route)))) {
        route++;
    }
    return route;
}

static Route find_fixed(Text name) {
    Route route = 0;
    while (route < ROUTE_NONE &&
           (!text_matches(name, text_after(routes[route].path, 1)) || text_has(name, '{'))) {
        route++;
    }
    return route;
}

static bool has_query_after_ampersand(Text name) {
    Text path;
    return text_cut(&name, '&', &path) && stem_of(path).length < path.length;
}

/* `first` is the folder's first route. Each folder of seeds has two or more. */
static bool refuse_in_folder(Route first, Text folder, Text name, Problem *problem) {
    const Quote shown = quote(folder);
    if (has_query_after_ampersand(name)) {
        return refuse_with(problem, 404, "There is nothing at /%s%s. A query starts with ?.",
                           shown.string, quote(name).string);
    }
    if (text_has(name, '?') && text_has(name, '=')) {
        return refuse_with(problem, 404,
                           "There is nothing at /%s%s, whose ? came as %%3F. Percent-encode the "
                           "seed and each value, not the whole URL.",
                           shown.string, quote(name).string);
    }
    const UrlPart seed = quote_for_url(stem_of(tidied(name)), "<seed>");
    const char *usual = ending_of(first).bytes;
    const char *other = ending_of(first + 1).bytes;
    return refuse_with(problem, 404,
                       "After /%s come a seed, with each slash written %%2F, and an ending such as "
                       "%s or %s: ask for /%s%s%s or /%s%s%s.",
                       shown.string, usual, other, shown.string, seed.string, usual, shown.string,
                       seed.string, other);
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

/* `name` is the path without its first slash. Only its last two parts are clues: the rest may be a
 * prefix that a proxy should have taken off. */
static bool refuse_unknown(Text name, Problem *problem) {
    refuse_with(problem, 404, "There is nothing at /%s.", quote(name).string);
    Text last;
    Text before = text_of("");
    for (Text rest = tidied(name); text_cut(&rest, '/', &last);) {
        before = last;
    }
    Guess folder = {.typed = stem_of(before.length > 0 ? before : last)};
    guess_offer(&folder, text_of("sheet"));
    guess_offer(&folder, text_of("avatar"));
    if (suggest_routes(last, problem)) {
        problem_add(problem, "?");
    } else if (folder.best.length > 0) {
        problem_add(problem, " Did you mean /%s/%s?", folder.best.bytes,
                    quote_for_url(before.length > 0 ? last : text_of(""), "<seed>.png").string);
    } else if (find_in_folder(text_of("hat/"), last) != ROUTE_NONE) {
        problem_add(problem, " Did you mean /hat/%s?", quote_for_url(last, "<seed>.png").string);
    }
    return problem_add(problem, " Hats are at /hat/<seed>.png; /openapi.json lists every route.");
}

bool path_read(Text path, char **space, Route *route, PathPart *part, Problem *problem) {
    path = without_origin(path);
    if (!text_starts_with(path, text_of("/"))) {
        return refuse_with(problem, 404, "A path starts with a slash: ask for /%s.",
                           quote(path).string);
    }
    /* A base URL that ends in a slash, joined to a path that starts with one. */
    while (path.length > 0 && path.bytes[0] == '/') {
        path = text_after(path, 1);
    }
    Text folder;
    const Route first = find_folder(path, &folder);
    const bool has_seed = routes[first].scope != SCOPE_NONE;
    Text name = part->raw = text_after(path, folder.length);
    if (!text_decode(&name, false, space)) {
        return refuse(problem, has_seed ? "seed" : NULL,
                      "\"%s\" has a %% that starts no escape. A percent sign is written %%25.",
                      quote(name).string);
    }
    if (first == ROUTE_NONE) {
        *route = find_fixed(name);
        return *route != ROUTE_NONE || refuse_unknown(name, problem);
    }
    *route = has_seed && text_has(part->raw, '/') ? ROUTE_NONE : find_in_folder(folder, name);
    part->decoded = (Text){name.bytes, name.length - ending_of(*route).length};
    return *route != ROUTE_NONE || refuse_in_folder(first, folder, name, problem);
}
