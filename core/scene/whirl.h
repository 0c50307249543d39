/* Keeps small caps, seen from the top, from showing a hooked wheel by accident. Straight rays grow
 * hooks when they are turned off the pixel grid, and motifs that cannot turn with the cap chase
 * each other round it. The result can look like a swastika or a sun wheel. */
#pragma once

#include "core/paint/sprite.h"
#include "core/scene/projection_cache.h"

enum {
    WHIRL_MAX_WIDTH = 28, /* wider caps have the pixels to stay straight */
    WHIRL_MAX_DRAWINGS = 3,
};

/* Whether whirl_free_camera() has to draw such a cap, up to WHIRL_MAX_DRAWINGS times. */
static inline bool whirl_is_possible(int width, const Camera *camera) {
    return camera->top && camera->yaw % 90 != 0 && width <= WHIRL_MAX_WIDTH;
}

/* The camera to draw the hat with: `camera`, or if the hat would whirl there, the same at a
 * multiple of 45 degrees beside its yaw. The hat's colours play no part. */
Camera whirl_free_camera(const Hat *hat, Camera camera, RingCache *projections, Survey *scratch);

/* Whether that top view whirls so plainly that it is a hooked wheel. */
bool whirl_shows_wheel(const Hat *hat, const Projection *projection);
