#include "core/paint/strips.h"

#include <string.h>

#include "core/paint/stamp.h"
#include "core/paint/steps.h"
#include "core/paint/tracing.h"

typedef struct {
    Canvas *canvas;
    int rows, margin, align; /* the margin is below those rows, and above them too */
    bool joined;
    Baseline base;
    const Mask *room;
} Strip;

static int free_rows(const Layer *layer, Zone zone) {
    return zone.to - zone.from - 2 * max_int(layer->margin, 0);
}

static Mask strip_room(const Canvas *canvas, const Layer *layer, Zone zone) {
    Mask room = canvas_zone(canvas, zone);
    if (!layer->over) {
        mask_cut(&room, &canvas->stitched);
    }
    return room;
}

static Strip strip_open(Canvas *canvas, const Layer *layer, Zone zone, const Mask *room) {
    /* On a stepped band they all bend, until step_band() straightens them. */
    const bool stepped = shape_follows(&canvas->hat->shape, RULE_STEPPED_BAND) &&
                         zone.to <= canvas->projection->band;
    return (Strip){canvas,       free_rows(layer, zone),     max_int(layer->margin, 0),
                   layer->align, layer->gap == 0 || stepped, canvas_baseline(canvas, zone.from),
                   room};
}

/* NULL if the motif is UNSET or has no drawing that small. */
static const Bitmap *largest_within(const Canvas *canvas, int motif, int width, int height) {
    const Drawings *drawings = motif != UNSET ? &canvas->hat->style->motifs[motif].straight : NULL;
    for (int i = 0; drawings != NULL && i < drawings->count; i++) {
        const Bitmap *bitmap = &drawings->drawings[i].turns[0];
        if (bitmap->width <= width && bitmap->height <= height &&
            drawings->drawings[i].min_width <= canvas->hat->shape.width) {
            return bitmap;
        }
    }
    return NULL;
}

/* How many rows down from its place a column of a drawing can go toward `wanted`, a negative
 * number for up, before one of its stitches leaves the strip. */
static int leeway(const Strip *strip, const Bitmap *bitmap, int column, int lift, int wanted) {
    int blank = 0;
    while (blank < bitmap->height &&
           !(bitmap->rows[wanted > 0 ? bitmap->height - 1 - blank : blank] >> column & 1)) {
        blank++;
    }
    const int above = strip->rows - bitmap->height - lift;
    return wanted > 0 ? min_int(wanted, lift + strip->margin + blank)
                      : max_int(wanted, -above - strip->margin - blank);
}

/* Where the copies of one drawing go. Sets of the screen's columns are a bit to each. */
typedef struct {
    const Bitmap *bitmap;
    int lift;
    int rise;                         /* from the baseline to its top row */
    uint64_t places[BITMAP_MAX_SIZE]; /* for each of its own, those that show it; all reached */
    struct Tread {
        int top;
        uint64_t columns;
    } treads[CANVAS_SIZE + 1], *tread; /* that one is the last */
} Repeats;

static void repeats_open(const Strip *strip, const Bitmap *bitmap, Repeats *repeats) {
    repeats->bitmap = bitmap;
    repeats->lift = align_within((Align)strip->align, strip->rows - bitmap->height);
    repeats->rise = strip->margin + repeats->lift + bitmap->height - 1;
    repeats->tread = repeats->treads;
    *repeats->tread = (struct Tread){0, 0};
}

static void add_tread(Repeats *repeats, int top, uint64_t columns) {
    if (repeats->tread->top != top) {
        repeats->tread += repeats->tread->columns != 0;
        *repeats->tread = (struct Tread){top, 0};
    }
    repeats->tread->columns |= columns;
}

static void follow_baseline(const Strip *strip, Repeats *repeats) {
    for (uint64_t left = strip->base.starts; left != 0;) {
        const int x = bits_take(&left);
        const uint64_t before_next = (left & -left) - 1;
        add_tread(repeats, strip->base.y[x] - repeats->rise, before_next >> x << x);
    }
}

