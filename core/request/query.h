/* A query string read by the parameter table, each parameter on its own. */
#pragma once

#include "core/request/parameters.h"
#include "core/request/problem.h"

typedef struct {
    uint64_t given; /* a bit for each parameter; the others' values and texts are not set */
    Value values[PARAM_COUNT];
    Text texts[PARAM_COUNT]; /* decoded */
} Query;

_Static_assert(PARAM_COUNT < 64, "each parameter has a bit, and so has an unknown one");

/* Reads the undecoded text after the `?` of a request for `route`. Its texts are in `memory`. */
bool query_read(Text text, Route route, Arena *memory, Query *query, Problem *problem);

/* Gives `query` whatever it lacks and `defaults` has. */
void query_fill(Query *query, const Query *defaults);

/* Likewise with the route's own defaults. */
void query_fill_for_route(Query *query, Route route);

static inline uint64_t query_bit(ParameterId id) {
    return UINT64_C(1) << id;
}

static inline bool query_has(const Query *query, ParameterId id) {
    return query->given >> id & 1;
}

/* Empty if the parameter was left out. */
static inline Text query_text(const Query *query, ParameterId id) {
    return query_has(query, id) ? query->texts[id] : text_of("");
}

/* An item of a parameter's value, or the default from the table. */
static inline int query_item(const Query *query, ParameterId id, int index) {
    return query_has(query, id) ? query->values[id].items[index] : parameters[id].fallback;
}

static inline int query_get(const Query *query, ParameterId id) {
    return query_item(query, id, 0);
}

static inline int query_get_or(const Query *query, ParameterId id, int fallback) {
    return query_has(query, id) ? query->values[id].items[0] : fallback;
}

static inline void query_set(Query *query, ParameterId id, Value value, Text text) {
    query->given |= query_bit(id);
    query->values[id] = value;
    query->texts[id] = text;
}

/* As if the parameter had been left out. */
static inline void query_drop(Query *query, ParameterId id) {
    query->given &= ~query_bit(id);
}
