#include "core/request/query.h"

#include "core/base/bits.h"
#include "core/request/route_defaults.h"
#include "core/request/unknown_parameter.h"
#include "core/request/value.h"

enum { NO_BRACKETS = -2, NO_INDEX = -1, MOST_INDEX = 99999 };

/* One of the pairs that give a list: seeds=1, seeds[]=1 or seeds[0]=1. */
typedef struct Piece {
    struct Piece *earlier;
    Text text;
    int index;
} Piece;

typedef struct {
    Route route;
    Arena *memory;
    char *space; /* for decoding */
    Query *query;
    Problem *problem;
    uint64_t lists; /* a bit for each parameter that has a piece with text */
    Piece *last[PARAM_COUNT];
} Reading;

static bool is_list(ParameterId id) {
    return id < PARAM_COUNT && kind_is_list(parameters[id].kind);
}

/* `value` is what `said` reads as. It is passed so that a long one is read only once. */
static bool means_the_same(const Parameter *parameter, Text text, Text said, const Value *value) {
    Value other;
    if (kind_keeps_text(parameter->kind)) {
        return (parameter->kind == KIND_NAME ? text_matches : text_equals)(text, said);
    }
    return value_read(parameter, text, &other) && memcmp(&other, value, sizeof other) == 0;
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

static bool set_value(const Reading *reading, ParameterId id, Text text) {
    Query *query = reading->query;
    Problem *problem = reading->problem;
    Parameter own;
    const Parameter *parameter = route_parameter(reading->route, id, &own);
    const char *name = parameter->name.bytes;
    if (parameter->missing == MISSING_IS_AMBIGUOUS && text_matches(text, (Text)TEXT("none"))) {
        return refuse(problem, name,
                      "%s=%s could mean no %s, or the default. For the one give %s=0, and for the "
                      "other leave it out.",
                      name, quote(text).string, name, name);
    }
    Value value;
    const bool is_read = value_read(parameter, text, &value);
    const bool is_own_word = is_read && parameter->words != NULL;
    if (parameter->missing != MISSING_IS_TEXT && !is_own_word && value_is_missing(text)) {
        return true;
    }
    const int empty = is_list(id) && !parameter->is_free_form ? find_empty_item(text) : 0;
    if (empty > 0) {
        return refuse(problem, name,
                      "%s has nothing as item %d. Commas go between items: take out the spare one, "
                      "or fill the gap.",
                      name, empty);
    }
    if (!is_read) {
        return value_refuse(parameter, name, text, problem);
    }
    if (query_has(query, id) &&
        !means_the_same(parameter, text, query->texts[id], &query->values[id])) {
        return refuse(problem, name, "%s is given twice, as \"%s\" and as \"%s\". Give it once.",
                      name, quote(query->texts[id]).string, quote(text).string);
    }
    query_set(query, id, value, text);
    return true;
}

/* Pieces with an index are kept in its order: some libraries sort [10] before [2]. */
static bool add_piece(Reading *reading, ParameterId id, Text text, int index) {
    Piece *piece = arena_allocate(reading->memory, 1, sizeof *piece);
    if (piece == NULL) {
        return refuse_for_memory(reading->problem);
    }
    Piece **place = &reading->last[id];
    reading->lists |= (uint64_t)(text.length > 0) << id;
    while (index >= 0 && *place != NULL && (*place)->index > index) {
        place = &(*place)->earlier;
    }
    if (index >= 0 && *place != NULL && (*place)->index == index) {
        const char *name = parameters[id].name.bytes;
        return refuse(reading->problem, name, "%s[%d] is given twice. Give it once.", name, index);
    }
    *piece = (Piece){*place, text, index};
    *place = piece;
    return true;
}

/* Saying `said` again, or nothing, adds nothing, except where players are listed side by side. */
static bool is_repetition(const Reading *reading, ParameterId id, const Piece *said) {
    const uint64_t crowd =
        query_bit(PARAM_STYLES) | query_bit(PARAM_TEAMS) | query_bit(PARAM_NAMES);
    const Piece *last = reading->last[id];
    if (last->earlier == NULL ||
        (reading->lists & crowd && (id == PARAM_SEEDS || crowd >> id & 1))) {
        return last->earlier == NULL;
    }
    Value value;
    const bool is_read = value_read(&parameters[id], said->text, &value);
    for (const Piece *piece = last; piece != NULL; piece = piece->earlier) {
        const bool is_news =
            piece->text.length > 0 &&
            !(is_read && means_the_same(&parameters[id], piece->text, said->text, &value));
        if (piece != said && (piece->index != NO_BRACKETS || is_news)) {
            return false;
        }
    }
    return true;
}

static bool set_list(Reading *reading, ParameterId id) {
    const Piece *last = reading->last[id];
    const Piece *said = last;
    while (said->text.length == 0) {
        said = said->earlier;
    }
    const bool is_repeated = is_repetition(reading, id, said);
    /* A list of hats has an entry for each seed, though it be the same. */
    const bool keeps_repeats = id == PARAM_SEEDS && routes[reading->route].scope == SCOPE_LIST;
    if (is_repeated && !keeps_repeats) {
        return set_value(reading, id, said->text);
    }
    size_t size = 0;
    for (const Piece *piece = last; piece != NULL; piece = piece->earlier) {
        size += strlen(",") + piece->text.length;
    }
    char *joined = arena_allocate(reading->memory, size, 1);
    if (joined == NULL) {
        return refuse_for_memory(reading->problem);
    }
    char *at = joined + size;
    for (const Piece *piece = last; piece != NULL; piece = piece->earlier) {
        if (piece->text.length > 0 || !is_repeated) {
            at = memcpy(at - piece->text.length, piece->text.bytes, piece->text.length);
            *--at = ',';
        }
    }
    const Text list = text_after((Text){joined, size}, (size_t)(at - joined) + strlen(","));
    return set_value(reading, id, list);
}

/* Takes [] or [7] off the name of a list. */
static int take_index(Text *name) {
    Text inside = *name;
    Text stem;
    int32_t index = NO_INDEX;
    if (!text_ends_with(inside, text_of("]")) || !text_cut(&inside, '[', &stem) ||
        !is_list(parameter_named(stem))) {
        return NO_BRACKETS;
    }
    inside.length--;
    if (inside.length > 0 && !value_read_whole(inside, 0, MOST_INDEX, &index)) {
        return NO_BRACKETS;
    }
    *name = stem;
    return index;
}

/* A URL that was escaped for HTML, perhaps more than once, has &amp; for each &. */
static Text without_entities(Text name) {
    static const Text ENTITY = TEXT("amp;");
    while (text_starts_with(name, ENTITY)) {
        name = text_after(name, ENTITY.length);
    }
    return text_trimmed(name);
}

static bool read_pair(Reading *reading, Text pair) {
    Problem *problem = reading->problem;
    Text name;
    Text text = pair;
    text_cut(&text, '=', &name);
    const bool is_decoded = text_decode(&name, true, &reading->space);
    name = without_entities(name);
    const int index = take_index(&name);
    const ParameterId id = parameter_named(name);
    if (id == PARAM_COUNT &&
        (unknown_parameter_is_noise(name, text.length > 0) || name.length + text.length == 0)) {
        const bool has_nul = text_has(pair, '\0') || text_find(pair, "%00") != NULL;
        return !has_nul || refuse(problem, quote(name).string, "A URL may not hold a NUL.");
    }
    if (!is_decoded || !text_decode(&text, true, &reading->space)) {
        return refuse(problem, quote(name).string,
                      "\"%s\" has a %% that starts no escape. A percent sign is written %%25.",
                      quote(pair).string);
    }
    if (!parameter_suits(id, reading->route)) {
        return unknown_parameter_refuse(name, reading->route, problem);
    }
    text = parameters[id].kind == KIND_LABEL ? text : text_trimmed(text);
    return is_list(id) ? add_piece(reading, id, text, index)
                       : text.length == 0 || set_value(reading, id, text);
}

bool query_read(Text text, Route route, Arena *memory, Query *query, Problem *problem) {
    query->given = 0;
    if (text_has(text, '?')) {
        return refuse(problem, NULL,
                      "The URL has a second ?. Join parameters with &, and inside a value write ? "
                      "as %%3F and / as %%2F.");
    }
    Reading reading = {route, memory, arena_allocate(memory, text.length, 1), query, problem,
                       0,     {0}};
    if (reading.space == NULL) {
        return refuse_for_memory(problem);
    }
    while (text.length > 0) {
        Text pair;
        text_cut(&text, '&', &pair);
        if (pair.length > 0 && !read_pair(&reading, pair)) {
            return false;
        }
    }
    for (uint64_t left = reading.lists; left != 0;) {
        if (!set_list(&reading, (ParameterId)bits_take(&left))) {
            return false;
        }
    }
    return true;
}

void query_fill(Query *query, const Query *defaults) {
    for (uint64_t left = defaults->given & ~query->given; left != 0;) {
        const ParameterId id = (ParameterId)bits_take(&left);
        query_set(query, id, defaults->values[id], defaults->texts[id]);
    }
}

void query_fill_for_route(Query *query, Route route) {
    for (const RouteDefault *row = route_defaults; row->scope != SCOPE_NONE; row++) {
        if (row->scope & routes[route].scope && !query_has(query, row->id)) {
            const bool is_text = row->default_text != NULL;
            query_set(query, row->id, (Value){!is_text, {row->fallback}},
                      text_of(is_text ? row->default_text : ""));
        }
    }
}
