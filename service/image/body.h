/* The body of any answer that is made from a scene, in its route's format. */
#pragma once

#include "core/request/request.h"

/* Whether the route has such a body. The others' come from the server itself. */
bool body_is_of_scene(Route route);

/* False if memory runs out or the work is cancelled. */
bool body_write(Renderer *renderer, const Request *request, Buffer *out);
