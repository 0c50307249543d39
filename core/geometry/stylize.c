#include "core/geometry/stylize.h"

#include <stdlib.h>

enum { LARGE_WIDTH = 30, HIDDEN_TILT = 10 };

int stylized_yaw(int yaw) {
    enum { STEP = 15 };
    static const int DRAWN[] = {0, 11, 22, 33, 56, 73, 90, 107};
    const int axis = div_round(yaw, 180) * 180;
    const int away = abs(yaw - axis);
    const int *pair = DRAWN + away / STEP;
    const int drawn = pair[0] + div_round((pair[1] - pair[0]) * (away % STEP), STEP);
    return (yaw < axis ? axis - drawn : axis + drawn) % 360;
}

Shape stylized_shape(const Shape *shape) {
    enum { SOFT_CORNERS = 11 };
    Shape drawn = *shape;
    if (shape->width <= SHAPE_SMALL_WIDTH) {
        drawn.corners = min_int(shape->corners, SOFT_CORNERS);
    }
    return drawn;
}

Fixed stylized_half_width(const Shape *shape, int yaw) {
    const int64_t across = (int64_t)fixed_cos(yaw) * shape->width / 2;
    const int64_t along = (int64_t)fixed_sin(yaw) * shape->depth / 2;
    return (Fixed)square_root((uint64_t)(across * across + along * along));
}

Fixed stylized_reach(const Shape *shape, int tilt) {
    enum { PARTS = 36 }; /* of which it loses one for each pixel that it is short of large */
    const int parts = PARTS - max_int(LARGE_WIDTH - shape->width, 0);
    const int shown = shape_follows(shape, RULE_LEVEL_RIM) ? max_int(tilt - HIDDEN_TILT, 0) : tilt;
    return (shape->width + shape->depth) * fixed_sin(shown) / 4 * parts / PARTS;
}

Fixed stylized_sag(const Shape *shape, Fixed reach) {
    const int rows = reach / FIXED_ONE;
    if (shape_follows(shape, RULE_LEVEL_RIM)) {
        return rows > 2 ? FIXED_ONE : 0;
    }
    /* A second step would round a small cap into a ball, and tear its band. */
    const bool small = shape->width <= SHAPE_SMALL_WIDTH;
    return (small ? min_int(rows / 2, 1) : div_round(2 * rows, 3)) * FIXED_ONE;
}

/* The rim is a cubic, which is flatter in the middle than an ellipse and has no chin under a corner
 * of the plan. A large cap keeps half of its true line, which tells square from round. */
Pull stylized_pull(const Shape *shape, Fixed reach, Fixed across, Fixed drop) {
    if (reach == 0) {
        return (Pull){0, 0};
    }
    const Fixed sag = stylized_sag(shape, reach);
    const Fixed cube = fixed_mul(fixed_mul(across, across), abs(across));
    const Fixed climb =
        shape->width <= SHAPE_SMALL_WIDTH ? cube : (cube + fixed_div(reach - drop, reach)) / 2;
    return (Pull){reach - fixed_mul(sag, climb) - drop, fixed_mul(reach - sag, cube)};
}
