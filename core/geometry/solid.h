/* The cap as a solid: a Lamé curve for its plan, and another for the profile of its crown.
 *
 * A place in the plan is (u, v), across and forward, scaled so that the rim has radius 1:
 *     radius = (|u|^corners + |v|^corners)^(1/corners)
 *     lift   = (1 - radius^curve)^(1/curve), the crown's height there as a part of its peak's */
#pragma once

#include <stdlib.h>

#include "core/base/fixed.h"
#include "core/geometry/shape.h"

/* Places round the cap are measured along the rim, from the front toward +u. */
enum { TURN = 1 << 16, QUARTER_TURN = TURN / 4, EIGHTH_TURN = TURN / 8 };

enum { SOLID_STEPS = 32, SOLID_LIFT_STEPS = 128, SPOKES = 128 };

typedef struct {
    Fixed u, v;
} Place;

typedef struct {
    Fixed x, y, z;
} Vector;

/* Each table samples a function on 0 to 1 evenly, with its last value twice. A plan's are of the
 * ratio of the lesser to the greater of |u| and |v|, and a profile's of the radius. */
typedef struct {
    Fixed stretch[SOLID_STEPS + 2]; /* radius over the greater */
    Fixed arc[SOLID_STEPS + 2];     /* the way along the rim from the nearest axis */
    Fixed slope[SOLID_STEPS + 2];   /* ratio^(corners - 1) */
    Place rim[SPOKES / 2];          /* points spaced evenly, from the front to the back */
} SolidPlan;

typedef struct {
    Fixed lift[SOLID_LIFT_STEPS + 2];
    Fixed slope[SOLID_STEPS + 2]; /* radius^(curve - 1) */
} SolidProfile;

typedef struct {
    Shape shape;
    SolidPlan plan;
    SolidProfile profile;
} Solid;

/* The tables that have been worked out so far, by exponent. It starts as zeros. */
typedef struct {
    SolidPlan plans[SHAPE_MAX_CORNERS - SHAPE_MIN_CORNERS + 1];
    SolidProfile profiles[SHAPE_MAX_CURVE - SHAPE_MIN_CURVE + 1];
} SolidTables;

void solid_make(const Shape *shape, SolidTables *tables, Solid *solid);

/* Reads a table between its samples. `at` is 0 to 1. */
static inline Fixed solid_read(const Fixed *table, int steps, Fixed at) {
    const unsigned position = (unsigned)(at * steps);
    const Fixed *sample = table + position / FIXED_ONE;
    return fixed_lerp(sample[0], sample[1], (Fixed)(position % FIXED_ONE));
}

/* The same, more quickly, for a table that never falls. */
static inline Fixed solid_read_rising(const Fixed table[SOLID_STEPS + 2], Fixed at) {
    const unsigned position = (unsigned)(at * SOLID_STEPS);
    const Fixed *sample = table + position / FIXED_ONE;
    return sample[0] + fixed_mul_positive(sample[1] - sample[0], (Fixed)(position % FIXED_ONE));
}

/* The lesser of |u| and |v| over the greater. Within the rim that takes only a 32-bit division,
 * which is much the faster on older processors. */
static inline Fixed place_ratio(Place place) {
    const Fixed lesser = min_int(abs(place.u), abs(place.v));
    const Fixed greater = max_int(max_int(abs(place.u), abs(place.v)), 1);
    return lesser < FIXED_ONE ? (Fixed)((uint32_t)lesser * FIXED_ONE / (uint32_t)greater)
                              : fixed_div(lesser, greater);
}

static inline Fixed solid_radius(const Solid *solid, Place place) {
    return fixed_mul_positive(max_int(abs(place.u), abs(place.v)),
                              solid_read_rising(solid->plan.stretch, place_ratio(place)));
}

/* 0 outside the rim. */
static inline Fixed solid_lift(const Solid *solid, Fixed radius) {
    return solid_read(solid->profile.lift, SOLID_LIFT_STEPS, min_int(radius, FIXED_ONE));
}

/* How far round the cap `place` is, 0 to TURN - 1. */
static inline int solid_around(const Solid *solid, Place place) {
    int around = solid_read_rising(solid->plan.arc, place_ratio(place));
    if (abs(place.u) > abs(place.v)) {
        around = QUARTER_TURN - around;
    }
    if (place.v < 0) {
        around = TURN / 2 - around;
    }
    return place.u < 0 ? (int)((unsigned)(TURN - around) % TURN) : around;
}

/* The outward normal over `place` where the surface has that radius and lift, of no set length:
 * x along u, y up, z along v. A negative lift means the band's upright wall. It is the gradient of
 * radius^curve + lift^curve. */
static inline Vector solid_normal(const Solid *solid, Place place, Fixed radius, Fixed lift) {
    const Shape *shape = &solid->shape;
    const Fixed ratio = place_ratio(place);
    Fixed outward = FIXED_ONE;
    Fixed upward = 0;
    if (lift >= 0) {
        outward = solid_read_rising(solid->profile.slope, min_int(radius, FIXED_ONE));
        upward = solid_read_rising(solid->profile.slope, min_int(lift, FIXED_ONE));
    }
    /* The radius's own gradient is (|u| / radius)^(corners - 1) along u, and likewise along v. */
    const Fixed nearness = fixed_reciprocal(solid_read_rising(solid->plan.stretch, ratio));
    const Fixed greater =
        fixed_mul_positive(outward, solid_read_rising(solid->plan.slope, nearness));
    const Fixed lesser = fixed_mul_positive(greater, solid_read_rising(solid->plan.slope, ratio));
    const bool sideways = abs(place.u) > abs(place.v);
    const Fixed along_u = sideways ? greater : lesser;
    const Fixed along_v = place.u == 0 && place.v == 0 ? 0 : sideways ? lesser : greater;
    return (Vector){(place.u < 0 ? -along_u : along_u) * 2 / shape->width,
                    upward / (shape->height - shape->band),
                    (place.v < 0 ? -along_v : along_v) * 2 / shape->depth};
}
