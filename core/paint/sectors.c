#include "core/paint/sectors.h"

#include "core/paint/tracing.h"

/* How far a spot is from the middle of the nearest sector; a whole sector is TURN wide. */
static int sector_offset(const Layer *layer, int around) {
    _Static_assert(TURN == UINT16_MAX + 1, "16 bits wrap round as a sector does");
    return (int16_t)(uint16_t)(around * layer->count - layer->phase * TURN / 100);
}

enum { RAY_SAMPLES = 8 }; /* to a level */

/* For each sample of the zone's height, the least distance in the same measure that is outside a
 * ray. */
static void sample_widths(const Choice *widths, int samples, uint16_t *limits) {
    for (int i = 0; i < samples; i++) {
        const unsigned at = (unsigned)((2 * i + 1) * (widths->count - 1) * FIXED_HALF / samples);
        const int *pair = widths->values + at / FIXED_ONE;
        const int half =
            fixed_lerp(pair[0] * (TURN / 2), pair[1] * (TURN / 2), (Fixed)(at % FIXED_ONE)) / 100;
        limits[i] = (uint16_t)(half + (half > 0));
    }
}

static uint64_t find_rays(const Layer *layer, const uint16_t *limits, Spots spots) {
    uint16_t own_limits[LANES];
    for (int i = 0; i < LANES; i++) {
        own_limits[i] = limits[spots.levels[i] / (LEVEL_PARTS / RAY_SAMPLES)];
    }
    uint8_t inside[LANES];
    AS_VECTORS
    for (int i = 0; i < LANES; i++) {
        inside[i] =
            (uint16_t)abs(sector_offset(layer, spots.arounds[i])) < own_limits[i] ? UINT8_MAX : 0;
    }
    return flags_bits((Flags)bytes_load(inside));
}

HOT_LOOP void paint_rays(Canvas *canvas, const Layer *layer, Zone zone) {
    if (tracing_follow(canvas, layer, zone, NULL)) {
        return;
    }
    uint16_t limits[MAX_LEVELS * RAY_SAMPLES] = {0};
    sample_widths(&layer->widths, (zone.to - zone.from) * RAY_SAMPLES,
                  limits + zone.from * RAY_SAMPLES);

    const Rect bounds = canvas->projection->cloth.bounds;
    Mask rays = canvas_zone(canvas, zone);
    for (int y = bounds.y; y < bounds.y + bounds.h; y++) {
        for (uint64_t left = rays.rows[y]; left != 0;) {
            const Batch batch = batch_take(&left);
            const Spots spots = projection_spots(canvas->projection, batch.first, y);
            const uint64_t outside = batch.bits & ~find_rays(layer, limits, spots);
            rays.rows[y] ^= outside << batch.first;
        }
    }
    rays = mask_without_strays(&rays);
    canvas_stitch_all(canvas, &rays, layer->color);
    if (layer->edge != INK_NONE) {
        const Mask edge = canvas_contour(canvas, &rays);
        canvas_stitch_all(canvas, &edge, layer->edge);
    }
}

/* Whether a seam runs between two neighbouring pixels whose offsets differ in sign, and no further
 * from the first. */
static bool is_nearer_seam(int offset, int neighbour) {
    return abs(offset) <= abs(neighbour) && abs(offset - neighbour) < TURN / 2;
}

/* Those of a row's `pixels` whose offset is negative. */
static uint64_t find_negative(const Layer *layer, const Projection *projection, int y,
                              uint64_t pixels) {
    uint64_t found = 0;
    while (pixels != 0) {
        const Batch batch = batch_take(&pixels);
        const Spots spots = projection_spots(projection, batch.first, y);
        uint8_t negative[LANES];
        AS_VECTORS
        for (int i = 0; i < LANES; i++) {
            negative[i] = sector_offset(layer, spots.arounds[i]) < 0 ? UINT8_MAX : 0;
        }
        found |= (flags_bits((Flags)bytes_load(negative)) & batch.bits) << batch.first;
    }
    return found;
}

static int offset_at(const Layer *layer, const Projection *projection, int x, int y) {
    return sector_offset(layer, projection_spots(projection, x, y).arounds[0]);
}

/* A seam can only run where the offset changes its sign. */
HOT_LOOP void paint_seams(Canvas *canvas, const Layer *layer, Zone zone) {
    if (tracing_follow(canvas, layer, zone, NULL)) {
        return;
    }
    const Projection *projection = canvas->projection;
    const Mask pixels = canvas_zone(canvas, zone);
    const Rect bounds = projection->cloth.bounds;
    Mask seams = {0};
    uint64_t signs_above = 0;
    for (int y = bounds.y; y < bounds.y + bounds.h; y++) {
        const uint64_t row = pixels.rows[y];
        const uint64_t signs = find_negative(layer, projection, y, row);
        for (uint64_t left = (signs ^ signs << 1) & row & row << 1; left != 0;) {
            const int x = bits_take(&left);
            const int offset = offset_at(layer, projection, x, y);
            const int before = offset_at(layer, projection, x - 1, y);
            seams.rows[y] |= (uint64_t)is_nearer_seam(offset, before) << x;
            seams.rows[y] |= (uint64_t)is_nearer_seam(before, offset) << (x - 1);
        }
        for (uint64_t left = (signs ^ signs_above) & row & pixels.rows[y - 1]; left != 0;) {
            const int x = bits_take(&left);
            const int offset = offset_at(layer, projection, x, y);
            const int above = offset_at(layer, projection, x, y - 1);
            seams.rows[y] |= (uint64_t)is_nearer_seam(offset, above) << x;
            seams.rows[y - 1] |= (uint64_t)is_nearer_seam(above, offset) << x;
        }
        signs_above = signs;
    }
    seams = mask_without_strays(&seams);
    canvas_stitch_all(canvas, &seams, layer->color);
}
