#include "core/geometry/shape.h"

#include "core/base/fixed.h"

static bool is_within(int value, int least, int most) {
    return least <= value && value <= most;
}

bool shape_is_valid(const Shape *shape) {
    return is_within(shape->width, SHAPE_MIN_WIDTH, SHAPE_MAX_WIDTH) &&
           is_within(shape->depth, SHAPE_MIN_WIDTH, SHAPE_MAX_WIDTH) &&
           is_within(shape->height, SHAPE_MIN_HEIGHT, SHAPE_MAX_HEIGHT) &&
           is_within(shape->band, 1, shape->height - 1) &&
           is_within(shape->curve, SHAPE_MIN_CURVE, SHAPE_MAX_CURVE) &&
           is_within(shape->corners, SHAPE_MIN_CORNERS, SHAPE_MAX_CORNERS);
}

bool camera_is_valid(const Camera *camera) {
    return is_within(camera->yaw, 0, 359) && is_within(camera->tilt, 0, CAMERA_MAX_TILT) &&
           is_within(camera->pitch, -CAMERA_MAX_LEAN, CAMERA_MAX_LEAN) &&
           is_within(camera->roll, -CAMERA_MAX_LEAN, CAMERA_MAX_LEAN);
}

int shape_default_depth(int width) {
    return width - 2 * (width / 20);
}

/* A Lamé curve of exponent n reaches as far as (a^p + b^p)^(1/p), where p = 2n / (n - 2). */
static bool plan_fits(int width, int depth, int corners) {
    Fixed a = fixed_pow(width * FIXED_ONE / SHAPE_MAX_DIAMETER, 2 * corners, corners - 8);
    Fixed b = fixed_pow(depth * FIXED_ONE / SHAPE_MAX_DIAMETER, 2 * corners, corners - 8);
    return a + b <= FIXED_ONE;
}

int shape_fit_corners(int width, int depth, int corners) {
    while (corners > SHAPE_MIN_CORNERS && !plan_fits(width, depth, corners)) {
        corners--;
    }
    return corners;
}

int shape_max_corners(int width, int depth) {
    return shape_fit_corners(width, depth, SHAPE_MAX_CORNERS);
}
