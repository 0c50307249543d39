#include "core/geometry/projection.h"

#include <string.h>

/* Tables follow the struct, each no larger than the hat needs, so that many fit in a cache:
 *  - a mask for every level, down to its lowest row;
 *  - the spots' levels, from each row's first pixel of cloth to its last, and LANES more;
 *  - their places round the cap, likewise;
 *  - the bare slots;
 *  - if they are asked for, the normals. */

HOT_LOOP Mask projection_between(const Projection *projection, int from, int to) {
    const MaskRows lower = projection_level_rows(projection, from);
    const MaskRows upper = projection_level_rows(projection, to);
    Mask mask = {0};
    const int cut = min_int(lower.count, upper.count) & -ROW_BLOCK;
    for (int row = 0; row < cut; row++) {
        mask.rows[lower.first + row] = lower.rows[row] & ~upper.rows[row];
    }
    for (int row = cut; row < lower.count; row++) {
        mask.rows[lower.first + row] = lower.rows[row];
    }
    return mask;
}

Point projection_spoke(const Projection *projection, int around) {
    const unsigned position = (unsigned)around % TURN * SPOKES;
    const Point from = projection->spokes[position / TURN];
    const Point to = projection->spokes[(position / TURN + 1) % SPOKES];
    const Fixed part = (Fixed)(position % TURN);
    return (Point){fixed_lerp(from.x, to.x, part), fixed_lerp(from.y, to.y, part)};
}

Point projection_point(const Projection *projection, int around, Fixed level) {
    return projection_along(projection, projection_spoke(projection, around), level);
}

static void cover(Silhouette *silhouette, int x, int top, int rim) {
    if (silhouette->height[x] > 0) {
        top = min_int(top, silhouette->rim[x] - silhouette->height[x]);
        rim = max_int(rim, silhouette->rim[x]);
    }
    silhouette->rim[x] = (uint8_t)rim;
    silhouette->height[x] = (uint8_t)(rim - top);
}

static Rect rect_around(Rect a, Rect b) {
    const int left = min_int(a.x, b.x);
    const int top = min_int(a.y, b.y);
    return (Rect){left, top, max_int(a.x + a.w, b.x + b.w) - left,
                  max_int(a.y + a.h, b.y + b.h) - top};
}

void silhouette_widen(Silhouette *silhouette, uint64_t columns, const uint8_t *tops,
                      const uint8_t *rims, bool outline) {
    if (columns == 0) {
        return;
    }
    int highest = CANVAS_SIZE, lowest = 0;
    for (uint64_t left = columns; left != 0;) {
        const int x = bits_take(&left);
        const int top = tops[x], rim = rims[x];
        assert(min_int(x, top) >= outline && max_int(x + 1, rim) <= CANVAS_SIZE - outline);
        highest = min_int(highest, top);
        lowest = max_int(lowest, rim);
        cover(silhouette, x, top - outline, rim + outline);
        if (outline) {
            cover(silhouette, x - 1, top, rim);
            cover(silhouette, x + 1, top, rim);
        }
    }
    const int first = bits_lowest(columns);
    const Rect added = {first - outline, highest - outline,
                        bits_highest(columns) + 1 - first + 2 * outline,
                        lowest - highest + 2 * outline};
    silhouette->bounds = silhouette->bounds.w > 0 ? rect_around(silhouette->bounds, added) : added;
}

static void trace_silhouettes(const Survey *survey, Projection *projection) {
    uint8_t tops[CANVAS_SIZE], rims[CANVAS_SIZE];
    uint64_t columns = 0;
    for (int x = 1; x < CANVAS_SIZE - 1; x++) {
        tops[x] = (uint8_t)survey->tops[x];
        rims[x] = (uint8_t)survey->rims[x];
        projection->feet[x] = (uint8_t)survey->feet[x];
        columns |= (uint64_t)(tops[x] < rims[x]) << x;
    }
    silhouette_widen(&projection->cloth, columns, tops, rims, false);
    silhouette_widen(&projection->outlined, columns, tops, rims, true);
}

