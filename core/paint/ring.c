#include "core/paint/ring.h"

#include "core/paint/stamp.h"
#include "core/paint/tracing.h"

enum {
    ON_VERGE = UINT8_MAX,
    NUDGES = 3, /* each of a tenth of a panel */
};

/* What one set of pixels must have no less of than another that it is to hold. */
typedef struct {
    int rows, pixels, widest_row;
} Bulk;

static Bulk bulk_of(const uint64_t *rows, int count) {
    Bulk bulk = {0, 0, 0};
    for (int y = 0; y < count; y++) {
        if (rows[y] != 0) {
            bulk.rows++;
            bulk.pixels += bits_count(rows[y]);
            bulk.widest_row = max_int(bulk.widest_row, bits_count(rows[y]));
        }
    }
    return bulk;
}

static bool may_hold(Bulk outer, Bulk inner) {
    return inner.rows <= outer.rows && inner.pixels <= outer.pixels &&
           inner.widest_row <= outer.widest_row;
}

typedef struct {
    Mask room;
    Bulk bulk; /* of that room */
    const Drawings *drawings;
    int around;
    int turn;    /* of those drawings, in quarters */
    Point nudge; /* toward the camera, where more of the panel is seen; none if it is faced */
    Fixed slope;
    int track_length;
    Point track[MAX_LEVELS]; /* up its middle, a point for each level */
    const Bitmap *bitmap;    /* NULL until one fits */
    Point centre;
} Panel;

HOT_LOOP static void share_room(const Canvas *canvas, const Layer *layer, const Mask *room,
                                int count, Panel *panels) {
    /* About half a pixel at each side of a panel stays empty. */
    const unsigned verge = (unsigned)(count * TURN / (4 * canvas->hat->shape.width));
    const int shift = count * TURN + TURN / 2 - layer->phase * TURN / 100;
    for (int i = 0; i < count; i++) {
        panels[i].room = (Mask){0};
    }
    const Rect bounds = canvas->projection->cloth.bounds;
    for (int y = bounds.y; y < bounds.y + bounds.h; y++) {
        for (uint64_t left = room->rows[y]; left != 0;) {
            const Batch batch = batch_take(&left);
            const uint16_t *arounds = projection_spots(canvas->projection, batch.first, y).arounds;
            uint8_t sectors[LANES]; /* counted on past a whole turn */
            AS_VECTORS
            for (int i = 0; i < LANES; i++) {
                const unsigned position = (unsigned)(arounds[i] * count + shift);
                const bool clear = position % TURN >= verge && position % TURN <= TURN - verge;
                sectors[i] = clear ? (uint8_t)(position / TURN) : ON_VERGE;
            }
            const Bytes all = bytes_load(sectors);
            for (uint64_t rest = batch.bits & ~flags_bits((Flags)(all == ON_VERGE)); rest != 0;) {
                const uint8_t sector = sectors[bits_lowest(rest)];
                const uint64_t alike = rest & flags_bits((Flags)(all == sector));
                panels[sector % count].room.rows[y] |= alike << batch.first;
                rest ^= alike;
            }
        }
    }
    for (int i = 0; i < count; i++) {
        panels[i].bulk = bulk_of(panels[i].room.rows + bounds.y, bounds.h);
    }
}

