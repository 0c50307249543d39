#include "service/api/query.h"

#include "service/api/value.h"

static ParameterId find_parameter(Text name) {
    ParameterId id = 0;
    while (id < PARAM_COUNT && (name.length != parameters[id].name.length ||
                                !text_matches(name, parameters[id].name))) {
        id++;
    }
    return id;
}

static bool is_cache_buster(Text name) {
    return name.length == 1 && text_has((Text)TEXT("_tvTV"), name.bytes[0]);
}

static bool takes(Route route, ParameterId id) {
    return id < PARAM_COUNT && (parameters[id].scopes & (int)route_scope(route)) != 0;
}

static void guess_parameter(Guess *guess, Route route) {
    /* What people try that is no slip of the finger. */
    static const Word synonyms[] = {
        {TEXT("size"), PARAM_SCALE},   {TEXT("zoom"), PARAM_SCALE},    {TEXT("color"), PARAM_CLOTH},
        {TEXT("colour"), PARAM_CLOTH}, {TEXT("bg"), PARAM_BACKGROUND}, {TEXT("angle"), PARAM_YAW},
        {TEXT("rotation"), PARAM_YAW}, {TEXT("pivot"), PARAM_ANCHOR},  {TEXT("padding"), PARAM_GAP},
        {TEXT("yaw"), PARAM_VIEWS},
    };
    for (size_t i = 0; i < sizeof synonyms / sizeof *synonyms; i++) {
        ParameterId id = (ParameterId)synonyms[i].value;
        if (takes(route, id) && text_matches(guess->typed, synonyms[i].name)) {
            guess->best = parameters[id].name;
            return;
        }
    }
    for (ParameterId id = 0; id < PARAM_COUNT; id++) {
        if (takes(route, id)) {
            guess_offer(guess, parameters[id].name);
        }
    }
}

static bool refuse_unknown(Text name, Route route, Problem *problem) {
    Quote shown = quote(name);
    refuse(problem, shown.string, "%s has no parameter \"%s\".", route_name(route), shown.string);
    if (route_scope(route) == SCOPE_NONE) {
        return problem_add(problem, " It takes none.");
    }
    if (route_scope(route) == SCOPE_HAT && text_starts_with(name, text_of("seed"))) {
        return problem_add(problem, " One seed goes in the path, as in /hat/42.png, and several go "
                                    "to /atlas.png?seeds= or /hats.json?seeds=.");
    }
    ParameterId known = find_parameter(name);
    if (known != PARAM_VIEWS && takes(ROUTE_ATLAS_PNG, known)) {
        return problem_add(problem, " It is for /atlas.png and /atlas.json.");
    }
    Guess guess = {.typed = name};
    guess_parameter(&guess, route);
    problem_suggest(problem, &guess);
    const char *joint = " It takes ";
    for (ParameterId id = 0; id < PARAM_COUNT; id++) {
        if (takes(route, id)) {
            problem_add(problem, "%s%s", joint, parameters[id].name.bytes);
            joint = ", ";
        }
    }
    return problem_add(problem, ".");
}

static bool is_repeat(const Query *query, ParameterId id, Text text, const Value *value) {
    if (value->count > 0) {
        return memcmp(value, &query->values[id], sizeof *value) == 0;
    }
    return (parameters[id].kind == KIND_NAME ? text_matches : text_equals)(text, query->texts[id]);
}

/* Its place, counted from 1, or 0 if there is none. Skipping it would shift the items after it. */
static int find_empty_item(Text list) {
    for (int place = 1, more = true; more; place++) {
        Text item;
        more = text_cut(&list, ',', &item);
        if (text_trimmed(item).length == 0) {
            return place;
        }
    }
    return 0;
}

static bool set_value(Query *query, ParameterId id, Text text, Problem *problem) {
    const Parameter *parameter = &parameters[id];
    const char *name = parameter->name.bytes;
    Value value;
    if (parameter->kind != KIND_LABEL) {
        text = text_trimmed(text);
    }
    if (text.length == 0) {
        return true;
    }
    bool is_list = parameter->kind == KIND_LIST || parameter->kind == KIND_COLORS;
    int empty = is_list ? find_empty_item(text) : 0;
    if (empty > 0) {
        return refuse(problem, name,
                      "%s has nothing as item %d. Commas go between items: take out the spare one, "
                      "or fill the gap.",
                      name, empty);
    }
    if (!value_read(parameter, text, &value)) {
        return value_refuse(parameter, name, text, problem);
    }
    if (query->texts[id].length > 0 && !is_repeat(query, id, text, &value)) {
        return refuse(problem, name, "%s is given twice, as \"%s\" and as \"%s\". Give it once%s.",
                      name, quote(query->texts[id]).string, quote(text).string,
                      is_list ? ", with commas between its items" : "");
    }
    query->values[id] = value;
    query->texts[id] = text;
    return true;
}

static bool read_pair(Text pair, Route route, char **space, Query *query, Problem *problem) {
    Text name;
    Text text = pair;
    text_cut(&text, '=', &name);
    bool is_decoded = text_decode(&name, true, space);
    name = text_trimmed(name);
    if (is_cache_buster(name)) {
        bool has_nul = text_has(text, '\0') || memmem(text.bytes, text.length, "%00", 3) != NULL;
        return !has_nul || refuse(problem, quote(name).string, "A URL may not hold a NUL.");
    }
    if (!is_decoded || !text_decode(&text, true, space)) {
        return refuse(problem, quote(name).string,
                      "\"%s\" has a %% that starts no escape. A percent sign is written %%25.",
                      quote(pair).string);
    }
    ParameterId id = find_parameter(name);
    return takes(route, id) ? set_value(query, id, text, problem)
                            : refuse_unknown(name, route, problem);
}

bool query_read(Text text, Route route, char **space, Query *query, Problem *problem) {
    *query = (Query){0};
    if (text_has(text, '?')) {
        return refuse(problem, NULL,
                      "The URL has a second ?. Join parameters with &, and inside a value write ? "
                      "as %%3F and / as %%2F.");
    }
    for (int count = 0; text.length > 0;) {
        Text pair;
        text_cut(&text, '&', &pair);
        if (pair.length > 0 && ++count > QUERY_MAX_PARAMETERS) {
            return refuse(problem, NULL, "A request may have up to %d parameters.",
                          QUERY_MAX_PARAMETERS);
        }
        if (pair.length > 0 && !read_pair(pair, route, space, query, problem)) {
            return false;
        }
    }
    return true;
}
