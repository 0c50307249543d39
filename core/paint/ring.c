/* Motifs round the crown. The zone is cut into cells, and each takes the largest drawing that
 * fits in as much of it as can be seen. */
#include "core/paint/layers.h"
#include "core/paint/stamp.h"

enum {
    /* A shorter drawing looks better whole than bent along a sloping ring. */
    LEAST_WIDTH_TO_SLOPE = 9,
    NUDGES = 3, /* each of a tenth of a cell */
};

typedef struct {
    Mask room;
    const Drawings *drawings;
    int around;
    int turn;    /* of those drawings, in quarters */
    Point nudge; /* toward the camera, where more of the cell is seen; none if it is faced */
    Fixed slope;
    int track_length;
    Point track[MAX_LEVELS]; /* up its middle, a point for each level */
    const Bitmap *bitmap;    /* NULL until one fits */
    Point centre;
} Cell;

static void share_room(const Canvas *canvas, const Layer *layer, Zone zone, int count,
                       Cell *cells) {
    const Mask room = stamp_room(canvas, layer, zone);
    /* About half a pixel at each side of a cell stays empty. */
    const unsigned verge = (unsigned)(count * TURN / (4 * canvas->hat->shape.width));
    const int shift = count * TURN + TURN / 2 - layer->phase * TURN / 100;
    for (int i = 0; i < count; i++) {
        cells[i].room = (Mask){0};
    }
    for (int y = 0; y < CANVAS_SIZE; y++) {
        const Spot *spots = room.rows[y] != 0 ? projection_spots(canvas->projection, y) : NULL;
        for (uint64_t left = room.rows[y]; left != 0;) {
            int x = row_take(&left);
            unsigned position = (unsigned)(spots[x].around * count + shift);
            unsigned cell = position / TURN;
            while (cell >= (unsigned)count) {
                cell -= (unsigned)count;
            }
            bool clear = position % TURN >= verge && position % TURN <= TURN - verge;
            cells[cell].room.rows[y] |= (uint64_t)clear << x;
        }
    }
}

/* `bearing` is where the cell is on screen: 0 nearest the camera, QUARTER_TURN at the right. */
static void point_at_peak(const Projection *projection, const Motif *motif, int bearing,
                          Cell *cell) {
    const bool from_above = projection->overhead > FIXED_HALF;
    const int away = min_int(bearing, TURN - bearing);
    int eighths = div_round(away, EIGHTH_TURN);
    if (eighths % 2 != 0 && (motif->diagonal.count == 0 || !from_above)) {
        /* A cell on a diagonal stands rather than lies. */
        int leeway = from_above ? EIGHTH_TURN / 16 : EIGHTH_TURN / 2;
        bool lies = abs(away - QUARTER_TURN) < EIGHTH_TURN - leeway;
        eighths = lies ? 2 : eighths < 2 ? 0 : 4;
    }
    if (motif->upright) {
        eighths = 0;
    }
    const int clockwise = bearing == away ? (8 - eighths) % 8 : eighths;
    cell->drawings = clockwise % 2 != 0 ? &motif->diagonal : &motif->straight;
    cell->turn = clockwise / 2;
}

static Fixed ring_slope(const Projection *projection, int around, Zone zone) {
    const Fixed level = (zone.from + zone.to) * FIXED_HALF;
    Point left = projection_point(projection, around - EIGHTH_TURN / 2, level);
    Point right = projection_point(projection, around + EIGHTH_TURN / 2, level);
    if (right.x - left.x < FIXED_ONE) {
        return 0;
    }
    return clamp_int(fixed_div(right.y - left.y, right.x - left.x), -FIXED_HALF, FIXED_HALF);
}

static void survey_cell(const Projection *projection, const Motif *motif, Zone zone, int count,
                        Cell *cell) {
    const int bearing = wrap_int(cell->around + projection->camera.yaw * TURN / 360, TURN);
    const int away = min_int(bearing, TURN - bearing);
    point_at_peak(projection, motif, bearing, cell);
    cell->bitmap = NULL;
    cell->slope = cell->track_length = 0;
    cell->nudge = (Point){0, 0};
    if (projection->camera.tilt == 0 && !projection->camera.top && away > 3 * EIGHTH_TURN / 2) {
        return; /* edge on, or behind */
    }
    if (!projection->camera.top && away > EIGHTH_TURN / 4) {
        const Fixed level = (zone.from + zone.to) * FIXED_HALF;
        const int step = (bearing == away ? -TURN : TURN) / (10 * count);
        const Point here = projection_point(projection, cell->around, level);
        const Point nearer = projection_point(projection, cell->around + step, level);
        cell->nudge = (Point){nearer.x - here.x, nearer.y - here.y};
        if (cell->drawings == &motif->straight && cell->turn == 0) {
            cell->slope = ring_slope(projection, cell->around, zone);
        }
    }
    for (int level = zone.from; level < zone.to; level++) {
        cell->track[cell->track_length++] =
            projection_point(projection, cell->around, level * FIXED_ONE + FIXED_HALF);
    }
}

