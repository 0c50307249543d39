/* A layer's stitches, kept so that the next hat with that layer need not work them out. Where they
 * go depends on the projection, the layer and its room, but on no colour, and the built-in styles
 * have few enough of those combinations to keep nearly all. */
#pragma once

#include "core/paint/canvas.h"

/* NULL if memory runs out. */
RingCache *tracing_cache_new(size_t budget);

/* For a painter that has yet to stitch, and will see earlier stitches only through `room`, which is
 * NULL if it ignores them. True if a tracing has done its work for it. */
bool tracing_follow(Canvas *canvas, const Layer *layer, Zone zone, const Mask *room);

/* After any painter, and before canvas_settle(): keeps what tracing_follow() did not find. */
void tracing_keep(Canvas *canvas);
