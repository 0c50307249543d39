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

static Fingerprint fingerprint_setting(const Hat *hat, const Projection *projection) {
    uint8_t letters[64] = {0};
    memcpy(letters, hat->inks + INK_LETTERS, STYLE_MAX_LETTERS);
    uint64_t blank_letters = 0;
    for (size_t at = 0; at < sizeof letters; at += LANES) {
        blank_letters |= flags_bits((Flags)(bytes_load(letters + at) == INK_NONE)) << at;
    }
    const Fingerprint fingerprint = fingerprint_add_bytes(
        projection->fingerprint, &hat->style->fingerprint, sizeof(Fingerprint));
    return fingerprint_add(fingerprint_add(fingerprint, blank_letters), hat->motif_method);
}

static void forget_loose(LooseStitches *loose) {
    loose->count = 0;
    loose->bound = 0;
    loose->is_to_keep = false;
}

void canvas_open(Canvas *canvas, const Hat *hat, const Projection *projection, bool flat,
                 RingCache *tracings, Sprite *sprite) {
    canvas->hat = hat;
    canvas->projection = projection;
    canvas->sprite = sprite;
    canvas->tracings = tracings;
    canvas->setting = fingerprint_setting(hat, projection);
    canvas->cloth = projection_between(projection, 0, projection->levels);
    canvas->stitched = (Mask){0};
    canvas->bound = 0;
    forget_loose(&canvas->loose);
    memset(canvas->loose.places, 0, sizeof canvas->loose.places);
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
HOT_LOOP void canvas_dye(Canvas *canvas, MaskRows pixels, int ink) {
    if (canvas->inks[ink] == INK_NONE) {
        return;
    }
    const uint8_t *slots = canvas->slots[canvas->inks[ink]];
    const Bytes dark = (Bytes){0} + slots[SHADE_DARK];
    const Bytes base = (Bytes){0} + slots[SHADE_BASE];
    const Bytes light = (Bytes){0} + slots[SHADE_LIGHT];
    const Projection *projection = canvas->projection;
    const uint8_t *bare_row =
        projection_bare(projection) + (pixels.first - projection->outlined.bounds.y) * CANVAS_SIZE;
    uint8_t *row = (uint8_t *)canvas->sprite + pixels.first * CANVAS_SIZE;
    for (int i = 0; i < pixels.count; i++, row += CANVAS_SIZE, bare_row += CANVAS_SIZE) {
        for (uint64_t left = pixels.rows[i]; left != 0;) {
            const Batch batch = batch_take(&left);
            uint8_t *place = row + batch.first;
            const Bytes bare = bytes_load(bare_row + batch.first);
            Bytes dyed = bytes_select((Flags)(bare == SLOT_CLOTH + SHADE_DARK), dark, base);
            dyed = bytes_select((Flags)(bare == SLOT_CLOTH + SHADE_LIGHT), light, dyed);
            bytes_store(place, bytes_select(flags_of(batch.bits), dyed, bytes_load(place)));
        }
    }
}

MaskRows canvas_rows(const Canvas *canvas, const Mask *pixels) {
    const Rect bounds = canvas->projection->cloth.bounds;
    int from = bounds.y, to = bounds.y + bounds.h;
    while (from < to && pixels->rows[from] == 0) {
        from++;
    }
    while (from < to && pixels->rows[to - 1] == 0) {
        to--;
    }
    return (MaskRows){from, to - from, pixels->rows + from};
}

void canvas_settle(Canvas *canvas) {
    LooseStitches *loose = &canvas->loose;
    for (int i = 0; i < loose->count; i++) {
        canvas_dye(canvas, canvas_rows(canvas, &loose->pixels[i]), loose->inks[i]);
    }
    canvas->bound |= loose->bound;
    forget_loose(loose);
}

/* The loose stitches of an ink that is not blank. */
static Mask *loose_pixels(Canvas *canvas, int ink) {
    LooseStitches *loose = &canvas->loose;
    if (loose->places[ink] >= loose->count || loose->inks[loose->places[ink]] != ink) {
        if (loose->count == CANVAS_MAX_LOOSE_INKS) {
            canvas_settle(canvas);
        }
        loose->places[ink] = (uint8_t)loose->count;
        loose->inks[loose->count] = (uint8_t)ink;
        loose->pixels[loose->count++] = (Mask){0};
    }
    return &loose->pixels[loose->places[ink]];
}

void canvas_stitch_row(Canvas *canvas, int y, uint64_t columns, int ink) {
    if (canvas->inks[ink] != INK_NONE) {
        for (int i = 0; i < canvas->loose.count; i++) {
            canvas->loose.pixels[i].rows[y] &= ~columns;
        }
        loose_pixels(canvas, ink)->rows[y] |= columns;
        canvas->stitched.rows[y] |= columns;
    }
}

void canvas_stitch_all(Canvas *canvas, const Mask *pixels, int ink) {
    if (canvas->inks[ink] != INK_NONE) {
        for (int i = 0; i < canvas->loose.count; i++) {
            mask_cut(&canvas->loose.pixels[i], pixels);
        }
        mask_join(loose_pixels(canvas, ink), pixels);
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
    const MaskRows above = projection_level_rows(canvas->projection, level);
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