static void make_stamp(const Canvas *canvas, const Cell *cell, const Bitmap *bitmap, Stamp *stamp) {
    const bool is_long = bitmap->width >= max_int(LEAST_WIDTH_TO_SLOPE, bitmap->height * 3 / 2);
    const Fixed slope = is_long ? cell->slope : 0;
    stamp_make(canvas, bitmap, cell->track[0], slope, stamp);
}

/* Of the places up the cell where the drawing fits, takes the middle one. */
static bool try_drawing(const Canvas *canvas, Cell *cell, const Drawing *drawing) {
    if (cell->track_length == 0 || !drawing_suits(canvas, drawing)) {
        return false;
    }
    Stamp stamp;
    make_stamp(canvas, cell, &drawing->turns[cell->turn], &stamp);
    const int nudges = cell->nudge.x != 0 || cell->nudge.y != 0 ? NUDGES : 0;
    for (int nudge = 0; nudge <= nudges; nudge++) {
        Point places[MAX_LEVELS];
        int count = 0;
        for (int i = 0; i < cell->track_length; i++) {
            places[count] = (Point){cell->track[i].x + nudge * cell->nudge.x,
                                    cell->track[i].y + nudge * cell->nudge.y};
            count += stamp_fits(&stamp, stamp_corner(canvas, &stamp, places[count]), &cell->room);
        }
        if (count > 0) {
            cell->bitmap = stamp.bitmap;
            cell->centre = places[(count - 1) / 2];
            return true;
        }
    }
    return false;
}

static int extent(const Cell *cell) {
    return cell->bitmap != NULL ? max_int(cell->bitmap->width, cell->bitmap->height) : 0;
}

/* From the side, cells shrink as they turn away; one that would hold a mere speck stays empty. */
static void fit_each(const Canvas *canvas, int count, Cell *cells) {
    int largest = 0;
    for (Cell *cell = cells; cell < cells + count; cell++) {
        for (int i = 0; i < cell->drawings->count && cell->bitmap == NULL; i++) {
            try_drawing(canvas, cell, &cell->drawings->drawings[i]);
        }
        largest = max_int(largest, extent(cell));
    }
    for (Cell *cell = cells; cell < cells + count; cell++) {
        if (5 * extent(cell) < 2 * largest) {
            cell->bitmap = NULL;
        }
    }
}

/* From the top, all cells that share `drawings` take the same one, or none. */
static void fit_alike(const Canvas *canvas, const Drawings *drawings, int count, Cell *cells) {
    for (int i = 0; i < drawings->count; i++) {
        bool all_fit = true;
        for (Cell *cell = cells; all_fit && cell < cells + count; cell++) {
            all_fit =
                cell->drawings != drawings || try_drawing(canvas, cell, &drawings->drawings[i]);
        }
        if (all_fit) {
            return;
        }
    }
    for (Cell *cell = cells; cell < cells + count; cell++) {
        cell->bitmap = cell->drawings == drawings ? NULL : cell->bitmap;
    }
}

void paint_ring(Canvas *canvas, const Layer *layer, Zone zone, int count) {
    const Motif *motifs = canvas->hat->style->motifs;
    const Motif *pair[] = {&motifs[layer->motif],
                           &motifs[layer->between != UNSET ? layer->between : layer->motif]};
    Cell cells[STYLE_MAX_PANELS];
    share_room(canvas, layer, zone, count, cells);
    for (int i = 0; i < count; i++) {
        cells[i].around = div_round((100 * i + layer->phase) * TURN, 100 * count);
        survey_cell(canvas->projection, pair[i % 2], zone, count, &cells[i]);
    }

    if (canvas->projection->camera.top) {
        for (int i = 0; i < (pair[0] == pair[1] ? 1 : 2); i++) {
            fit_alike(canvas, &pair[i]->straight, count, cells);
            fit_alike(canvas, &pair[i]->diagonal, count, cells);
        }
    } else {
        fit_each(canvas, count, cells);
    }

    for (const Cell *cell = cells; cell < cells + count; cell++) {
        if (cell->bitmap != NULL) {
            Stamp stamp;
            make_stamp(canvas, cell, cell->bitmap, &stamp);
            stamp_draw(canvas, &stamp, stamp_corner(canvas, &stamp, cell->centre));
        }
    }
}
