/* What routes.def says of each route. */
#pragma once

#include "core/base/text.h"

typedef enum {
#define ROUTE(id, ...) ROUTE_##id,
#include "core/request/routes.def"
#undef ROUTE
    ROUTE_NONE,
    ROUTE_COUNT,
} Route;

/* What a route's answer shows, and so which parameters it takes. */
typedef enum {
    SCOPE_NONE = 0,
    SCOPE_HAT = 1 << 0,
    SCOPE_TURN = 1 << 1,
    SCOPE_SHEET = 1 << 2,
    SCOPE_LIST = 1 << 3,
    SCOPE_ATLAS = 1 << 4,
    SCOPE_CENSUS = 1 << 5,
    SCOPE_SEARCH = 1 << 6,
    SCOPE_FIT = 1 << 7,
    SCOPE_DRESS = 1 << 8,
    SCOPE_AVATAR = 1 << 9,

    SCOPES_OF_ONE_HAT = SCOPE_HAT | SCOPE_TURN | SCOPE_SHEET | SCOPE_DRESS | SCOPE_AVATAR,
    SCOPES_OF_MANY_HATS = SCOPE_LIST | SCOPE_ATLAS,
    SCOPES_OF_UPLOADS = SCOPE_FIT | SCOPE_DRESS,
    SCOPES_OF_RIGS = SCOPE_SHEET | SCOPES_OF_UPLOADS,
    /* All that draw hats: a search does, to tell them apart. */
    SCOPES_OF_LOOKS = SCOPES_OF_ONE_HAT | SCOPES_OF_MANY_HATS | SCOPE_SEARCH | SCOPE_FIT,
    SCOPES_OF_STYLES = SCOPES_OF_LOOKS | SCOPE_CENSUS,
    /* Those of them in which no rig decides the frames, and those that also have one view. */
    SCOPES_OF_OWN_FRAMES = SCOPES_OF_LOOKS & ~SCOPES_OF_RIGS,
    SCOPES_OF_ONE_VIEW = SCOPES_OF_OWN_FRAMES & ~SCOPE_ATLAS,
    /* Those that give a game its sprites, cut and placed as it asks; and with their own frames. */
    SCOPES_OF_SPRITES = SCOPES_OF_LOOKS & ~SCOPE_AVATAR,
    SCOPES_OF_CANVASES = SCOPES_OF_SPRITES & SCOPES_OF_OWN_FRAMES,
} Scope;

/* What decides an answer, and so how long it holds. */
typedef enum {
    SOURCE_TARGET,  /* the path and the query, with the styles and the rig that they name */
    SOURCE_CATALOG, /* the styles and rigs on offer */
    SOURCE_FILE,    /* one that is compiled into the server */
    SOURCE_MOMENT,  /* chance, or the server's state */
    SOURCE_UPLOAD,  /* the target, and a sheet that comes with it */
} Source;

typedef struct {
    const char *media_type;
    const char *schema;  /* of JSON: its name in service/web/components.json, or NULL */
    bool is_binary;      /* no terminal should get it */
    bool is_bitmap;      /* it holds just pixels, which the library gives as they are */
    bool is_metadata;    /* it tells of a scene, and nothing is painted for it */
    bool has_few_colors; /* 256, and none translucent */
    int pixels_per_cost; /* how many are encoded in the time of one hat; 0 if that is no matter */
} Format;

#define FORMAT(type, ...) .format = {.media_type = (type), __VA_ARGS__}
#define FORMAT_JSON(name) FORMAT("application/json", .schema = (name), .is_metadata = true)
#define FORMAT_TEXT FORMAT("text/plain; charset=utf-8", .is_binary = false)
#define FORMAT_PNG                                                                                 \
    FORMAT("image/png", .is_binary = true, .is_bitmap = true, .pixels_per_cost = 400000)

typedef struct {
    Text path; /* as documented, such as /hat/{seed}.png; "none" for ROUTE_NONE */
    Scope scope;
    Source source;
    Format format;
    const char *operation, *tag; /* in OpenAPI */
    const char *help;            /* Markdown, with no full stop */
} RouteInfo;

extern const RouteInfo routes[ROUTE_COUNT];

static inline const char *route_name(Route route) {
    return routes[route].path.bytes;
}

static inline bool route_needs_server(Route route) {
    return routes[route].source == SOURCE_FILE || routes[route].source == SOURCE_MOMENT;
}
