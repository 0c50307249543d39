#include "core/paint/fillers.h"

#include "core/paint/stamp.h"
#include "core/paint/tracing.h"

/* Draws the largest drawing that fits at one of `count` centres, at the first such centre. */
HOT_LOOP static void stamp_largest(Canvas *canvas, const Drawings *drawings, int turn,
                                   const Point *centres, int count, const Mask *room) {
    for (const Drawing *drawing = drawings->drawings;
         drawing < drawings->drawings + drawings->count; drawing++) {
        if (!drawing_suits(canvas->projection, drawing)) {
            continue;
        }
        Stamp stamp;
        stamp_make(canvas->projection, &drawing->turns[turn], centres[0], 0, &stamp);
        for (int i = 0; i < count; i++) {
            Corner corner = stamp_corner(canvas, &stamp, centres[i]);
            if (stamp_fits(&stamp, corner, room)) {
                stamp_draw(canvas, &stamp, corner);
                return;
            }
        }
    }
}

void paint_stamped_medallion(Canvas *canvas, const Layer *layer, Zone zone) {
    const Projection *projection = canvas->projection;
    const Motif *motif = &canvas->hat->style->motifs[layer->motif];
    const Mask room = stamp_room(canvas, layer, zone);
    if (tracing_follow(canvas, layer, zone, &room)) {
        return;
    }
    if (projection->camera.top) {
        int eighths = motif->upright ? 0 : (8 - div_round(projection->yaw, 45)) % 8;
        bool diagonal = eighths % 2 != 0 && motif->diagonal.count > 0;
        stamp_largest(canvas, diagonal ? &motif->diagonal : &motif->straight, eighths / 2,
                      &projection->axis, 1, &room);
        return;
    }
    const MaskRows rows = canvas_rows(canvas, &room);
    const Fixed y = (2 * rows.first + rows.count) * FIXED_HALF;
    const Fixed x = projection_leaned(projection, (Point){projection->axis.x, y}).x;
    const Point centres[] = {{x, y}, {x, y - FIXED_ONE}, {x, y + FIXED_ONE}};
    stamp_largest(canvas, &motif->straight, 0, centres, sizeof centres / sizeof *centres, &room);
}

/* The quarter turns that point a drawing at the peak, seen from the top. */
static int turn_to_peak(const Projection *projection, const Motif *motif, Point centre) {
    const Fixed right = centre.x - projection->axis.x;
    const Fixed down = centre.y - projection->axis.y;
    if (!projection->camera.top || motif->upright) {
        return 0;
    }
    if (abs(right) > abs(down)) {
        return right > 0 ? 3 : 1;
    }
    return down >= 0 ? 0 : 2;
}

/* Where a point of the grid goes as a cap that is seen from the top turns. */
static Point turned(const Projection *projection, Point point, Fixed sine, Fixed cosine) {
    const Fixed right = point.x - projection->axis.x;
    const Fixed down = point.y - projection->axis.y;
    return (Point){projection->axis.x + fixed_mul(right, cosine) + fixed_mul(down, sine),
                   projection->axis.y + fixed_mul(down, cosine) - fixed_mul(right, sine)};
}

/* The grid is staggered: every other row is shifted by half, and takes `between` if there is one.
 */
void paint_scatter(Canvas *canvas, const Layer *layer, Zone zone) {
    const Projection *projection = canvas->projection;
    const Mask room = stamp_room(canvas, layer, zone);
    if (tracing_follow(canvas, layer, zone, &room)) {
        return;
    }
    const MaskRows rows = canvas_rows(canvas, &room);
    const int half = layer->spacing / 2;
    const int spacing = 2 * half;
    const int repeats = 8 * max_int(div_round(canvas_girth(canvas, (Zone){0, 0}), 8 * spacing), 1);
    const int slide =
        projection->camera.top ? 0 : canvas_slide(canvas, repeats * spacing) % spacing;
    const Fixed origin = projection->camera.top
                             ? projection->axis.y
                             : (rows.first + rows.count - 2) * FIXED_ONE + FIXED_HALF;

    const bool turns =
        projection->camera.top && shape_follows(&projection->shape, RULE_TURNING_GRID);
    const int yaw = turns ? projection->yaw : 0;
    const Fixed sine = fixed_sin(yaw);
    const Fixed cosine = fixed_cos(yaw);

    const int reach = CANVAS_SIZE / half + 1;
    for (int row = -reach; row <= reach; row++) {
        const Fixed y = origin + row * half * FIXED_ONE;
        if (yaw == 0 &&
            (y < rows.first * FIXED_ONE || y >= (rows.first + rows.count) * FIXED_ONE)) {
            continue;
        }
        const int index = row % 2 != 0 && layer->between != UNSET ? layer->between : layer->motif;
        const Motif *motif = &canvas->hat->style->motifs[index];
        const int axis = projection->axis.x / FIXED_ONE;
        for (int x = wrap_int(axis + slide + row * half, spacing); x < CANVAS_SIZE; x += spacing) {
            const Point node = {projection->axis.x + (x - axis) * FIXED_ONE, y};
            const Point centre = turned(projection, node, sine, cosine);
            const Corner pixel = {centre.x / FIXED_ONE, centre.y / FIXED_ONE};
            if (mask_has(&room, pixel.x, pixel.y) || mask_has(&room, pixel.x - 1, pixel.y)) {
                stamp_largest(canvas, &motif->straight, turn_to_peak(projection, motif, centre),
                              &centre, 1, &room);
            }
        }
    }
}
