/* A request target, checked and reduced to what it means. */
#pragma once

#include "service/api/layout.h"
#include "service/api/list.h"

#define DEFAULT_STYLE "classic"

/* It points into itself: do not copy it. */
typedef struct {
    Route route;
    /* The rest is set only for a route that shows hats. */
    Query query; /* canonical: holds no value that its default would give */
    const Wardrobe *wardrobe;
    const Style *style; /* NULL for `any` with a list of seeds */
    Overrides overrides;
    List seeds;
    List views; /* only an atlas has more than one */
    Layout layout;
    char decoded[API_MAX_TARGET];
} Request;

/* Sets `route` even when it refuses: to ROUTE_NONE if the path names none. */
bool request_read(Text target, const Wardrobe *wardrobe, Request *request, Problem *problem);

const Style *request_style(const Request *request, int32_t number);
Camera request_camera(const Request *request, int view);

/* Where in the frame the anchor goes when the request does not say. */
void request_default_anchor(const Request *request, bool top, int *x, int *y);
