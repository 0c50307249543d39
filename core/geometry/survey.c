#include "core/geometry/survey.h"

#include <assert.h>
#include <string.h>

#include "core/base/lanes.h"
#include "core/geometry/edge.h"
#include "core/geometry/stylize.h"
#include "core/geometry/viewpoint.h"

enum { BISECTIONS = 13 };

static Place place_at(const Viewpoint *view, const Section *column, Fixed nearness) {
    return (Place){column->middle.u + fixed_mul(nearness, view->per_nearness.u),
                   column->middle.v + fixed_mul(nearness, view->per_nearness.v)};
}

static Fixed radius_at(const Viewpoint *view, const Section *column, Fixed nearness) {
    return solid_radius(&view->survey->solid, place_at(view, column, nearness));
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
    if (view->leans) {
        normal = lean_turn(&view->turns, normal);
    }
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

/* What the upright cap shows in one of its columns: the wall, or the crown at that altitude. */
static Sighting sight_upright(const Viewpoint *view, const Section *column, bool on_wall,
                              Fixed altitude) {
    const Waypoint *path = column->path;
    if (on_wall) {
        return sight(view, column, (Waypoint){path[0].nearness, FIXED_ONE, -1, 0});
    }
    int next = 1;
    while (next < column->last && path[next].altitude < altitude) {
        next++;
    }
    return sight(view, column, between(&path[next - 1], &path[next], altitude));
}

static Sighting blend(Sighting a, Sighting b, Fixed part) {
    const int way_round = wrap_int(b.around - a.around + TURN / 2, TURN) - TURN / 2;
    return (Sighting){fixed_lerp(a.level, b.level, part),
                      wrap_int(a.around + fixed_mul(way_round, part), TURN),
                      {fixed_lerp(a.normal.x, b.normal.x, part),
                       fixed_lerp(a.normal.y, b.normal.y, part),
                       fixed_lerp(a.normal.z, b.normal.z, part)}};
}

/* Each pixel lies between two of the upright cap's `count` columns. It is sighted as if the rim
 * were exactly where it is drawn, so that the crown's levels step with the band's. */
static void sight_leaning(const Viewpoint *view, int count, int x, Fixed exact_rim) {
    Survey *survey = view->survey;
    const Fixed rounding = survey->feet[x] * FIXED_ONE - exact_rim;
    for (int y = survey->tops[x]; y < survey->rims[x]; y++) {
        const Point upright = lean_undo(
            &survey->lean, (Point){x * FIXED_ONE + FIXED_HALF - survey->axis.x,
                                   y * FIXED_ONE + FIXED_HALF - survey->axis.y - rounding});
        const Fixed at =
            clamp_int(upright.x - survey->sections[0].x, 0, (count - 1) * FIXED_ONE - 1);
        const Section *pair = survey->sections + at / FIXED_ONE;
        const int row = survey->feet[x] - 1 - y;
        const bool on_wall = row < survey->band;
        Sighting *sighting = &survey->sightings[x][y];
        *sighting = blend(sight_upright(view, &pair[0], on_wall, -upright.y),
                          sight_upright(view, &pair[1], on_wall, -upright.y), at % FIXED_ONE);
        sighting->level = on_wall ? row * FIXED_ONE + FIXED_HALF : sighting->level;
    }
}

/* Follows each column of the upright cap. One that only grazes it is left out. */
static void find_outline(const Viewpoint *view, const Shape *shape, Outline *outline) {
    Survey *survey = view->survey;
    const int first = (survey->axis.x - view->half_width + FIXED_ONE * 3 / 4) / FIXED_ONE;
    const int count = 2 * (survey->axis.x - first * FIXED_ONE) / FIXED_ONE;
    assert(first > 0 && count > 1 && first + count < CANVAS_SIZE);
    outline->first = first;
    outline->count = count;
    Section *columns = survey->sections;
    Fixed nears[CANVAS_SIZE];
    for (int i = 0; i < count; i++) {
        columns[i].x = (first + i) * FIXED_ONE + FIXED_HALF - survey->axis.x;
        columns[i].middle =
            (Place){fixed_mul(columns[i].x, view->per_x.u), fixed_mul(columns[i].x, view->per_x.v)};
    }
    find_near_rim(view, columns, count, nears);
    for (int i = 0; i < count; i++) {
        const Fixed far = -nears[count - 1 - i]; /* the plan is the same when turned half round */
        const Fixed drop = fixed_mul(nears[i], view->drop);
        const Pull pull = view->has_flat_rim
                              ? stylized_pull(shape, survey->reach,
                                              fixed_div(columns[i].x, view->half_width), drop)
                              : (Pull){0, 0};
        Fixed altitude = -far;
        if (!view->top) {
            follow_column(view, nears[i], far, pull, &columns[i]);
            altitude = columns[i].path[columns[i].last].altitude;
            if (abs(columns[i].x) <= FIXED_HALF) { /* a sharp peak can fall between columns */
                altitude = max_int(altitude, (survey->band + survey->crown_height) * FIXED_ONE);
            }
        }
        outline->rims[i] = outline->bottoms[i] = survey->axis.y + drop + pull.rim;
        outline->tops[i] = survey->axis.y - altitude;
    }
}

/* Sets the survey's rows. False if they leave the canvas no room for the outline. */
static bool round_outline(const Viewpoint *view, const Outline *outline) {
    Survey *survey = view->survey;
    const bool leans = lean_shows(&survey->lean);
    const int count = outline->count;
    memset(survey->rims, 0, sizeof survey->rims);
    memset(survey->tops, 0, sizeof survey->tops);
    memset(survey->feet, 0, sizeof survey->feet);
    int *tops = survey->tops + outline->first;
    int *rims = survey->rims + outline->first;
    int *feet = survey->feet + outline->first;
    /* A straight rim has even steps already. */
    (leans && survey->sag == 0 ? edge_round_plainly : edge_round)(outline->rims, count, feet);
    if (view->has_flat_rim) {
        edge_ease(feet, count);
    }
    Fixed heights[CANVAS_SIZE]; /* above the foot of the canvas */
    for (int i = 0; i < count; i++) {
        heights[i] = CANVAS_SIZE * FIXED_ONE - outline->tops[i];
    }
    edge_round(heights, count, tops);
    if (survey->lean.slope != 0) { /* the raised end of a flat top would be a bump */
        edge_remove_bump(tops, count, 4);
    } else if (!view->top && shape_follows(&survey->solid.shape, RULE_LEVEL_RIM)) {
        edge_remove_nub(tops, count);
    }
    bool fits = true;
    for (int i = 0; i < count; i++) {
        const int overhang = div_round(outline->rims[i] - outline->bottoms[i], FIXED_ONE);
        rims[i] = feet[i] - max_int(overhang, 0);
        tops[i] = min_int(CANVAS_SIZE - tops[i], rims[i] - (leans ? 2 : max_int(survey->band, 1)));
        fits = fits && tops[i] > 0 && feet[i] < CANVAS_SIZE;
    }
    return fits;
}

/* False if the cap leans too far for the canvas. */
static bool try_survey(const Shape *shape, const Camera *camera, Survey *survey) {
    const Viewpoint view = viewpoint_make(shape, camera, survey);
    if (!view.top && survey->reach > MAX_REACH * FIXED_ONE) {
        return false;
    }
    Outline upright, leaning;
    find_outline(&view, shape, &upright);
    survey->lean = (Lean){0};
    if (view.leans && !view.top) {
        const Fixed band_top = survey->band * FIXED_ONE - survey->reach + survey->sag;
        survey->lean = lean_make(lean_rightward(camera, survey->yaw), view.arch, upright.count,
                                 survey->band, band_top);
    }
    const bool leans = lean_shows(&survey->lean);
    const Outline *outline = leans ? &leaning : &upright;
    if ((leans && !lean_outline(&survey->lean, survey->axis, survey->band, &upright, &leaning)) ||
        !round_outline(&view, outline)) {
        return false;
    }
    for (int i = 0, x = outline->first; i < outline->count; i++, x++) {
        if (leans) {
            sight_leaning(&view, upright.count, x, outline->rims[i]);
        } else if (view.top) {
            sight_from_top(&view, &survey->sections[i], x);
        } else {
            sight_from_side(&view, &survey->sections[i], x);
        }
    }
    return true;
}

void survey_make(const Shape *shape, const Camera *camera, Survey *survey) {
    enum { PARTS = 10 };
    assert(shape_is_valid(shape) && camera_is_valid(camera));
    Camera eased = *camera;
    for (int parts = PARTS; !try_survey(shape, &eased, survey); parts--) {
        assert(parts > 0); /* an upright cap always fits */
        eased.pitch = camera->pitch * (parts - 1) / PARTS;
        eased.roll = camera->roll * (parts - 1) / PARTS;
    }
}