static void keep_level(const Strip *strip, Repeats *repeats) {
    const Bitmap *bitmap = repeats->bitmap;
    const int8_t *y = strip->base.y;
    int tops[CANVAS_SIZE];
    uint64_t columns = 0;
    for (int column = 0; column < bitmap->width; column++) {
        columns |= repeats->places[column];
        for (uint64_t left = repeats->places[column]; left != 0;) {
            const int x = bits_take(&left);
            const int middle = clamp_int(x - column + bitmap->width / 2, 0, CANVAS_SIZE - 1);
            tops[x] = y[x] - repeats->rise;
            if (y[middle] != 0 && y[middle] != y[x]) {
                tops[x] += leeway(strip, bitmap, column, repeats->lift, y[middle] - y[x]);
            }
        }
    }
    while (columns != 0) {
        const int x = bits_take(&columns);
        add_tread(repeats, tops[x], UINT64_C(1) << x);
    }
}

/* Drawings that join one another bend with the rim. One that stands alone stays level with its own
 * middle for as long as the strip has room. */
static void find_treads(const Strip *strip, Repeats *repeats) {
    if (strip->joined || bits_count(strip->base.starts) == 1) {
        follow_baseline(strip, repeats);
    } else {
        keep_level(strip, repeats);
    }
}

/* `shown` has the columns that take `ink`, for each row of the drawing. */
static void stitch_treads(const Strip *strip, const Repeats *repeats, const uint64_t *shown,
                          int ink) {
    Mask pixels = {0};
    for (const struct Tread *next = repeats->treads; next <= repeats->tread; next++) {
        const struct Tread tread = *next;
        const int bottom = min_int(tread.top + repeats->bitmap->height, CANVAS_SIZE);
        for (int y = max_int(tread.top, 0); y < bottom; y++) {
            pixels.rows[y] |= shown[y - tread.top] & tread.columns & strip->room->rows[y];
        }
    }
    canvas_stitch_all(strip->canvas, &pixels, ink);
}

/* Takes the pixels of `ink` off those of the drawing that are `left`, for all its copies. */
static void take_ink(const Repeats *repeats, int ink, uint32_t *left, uint64_t *shown) {
    const Bitmap *bitmap = repeats->bitmap;
    for (int y = 0; y < bitmap->height; y++) {
        shown[y] = 0;
        for (uint64_t rest = left[y]; rest != 0;) {
            const int column = bits_take(&rest);
            if (bitmap->inks[y * bitmap->width + column] == ink) {
                shown[y] |= repeats->places[column];
                left[y] ^= UINT32_C(1) << column;
            }
        }
    }
}

static void repeats_stitch(const Strip *strip, Repeats *repeats) {
    const Bitmap *bitmap = repeats->bitmap;
    uint32_t left[BITMAP_MAX_SIZE];
    memcpy(left, bitmap->rows, bitmap->height * sizeof *left);
    find_treads(strip, repeats);
    for (int y = 0; y < bitmap->height; y++) {
        while (left[y] != 0) {
            const int ink = bitmap->inks[y * bitmap->width + bits_lowest(left[y])];
            uint64_t shown[BITMAP_MAX_SIZE];
            take_ink(repeats, ink, left, shown);
            stitch_treads(strip, repeats, shown, ink);
        }
    }
}

/* Where the ring climbs round the side of the crown, a drawing would be torn apart. */
static uint64_t steep_columns(const Baseline *base) {
    uint64_t steep = 0;
    const uint64_t inner = base->reached & base->reached << 1 & base->reached >> 1;
    for (uint64_t left = (base->starts | base->starts >> 1) & inner; left != 0;) {
        const int x = bits_take(&left);
        steep |= (uint64_t)(abs(base->y[x + 1] - base->y[x - 1]) > 2) << x;
    }
    return steep;
}

/* Whether a step just before that column would tear the drawing. One that is long and joins the
 * next may step wherever no colour runs across. */
static bool is_bound(const Layer *layer, const Bitmap *bitmap, int column) {
    bool runs_across = layer->gap > 0;
    for (int y = 0; column > 0 && !runs_across && y < bitmap->height; y++) {
        const uint8_t *ink = bitmap->inks + y * bitmap->width + column;
        runs_across = ink[0] != INK_NONE && ink[0] == ink[-1];
    }
    return column > 0 && bitmap->height > 1 && runs_across;
}

