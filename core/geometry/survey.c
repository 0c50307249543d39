#include "core/geometry/survey.h"

#include <assert.h>
#include <string.h>

#include "core/base/lanes.h"
#include "core/geometry/edge.h"
#include "core/geometry/stylize.h"

enum { BISECTIONS = 13 };

typedef struct {
    Survey *survey;
    bool top;
    bool has_flat_rim;
    Fixed yaw_sin, yaw_cos, tilt_sin, tilt_cos;
    Place per_x, per_nearness; /* a pixel's step in the plan */
    Fixed drop;                /* rows down the screen for each pixel of nearness */
    Fixed half_width;          /* on screen */
    Fixed ridge;               /* the nearness of each column's highest point, over its x */
} Viewpoint;

static Place place_at(const Viewpoint *view, const Section *column, Fixed nearness) {
    return (Place){column->middle.u + fixed_mul(nearness, view->per_nearness.u),
                   column->middle.v + fixed_mul(nearness, view->per_nearness.v)};
}

static Fixed radius_at(const Viewpoint *view, const Section *column, Fixed nearness) {
    return solid_radius(&view->survey->solid, place_at(view, column, nearness));
}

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

static Viewpoint set_up_view(const Shape *shape, const Camera *camera, Survey *survey) {
    int tilt = camera->top ? 90 : camera->tilt;
    survey->yaw =
        applies(RULE_LEADING_PANEL, shape, camera) ? stylized_yaw(camera->yaw) : camera->yaw;
    Fixed sine = fixed_sin(survey->yaw);
    Fixed cosine = fixed_cos(survey->yaw);
    Viewpoint view = {
        .survey = survey,
        .top = camera->top,
        .has_flat_rim = applies(RULE_FLAT_RIM, shape, camera),
        .yaw_sin = sine,
        .yaw_cos = cosine,
        .tilt_sin = fixed_sin(tilt),
        .tilt_cos = fixed_cos(tilt),
        .per_x = {2 * cosine / shape->width, 2 * sine / shape->depth},
        .per_nearness = {-2 * sine / shape->width, 2 * cosine / shape->depth},
    };
    Fixed nearest = turn_rim(&view);
    if (applies(RULE_EVEN_WIDTH, shape, camera)) {
        narrow_view(&view, stylized_half_width(shape, survey->yaw));
    }

    bool sideways = abs(sine) > abs(cosine);
    bool spare_column = sideways && (shape->width + shape->depth) % 2 != 0;
    survey->axis.x = centre_of(ANCHOR_X, shape->width) + (spare_column ? FIXED_HALF : 0);
    if (camera->top) {
        survey->axis.y = centre_of(TOP_ANCHOR_Y, sideways ? shape->width : shape->depth);
        survey->band = survey->crown_height = 0;
        survey->reach = min_int(shape->width, shape->depth) * FIXED_HALF;
        view.drop = FIXED_ONE;
    } else {
        /* The rim drops by whole rows, or its lowest row would be a stub. */
        survey->axis.y = ANCHOR_Y * FIXED_ONE;
        survey->band = shape->band;
        survey->crown_height = shape->height - shape->band;
        const Fixed reach =
            view.has_flat_rim ? stylized_reach(shape, tilt) : fixed_mul(nearest, view.tilt_sin);
        survey->reach = div_round(reach, FIXED_ONE) * FIXED_ONE;
        view.drop = fixed_div(survey->reach, nearest);
    }
    survey->sag = view.has_flat_rim ? stylized_sag(shape, survey->reach) : survey->reach;
    for (int i = 0; i < SPOKES; i++) {
        survey->spokes[i].y = fixed_mul(survey->spokes[i].y, view.drop);
    }
    return view;
}

/* The nearness at which each column meets the near rim. They are bisected side by side, so that no
 * step waits for the one before it. */
