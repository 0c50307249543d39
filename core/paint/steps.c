#include "core/paint/steps.h"

enum { FURTHEST_MOVE = 4 }; /* in columns */

bool band_is_stepped(const Canvas *canvas) {
    const Projection *projection = canvas->projection;
    return shape_follows(&projection->shape, RULE_STEPPED_BAND) && projection->band > 0 &&
           (projection->sag > 0 || lean_shows(&projection->lean));
}

typedef struct {
    const uint8_t *rim;
    uint64_t bound;
    int lowest;              /* the most that the hem lets a column move down */
    int shifts[CANVAS_SIZE]; /* rows down, -1 to 1 */
} Stairs;

static int tread(const Stairs *stairs, int x) {
    return stairs->rim[x] + stairs->shifts[x];
}

/* Moves the step that is just before column `from` to just before column `to`, if the columns
 * between can follow it and no step is there yet. */
static bool move_step(Stairs *stairs, int from, int to) {
    if (to < 1 || to >= CANVAS_SIZE || (stairs->bound >> to & 1) ||
        (stairs->rim[to - 1] != 0 && stairs->rim[to] != 0 &&
         tread(stairs, to - 1) != tread(stairs, to))) {
        return false;
    }
    const int wanted = tread(stairs, to > from ? from - 1 : from);
    for (int x = min_int(from, to); x < max_int(from, to); x++) {
        const int shift = wanted - stairs->rim[x];
        if (stairs->rim[x] == 0 || stairs->shifts[x] != 0 || shift < -1 || shift > stairs->lowest) {
            return false;
        }
    }
    for (int x = min_int(from, to); x < max_int(from, to); x++) {
        stairs->shifts[x] = wanted - stairs->rim[x];
    }
    return true;
}

/* From the axis outward, so that both sides step alike. */
static void plan_side(Stairs *stairs, int start, int outward) {
    for (int x = start; stairs->rim[x - 1] != 0 && stairs->rim[x] != 0; x += outward) {
        bool tears = (stairs->bound >> x & 1) && tread(stairs, x - 1) != tread(stairs, x);
        for (int far = 1; tears && far <= FURTHEST_MOVE; far++) {
            tears = !move_step(stairs, x, x + far * outward) &&
                    !move_step(stairs, x, x - far * outward);
        }
    }
}

/* A band that would climb by one row only, near its ends, stays level behind the hem. */
static void plan_level(Stairs *stairs, Rect bounds) {
    for (int x = bounds.x; x < bounds.x + bounds.w; x++) {
        stairs->shifts[x] = stairs->rim[x] < bounds.y + bounds.h;
    }
}

static void copy_pixel(Mask *mask, int x, int from, int to) {
    const uint64_t bit = UINT64_C(1) << x;
    mask->rows[to] = (mask->rows[to] & ~bit) | (mask->rows[from] & bit);
}

/* The crown's first row goes with the band, since it is often a line that edges it. */
static void shift_column(Canvas *canvas, int x, int shift, Mask *raised) {
    const Silhouette *cloth = &canvas->projection->cloth;
    const int hem = cloth->rim[x] - canvas_hem(canvas);
    const int top = cloth->rim[x] - min_int(canvas->projection->band + 2, cloth->height[x]);
    /* A hem of one row is never covered. */
    for (int i = shift > 0 && canvas_hem(canvas) == 1; i < hem - top; i++) {
        const int to = shift > 0 ? hem - i : top + i;
        canvas->sprite->slots[to][x] = canvas->sprite->slots[to - shift][x];
        copy_pixel(&canvas->stitched, x, to - shift, to);
        copy_pixel(raised, x, to - shift, to);
    }
}

void step_band(Canvas *canvas, Mask *raised) {
    const Projection *projection = canvas->projection;
    /* Only a column that has the whole band can move. */
    uint8_t rims[CANVAS_SIZE];
    for (int x = 0; x < CANVAS_SIZE; x++) {
        const bool is_whole = projection->cloth.rim[x] == projection->feet[x] &&
                              projection->cloth.height[x] >= projection->band;
        rims[x] = is_whole ? projection->feet[x] : 0;
    }
    Stairs stairs = {rims, canvas->bound, canvas_hem(canvas) > 1, {0}};
    if (projection->sag == FIXED_ONE && !lean_shows(&projection->lean)) {
        plan_level(&stairs, projection->cloth.bounds);
    } else {
        plan_side(&stairs, projection->axis.x / FIXED_ONE + 1, 1);
        plan_side(&stairs, projection->axis.x / FIXED_ONE, -1);
    }
    for (int x = 0; x < CANVAS_SIZE; x++) {
        if (stairs.shifts[x] != 0) {
            shift_column(canvas, x, stairs.shifts[x], raised);
        }
    }
}
