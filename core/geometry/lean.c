#include "core/geometry/lean.h"

int lean_forward(const Camera *camera, int yaw) {
    return div_round(-camera->pitch * fixed_cos(yaw) - camera->roll * fixed_sin(yaw), FIXED_ONE);
}

int lean_rightward(const Camera *camera, int yaw) {
    return div_round(camera->roll * fixed_cos(yaw) - camera->pitch * fixed_sin(yaw), FIXED_ONE);
}

/* The nearest slope that cuts the rim into an odd number of equal treads, so that there is no stub
 * at either end and no step through the middle motif. Fewer treads are a little preferred. */
static Fixed even_slope(Fixed slope, int columns) {
    const int steps_each_side = (slope * columns / 2 - FIXED_ONE / 10) / FIXED_ONE;
    const Fixed even = (2 * steps_each_side + 1) * FIXED_ONE / columns;
    return steps_each_side > 0 ? even : min_int(slope, even);
}

Lean lean_make(int rightward, Fixed arch, int columns, int band, Fixed band_top) {
    const Fixed sine = fixed_sin(abs(rightward));
    const Fixed cosine = fixed_cos(rightward);
    const Fixed shear = fixed_mul(sine, cosine);
    const int sign = rightward < 0 ? -1 : 1;
    /* A wall that would move by a pixel or so stays upright, or it would only lose its corners. */
    const bool is_low = band * shear < FIXED_ONE * 3 / 2;
    return (Lean){.shear = sign * shear,
                  .upright = is_low ? max_int(band_top, 1) : 0,
                  .slope = -sign * even_slope(fixed_div(sine, cosine), columns),
                  .arch = arch,
                  .half_width = columns * FIXED_HALF};
}

/* Half as curved as is true, or the ends of the rim would hang like fangs. */
static Fixed arch_at(const Lean *lean, Fixed x) {
    const Fixed across = min_int(fixed_div(abs(x), lean->half_width), FIXED_ONE);
    return fixed_mul(lean->arch, FIXED_ONE - fixed_mul(across, across) / 2);
}

static Fixed shift_at(const Lean *lean, Fixed y) {
    return fixed_mul(lean->shear, lean->upright != 0 ? max_int(-y - lean->upright, 0) : -y);
}

Point lean_move(const Lean *lean, Point upright) {
    const Fixed x = upright.x + shift_at(lean, upright.y);
    return (Point){x, upright.y - arch_at(lean, x) - fixed_mul(lean->slope, x)};
}

Point lean_undo(const Lean *lean, Point seen) {
    const Fixed y = seen.y + arch_at(lean, seen.x) + fixed_mul(lean->slope, seen.x);
    return (Point){seen.x - shift_at(lean, y), y};
}

LeanTurns lean_turns(const Camera *camera) {
    return (LeanTurns){fixed_sin(camera->pitch), fixed_cos(camera->pitch), fixed_sin(camera->roll),
                       fixed_cos(camera->roll)};
}

Vector lean_turn(const LeanTurns *turns, Vector vector) {
    const Fixed up = fixed_mul(vector.y, turns->pitch_cos) + fixed_mul(vector.z, turns->pitch_sin);
    return (Vector){fixed_mul(vector.x, turns->roll_cos) + fixed_mul(up, turns->roll_sin),
                    fixed_mul(up, turns->roll_cos) - fixed_mul(vector.x, turns->roll_sin),
                    fixed_mul(vector.z, turns->pitch_cos) - fixed_mul(vector.y, turns->pitch_sin)};
}

/* A lean may throw an outline this far off the canvas, which is then refused. */
enum { MARGIN = CANVAS_SIZE, SPAN = CANVAS_SIZE + 2 * MARGIN, NOWHERE = -SPAN * FIXED_ONE };

/* Follows the upright outline, and notes where its leaning image crosses each column. */
typedef struct {
    const Lean *lean;
    Point axis, last;
    Fixed tops[SPAN], bottoms[SPAN], rims[SPAN];
} Tracer;