HOT_LOOP static void find_near_rim(const Viewpoint *view, const Section *columns, int count,
                                   Fixed *nears) {
    for (int i = 0; i < count; i++) {
        nears[i] = fixed_mul(columns[i].x, view->ridge);
    }
    for (int halvings = 1; halvings <= BISECTIONS; halvings++) {
        const Fixed step = 64 * FIXED_ONE >> halvings;
        for (int i = 0; i < count; i++) {
            nears[i] += step * (radius_at(view, &columns[i], nears[i] + step) <= FIXED_ONE);
        }
    }
}

static Waypoint waypoint_at(const Viewpoint *view, Fixed nearness, Fixed radius) {
    const Survey *survey = view->survey;
    Fixed lift = solid_lift(&survey->solid, radius);
    Fixed height = survey->band * FIXED_ONE + survey->crown_height * lift;
    return (Waypoint){nearness, radius, lift, height - fixed_mul(nearness, view->drop)};
}

/* Steps shorten toward the rim, where the surface is steepest. */
HOT_LOOP static void follow_column(const Viewpoint *view, Fixed near, Fixed far, Pull pull,
                                   Section *column) {
    Fixed ridge = fixed_mul(column->x, view->ridge);
    column->path[0] = waypoint_at(view, near, FIXED_ONE);
    column->path[0].altitude -= pull.rim;
    column->last = 0;
#pragma GCC unroll 32
    for (int i = 1; i < PATH_POINTS; i++) {
        int from_rim = min_int(i, 2 * SLOPE_STEPS - i);
        Fixed part = from_rim * from_rim * (FIXED_ONE / (SLOPE_STEPS * SLOPE_STEPS));
        Fixed nearness = fixed_lerp(i < SLOPE_STEPS ? near : far, ridge, part);
        Fixed radius = from_rim == 0 ? FIXED_ONE : radius_at(view, column, nearness);
        column->path[i] = waypoint_at(view, nearness, radius);
        column->path[i].altitude -=
            i < SLOPE_STEPS ? fixed_lerp(pull.rim, pull.ridge, part) : pull.ridge;
        if (column->path[i].altitude > column->path[column->last].altitude) {
            column->last = i;
        } else if (i > SLOPE_STEPS) {
            break;
        }
    }
}

static Vector as_seen(const Viewpoint *view, Vector normal) {
    const Fixed right = fixed_mul(normal.x, view->yaw_cos) + fixed_mul(normal.z, view->yaw_sin);
    const Fixed toward = fixed_mul(normal.z, view->yaw_cos) - fixed_mul(normal.x, view->yaw_sin);
    if (view->tilt_cos == FIXED_ONE) {
        return (Vector){right, normal.y, toward};
    }
    return (Vector){right, fixed_mul(normal.y, view->tilt_cos) - fixed_mul(toward, view->tilt_sin),
                    fixed_mul(normal.y, view->tilt_sin) + fixed_mul(toward, view->tilt_cos)};
}

static Sighting sight(const Viewpoint *view, const Section *column, Waypoint point) {
    const Solid *solid = &view->survey->solid;
    const Place place = place_at(view, column, point.nearness);
    return (Sighting){
        .level = survey_level(view->survey, point.radius, point.lift),
        .around = solid_around(solid, place),
        .normal = as_seen(view, solid_normal(solid, place, point.radius, point.lift)),
    };
}

HOT_LOOP static void sight_from_top(const Viewpoint *view, const Section *column, int x) {
    Survey *survey = view->survey;
    for (int y = survey->tops[x]; y < survey->rims[x]; y++) {
        Fixed nearness = y * FIXED_ONE + FIXED_HALF - survey->axis.y;
        Waypoint point = waypoint_at(view, nearness, radius_at(view, column, nearness));
        survey->sightings[x][y] = sight(view, column, point);
    }
}

static Waypoint between(const Waypoint *low, const Waypoint *high, Fixed altitude) {
    if (altitude <= low->altitude || altitude >= high->altitude) {
        return altitude <= low->altitude ? *low : *high;
    }
    Fixed part = fixed_div(altitude - low->altitude, high->altitude - low->altitude);
    return (Waypoint){fixed_lerp(low->nearness, high->nearness, part),
                      fixed_lerp(low->radius, high->radius, part),
                      fixed_lerp(low->lift, high->lift, part), altitude};
}