static Ring find_ring(const Survey *survey, int level) {
    if (level <= survey->band) {
        return (Ring){FIXED_ONE, level * FIXED_ONE};
    }
    Fixed radius = 0;
    for (Fixed step = FIXED_HALF; step >= FIXED_ONE / 4096; step /= 2) {
        Fixed lift = solid_lift(&survey->solid, radius + step);
        if (survey_level(survey, radius + step, lift) > level * FIXED_ONE) {
            radius += step;
        }
    }
    Fixed height = level * FIXED_ONE - fixed_mul(FIXED_ONE - radius, survey->reach);
    return (Ring){radius, survey->crown_height > 0 ? height : 0};
}

/* The light stands at the upper left of the screen, whichever way the camera looks. */
static Shade shade_of(Vector normal) {
    static const Vector light = {-54, 62, 57}; /* of length 100 */
    int64_t facing = normal.x * light.x + normal.y * light.y + normal.z * light.z;
    int64_t length_squared =
        (int64_t)normal.x * normal.x + (int64_t)normal.y * normal.y + (int64_t)normal.z * normal.z;
    /* The cosine of the angle to the light, in hundredths, is compared by its signed square. */
    int64_t cosine_squared = facing * llabs(facing);
    if (cosine_squared > 88 * 88 * length_squared) {
        return SHADE_LIGHT;
    }
    return cosine_squared > 22 * 22 * length_squared ? SHADE_BASE : SHADE_DARK;
}

static Fixed level_of(const Projection *projection, const Sighting *sighting) {
    return min_int(sighting->level, projection->levels * FIXED_ONE - 1);
}

/* Returns the size of the table, in words. */
static size_t fill_masks(const Survey *survey, Projection *projection) {
    const Rect bounds = projection->cloth.bounds;
    const int first = bounds.y & -ROW_BLOCK;
    const int most = div_up(bounds.y + bounds.h - first, ROW_BLOCK) * ROW_BLOCK;
    uint64_t *masks = projection->tables; /* at first, all as tall as the hat */
    memset(masks, 0, (size_t)(projection->levels * most) * sizeof *masks);
    for (int x = bounds.x; x < bounds.x + bounds.w; x++) {
        for (int y = survey->tops[x]; y < survey->rims[x]; y++) {
            const int level = level_of(projection, &survey->sightings[x][y]) / FIXED_ONE;
            masks[level * most + y - first] |= UINT64_C(1) << x;
        }
    }
    for (int level = projection->levels - 2; level >= 0; level--) {
        uint64_t *rows = masks + level * most;
        for (int row = 0; row < most; row++) {
            rows[row] |= rows[row + most];
        }
    }
    size_t size = 0;
    for (int level = 0, count = most; level < projection->levels; level++) {
        const uint64_t *rows = masks + level * most;
        while (count > 0 && rows[count - 1] == 0) {
            count--;
        }
        const size_t kept = (size_t)div_up(count, ROW_BLOCK) * ROW_BLOCK;
        memmove(masks + size, rows, kept * sizeof *rows);
        projection->level_starts[level] = (uint16_t)size;
        size += kept;
    }
    projection->level_starts[projection->levels] = (uint16_t)size;
    projection->level_starts[projection->levels + 1] = (uint16_t)size;
    return size;
}

static void lay_out_tables(size_t mask_words, Projection *projection) {
    const MaskRows cloth = projection_level_rows(projection, 0);
    const size_t start = mask_words * sizeof(uint64_t);
    const int first = (int)(start / sizeof(uint16_t));
    int next = first;
    for (int row = 0; row < cloth.count; row++) {
        if (cloth.rows[row] != 0) {
            const int column_0 = next - bits_lowest(cloth.rows[row]);
            projection->spot_starts[cloth.first + row] = (int16_t)column_0;
            next = column_0 + bits_highest(cloth.rows[row]) + 1;
        }
    }
    projection->spot_count = (uint16_t)(next - first + LANES);
    projection->bare_start = (uint32_t)start + projection->spot_count * (uint32_t)SPOT_SIZE;
    projection->end = projection->normals_start =
        projection->bare_start + (uint32_t)(projection->outlined.bounds.h * CANVAS_SIZE);
    memset((char *)projection->tables + start, 0, projection->end - start);
}

/* The row from which a column's pixels all have one normal. */
static int upright_wall(const Survey *survey, int x) {
    return survey->rims[x] - (lean_shows(&survey->lean) ? 0 : survey->band);
}