int border_ring_count(const Canvas *canvas, const Layer *layer, Zone zone) {
    const int rows = max_int(zone.to - zone.from - 1, 1);
    const Bitmap *motif = largest_within(canvas, layer->motif, BITMAP_MAX_SIZE, rows);
    if (motif == NULL) {
        return 0;
    }
    const int step = layer->between != UNSET ? 8 : 4;
    const int fitting = canvas_girth(canvas, zone) / (motif->width + max_int(layer->gap, 1) + 1);
    return clamp_int(fitting / step * step, step, STYLE_MAX_PANELS);
}

HOT_LOOP void paint_straight_border(Canvas *canvas, const Layer *layer, Zone zone) {
    const Mask room = strip_room(canvas, layer, zone);
    if (tracing_follow(canvas, layer, zone, &room)) {
        return;
    }
    const int widest = canvas->hat->shape.width / 2;
    const Bitmap *motif = largest_within(canvas, layer->motif, widest, free_rows(layer, zone));
    if (motif == NULL) {
        return;
    }
    const Bitmap *between = largest_within(canvas, layer->between, widest, free_rows(layer, zone));
    const int between_at = motif->width + layer->gap;
    const int period = between_at + (between != NULL ? between->width + layer->gap : 0);
    const int copies = 4 * max_int(div_round(canvas_girth(canvas, (Zone){0, 0}), 4 * period), 1);
    const int shift = canvas_slide(canvas, copies * period) + layer->phase * period / 100;

    Strip strip = strip_open(canvas, layer, zone, &room);
    const Ruler ruler = canvas_ruler(canvas, motif->has_middle_column);
    const bool binds = band_is_stepped(canvas) && zone.to <= canvas->projection->band;
    const bool is_on_crown = zone.from >= canvas->projection->band;
    const uint64_t open = strip.base.reached & ~(is_on_crown ? steep_columns(&strip.base) : 0);
    const Bitmap *const bitmaps[] = {motif, between};
    for (int i = 0; i < 2 && bitmaps[i] != NULL; i++) {
        Repeats repeats;
        repeats_open(&strip, bitmaps[i], &repeats);
        const int first = shift - motif->width / 2 + i * between_at;
        for (int column = 0; column < bitmaps[i]->width; column++) {
            repeats.places[column] = ruler_repeats(ruler, first + column, period) & open;
            if (binds && is_bound(layer, bitmaps[i], column)) {
                canvas->loose.bound |= repeats.places[column];
            }
        }
        repeats_stitch(&strip, &repeats);
    }
}

/* Measured from the cap's axis. */
static Fixed panel_x(const Canvas *canvas, const Layer *layer, int halves) {
    const int around = div_round((50 * halves + layer->phase) * TURN, 100 * layer->count);
    return projection_point(canvas->projection, around, 0).x - canvas->projection->axis.x;
}

HOT_LOOP void paint_band_panels(Canvas *canvas, const Layer *layer, Zone zone) {
    const Mask room = strip_room(canvas, layer, zone);
    if (tracing_follow(canvas, layer, zone, &room)) {
        return;
    }
    Strip strip = strip_open(canvas, layer, zone, &room);
    const Fixed axis = canvas->projection->axis.x;
    for (int i = 0; i < layer->count; i++) {
        /* A panel on the far side runs from right to left, and so has no width. */
        const Fixed left = panel_x(canvas, layer, 2 * i - 1);
        const Fixed right = panel_x(canvas, layer, 2 * i + 1);
        const int width = div_round(right - left, FIXED_ONE) - layer->gap;
        const int motif = i % 2 != 0 && layer->between != UNSET ? layer->between : layer->motif;
        const Bitmap *bitmap = largest_within(canvas, motif, width, strip.rows);
        if (bitmap == NULL) {
            continue;
        }
        Stamp stamp;
        const Point centre = {axis + (left + right) / 2, 0};
        stamp_make(canvas->projection, bitmap, centre, 0, &stamp);
        const int first = stamp_corner(canvas, &stamp, centre).x;
        Repeats repeats;
        repeats_open(&strip, bitmap, &repeats);
        memset(repeats.places, 0, sizeof repeats.places);
        for (int x = max_int(first, 0); x < min_int(first + stamp.width, CANVAS_SIZE); x++) {
            repeats.places[stamp_column(&stamp, x - first)] |=
                UINT64_C(1) << x & strip.base.reached;
        }
        repeats_stitch(&strip, &repeats);
    }
}
