#include "core/request/route.h"

const RouteInfo routes[ROUTE_COUNT] = {
#define ROUTE(id, path_text, of_scope, answerer, ...)                                              \
    [ROUTE_##id] = {.path = TEXT(path_text), .scope = (of_scope), __VA_ARGS__},
#include "core/request/routes.def"
    [ROUTE_NONE] = {.path = TEXT("none"), FORMAT_TEXT, .source = SOURCE_MOMENT},
};
