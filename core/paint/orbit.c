#include "core/paint/orbit.h"

#include "core/geometry/stylize.h"
#include "core/paint/decal.h"
#include "core/paint/fit.h"
#include "core/paint/stamp.h"
#include "core/paint/tracing.h"

/* A ring of motifs. Every other one is `between`, if the layer has that. */
typedef struct {
    Canvas *canvas;
    const Layer *layer;
    Zone zone;
    int count;
    bool seen_round;
    bool bends; /* with the rim, column by column */
    FittedDrawing fits[2];
    Mask room;
} Orbit;

/* One of those motifs, in this view. */
typedef struct {
    const Motif *motif;
    FittedDrawing fit;
    int around;
    int bearing; /* in degrees: 0 faces the camera, 90 is at the right, -90 at the left */
    Fixed level; /* of its middle */
} OrbitPanel;

static int motif_at(const Layer *layer, int index) {
    return index % 2 != 0 && layer->between != UNSET ? layer->between : layer->motif;
}

static OrbitPanel panel_at(const Orbit *orbit, int index) {
    const Layer *layer = orbit->layer;
    const int around = div_round((100 * index + layer->phase) * TURN, 100 * orbit->count);
    const int degrees = div_round(around * 360, TURN) + orbit->canvas->projection->yaw;
    const FittedDrawing fit = orbit->fits[index % 2];
    const int height = fit.drawing != NULL ? fit.drawing->turns[0].height : 0;
    return (OrbitPanel){&orbit->canvas->hat->style->motifs[motif_at(layer, index)], fit, around,
                        wrap_int(degrees + 180, 360) - 180,
                        (orbit->zone.from + fit.lift) * FIXED_ONE + height * FIXED_HALF};
}

/* How squarely the cloth faces the camera there: 1 full on, 0 edge on, and less behind. */
static Fixed facing_of(const Orbit *orbit, const OrbitPanel *panel) {
    enum { ARCS = 16 };
    const Projection *projection = orbit->canvas->projection;
    const Fixed left = projection_point(projection, panel->around - TURN / (2 * ARCS), 0).x;
    const Fixed right = projection_point(projection, panel->around + TURN / (2 * ARCS), 0).x;
    return (right - left) * ARCS / (canvas_girth(orbit->canvas, (Zone){0, 0}) * 15 / 16);
}

static bool is_small(const Orbit *orbit) {
    return orbit->canvas->projection->shape.width <= SHAPE_SMALL_WIDTH;
}

/* How much further from the axis than its true place a drawing is put, as it nears the edge. */
static Fixed edge_shift(const Orbit *orbit, const OrbitPanel *panel, Fixed facing, int width) {
    if (orbit->count == 1) {
        /* From the side, half of it shows with its middle column, and tells which way is forward.
         */
        return -abs(fixed_sin(panel->bearing)) / 2;
    }
    /* Edge on it is all but gone, unless tilt shows the side of a large crown. */
    const Fixed overhead =
        is_small(orbit) || orbit->bends ? 0 : orbit->canvas->projection->overhead;
    const Fixed away = FIXED_ONE - clamp_int(facing, 0, FIXED_ONE);
    const Fixed hidden = fixed_mul(fixed_mul(away, away), away);
    return fixed_mul(hidden, max_int(FIXED_ONE - 2 * overhead, 0)) * width / 2;
}

/* On a diagonal a crown's motif hangs back, to stay whole: most on a small crown, which it fills.
 */
static Fixed lag(const Orbit *orbit, const OrbitPanel *panel, int width) {
    if (orbit->zone.to <= orbit->canvas->projection->band) {
        return 0;
    }
    const int diagonal = stylized_yaw(45);
    const int nearness = max_int(diagonal - abs(abs(panel->bearing) - diagonal), 0);
    return nearness * width * FIXED_ONE / ((is_small(orbit) ? 6 : 10) * diagonal);
}

/* Past the side of the cap a motif carries on outward, and so is cut off by the edge. */
static Fixed centre_of(const Orbit *orbit, const OrbitPanel *panel, Fixed facing, int width) {
    const Projection *projection = orbit->canvas->projection;
    if (orbit->seen_round) {
        return projection_point(projection, panel->around, panel->level).x;
    }
    const int side = panel->bearing < 0 ? -1 : 1;
    const int beyond = max_int(abs(panel->bearing) - 90, 0);
    const int around = panel->around - side * beyond * TURN / 360;
    const Fixed outward = beyond * projection->shape.width * (FIXED_ONE / 100) +
                          edge_shift(orbit, panel, facing, width) - lag(orbit, panel, width);
    return projection_point(projection, around, panel->level).x + side * outward;
}

