/* A query string read by the parameter table, each parameter on its own. */
#pragma once

#include "service/api/parameters.h"

enum { QUERY_MAX_PARAMETERS = 64 };

typedef struct {
    Value values[PARAM_COUNT];
    Text texts[PARAM_COUNT]; /* decoded; empty if the parameter was left out */
} Query;

/* Reads the undecoded text after the `?` of a request for `route`. `space` is as for
 * text_decode(). */
bool query_read(Text text, Route route, char **space, Query *query, Problem *problem);

static inline bool query_has(const Query *query, ParameterId id) {
    return query->values[id].count > 0;
}

/* An item of a parameter's value, or the default from the table. */
static inline int query_item(const Query *query, ParameterId id, int index) {
    return query_has(query, id) ? query->values[id].items[index] : parameters[id].fallback;
}

static inline int query_get(const Query *query, ParameterId id) {
    return query_item(query, id, 0);
}

/* As if the parameter had been left out. */
static inline void query_drop(Query *query, ParameterId id) {
    query->values[id].count = 0;
}
