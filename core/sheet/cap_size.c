#include "core/sheet/cap_size.h"

#include "core/base/fixed.h"
#include "core/geometry/shape.h"

enum {
    WIDEST_LEVEL = 15, /* up to it, the pitch lifts no cap's top by a whole row */
    WIDEST_WORN = 24,  /* beyond it, styles are as tall as generator 2 has them */
};

/* The rows by which its pitch may lift a cap's top. */
static int lift_of(const CapSize *cap) {
    return cap->width <= WIDEST_LEVEL ? 0 : cap->width <= WIDEST_WORN ? 1 : (cap->width - 8) / 6;
}

static int rise_of(const CapSize *cap) {
    return (cap->height + 1 + lift_of(cap)) * cap->scale;
}

CapSize cap_size_for(int head_width) {
    const int scale = min_int(div_up(head_width, SHAPE_MAX_WIDTH + 2), RIG_MAX_CAP_SCALE);
    const int width = clamp_int(div_round(head_width, scale) - 2, SHAPE_MIN_WIDTH, SHAPE_MAX_WIDTH);
    CapSize cap = {.width = width,
                   .height = width <= WIDEST_WORN ? width / 2 : 42 * width / 100,
                   .has_own_height = width <= WIDEST_WORN,
                   .scale = scale,
                   .span = (width + 2) * scale,
                   .seat = (3 * max_int(head_width - 2, 0) + 2) / 8};
    cap.rise = rise_of(&cap);
    return cap;
}

CapSize cap_size_lowered(int head_width, int rows) {
    CapSize cap = cap_size_for(head_width);
    if (rows <= 0) {
        return cap;
    }
    const int above_head = cap.rise - cap.seat - rows;
    cap.has_own_height = false;
    cap.height -= min_int(div_up(rows, 2 * cap.scale), cap.height / 3);
    cap.rise = rise_of(&cap);
    cap.seat = max_int(cap.seat, cap.rise - above_head);
    return cap;
}
