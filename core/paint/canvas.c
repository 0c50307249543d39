#include "core/paint/canvas.h"

#include <string.h>

/* By tone and light. Cloth keeps its deepest shade for folds; thread would look burnt in it. */
static const uint8_t CLOTH_SHADES[TONE_COUNT][SHADE_COUNT] = {
    [TONE_DARK] = {SHADE_DEEP, SHADE_DEEP, SHADE_DARK, SHADE_BASE},
    [TONE_PLAIN] = {SHADE_DEEP, SHADE_DARK, SHADE_BASE, SHADE_LIGHT},
    [TONE_LIGHT] = {SHADE_DARK, SHADE_BASE, SHADE_LIGHT, SHADE_LIGHT},
};
static const uint8_t THREAD_SHADES[TONE_COUNT][SHADE_COUNT] = {
    [TONE_DARK] = {SHADE_DARK, SHADE_DARK, SHADE_DARK, SHADE_DARK},
    [TONE_PLAIN] = {SHADE_DARK, SHADE_DARK, SHADE_BASE, SHADE_LIGHT},
    [TONE_LIGHT] = {SHADE_BASE, SHADE_BASE, SHADE_LIGHT, SHADE_LIGHT},
};

/* Gives the inks from `ink` to before `limit` the ramps from slot `ramp` on. Returns the next. */
static int map_inks(Canvas *canvas, int ink, int limit, int ramp, bool flat) {
    for (; ink < limit; ramp += SHADE_COUNT) {
        for (int tone = 0; tone < TONE_COUNT; tone++, ink++) {
            const uint8_t *shades = ink < INK_THREADS ? CLOTH_SHADES[tone] : THREAD_SHADES[tone];
            for (int light = 0; light < SHADE_COUNT; light++) {
                canvas->slots[ink][light] = (uint8_t)(ramp + shades[flat ? SHADE_BASE : light]);
            }
        }
    }
    return ramp;
}

void canvas_open(Canvas *canvas, const Hat *hat, const Projection *projection, bool flat,
                 Sprite *sprite) {
    canvas->hat = hat;
    canvas->projection = projection;
    canvas->sprite = sprite;
    canvas->bare = projection_bare(projection);
    canvas->cloth = projection_between(projection, 0, projection->levels);
    canvas->stitched = (Mask){0};
    canvas->bound = 0;
    memcpy(canvas->inks, hat->inks, sizeof canvas->inks);

    /* On a small cap, shaded thread reads as more colours and not as light. */
    const bool flat_thread = flat || (shape_follows(&hat->shape, RULE_FLAT_THREAD) &&
                                      hat->shape.width <= SHAPE_SMALL_WIDTH);
    const int own = INK_THREADS + hat->thread_count * TONE_COUNT;
    const int fixed = INK_FIXED + hat->style->fixed_count * TONE_COUNT;
    int ramp = map_inks(canvas, INK_CLOTH, INK_HEM, SLOT_CLOTH, flat);
    ramp = map_inks(canvas, INK_HEM, INK_THREADS, ramp,
                    flat || shape_follows(&hat->shape, RULE_THIN_HEM));
    ramp = map_inks(canvas, INK_THREADS, own, ramp, flat_thread);
    map_inks(canvas, INK_FIXED, fixed, ramp, flat_thread);
}

int canvas_hem(const Canvas *canvas) {
    const Shape *shape = &canvas->hat->shape;
    const int rows = div_round(canvas->hat->style->hem_rows * shape->width, SHAPE_DEFAULT_WIDTH);
    return min_int(shape_follows(shape, RULE_THIN_HEM) ? 1 : max_int(rows, 1),
                   canvas->projection->band / 2);
}

/* A batch may run on into the next row, which every row of cloth has. Those lanes stay as they are.
 */
HOT_LOOP void canvas_dye(Canvas *canvas, const Mask *pixels, int ink) {
    if (canvas->inks[ink] == INK_NONE) {
        return;
    }
    const uint8_t *slots = canvas->slots[canvas->inks[ink]];
    const Bytes dark = (Bytes){0} + slots[SHADE_DARK];
    const Bytes base = (Bytes){0} + slots[SHADE_BASE];
    const Bytes light = (Bytes){0} + slots[SHADE_LIGHT];
    const Rect bounds = canvas->projection->cloth.bounds;
    const Needle needle = canvas_needle(canvas);
    for (ptrdiff_t y = bounds.y; y < bounds.y + bounds.h; y++) {
        for (uint64_t left = pixels->rows[y]; left != 0;) {
            const Batch batch = batch_take(&left);
            const ptrdiff_t at = y * CANVAS_SIZE + batch.first;
            uint8_t *place = (uint8_t *)needle.sprite + at;
            const Bytes bare = bytes_load(needle.bare + (at - needle.bare_top * CANVAS_SIZE));
            Bytes dyed = bytes_select((Flags)(bare == SLOT_CLOTH + SHADE_DARK), dark, base);
            dyed = bytes_select((Flags)(bare == SLOT_CLOTH + SHADE_LIGHT), light, dyed);
            bytes_store(place, bytes_select(flags_of(batch.bits), dyed, bytes_load(place)));
        }
    }
}