/* The row of the drawing's top, at its middle, if the cap did not lean. */
static int top_of(const Orbit *orbit, const OrbitPanel *panel) {
    const Projection *projection = orbit->canvas->projection;
    const int height = panel->fit.drawing->turns[0].height;
    const int front =
        (projection->axis.y + projection->reach - panel->level - height * FIXED_HALF) / FIXED_ONE;
    if (projection->sag == 0 || (projection->sag == FIXED_ONE && !orbit->seen_round)) {
        return front;
    }
    Fixed rise =
        front * FIXED_ONE + height * FIXED_HALF -
        projection_upright(projection, projection_spoke(projection, panel->around), panel->level).y;
    if (!orbit->seen_round) {
        rise = min_int(fixed_mul(rise, fixed_div(projection->sag, projection->reach)),
                       projection->sag);
    }
    return front - div_round(rise, FIXED_ONE);
}

static void lay(const Orbit *orbit, const OrbitPanel *panel, const Decal *decal, int left) {
    Canvas *canvas = orbit->canvas;
    DecalPlace place = decal_place(canvas->projection, decal, left, top_of(orbit, panel));
    const int above_rim = orbit->zone.from + panel->fit.lift + decal->bitmap->height;
    for (int column = 0; orbit->bends && column < decal->width; column++) {
        const int x = clamp_int(left + column, 0, CANVAS_SIZE - 1);
        place.tops[column] = canvas->projection->feet[x] - above_rim;
        canvas->loose.bound |= (uint64_t)(column > 0) << x;
    }
    decal_lay(canvas, decal, &place, &orbit->room);
}

/* The columns that the drawings so far have taken, with their gaps. */
typedef struct {
    int from, to;
} Taken;

/* On the crown two whole drawings side by side would be eyes, so the nearer one takes more room. */
static int gap_after(const Orbit *orbit, const Bitmap *bitmap) {
    return orbit->layer->gap + (orbit->bends ? 0 : bitmap->width / (2 * orbit->count));
}

static void place_panel(const Orbit *orbit, const OrbitPanel *panel, Taken *taken) {
    const Bitmap *bitmap = &panel->fit.drawing->turns[0];
    const Fixed facing = facing_of(orbit, panel);
    const Fixed seen = is_small(orbit) ? FIXED_ONE : orbit->seen_round ? abs(facing) : facing;
    Decal decal = decal_narrowed(bitmap, div_round(bitmap->width * seen, FIXED_ONE));
    const Fixed centre = centre_of(orbit, panel, facing, decal.width);
    if (stamp_doubles(orbit->canvas->projection, bitmap, centre)) {
        decal_double(&decal);
    }
    int left = stamp_left(orbit->canvas->projection, centre, decal.width);
    if (!orbit->seen_round) {
        left = panel->bearing < 0 ? min_int(left, taken->from - decal.width)
                                  : max_int(left, taken->to);
        const int gap = gap_after(orbit, bitmap);
        taken->from = min_int(taken->from, left - gap);
        taken->to = max_int(taken->to, left + decal.width + gap);
    }
    lay(orbit, panel, &decal, left);
}

/* From the nearest motif outward: each pushes those beyond it toward the edge. */
static void paint_from_side(const Orbit *orbit) {
    enum { FURTHEST = 150 }; /* degrees; by then the widest drawing is over the edge */
    OrbitPanel panels[STYLE_MAX_PANELS];
    int count = 0;
    for (int i = 0; i < orbit->count; i++) {
        const OrbitPanel panel = panel_at(orbit, i);
        if (panel.fit.drawing != NULL && (orbit->seen_round || abs(panel.bearing) < FURTHEST)) {
            int at = count++;
            for (; at > 0 && abs(panels[at - 1].bearing) > abs(panel.bearing); at--) {
                panels[at] = panels[at - 1];
            }
            panels[at] = panel;
        }
    }
    const Rect bounds = orbit->canvas->projection->cloth.bounds;
    Taken taken = {2 * CANVAS_SIZE, -CANVAS_SIZE};
    for (const OrbitPanel *panel = panels; panel < panels + count; panel++) {
        if (panel->bearing < 0 ? taken.from > bounds.x : taken.to < bounds.x + bounds.w) {
            place_panel(orbit, panel, &taken);
        }
    }
}

static void paint_from_top(const Orbit *orbit) {
    for (int i = 0; i < orbit->count; i++) {
        const OrbitPanel panel = panel_at(orbit, i);
        if (panel.fit.drawing != NULL) {
            const Point centre =
                projection_point(orbit->canvas->projection, panel.around, panel.level);
            decal_turn(orbit->canvas, panel.motif, panel.fit.drawing, centre, -panel.bearing,
                       &orbit->room);
        }
    }
}

