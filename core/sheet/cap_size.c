#include "core/sheet/cap_size.h"

#include "core/base/fixed.h"
#include "core/geometry/shape.h"

enum {
    WIDEST_WORN = 24, /* beyond it, styles are as tall as generator 2 has them */
    PITCH = 8,
    /* A cap up to that width, at that pitch, rises no higher than one that is level. */
    WIDEST_SMALL = 14,
    SMALL_PITCH = 7,
};

/* The rows by which its pitch may lift a cap's top. */
static int lift_of(const CapSize *cap) {
    return cap->pitch == SMALL_PITCH || cap->width < 10 ? 0
           : cap->width <= WIDEST_WORN                  ? 1
                                                        : (cap->width - 8) / 6;
}

static int rise_of(const CapSize *cap) {
    return (cap->height + 1 + lift_of(cap)) * cap->scale;
}

CapSize cap_size_for(int head_width) {
    const int scale = min_int(div_up(head_width, SHAPE_MAX_WIDTH + 2), RIG_MAX_CAP_SCALE);
    const int width = clamp_int(div_round(head_width, scale) - 2, SHAPE_MIN_WIDTH, SHAPE_MAX_WIDTH);
    CapSize cap = {.width = width,
                   .height = width <= WIDEST_WORN ? div_up(width, 2) : 42 * width / 100,
                   .has_own_height = width <= WIDEST_WORN,
                   .pitch = PITCH,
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
    cap.pitch = cap.width <= WIDEST_SMALL && lift_of(&cap) > 0 ? SMALL_PITCH : cap.pitch;
    const int lack = max_int(rise_of(&cap) - cap.seat - above_head, 0);
    cap.height -= min_int(div_up(lack, 2 * cap.scale), cap.height / 3);
    cap.rise = rise_of(&cap);
    cap.seat = max_int(cap.seat, cap.rise - above_head);
    return cap;
}