void canvas_stitch_all(Canvas *canvas, const Mask *pixels, int ink) {
    if (canvas->inks[ink] != INK_NONE) {
        canvas_dye(canvas, pixels, ink);
        mask_join(&canvas->stitched, pixels);
    }
}

void canvas_cast_shadow(Canvas *canvas, const Mask *raised) {
    const Rect bounds = canvas->projection->cloth.bounds;
    for (int y = bounds.y; y < bounds.y + bounds.h; y++) {
        uint64_t shaded = raised->rows[y - 1] & canvas->cloth.rows[y] & ~canvas->stitched.rows[y];
        while (shaded != 0) {
            uint8_t *slot = &canvas->sprite->slots[y][bits_take(&shaded)];
            if ((unsigned)(*slot - SLOT_CLOTH) % SHADE_COUNT > SHADE_DARK) {
                (*slot)--;
            }
        }
    }
}

Mask canvas_zone(const Canvas *canvas, Zone zone) {
    return projection_between(canvas->projection, zone.from, zone.to);
}

Mask canvas_contour(const Canvas *canvas, const Mask *inside) {
    Mask outside = canvas->cloth;
    mask_cut(&outside, inside);
    Mask contour = mask_grown(&outside);
    mask_keep(&contour, inside);
    return contour;
}

/* Where a leaning wall overhangs, its lower levels are out of sight, but their line goes on. */
static void follow_feet(const Projection *projection, int level, Baseline *baseline) {
    baseline->starts = 0;
    for (uint64_t left = baseline->reached; left != 0;) {
        const int x = bits_take(&left);
        baseline->y[x] = (int8_t)(projection->feet[x] - 1 - level);
        baseline->starts |= (uint64_t)(baseline->y[x] != baseline->y[x - 1]) << x;
    }
}

HOT_LOOP Baseline canvas_baseline(const Canvas *canvas, int level) {
    const LevelRows above = projection_level_rows(canvas->projection, level);
    Baseline baseline = {0};
    uint64_t found = 0;
    for (int row = above.count - 1; row >= 0; row--) {
        const Bytes y = (Bytes){0} + (uint8_t)(above.first + row);
        uint64_t fresh = above.rows[row] & ~found;
        baseline.starts |= fresh & ~(fresh << 1);
        while (fresh != 0) {
            const Batch batch = batch_take(&fresh);
            int8_t *place = baseline.y + batch.first;
            bytes_store(place, bytes_select(flags_of(batch.bits), y, bytes_load(place)));
        }
        found |= above.rows[row];
    }
    baseline.reached = found;
    if (lean_shows(&canvas->projection->lean) && level <= canvas->projection->band) {
        follow_feet(canvas->projection, level, &baseline);
    }
    return baseline;
}

bool canvas_sees_round(const Canvas *canvas, Zone zone) {
    const Projection *projection = canvas->projection;
    if (projection->tilt == 0 || zone.from < projection->band) {
        return projection->camera.top;
    }
    /* It depends on the slope and not on the yaw, so that a turning cap keeps its look. */
    const Ring *ring = projection->rings + (zone.from + zone.to) / 2;
    const int diameters = projection->shape.width + projection->shape.depth;
    const Fixed run = (ring[0].radius - ring[1].radius) * diameters / 4;
    const Fixed rise = ring[1].height - ring[0].height;
    const Fixed drop = shape_follows(&projection->shape, RULE_FLAT_RIM)
                           ? fixed_mul(ring[0].radius - ring[1].radius, projection->reach)
                           : fixed_mul(run, fixed_sin(projection->tilt));
    return 2 * rise < 3 * drop;
}

int canvas_girth(const Canvas *canvas, Zone zone) {
    const Projection *projection = canvas->projection;
    const Shape *shape = &projection->shape;
    Fixed radius = (projection->rings[zone.from].radius + projection->rings[zone.to].radius) / 2;
    /* Half of pi for a round plan, and a little more with each quarter of `corners`. */
    int percent = min_int(157 + 3 * (shape->corners - SHAPE_MIN_CORNERS), 185);
    return fixed_mul((shape->width + shape->depth) * percent, radius) / 100;
}