HOT_LOOP static void sight_from_side(const Viewpoint *view, const Section *column, int x) {
    Survey *survey = view->survey;
    const Waypoint *path = column->path;
    Sighting wall = sight(view, column, (Waypoint){path[0].nearness, FIXED_ONE, -1, 0});
    int y = survey->rims[x] - 1;
    for (int row = 0; row < survey->band; row++, y--) {
        wall.level = row * FIXED_ONE + FIXED_HALF;
        survey->sightings[x][y] = wall;
    }
    for (int next = 1; y >= survey->tops[x]; y--) {
        Fixed altitude = survey->axis.y - y * FIXED_ONE - FIXED_HALF;
        while (next < column->last && path[next].altitude < altitude) {
            next++;
        }
        Waypoint point = between(&path[next - 1], &path[next], altitude);
        survey->sightings[x][y] = sight(view, column, point);
    }
}

void survey_make(const Shape *shape, const Camera *camera, Survey *survey) {
    assert(shape_is_valid(shape) && camera_is_valid(camera));
    const Shape drawn = applies(RULE_SOFT_CORNERS, shape, camera) ? stylized_shape(shape) : *shape;
    solid_make(&drawn, &survey->tables, &survey->solid);
    const Viewpoint view = set_up_view(shape, camera, survey);

    /* A column that only grazes the cap is left out. */
    int first = (survey->axis.x - view.half_width + FIXED_ONE * 3 / 4) / FIXED_ONE;
    int count = 2 * (survey->axis.x - first * FIXED_ONE) / FIXED_ONE;
    Section *columns = survey->sections;
    Fixed nears[CANVAS_SIZE];
    for (int i = 0; i < count; i++) {
        columns[i].x = (first + i) * FIXED_ONE + FIXED_HALF - survey->axis.x;
        columns[i].middle =
            (Place){fixed_mul(columns[i].x, view.per_x.u), fixed_mul(columns[i].x, view.per_x.v)};
    }
    find_near_rim(&view, columns, count, nears);

    /* Both edges are measured outward from the far side of the canvas, to be positive. */
    Fixed lower[CANVAS_SIZE];
    Fixed upper[CANVAS_SIZE];
    for (int i = 0; i < count; i++) {
        Fixed far = -nears[count - 1 - i]; /* the plan is the same when turned half round */
        Fixed altitude = -far;
        const Fixed drop = fixed_mul(nears[i], view.drop);
        Pull pull = {0, 0};
        if (!view.top) {
            if (view.has_flat_rim) {
                const Fixed across = fixed_div(columns[i].x, view.half_width);
                pull = stylized_pull(shape, survey->reach, across, drop);
            }
            follow_column(&view, nears[i], far, pull, &columns[i]);
            altitude = columns[i].path[columns[i].last].altitude;
            if (abs(columns[i].x) <= FIXED_HALF) { /* a sharp peak can fall between columns */
                altitude = max_int(altitude, shape->height * FIXED_ONE);
            }
        }
        lower[i] = survey->axis.y + drop + pull.rim;
        upper[i] = CANVAS_SIZE * FIXED_ONE - survey->axis.y + altitude;
    }

    memset(survey->rims, 0, sizeof survey->rims);
    memset(survey->tops, 0, sizeof survey->tops);
    edge_round(lower, count, survey->rims + first);
    if (view.has_flat_rim) {
        edge_ease(survey->rims + first, count);
    }
    edge_round(upper, count, survey->tops + first);
    for (int i = 0, x = first; i < count; i++, x++) {
        int least_rows = max_int(survey->band, 1);
        survey->tops[x] = min_int(CANVAS_SIZE - survey->tops[x], survey->rims[x] - least_rows);
        if (view.top) {
            sight_from_top(&view, &columns[i], x);
        } else {
            sight_from_side(&view, &columns[i], x);
        }
    }
}
