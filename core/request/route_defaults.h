/* Where a route has a default of its own for a parameter, and perhaps limits or words. */
#pragma once

#include "core/request/parameters.h"

/* What differs from the parameter's row. Members that are 0 or NULL do not, but for `fallback`. */
typedef struct {
    Scope scope;
    ParameterId id;
    int fallback;
    int min;
    const char *default_text;
    const Word *words;
    const char *help;
} RouteDefault;

/* It ends with one of SCOPE_NONE. */
extern const RouteDefault route_defaults[];

/* The parameter as `route` takes it: its row in the table, or else `own`, which this fills. */
const Parameter *route_parameter(Route route, ParameterId id, Parameter *own);
