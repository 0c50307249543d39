#include "core/geometry/viewpoint.h"

#include "core/geometry/stylize.h"

/* Turns the rim by the yaw, leaving each spoke's nearness in its y. Returns the greatest. */
static Fixed turn_rim(Viewpoint *view) {
    Survey *survey = view->survey;
    const Shape *shape = &survey->solid.shape;
    Fixed nearest = 0;
    for (int i = 0; i < SPOKES / 2; i++) {
        Place rim = survey->solid.plan.rim[i];
        Fixed across = rim.u * shape->width / 2;
        Fixed forward = rim.v * shape->depth / 2;
        Point spoke = {fixed_mul(across, view->yaw_cos) + fixed_mul(forward, view->yaw_sin),
                       fixed_mul(forward, view->yaw_cos) - fixed_mul(across, view->yaw_sin)};
        survey->spokes[i] = spoke;
        survey->spokes[i + SPOKES / 2] = (Point){-spoke.x, -spoke.y};
        nearest = max_int(nearest, abs(spoke.y));
        if (abs(spoke.x) > view->half_width) {
            view->half_width = abs(spoke.x);
            view->ridge = fixed_div(spoke.y, spoke.x);
        }
    }
    return nearest;
}

/* The centre of a span of `size` pixels that starts size/2 before `anchor`. */
static Fixed centre_of(int anchor, int size) {
    return anchor * FIXED_ONE + size % 2 * FIXED_HALF;
}

/* Scales the view across, so that the rim is that wide. */
static void narrow_view(Viewpoint *view, Fixed half_width) {
    const Fixed scale = fixed_div(half_width, view->half_width);
    view->half_width = half_width;
    view->per_x = (Place){fixed_div(view->per_x.u, scale), fixed_div(view->per_x.v, scale)};
    view->ridge = fixed_div(view->ridge, scale);
    for (int i = 0; i < SPOKES; i++) {
        view->survey->spokes[i].x = fixed_mul(view->survey->spokes[i].x, scale);
    }
}

/* The geometry's rules hold only from the side. */
static bool applies(Rule rule, const Shape *shape, const Camera *camera) {
    return shape_follows(shape, rule) && !camera->top;
}

/* In whole rows, or the rim's lowest row would be a stub. */
static Fixed reach_at(const Viewpoint *view, const Shape *shape, int tilt, Fixed nearest) {
    const Fixed reach =
        view->has_flat_rim ? stylized_reach(shape, tilt) : fixed_mul(nearest, fixed_sin(tilt));
    return div_round(reach, FIXED_ONE) * FIXED_ONE;
}

/* Seen from below, a cap is drawn level and then arched, and the band hides some of its crown. */
static void look_from_side(Viewpoint *view, const Shape *shape, Fixed nearest) {
    Survey *survey = view->survey;
    const int tilt =
        view->camera->tilt + (view->leans ? lean_forward(view->camera, survey->yaw) : 0);
    survey->tilt = max_int(tilt, 0);
    survey->axis.y = ANCHOR_Y * FIXED_ONE;
    survey->band = shape->band;
    survey->crown_height = shape->height - shape->band;
    survey->reach = reach_at(view, shape, survey->tilt, nearest);
    view->drop = fixed_div(survey->reach, nearest);
    if (tilt < 0) {
        view->arch = reach_at(view, shape, -tilt, nearest);
        const int64_t crown = (int64_t)survey->crown_height * FIXED_ONE;
        const Fixed skyline =
            (Fixed)square_root((uint64_t)(crown * crown + (int64_t)view->arch * view->arch));
        survey->crown_height = max_int(div_round(skyline - view->arch, FIXED_ONE), 1);
    }
}

Viewpoint viewpoint_make(const Shape *shape, const Camera *camera, Survey *survey) {
    const Shape drawn = applies(RULE_SOFT_CORNERS, shape, camera) ? stylized_shape(shape) : *shape;
    solid_make(&drawn, &survey->tables, &survey->solid);
    int tilt = camera->top ? 90 : camera->tilt;
    survey->yaw =
        applies(RULE_LEADING_PANEL, shape, camera) ? stylized_yaw(camera->yaw) : camera->yaw;
    Fixed sine = fixed_sin(survey->yaw);
    Fixed cosine = fixed_cos(survey->yaw);
    Viewpoint view = {
        .survey = survey,
        .camera = camera,
        .top = camera->top,
        .leans = camera->pitch != 0 || camera->roll != 0,
        .has_flat_rim = applies(RULE_FLAT_RIM, shape, camera),
        .yaw_sin = sine,
        .yaw_cos = cosine,
        .tilt_sin = fixed_sin(tilt),
        .tilt_cos = fixed_cos(tilt),
        .per_x = {2 * cosine / shape->width, 2 * sine / shape->depth},
        .per_nearness = {-2 * sine / shape->width, 2 * cosine / shape->depth},
    };
    if (view.leans) {
        view.turns = lean_turns(camera);
    }
    Fixed nearest = turn_rim(&view);
    if (applies(RULE_EVEN_WIDTH, shape, camera)) {
        narrow_view(&view, stylized_half_width(shape, survey->yaw));
    }

    bool sideways = abs(sine) > abs(cosine);
    bool spare_column = sideways && (shape->width + shape->depth) % 2 != 0;
    survey->axis.x = centre_of(ANCHOR_X, shape->width) + (spare_column ? FIXED_HALF : 0);
    if (camera->top) {
        survey->axis.y = centre_of(TOP_ANCHOR_Y, sideways ? shape->width : shape->depth);
        survey->band = survey->crown_height = survey->tilt = 0;
        survey->reach = min_int(shape->width, shape->depth) * FIXED_HALF;
        view.drop = FIXED_ONE;
    } else {
        look_from_side(&view, shape, nearest);
    }
    survey->sag = view.has_flat_rim ? stylized_sag(shape, survey->reach) : survey->reach;
    for (int i = 0; i < SPOKES; i++) {
        survey->spokes[i].y = fixed_mul(survey->spokes[i].y, view.drop);
    }
    return view;
}
