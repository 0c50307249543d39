/* Which route a path names. */
#pragma once

#include "service/api/api.h"
#include "service/api/problem.h"

/* What a route's answer shows, and so which parameters it takes. */
typedef enum { SCOPE_NONE = 0, SCOPE_HAT = 1, SCOPE_LIST = 2, SCOPE_ATLAS = 4 } Scope;

Scope route_scope(Route route);
bool route_is_png(Route route);
bool route_is_random(Route route);

/* Sets `route`, and for the /hat/ routes `seed`, from an undecoded path. `space` is as for
 * text_decode(). A path that names no route is refused with the likeliest right one. */
bool route_find(Text path, char **space, Route *route, Text *seed, Problem *problem);