/* `bearing` is where the panel is on screen: 0 nearest the camera, QUARTER_TURN at the right. */
static void point_at_peak(const Projection *projection, const Motif *motif, int bearing,
                          Panel *panel) {
    const bool from_above = projection->overhead > FIXED_HALF;
    const int away = min_int(bearing, TURN - bearing);
    int eighths = div_round(away, EIGHTH_TURN);
    if (eighths % 2 != 0 && (motif->diagonal.count == 0 || !from_above)) {
        /* A panel on a diagonal stands rather than lies. */
        int leeway = from_above ? EIGHTH_TURN / 16 : EIGHTH_TURN / 2;
        bool lies = abs(away - QUARTER_TURN) < EIGHTH_TURN - leeway;
        eighths = lies ? 2 : eighths < 2 ? 0 : 4;
    }
    if (motif->upright) {
        eighths = 0;
    }
    const int clockwise = bearing == away ? (8 - eighths) % 8 : eighths;
    panel->drawings = clockwise % 2 != 0 ? &motif->diagonal : &motif->straight;
    panel->turn = clockwise / 2;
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

static void survey_panel(const Projection *projection, const Motif *motif, Zone zone, int count,
                         Panel *panel) {
    const int bearing = wrap_int(panel->around + projection->yaw * TURN / 360, TURN);
    const int away = min_int(bearing, TURN - bearing);
    point_at_peak(projection, motif, bearing, panel);
    panel->bitmap = NULL;
    panel->slope = clamp_int(-projection->lean.slope, -FIXED_HALF, FIXED_HALF);
    panel->track_length = 0;
    panel->nudge = (Point){0, 0};
    if (projection->tilt == 0 && !projection->camera.top && away > 3 * EIGHTH_TURN / 2) {
        return; /* edge on, or behind */
    }
    if (!projection->camera.top && away > EIGHTH_TURN / 4) {
        const Fixed level = (zone.from + zone.to) * FIXED_HALF;
        const int step = (bearing == away ? -TURN : TURN) / (10 * count);
        const Point here = projection_point(projection, panel->around, level);
        const Point nearer = projection_point(projection, panel->around + step, level);
        panel->nudge = (Point){nearer.x - here.x, nearer.y - here.y};
        if (panel->drawings == &motif->straight && panel->turn == 0) {
            panel->slope = ring_slope(projection, panel->around, zone);
        }
    }
    const Point spoke = projection_spoke(projection, panel->around);
    for (int level = zone.from; level < zone.to; level++) {
        panel->track[panel->track_length++] =
            projection_along(projection, spoke, level * FIXED_ONE + FIXED_HALF);
    }
}

static void make_stamp(const Canvas *canvas, const Panel *panel, const Bitmap *bitmap,
                       Stamp *stamp) {
    const bool is_long = bitmap->width >= max_int(LEAST_WIDTH_TO_SLOPE, bitmap->height * 3 / 2);
    const Fixed slope = is_long ? panel->slope : 0;
    stamp_make(canvas->projection, bitmap, panel->track[0], slope, stamp);
}

/* Of the places up the panel where the drawing fits, takes the middle one. */
HOT_LOOP static bool try_drawing(const Canvas *canvas, Panel *panel, const Drawing *drawing) {
    if (panel->track_length == 0 || !drawing_suits(canvas->projection, drawing)) {
        return false;
    }
    Stamp stamp;
    make_stamp(canvas, panel, &drawing->turns[panel->turn], &stamp);
    if (!may_hold(panel->bulk, bulk_of(stamp.rows, stamp.height))) {
        return false;
    }
    const int nudges = panel->nudge.x != 0 || panel->nudge.y != 0 ? NUDGES : 0;
    for (int nudge = 0; nudge <= nudges; nudge++) {
        Point places[MAX_LEVELS];
        int count = 0;
        for (int i = 0; i < panel->track_length; i++) {
            places[count] = (Point){panel->track[i].x + nudge * panel->nudge.x,
                                    panel->track[i].y + nudge * panel->nudge.y};
            count += stamp_fits(&stamp, stamp_corner(canvas, &stamp, places[count]), &panel->room);
        }
        if (count > 0) {
            panel->bitmap = stamp.bitmap;
            panel->centre = places[(count - 1) / 2];
            return true;
        }
    }
    return false;
}

static int extent(const Panel *panel) {
    return panel->bitmap != NULL ? max_int(panel->bitmap->width, panel->bitmap->height) : 0;
}

/* From the side, panels shrink as they turn away; one that would hold a mere speck stays empty. */
static void fit_each(const Canvas *canvas, int count, Panel *panels) {
    int largest = 0;
    for (Panel *panel = panels; panel < panels + count; panel++) {
        for (int i = 0; i < panel->drawings->count && panel->bitmap == NULL; i++) {
            try_drawing(canvas, panel, &panel->drawings->drawings[i]);
        }
        largest = max_int(largest, extent(panel));
    }
    for (Panel *panel = panels; panel < panels + count; panel++) {
        if (5 * extent(panel) < 2 * largest) {
            panel->bitmap = NULL;
        }
    }
}

/* From the top, all panels that share `drawings` take the same one, or none. */
static void fit_alike(const Canvas *canvas, const Drawings *drawings, int count, Panel *panels) {
    for (int i = 0; i < drawings->count; i++) {
        bool all_fit = true;
        for (Panel *panel = panels; all_fit && panel < panels + count; panel++) {
            all_fit =
                panel->drawings != drawings || try_drawing(canvas, panel, &drawings->drawings[i]);
        }
        if (all_fit) {
            return;
        }
    }
    for (Panel *panel = panels; panel < panels + count; panel++) {
        panel->bitmap = panel->drawings == drawings ? NULL : panel->bitmap;
    }
}

void paint_ring(Canvas *canvas, const Layer *layer, Zone zone, int count) {
    assert(count > 0 && count <= STYLE_MAX_PANELS);
    const Mask room = stamp_room(canvas, layer, zone);
    if (tracing_follow(canvas, layer, zone, &room)) {
        return;
    }
    const Motif *motifs = canvas->hat->style->motifs;
    const Motif *pair[] = {&motifs[layer->motif],
                           &motifs[layer->between != UNSET ? layer->between : layer->motif]};
    Panel panels[STYLE_MAX_PANELS];
    share_room(canvas, layer, &room, count, panels);
    for (int i = 0; i < count; i++) {
        panels[i].around = div_round((100 * i + layer->phase) * TURN, 100 * count);
        survey_panel(canvas->projection, pair[i % 2], zone, count, &panels[i]);
    }

    if (canvas->projection->camera.top) {
        for (int i = 0; i < (pair[0] == pair[1] ? 1 : 2); i++) {
            fit_alike(canvas, &pair[i]->straight, count, panels);
            fit_alike(canvas, &pair[i]->diagonal, count, panels);
        }
    } else {
        fit_each(canvas, count, panels);
    }

    for (const Panel *panel = panels; panel < panels + count; panel++) {
        if (panel->bitmap != NULL) {
            Stamp stamp;
            make_stamp(canvas, panel, panel->bitmap, &stamp);
            stamp_draw(canvas, &stamp, stamp_corner(canvas, &stamp, panel->centre));
        }
    }
}
