#include "core/paint/waves.h"

enum {
    WALK_STEP = 2,
    WALK_SWING = 2 * WALK_STEP, /* from the bottom of its track to the top */
    WALK_TURN_LENGTH = 2 * WALK_STEP,
    MAX_LOOP = WALK_TURNS * WALK_TURN_LENGTH,
    LEAST_THICK_GIRTH = 48, /* a smaller star in a thick line is a blot */
};

_Static_assert(2 * MAX_LEVELS <= MAX_LOOP, "a zigzag as tall as the cap fits in a loop");
_Static_assert(WALK_TURNS <= 32, "each turn has a bit of Layer.climbs");

typedef struct {
    int swing, thickness;
    bool edged; /* the line has a row of another ink under it */
    int lift;   /* rows from the foot of the zone to the bottom of the track */
} Track;

typedef struct {
    int length, front;
    int8_t heights[MAX_LOOP]; /* in the track, round to the right; `front` is an index of these */
} Loop;

/* `star_girth` is 0 for a wave that is drawn across. */
static Track track_in(const Layer *layer, Zone zone, int star_girth) {
    int rows = zone.to - zone.from;
    const bool is_star = star_girth > 0;
    const bool thin = rows <= WALK_SWING || (is_star && star_girth < LEAST_THICK_GIRTH);
    Track track = {.thickness = thin ? 1 : layer->thickness};
    track.edged = layer->edge != INK_NONE && rows > track.thickness + WALK_STEP;
    rows -= track.edged;
    track.swing = rows - track.thickness;
    if (layer->type == LAYER_WALK) {
        bool cramped = track.swing < WALK_SWING && !is_star;
        track.swing = min_int(track.swing, cramped ? WALK_STEP : WALK_SWING);
    }
    track.lift = track.edged + (rows - track.thickness - track.swing) / 2;
    return track;
}

/* A whole number of repeats for each side of the cap. */
static int repeats_round(int girth, int length) {
    return 4 * max_int(div_round(girth, 4 * length), 1);
}

/* From the middle of its track a walk steps up or down; from either edge it can only return. */
static void make_walk(const Layer *layer, int girth, Loop *loop) {
    const int turns = min_int(repeats_round(girth, WALK_TURN_LENGTH), WALK_TURNS);
    loop->length = turns * WALK_TURN_LENGTH;
    loop->front = layer->mirror || layer->start ? WALK_STEP : 0;
    for (int turn = 0; turn < turns; turn++) {
        const int bit = layer->mirror ? min_int(turn, turns - turn) : turn;
        const int way = layer->climbs >> bit & 1 ? 1 : -1;
        for (int i = 0; i < WALK_TURN_LENGTH; i++) {
            const int away = WALK_STEP - abs(i - WALK_STEP);
            loop->heights[turn * WALK_TURN_LENGTH + i] = (int8_t)(WALK_STEP + way * away);
        }
    }
}

static void make_zigzag(const Layer *layer, int swing, Loop *loop) {
    loop->length = max_int(2 * swing, 1);
    loop->front = -div_round(layer->phase * loop->length, 100);
    for (int i = 0; i < loop->length; i++) {
        loop->heights[i] = (int8_t)abs(i - swing);
    }
}

/* The wave's height in each column of the screen. */
static void sample_wave(const Canvas *canvas, const Layer *layer, Track track, int *heights) {
    const int girth = canvas_girth(canvas, (Zone){0, 0});
    const bool random = layer->type == LAYER_WALK && track.swing == WALK_SWING;
    Loop loop;
    int round = 0;
    if (random) {
        make_walk(layer, girth, &loop);
        round = loop.length;
    } else {
        make_zigzag(layer, track.swing, &loop);
        round = repeats_round(girth, loop.length) * loop.length;
    }
    const int shift = canvas_slide(canvas, round) - loop.front;
    const Ruler ruler = canvas_ruler(canvas, !random || layer->mirror);
    int at = wrap_int(ruler_column(ruler, 0) - shift, loop.length);
    for (int x = 0; x < CANVAS_SIZE; x++) {
        heights[x] = (int)loop.heights[at];
        at += ruler_step(ruler, x);
        at = at < loop.length ? at : 0;
    }
}

typedef struct {
    Track track;
    int rows;
    Baseline base;
    int heights[CANVAS_SIZE];
    int y[CANVAS_SIZE]; /* of the line's lowest pixel; 0 where it is not seen */
} Course;

static bool is_turning(const int *height, ptrdiff_t direction) {
    const int rise = height[0] - height[-direction];
    return height[direction] - height[0] != rise ||
           height[-direction] - height[-2 * direction] != rise;
}

/* Under tilt the track is curved. The line keeps to 45 degrees all the same, and follows the curve
 * by turning a column early or late. */
HOT_LOOP static void follow_track(Course *course, ptrdiff_t start, ptrdiff_t direction) {
    const int *heights = course->heights;
    const int lift = course->track.lift;
    const int headroom = course->rows - course->track.thickness;
    int y = course->y[start] = course->base.y[start] - lift - heights[start];
    for (ptrdiff_t x = start + direction; course->base.y[x] != 0; x += direction) {
        const int base = (int)course->base.y[x];
        const int wanted = y - (base - lift - heights[x]);
        int rise = heights[x] - heights[x - direction];
        if (wanted != rise && wanted != 0 && is_turning(heights + x, direction)) {
            rise = wanted > 0 ? 1 : -1;
        }
        y = course->y[x] = clamp_int(y - rise, base - headroom, base);
    }
}

typedef struct {
    Mask line, edge, fill, beads;
} WaveMasks;

