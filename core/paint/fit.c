#include "core/paint/fit.h"

#include "core/paint/stamp.h"

/* From the top, the plan's narrower side is what counts. */
static int diameter(const Projection *projection) {
    const Shape *shape = &projection->shape;
    return projection->camera.top ? min_int(shape->width, shape->depth)
                                  : (shape->width + shape->depth) / 2;
}

/* The square of the half chord that a row cuts from a ring, as a part of the rim's radius. The row
 * is `altitude` above the rim's centre. */
static Fixed chord_squared(const Projection *projection, Ring ring, int corners, Fixed altitude) {
    /* From the side a ring is thin, so one just below the row counts, unless it is the skyline. */
    const bool exact = projection->camera.top ||
                       (projection->reach > 0 &&
                        altitude > projection->rings[projection->levels].height - FIXED_ONE);
    const Fixed apart = abs(ring.height - altitude) - (exact ? 0 : FIXED_HALF);
    if (apart <= 0) {
        return fixed_mul(ring.radius, ring.radius);
    }
    if (apart >= fixed_mul(ring.radius, projection->reach)) {
        return 0;
    }
    /* A square plan is straighter at the front. */
    const Fixed depth = fixed_div(apart, projection->reach) * SHAPE_MIN_CORNERS / corners;
    return fixed_mul(ring.radius, ring.radius) - fixed_mul(depth, depth);
}

/* At most `rows` of the zone's rows. */
static Space measure(const Projection *projection, Zone zone, int corners, int rows) {
    Space space = {0};
    /* From the top, the first ring holds all the others. */
    const int last = projection->camera.top ? zone.from : zone.to;
    for (; space.rows < rows; space.rows++) {
        const Fixed altitude =
            (zone.from + space.rows) * FIXED_ONE + FIXED_HALF - projection->reach;
        Fixed widest = 0;
        for (int level = zone.from; level <= last; level++) {
            const Ring ring = projection->rings[level];
            if (fixed_mul(ring.radius, ring.radius) <= widest) {
                break;
            }
            widest = max_int(widest, chord_squared(projection, ring, corners, altitude));
        }
        if (widest <= 0) {
            break;
        }
        const Fixed radius = (Fixed)square_root((uint64_t)widest * FIXED_ONE);
        /* Counted between the centres of the end pixels from the top, where nothing is cut off. */
        const Fixed chord =
            radius * diameter(projection) + (projection->camera.top ? FIXED_ONE : FIXED_HALF);
        space.widths[space.rows] = chord / FIXED_ONE;
    }
    return space;
}

Space space_of_zone(const Canvas *canvas, Zone zone) {
    const Projection *projection = canvas->projection;
    /* From the top, a square cap may stand on its corner round a rosette that does not turn. */
    const int corners = projection->camera.top ? SHAPE_MIN_CORNERS : projection->shape.corners;
    return measure(projection, zone, corners, CANVAS_SIZE);
}

/* From the top a sector is a wedge, whose sides are `degrees` from its middle. */
static void cut_wedge(const Projection *projection, Zone zone, int degrees, int gap, Space *space) {
    const Fixed spread = 2 * fixed_div(fixed_sin(degrees), fixed_cos(degrees));
    for (int row = 0; row < space->rows; row++) {
        const Fixed radius = projection->reach - (zone.from + row + gap) * FIXED_ONE - FIXED_HALF;
        const int width = div_round(fixed_mul(radius, spread), FIXED_ONE) - gap;
        space->widths[row] = min_int(space->widths[row], width);
    }
}

/* Across a sector of the rim. A square plan's sides are up to a fifth longer than a round one's. */
static Fixed chord_of(const Projection *projection, int degrees) {
    const int percent = 100 + min_int(5 * (projection->shape.corners - SHAPE_MIN_CORNERS) / 2, 20);
    return min_int(fixed_sin(degrees) * percent / 100, FIXED_ONE) * diameter(projection);
}

/* A ring climbs the screen toward the sector's side, so there a row meets a lower, wider one. */
static void cut_sector(const Projection *projection, Zone zone, int degrees, Space *space) {
    const Ring *rings = projection->rings;
    const Fixed rise = fixed_mul(projection->reach, FIXED_ONE - fixed_cos(degrees));
    const Fixed chord = chord_of(projection, degrees);
    for (int row = 0, level = zone.from; row < space->rows; row++) {
        while ((level + 1) * FIXED_ONE + fixed_mul(rise, rings[level + 1].radius) <=
               (zone.from + row) * FIXED_ONE + FIXED_HALF) {
            level++;
        }
        const int width = div_round(fixed_mul(chord, rings[level].radius), FIXED_ONE) - 1;
        space->widths[row] = min_int(space->widths[row], width);
    }
}

Space space_of_sector(const Canvas *canvas, Zone zone, int count, int gap) {
    const Projection *projection = canvas->projection;
    const int degrees = min_int(div_round(180, count), 90);
    const int rows = zone.to - zone.from;
    if (zone.to <= projection->band) {
        Space space = {.rows = rows};
        const int width = div_round(chord_of(projection, degrees), FIXED_ONE) - gap;
        for (int row = 0; row < rows; row++) {
            space.widths[row] = width;
        }
        return space;
    }
    Space space = measure(projection, zone, projection->shape.corners, rows);
    if (count > 2 && projection->camera.top) {
        cut_wedge(projection, zone, degrees, gap, &space);
    } else if (count > 2) {
        /* A small crown shows one of four panels at a time, so that one may be as wide as a third.
         */
        const bool leads = count == 4 && projection->shape.width <= SHAPE_SMALL_WIDTH;
        cut_sector(projection, zone, leads ? 60 : degrees, &space);
    }
    return space;
}

static bool fits(const Bitmap *bitmap, const int *widths) {
    for (int y = 0; y < bitmap->height; y++) {
        const uint64_t row = bitmap->rows[bitmap->height - 1 - y];
        if (row != 0) {
            const int blank = min_int(bits_lowest(row), bitmap->width - 1 - bits_highest(row));
            if (bitmap->width - 2 * blank > widths[y]) {
                return false;
            }
        }
    }
    return true;
}

FittedDrawing fit_motif(const Canvas *canvas, int motif, const Space *space, int margin,
                        Align align) {
    const Drawings *drawings = &canvas->hat->style->motifs[motif].straight;
    for (const Drawing *drawing = drawings->drawings;
         drawing < drawings->drawings + drawings->count; drawing++) {
        const Bitmap *bitmap = &drawing->turns[0];
        const int highest =
            drawing_suits(canvas->projection, drawing) ? space->rows - margin - bitmap->height : -1;
        int lifts[CANVAS_SIZE];
        int count = 0;
        for (int lift = margin; lift <= highest; lift++) {
            lifts[count] = lift;
            count += fits(bitmap, space->widths + lift);
        }
        if (count > 0) {
            return (FittedDrawing){drawing, lifts[align_within(align, count - 1)]};
        }
    }
    return (FittedDrawing){NULL, 0};
}
