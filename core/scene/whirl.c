/* A whirl is a pattern that a turn maps onto itself and no mirror does. Its twist is measured for
 * each ink in each disc round the axis, so that neither another ink nor a calm edge can hide it:
 *
 *     twist = (pixels that miss under the best mirror - those under the best turn)
 *             / sqrt(the ink's pixels in the disc * all pixels in the disc)
 *
 * The root weighs a few thin hooks about as much as many broad ones. All of this decides released
 * pixels, and so cannot be tuned any more. */
#include "core/scene/whirl.h"

#include <assert.h>
#include <string.h>

#include "core/scene/island.h"

enum {
    /* In thousandths. Chosen by eye, on the safe side: most caps just above it are harmless. */
    WHIRL_TWIST = 170,
    TINY_WHIRL_TWIST = 120, /* up to TINY_WIDTH, where one pixel makes a hook */
    TINY_WIDTH = 16,
    WHEEL_TWIST = 180,         /* a swastika of thin lines has 210 */
    HUBLESS_WHEEL_TWIST = 420, /* the four peppers of Chust have less */
    LEAST_FIGURE = 8,          /* pixels: four arms with a hook on each */
    RINGS = CANVAS_SIZE,
    STEP = 45,
};

/* Matrices, in 256ths. */
typedef struct {
    int xx, xy, yx, yy;
} Symmetry;

enum { UNIT = 256, MIRRORS = 4, SYMMETRIES = 8 };

static const Symmetry SYMMETRY[SYMMETRIES] = {
    /* The mirrors of the pixel grid */
    {-UNIT, 0, 0, UNIT},
    {UNIT, 0, 0, -UNIT},
    {0, UNIT, UNIT, 0},
    {0, -UNIT, -UNIT, 0},
    /* A quarter, a third and a fifth of a turn */
    {0, -UNIT, UNIT, 0},
    {-128, -222, 222, -128},
    {79, -243, 243, 79},
    /* Half a turn, which counts only on a squashed cap */
    {-UNIT, 0, 0, -UNIT},
};

/* A top view, without its light. */
typedef struct {
    Sprite sprite;
    Rect bounds;
    bool is_tiny;
    int symmetries;                          /* how many of them count */
    int axis_x, axis_y;                      /* in half pixels */
    Mask cloth, inside;                      /* the second without the rim */
    uint8_t rings[CANVAS_SIZE][CANVAS_SIZE]; /* [y][x]: whole pixels from the axis */
    int areas[RINGS];                        /* of the cloth in each ring */
} Top;

static int area_of(const Mask *mask) {
    int area = 0;
    for (int y = 0; y < CANVAS_SIZE; y++) {
        area += mask->rows[y] != 0 ? bits_count(mask->rows[y]) : 0;
    }
    return area;
}

static void find_rings(Top *top) {
    memset(top->areas, 0, sizeof top->areas);
    int ring = 0;
    for (int y = top->bounds.y; y < top->bounds.y + top->bounds.h; y++) {
        for (uint64_t left = top->cloth.rows[y]; left != 0;) {
            const int x = bits_take(&left);
            const int dx = 2 * x + 1 - top->axis_x, dy = 2 * y + 1 - top->axis_y;
            const int squared = (dx * dx + dy * dy) / 4;
            while (ring * ring > squared) {
                ring--;
            }
            while ((ring + 1) * (ring + 1) <= squared) {
                ring++;
            }
            top->rings[y][x] = (uint8_t)ring;
            top->areas[ring]++;
        }
    }
}

static void draw_top(const Hat *hat, const Projection *projection, Top *top) {
    assert(projection->camera.top);
    sprite_draw(hat, projection, &(SpriteOptions){.flat = true}, &top->sprite);
    top->is_tiny = hat->shape.width <= TINY_WIDTH;
    top->bounds = projection->cloth.bounds;
    /* Any oval that is turned has a half turn and no mirror. But a squashed wheel has no other. */
    const bool is_squashed = hat->shape.depth != shape_default_depth(hat->shape.width);
    top->symmetries = is_squashed ? SYMMETRIES : SYMMETRIES - 1;
    top->axis_x = projection->axis.x / FIXED_HALF;
    top->axis_y = projection->axis.y / FIXED_HALF;
    top->cloth = projection_between(projection, 0, projection->levels);
    top->inside = mask_shrunk(&top->cloth);
    find_rings(top);
}

/* Whether the pixel's image lies on the cloth but outside `figures`. */
static bool misses(const Top *top, const Mask *figures, const Symmetry *by, int x, int y) {
    const int dx = 2 * x + 1 - top->axis_x;
    const int dy = 2 * y + 1 - top->axis_y;
    const int to_x = (by->xx * dx + by->xy * dy + top->axis_x * UNIT) / (2 * UNIT);
    const int to_y = (by->yx * dx + by->yy * dy + top->axis_y * UNIT) / (2 * UNIT);
    return mask_has(&top->cloth, to_x, to_y) && !mask_has(figures, to_x, to_y);
}

typedef struct {
    int area;
    int misses[SYMMETRIES];
} Counts;

static int least_of(const int *values, int count) {
    int least = values[0];
    for (int i = 1; i < count; i++) {
        least = min_int(least, values[i]);
    }
    return least;
}

