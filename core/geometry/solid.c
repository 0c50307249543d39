#include "core/geometry/solid.h"

/* The point of the rim that far round. */
static Place find_rim(const SolidPlan *plan, int around) {
    int from_front = min_int(around, TURN - around);
    int in_quarter = min_int(from_front, TURN / 2 - from_front);
    int arc = min_int(in_quarter, QUARTER_TURN - in_quarter);

    int step = 0;
    while (plan->arc[step + 1] < arc) {
        step++;
    }
    Fixed part = fixed_div(arc - plan->arc[step], plan->arc[step + 1] - plan->arc[step]);
    Fixed ratio = (step * FIXED_ONE + part) / SOLID_STEPS;
    Fixed greater = fixed_reciprocal(solid_read(plan->stretch, SOLID_STEPS, ratio));
    Fixed lesser = fixed_mul(greater, ratio);

    Place rim = in_quarter == arc ? (Place){lesser, greater} : (Place){greater, lesser};
    return (Place){around == from_front ? rim.u : -rim.u,
                   from_front == in_quarter ? rim.v : -rim.v};
}

static void make_plan(int corners, SolidPlan *plan) {
    Fixed length = 0;
    Place previous = {0, FIXED_ONE};
    for (int i = 0; i <= SOLID_STEPS; i++) {
        Fixed ratio = i * FIXED_ONE / SOLID_STEPS;
        Fixed stretch = fixed_pow(FIXED_ONE + fixed_pow(ratio, corners, 4), 4, corners);
        Place rim = {fixed_div(ratio, stretch), fixed_reciprocal(stretch)};
        int64_t du = rim.u - previous.u;
        int64_t dv = rim.v - previous.v;
        length += (Fixed)square_root((uint64_t)(du * du + dv * dv));
        previous = rim;
        plan->stretch[i] = stretch;
        plan->arc[i] = length;
        plan->slope[i] = fixed_pow(ratio, corners - 4, 4);
    }
    for (int i = 0; i <= SOLID_STEPS; i++) {
        plan->arc[i] = plan->arc[i] * EIGHTH_TURN / length;
    }
    plan->stretch[SOLID_STEPS + 1] = plan->stretch[SOLID_STEPS];
    plan->arc[SOLID_STEPS + 1] = EIGHTH_TURN;
    plan->slope[SOLID_STEPS + 1] = FIXED_ONE;
    for (int i = 0; i < SPOKES / 2; i++) {
        plan->rim[i] = find_rim(plan, i * (TURN / SPOKES));
    }
}

static void make_profile(int curve, SolidProfile *profile) {
    for (int i = 0; i <= SOLID_LIFT_STEPS; i++) {
        Fixed radius = i * FIXED_ONE / SOLID_LIFT_STEPS;
        profile->lift[i] = fixed_pow(FIXED_ONE - fixed_pow(radius, curve, 4), 4, curve);
    }
    for (int i = 0; i <= SOLID_STEPS; i++) {
        profile->slope[i] = fixed_pow(i * FIXED_ONE / SOLID_STEPS, curve - 4, 4);
    }
    profile->lift[SOLID_LIFT_STEPS + 1] = 0;
    profile->slope[SOLID_STEPS + 1] = FIXED_ONE;
}

void solid_make(const Shape *shape, SolidTables *tables, Solid *solid) {
    SolidPlan *plan = &tables->plans[shape->corners - SHAPE_MIN_CORNERS];
    SolidProfile *profile = &tables->profiles[shape->curve - SHAPE_MIN_CURVE];
    if (plan->stretch[0] == 0) {
        make_plan(shape->corners, plan);
    }
    if (profile->lift[0] == 0) {
        make_profile(shape->curve, profile);
    }
    solid->shape = *shape;
    solid->plan = *plan;
    solid->profile = *profile;
}