/* A drawing that is carried round may stray over the zone's upper edge, but not off the band. */
static Mask room_for(const Canvas *canvas, Zone zone, bool over) {
    const Projection *projection = canvas->projection;
    const int to = zone.to <= projection->band ? projection->band : projection->levels;
    /* From the top, a small one that is not turned pokes its corners over the lower edge too. */
    int from = projection->camera.top ? 0 : zone.from;
    /* One that stays level on a leaning crown overlaps its neighbours, rather than lose a corner.
     */
    if (projection->lean.slope != 0 && to > projection->band) {
        from = max_int(from - 1, canvas_hem(canvas));
        over = true;
    }
    Mask room = projection_between(projection, from, to);
    if (!over) {
        mask_cut(&room, &canvas->stitched);
    }
    return room;
}

/* Whether the motifs on the far side are in view, clear above those on the near side. */
static bool is_seen_round(const Orbit *orbit) {
    const Projection *projection = orbit->canvas->projection;
    const OrbitPanel panel = panel_at(orbit, 0);
    if (panel.fit.drawing == NULL) {
        return false;
    }
    const Ring *ring = projection->rings + panel.level / FIXED_ONE;
    return fixed_mul(ring[0].radius - ring[1].radius, projection->reach) >
               ring[1].height - ring[0].height &&
           2 * fixed_mul(ring->radius, projection->reach) >
               panel.fit.drawing->turns[0].height * FIXED_ONE;
}

static void paint_motifs(Orbit *orbit) {
    const Canvas *canvas = orbit->canvas;
    const Projection *projection = canvas->projection;
    const Layer *layer = orbit->layer;
    const Zone zone = orbit->zone;
    const Space space = space_of_sector(canvas, zone, orbit->count, layer->gap);

    const int margin = max_int(layer->margin, 0);
    orbit->fits[0] = fit_motif(canvas, layer->motif, &space, margin, (Align)layer->align);
    orbit->fits[1] = layer->between == UNSET
                         ? orbit->fits[0]
                         : fit_motif(canvas, layer->between, &space, margin, (Align)layer->align);
    if (projection->camera.top) {
        paint_from_top(orbit);
    } else {
        orbit->seen_round = is_seen_round(orbit);
        paint_from_side(orbit);
    }
}

void paint_orbit(Canvas *canvas, const Layer *layer, Zone zone, int count) {
    assert(count > 0 && count <= STYLE_MAX_PANELS);
    Orbit orbit = {.canvas = canvas,
                   .layer = layer,
                   .zone = zone,
                   .count = count,
                   .bends = zone.to <= canvas->projection->band,
                   .room = room_for(canvas, zone, layer->over)};
    if (!tracing_follow(canvas, layer, zone, &orbit.room)) {
        paint_motifs(&orbit);
    }
}

void paint_emblem(Canvas *canvas, const Layer *layer, Zone zone) {
    const Projection *projection = canvas->projection;
    Orbit orbit = {.canvas = canvas, .layer = layer, .zone = zone, .count = 1};
    /* It stays level where the rim does not, so it may overlap the crown, but never the hem. */
    orbit.room = projection_between(projection, canvas_hem(canvas), projection->levels);
    const Mask before = canvas->stitched;
    canvas->stitched = (Mask){0};
    paint_motifs(&orbit);

    Mask edge = mask_grown(&canvas->stitched);
    const Mask room = canvas_zone(canvas, zone);
    mask_cut(&edge, &canvas->stitched);
    mask_keep(&edge, &room);
    canvas_stitch_all(canvas, &edge, layer->edge);
    mask_join(&canvas->stitched, &before);
}

void paint_orbit_medallion(Canvas *canvas, const Layer *layer, Zone zone) {
    const Projection *projection = canvas->projection;
    const int margin = max_int(layer->margin, 0);
    const Mask room = room_for(canvas, zone, layer->over);
    if (tracing_follow(canvas, layer, zone, &room)) {
        return;
    }
    Space space = space_of_zone(canvas, zone);
    space.rows += projection->camera.top ? 0 : margin; /* the cloth goes on beyond its edge */
    const FittedDrawing fit = fit_motif(canvas, layer->motif, &space, margin, ALIGN_MIDDLE);
    if (fit.drawing == NULL) {
        return;
    }
    if (projection->camera.top) {
        decal_turn(canvas, &canvas->hat->style->motifs[layer->motif], fit.drawing, projection->axis,
                   -projection->yaw, &room);
        return;
    }
    const Bitmap *bitmap = &fit.drawing->turns[0];
    const int top = (projection->axis.y + projection->reach) / FIXED_ONE - zone.from - fit.lift -
                    bitmap->height;
    const Point middle = {projection->axis.x, top * FIXED_ONE + bitmap->height * FIXED_HALF};
    const Point centre = projection_leaned(projection, middle);
    Stamp stamp;
    stamp_make(projection, bitmap, centre, stamp_lean(projection, bitmap), &stamp);
    const Corner corner = {stamp_left(projection, centre.x, stamp.width),
                           top - stamp.headroom + div_round(centre.y - middle.y, FIXED_ONE)};
    stamp_trim(&stamp, corner, &room);
    stamp_draw(canvas, &stamp, corner);
}