static void fill_column(const Survey *survey, int x, Projection *projection) {
    const Silhouette *outlined = &projection->outlined;
    const int first = outlined->bounds.y;
    const int top = survey->tops[x], rim = survey->rims[x];
    uint16_t *levels = (uint16_t *)projection->tables;
    uint16_t *arounds = levels + projection->spot_count;
    uint8_t *bare = (uint8_t *)projection->tables + projection->bare_start + x;
    const int end = outlined->rim[x];
    for (int y = end - outlined->height[x]; y < end; y++) {
        y = y == top ? rim : y;
        bare[(y - first) * CANVAS_SIZE] = SLOT_OUTLINE;
    }
    const int wall = upright_wall(survey, x);
    const Fixed highest = projection->levels * FIXED_ONE - 1;
    Shade shade = SHADE_BASE;
    for (int y = top; y < rim; y++) {
        const Sighting *sighting = &survey->sightings[x][y];
        const int level = min_int(sighting->level, highest) / (FIXED_ONE / LEVEL_PARTS);
        shade = y <= wall ? shade_of(sighting->normal) : shade;
        const int spot = projection->spot_starts[y] + x;
        levels[spot] = (uint16_t)level;
        arounds[spot] = (uint16_t)sighting->around;
        bare[(y - first) * CANVAS_SIZE] = (uint8_t)(SLOT_CLOTH + shade);
    }
}

Fingerprint projection_fingerprint(const Shape *shape, const Camera *camera) {
    const int view[] = {camera->yaw, camera->tilt, camera->top, camera->pitch, camera->roll};
    return fingerprint_add_bytes(fingerprint_add_bytes((Fingerprint){0}, shape, sizeof *shape),
                                 view, sizeof view);
}

HOT_LOOP void projection_make(const Shape *shape, const Camera *camera, Survey *scratch,
                              Projection *projection) {
    survey_make(shape, camera, scratch);
    const Survey *survey = scratch;

    int crown_levels = survey->crown_height + (survey->reach + FIXED_HALF) / FIXED_ONE;
    assert(survey->band + crown_levels <= MAX_LEVELS);
    *projection = (Projection){
        .shape = *shape,
        .camera = *camera,
        .fingerprint = projection_fingerprint(shape, camera),
        .band = survey->band,
        .levels = survey->band + crown_levels,
        .yaw = survey->yaw,
        .crown_height = survey->crown_height,
        .tilt = survey->tilt,
        .lean = survey->lean,
        .reach = survey->reach,
        .sag = survey->sag,
        .overhead = FIXED_ONE - survey->crown_height * FIXED_ONE / crown_levels,
        .axis = survey->axis,
    };
    trace_silhouettes(survey, projection);
    memcpy(projection->spokes, survey->spokes, sizeof projection->spokes);
    for (int level = 0; level <= projection->levels; level++) {
        projection->rings[level] = find_ring(survey, level);
    }
    lay_out_tables(fill_masks(survey, projection), projection);
    for (int x = 0; x < CANVAS_SIZE; x++) {
        fill_column(survey, x, projection);
    }
    assert(projection_size(projection) <= PROJECTION_MAX_SIZE);
}

static uint8_t normal_channel(Fixed component, uint32_t length) {
    return (uint8_t)clamp_int((int)((255 * (int64_t)component / length + 256) / 2), 0, 255);
}

static Color normal_color(Vector normal) {
    /* Where the surface grazes the line of sight, rounding can tip it away from the camera. */
    int64_t z = max_int(normal.z, 1);
    uint32_t length = square_root(
        (uint64_t)((int64_t)normal.x * normal.x + (int64_t)normal.y * normal.y + z * z));
    return (Color){normal_channel(normal.x, length), normal_channel(normal.y, length),
                   normal_channel((Fixed)z, length)};
}

void projection_add_normals(const Survey *survey, Projection *projection) {
    uint8_t *tables = (uint8_t *)projection->tables;
    Color *next = (Color *)(tables + projection->normals_start);
    for (int x = 0; x < CANVAS_SIZE; x++) {
        const int wall = upright_wall(survey, x);
        for (int y = survey->tops[x]; y < survey->rims[x]; y++, next++) {
            *next = y <= wall ? normal_color(survey->sightings[x][y].normal) : next[-1];
        }
    }
    projection->end = (uint32_t)((uint8_t *)next - tables);
    projection->has_normals = true;
}