static int disc_twist(const Top *top, const Counts *disc, int cloth_area) {
    const int figure = min_int(disc->area, cloth_area - disc->area); /* the rest is its ground */
    const int mirrored = least_of(disc->misses, MIRRORS);
    const int turned = least_of(disc->misses + MIRRORS, top->symmetries - MIRRORS);
    if (figure < LEAST_FIGURE || 2 * mirrored <= turned) {
        return 0;
    }
    return 1000 * (mirrored - turned / 2) /
           (int)square_root((uint64_t)figure * (uint64_t)cloth_area);
}

static int twist_of(const Top *top, const Mask *figures) {
    if (area_of(figures) < LEAST_FIGURE) {
        return 0;
    }
    Counts rings[RINGS] = {{0}};
    for (int y = top->bounds.y; y < top->bounds.y + top->bounds.h; y++) {
        for (uint64_t left = figures->rows[y]; left != 0;) {
            const int x = bits_take(&left);
            Counts *ring = &rings[top->rings[y][x]];
            ring->area++;
            for (int i = 0; i < top->symmetries; i++) {
                ring->misses[i] += misses(top, figures, &SYMMETRY[i], x, y);
            }
        }
    }
    Counts disc = {0};
    int twist = 0;
    for (int r = 0, cloth_area = 0; r < RINGS && (r == 0 || top->areas[r] > 0); r++) {
        cloth_area += top->areas[r];
        disc.area += rings[r].area;
        for (int i = 0; i < top->symmetries; i++) {
            disc.misses[i] += rings[r].misses[i];
        }
        twist = max_int(twist, disc_twist(top, &disc, cloth_area));
    }
    return twist;
}

static bool surrounds_axis(const Top *top, Rect box) {
    return 2 * box.x < top->axis_x && top->axis_x < 2 * (box.x + box.w) &&
           2 * box.y < top->axis_y && top->axis_y < 2 * (box.y + box.h);
}

/* Of the figures that surround the axis, and of those that stand round them. */
typedef struct {
    int middle, outer;
} Twists;

/* Raises `twists` to those of `ink`, and returns the pixels that counted. A bead or a rosette
 * points nowhere, and counts only on a tiny cap, where four of them leave hooks of cloth between
 * them. */
static Mask measure_ink(const Top *top, Mask ink, Twists *twists) {
    Mask rim = ink;
    mask_cut(&rim, &top->inside);
    if (2 * area_of(&rim) > area_of(&top->cloth) - area_of(&top->inside)) {
        mask_keep(&ink, &top->inside); /* a border only follows the cap's outline */
    }
    Mask middle = {0}, outer = {0};
    for (int y = top->bounds.y; y < top->bounds.y + top->bounds.h; y++) {
        while (ink.rows[y] != 0) {
            Island island;
            island_take(&ink, y, &island);
            if (surrounds_axis(top, island.bounds)) {
                mask_join(&middle, &island.pixels);
            } else if (!island_is_round(&island) || (top->is_tiny && island.bounds.w > 1)) {
                mask_join(&outer, &island.pixels);
            }
        }
    }
    twists->middle = max_int(twists->middle, twist_of(top, &middle));
    twists->outer = max_int(twists->outer, twist_of(top, &outer));
    mask_join(&middle, &outer);
    return middle;
}

/* Takes the pixels of that slot from `rest`. */
static Mask take_ink(const Top *top, Mask *rest, int slot) {
    Mask ink = {0};
    for (int y = top->bounds.y; y < top->bounds.y + top->bounds.h; y++) {
        for (uint64_t left = rest->rows[y]; left != 0;) {
            const int x = bits_take(&left);
            ink.rows[y] |= (uint64_t)(top->sprite.slots[y][x] == slot) << x;
        }
    }
    mask_cut(rest, &ink);
    return ink;
}

/* The most of all the ornament together, as it looks in threads of one colour, or of any ink. */
static Twists measure_top(const Hat *hat, const Projection *projection) {
    Top top;
    draw_top(hat, projection, &top);
    Twists twists = {0};
    Mask rest = top.cloth;
    take_ink(&top, &rest, SLOT_CLOTH + SHADE_BASE);
    rest = measure_ink(&top, rest, &twists);
    for (int y = top.bounds.y; y < top.bounds.y + top.bounds.h; y++) {
        while (rest.rows[y] != 0) {
            const int slot = top.sprite.slots[y][bits_lowest(rest.rows[y])];
            measure_ink(&top, take_ink(&top, &rest, slot), &twists);
        }
    }
    return twists;
}

bool whirl_shows_wheel(const Hat *hat, const Projection *projection) {
    const Twists twists = measure_top(hat, projection);
    return twists.middle >= WHEEL_TWIST || twists.outer >= HUBLESS_WHEEL_TWIST;
}

Camera whirl_free_camera(const Hat *hat, Camera camera, RingCache *projections, Survey *scratch) {
    if (!whirl_is_possible(hat->shape.width, &camera)) {
        return camera;
    }
    const Projection *asked =
        projection_cache_get(projections, &hat->shape, &camera, false, scratch);
    const int limit = hat->shape.width <= TINY_WIDTH ? TINY_WHIRL_TWIST : WHIRL_TWIST;
    const Twists twists = measure_top(hat, asked);
    if (max_int(twists.middle, twists.outer) < limit) {
        return camera;
    }
    const int nearer = div_round(camera.yaw, STEP) * STEP;
    const int yaws[] = {nearer, nearer + (nearer > camera.yaw ? -STEP : STEP)};
    for (int i = 0; i < 2; i++) {
        Camera other = camera;
        other.yaw = yaws[i] % 360;
        if (!whirl_shows_wheel(
                hat, projection_cache_get(projections, &hat->shape, &other, false, scratch))) {
            return other;
        }
    }
    return camera;
}
