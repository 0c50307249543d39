/* The cap that suits a head: all that the finder knows of hats. Lengths are in the art's pixels. */
#pragma once

#include "core/base/fixed.h"
#include "core/geometry/shape.h"
#include "core/scene/rig.h"

enum { CAP_TILT = 10, CAP_PITCH = 10 };

typedef struct {
    int width, height; /* of the cloth, in the cap's own pixels; it is as deep as it is wide */
    int scale;         /* the art's pixels across one of those */
    int span;          /* its width with its outline */
    int rise;          /* from the centre of its rim to its top, from any side and for any seed */
    int seat;          /* from the top of the head to the centre of its rim */
} CapSize;

/* `head_width` is that at the rim, outline included. */
static inline CapSize cap_size_for(int head_width) {
    const int scale = min_int(div_up(head_width, SHAPE_MAX_WIDTH + 2), RIG_MAX_CAP_SCALE);
    const int span =
        clamp_int(div_round(head_width, scale), SHAPE_MIN_WIDTH + 2, SHAPE_MAX_WIDTH + 2);
    const int height = div_round(35 * span, 100);
    return (CapSize){.width = span - 2,
                     .height = height,
                     .scale = scale,
                     .span = span * scale,
                     .rise = (height + 1 + span / 16) * scale,
                     .seat = div_round(29 * head_width, 100)};
}