static void stitch_column(const Course *course, int x, const Layer *layer, WaveMasks *stitches) {
    const int y = course->y[x];
    const int before = course->y[x - 1];
    const int after = course->y[x + 1];
    const int top = y - course->track.thickness + 1;
    /* Where the track climbs faster than the line, reach down to keep the line whole. */
    const int bottom = max_int(y, max_int(before, after) - 1);
    const uint64_t column = UINT64_C(1) << x;
    for (int row = max_int(top, 0); row <= bottom; row++) {
        stitches->line.rows[row] |= column;
    }
    stitches->edge.rows[bottom + 1] |= course->track.edged ? column : 0;
    stitches->fill.rows[y + 1] |= column;
    if (layer->beads == INK_NONE) {
        return;
    }
    const int reach = max_int(course->track.swing * 3 / 4, 2);
    if (before > y && after > y) {
        mask_add(&stitches->beads, x, y + reach + course->track.edged);
    } else if (before != 0 && after != 0 && before < y && after < y) {
        mask_add(&stitches->beads, x, top - reach);
    }
}

static void draw_across(const Canvas *canvas, const Layer *layer, Zone zone, WaveMasks *stitches) {
    Course course = {.track = track_in(layer, zone, 0),
                     .rows = zone.to - zone.from,
                     .base = canvas_baseline(canvas, zone.from)};
    sample_wave(canvas, layer, course.track, course.heights);
    const Fixed axis = canvas->projection->axis.x;
    const int middles[] = {(axis - 1) / FIXED_ONE, axis / FIXED_ONE};
    for (int side = 0; side < 2; side++) {
        if (course.base.y[middles[side]] != 0) {
            follow_track(&course, middles[side], side == 0 ? -1 : 1);
        }
    }
    const Rect bounds = canvas->projection->cloth.bounds;
    for (int x = bounds.x; x < bounds.x + bounds.w; x++) {
        if (course.y[x] > 0) {
            stitch_column(&course, x, layer, stitches);
        }
    }
    /* The fill runs down from under the line. */
    for (int y = 1; layer->fill != INK_NONE && y < bounds.y + bounds.h; y++) {
        stitches->fill.rows[y] |= stitches->fill.rows[y - 1];
    }
}

static void draw_star(const Canvas *canvas, const Layer *layer, Zone zone, const Mask *pixels,
                      WaveMasks *stitches) {
    const Projection *projection = canvas->projection;
    const int girth = max_int(canvas_girth(canvas, zone), 1);
    const Track track = track_in(layer, zone, girth);
    const int tooth = max_int(2 * track.swing + 1, 6);
    const int points = max_int(repeats_round(girth, tooth), 8);
    const int foot = (zone.from + track.lift) * LEVEL_PARTS;
    /* A walk puts a point at the front: with a valley there, a small star looks like a cross. */
    const int shift = layer->type == LAYER_WALK ? TURN / 2 : layer->phase * TURN / 100;

    Mask inside = projection_between(projection, zone.to, projection->levels);
    const int thick = track.thickness > 1 ? 2 * LEVEL_PARTS : 0;
    for (int y = 0; y < CANVAS_SIZE; y++) {
        for (uint64_t left = pixels->rows[y]; left != 0;) {
            const int x = bits_take(&left);
            const Spots spot = projection_spots(projection, x, y);
            const unsigned in_tooth = (unsigned)(spot.arounds[0] * points - shift) % TURN;
            const int from_valley = abs((int)in_tooth - TURN / 2);
            const int edge = foot + track.swing * LEVEL_PARTS * from_valley / (TURN / 2);
            const int above = spot.levels[0] - edge;
            (above >= 0 ? &inside : &stitches->fill)->rows[y] |= UINT64_C(1) << x;
            stitches->line.rows[y] |= (uint64_t)(above >= 0 && above < thick) << x;
        }
    }
    const Mask contour = canvas_contour(canvas, &inside);
    mask_join(&stitches->line, &contour);
    if (track.edged) {
        stitches->edge = mask_grown(&inside);
        mask_cut(&stitches->edge, &inside);
    }
    for (int i = 0; projection->camera.top && i < points; i++) {
        Point bead = projection_point(projection, (i * TURN + shift) / points,
                                      (zone.from + track.lift) * FIXED_ONE + FIXED_HALF);
        mask_add(&stitches->beads, bead.x / FIXED_ONE, bead.y / FIXED_ONE);
    }
}

/* The dome's edge can cut a lone pixel off a line. */
static void stitch_line(Canvas *canvas, const Mask *line, int ink) {
    Mask on_cloth = *line;
    mask_keep(&on_cloth, &canvas->cloth);
    const Mask whole = mask_without_strays(&on_cloth);
    canvas_stitch_all(canvas, &whole, ink);
}

HOT_LOOP void paint_wave(Canvas *canvas, const Layer *layer, Zone zone) {
    const Mask pixels = canvas_zone(canvas, zone);
    WaveMasks stitches = {0};
    if (canvas_sees_round(canvas, zone)) {
        draw_star(canvas, layer, zone, &pixels, &stitches);
    } else {
        draw_across(canvas, layer, zone, &stitches);
    }
    if (layer->fill != INK_NONE) {
        mask_keep(&stitches.fill, &pixels);
        canvas_stitch_all(canvas, &stitches.fill, layer->fill);
    }
    if (layer->edge != INK_NONE) {
        stitch_line(canvas, &stitches.edge, layer->edge);
    }
    stitch_line(canvas, &stitches.line, layer->color);
    if (layer->beads != INK_NONE) {
        mask_join(&stitches.line, &stitches.edge);
        const Mask crowded = mask_grown(&stitches.line);
        mask_keep(&stitches.beads, &pixels);
        mask_cut(&stitches.beads, &crowded);
        canvas_stitch_all(canvas, &stitches.beads, layer->beads);
    }
}