static Point moved(const Tracer *tracer, Point point) {
    const Point axis = tracer->axis;
    const Point seen = lean_move(tracer->lean, (Point){point.x - axis.x, point.y - axis.y});
    return (Point){seen.x + axis.x + MARGIN * FIXED_ONE, seen.y + axis.y};
}

static void trace_to(Tracer *tracer, Point point, bool is_rim) {
    const Point next = moved(tracer, point);
    const Point left = next.x < tracer->last.x ? next : tracer->last;
    const Point right = next.x < tracer->last.x ? tracer->last : next;
    for (int x = div_up(left.x - FIXED_HALF, FIXED_ONE);
         left.x < right.x && x * FIXED_ONE + FIXED_HALF <= right.x; x++) {
        const Fixed part = fixed_div(x * FIXED_ONE + FIXED_HALF - left.x, right.x - left.x);
        const Fixed y = fixed_lerp(left.y, right.y, part);
        tracer->tops[x] = min_int(tracer->tops[x], y);
        tracer->bottoms[x] = max_int(tracer->bottoms[x], y);
        tracer->rims[x] = is_rim ? max_int(tracer->rims[x], y) : tracer->rims[x];
    }
    tracer->last = next;
}

/* Along the rim from the left, up the wall, back over the crown, and down. */
static void trace(Tracer *tracer, const Outline *upright, int band) {
    const int last = upright->count - 1;
    const Point left = {upright->first * FIXED_ONE, upright->rims[0]};
    const Point right = {left.x + upright->count * FIXED_ONE, upright->rims[last]};
    tracer->last = moved(tracer, left);
    for (int i = 0; i <= last; i++) {
        trace_to(tracer, (Point){left.x + i * FIXED_ONE + FIXED_HALF, upright->rims[i]}, true);
    }
    trace_to(tracer, right, true);
    trace_to(tracer, (Point){right.x, right.y - band * FIXED_ONE}, false);
    for (int i = last; i >= 0; i--) {
        trace_to(tracer, (Point){left.x + i * FIXED_ONE + FIXED_HALF, upright->tops[i]}, false);
    }
    trace_to(tracer, (Point){left.x, left.y - band * FIXED_ONE}, false);
    trace_to(tracer, left, false);
}

/* A column that only grazes the cap would be a spike. */
static bool has_cloth(const Tracer *tracer, int x) {
    const Fixed least = tracer->lean->upright != 0 ? FIXED_ONE * 3 / 2 : 3 * FIXED_ONE;
    return tracer->bottoms[x] - tracer->tops[x] >= least;
}

static void extend_rim(Tracer *tracer) {
    Fixed *rims = tracer->rims;
    for (int x = SPAN / 2; x + 1 < SPAN; x++) {
        rims[x + 1] = rims[x + 1] != NOWHERE ? rims[x + 1] : rims[x] - tracer->lean->slope;
    }
    for (int x = SPAN / 2; x > 0; x--) {
        rims[x - 1] = rims[x - 1] != NOWHERE ? rims[x - 1] : rims[x] + tracer->lean->slope;
    }
}

bool lean_outline(const Lean *lean, Point axis, int band, const Outline *upright,
                  Outline *leaning) {
    Tracer tracer = {.lean = lean, .axis = axis};
    for (int x = 0; x < SPAN; x++) {
        tracer.tops[x] = -NOWHERE;
        tracer.bottoms[x] = tracer.rims[x] = NOWHERE;
    }
    trace(&tracer, upright, band);
    if (tracer.rims[SPAN / 2] == NOWHERE) {
        return false;
    }
    extend_rim(&tracer);
    int first = SPAN / 2, end = first + 1;
    while (has_cloth(&tracer, first - 1)) {
        first--;
    }
    while (has_cloth(&tracer, end)) {
        end++;
    }
    leaning->first = first - MARGIN;
    leaning->count = end - first;
    if (leaning->first < 1 || end - MARGIN > CANVAS_SIZE - 1) {
        return false;
    }
    for (int i = 0; i < leaning->count; i++) {
        leaning->tops[i] = tracer.tops[first + i];
        leaning->bottoms[i] = tracer.bottoms[first + i];
        leaning->rims[i] = tracer.rims[first + i];
    }
    return true;
}
