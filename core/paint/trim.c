#include "core/paint/trim.h"

#include "core/geometry/edge.h"
#include "core/paint/stamp.h"

/* The nape reaches this far round from the back, on each side: a little short of the ear. */
enum { NAPE_REACH = TURN * 80 / 360 };

/* One pass over the trimmings, which measures them, and draws them too if it has a canvas. */
typedef struct {
    const Hat *hat;
    const Projection *projection;
    Canvas *canvas;
    const Layer *layer; /* in hand */
    bool behind;        /* the cap hides it */
    uint64_t columns;   /* those that a trimming touches */
    /* For those columns, the hat's rows with the trimmings: from `tops` to before `rims`. */
    uint8_t tops[CANVAS_SIZE], rims[CANVAS_SIZE];
} Trimmer;

/* What is behind the cap is hidden by it, and below the rim by the wearer's head. */
static bool hides(const Silhouette *cloth, int x, int y) {
    return cloth->height[x] > 0 && y >= cloth->rim[x] - cloth->height[x];
}

static void take_in(Trimmer *trimmer, int x, int top, int rim) {
    const Silhouette *cloth = &trimmer->projection->cloth;
    if (!(trimmer->columns >> x & 1)) {
        trimmer->columns |= UINT64_C(1) << x;
        trimmer->rims[x] = cloth->rim[x];
        trimmer->tops[x] =
            cloth->height[x] > 0 ? (uint8_t)(cloth->rim[x] - cloth->height[x]) : CANVAS_SIZE;
    }
    trimmer->tops[x] = (uint8_t)min_int(trimmer->tops[x], top);
    trimmer->rims[x] = (uint8_t)max_int(trimmer->rims[x], rim);
}

/* The canvas's outermost pixels are kept for the outline. */
static void put(Trimmer *trimmer, int x, int y, int ink) {
    const int plain = trimmer->hat->inks[ink == INK_LAYER ? trimmer->layer->color : ink];
    if (plain == INK_NONE || min_int(x, y) < 1 || max_int(x, y) > CANVAS_SIZE - 2 ||
        (trimmer->behind && hides(&trimmer->projection->cloth, x, y))) {
        return;
    }
    take_in(trimmer, x, y, y + 1);
    if (trimmer->canvas != NULL) {
        trimmer->canvas->sprite->slots[y][x] = trimmer->canvas->slots[plain][SHADE_BASE];
    }
}

/* Hangs rows under a column of the cap, to before row `end`, in the light of its lowest. */
static void hang(Trimmer *trimmer, int x, int end, int plain) {
    const Projection *projection = trimmer->projection;
    const int rim = projection->cloth.rim[x];
    take_in(trimmer, x, rim, end);
    if (trimmer->canvas != NULL) {
        const int row = rim - 1 - projection->outlined.bounds.y;
        const int light = projection_bare(projection)[row * CANVAS_SIZE + x] - SLOT_CLOTH;
        const uint8_t slot = trimmer->canvas->slots[plain][light];
        Sprite *sprite = trimmer->canvas->sprite;
        for (int y = rim; y < end; y++) {
            sprite->slots[y][x] = slot;
        }
    }
}

/* A deeper nape gains its rows over the first half of the way in. */
static int nape_drop(const Layer *layer, int around) {
    const int inside = NAPE_REACH - abs(around - TURN / 2);
    return inside < 0 ? 0 : min_int(1 + inside * 2 * layer->drop / NAPE_REACH, layer->drop);
}

HOT_LOOP static void add_nape(Trimmer *trimmer) {
    const Projection *projection = trimmer->projection;
    const Rect bounds = projection->cloth.bounds;
    const uint8_t *rims = projection->cloth.rim;
    int ends[CANVAS_SIZE];
    int columns = 0;
    for (int x = bounds.x; x < bounds.x + bounds.w; x++) {
        const Spots lowest = projection_spots(projection, x, rims[x] - 1);
        const int drop =
            rims[x] == projection->feet[x] ? nape_drop(trimmer->layer, lowest.arounds[0]) : 0;
        /* Under a rim that steps only once it hangs level, and so squares the corners. */
        const bool level =
            drop > 0 && projection->sag == FIXED_ONE && !lean_shows(&projection->lean);
        ends[x] = (level ? bounds.y + bounds.h : rims[x]) + drop;
        columns += drop > 0;
    }
    if (4 * columns < bounds.w) {
        return; /* a glimpse of it would be a drip */
    }
    /* Where it deepens as the rim climbs, their steps would cut notches and leave a spur. */
    if (projection->lean.arch == 0) {
        edge_fill(ends + bounds.x, bounds.w);
    }
    edge_remove_spur(ends + bounds.x, bounds.w);
    const int plain = trimmer->hat->inks[trimmer->layer->color];
    for (int x = bounds.x; plain != INK_NONE && x < bounds.x + bounds.w; x++) {
        const int end = min_int(ends[x], CANVAS_SIZE - 1);
        if (end > rims[x]) {
            hang(trimmer, x, end, plain);
        }
    }
}

/* The largest that is no more than `rows` high, and no larger than three quarters of the cap. */
static const Bitmap *finial_bitmap(const Trimmer *trimmer, int rows) {
    const Layer *layer = trimmer->layer;
    const bool top = trimmer->projection->camera.top;
    const int motif = top && layer->top_motif != UNSET ? layer->top_motif : layer->motif;
    const Drawings *drawings = &trimmer->hat->style->motifs[motif].straight;
    const int most = trimmer->hat->shape.width * 3 / 4;
    for (int i = 0; i < drawings->count; i++) {
        const Bitmap *bitmap = &drawings->drawings[i].turns[0];
        if (bitmap->width <= most && bitmap->height <= min_int(most, rows) &&
            drawing_suits(trimmer->projection, &drawings->drawings[i])) {
            return bitmap;
        }
    }
    return NULL;
}

/* It is drawn as on a wearer who faces right, and so is mirrored for one who faces left. It is
 * centred on column `centre`, or as near as the canvas allows. */
HOT_LOOP static void add_bitmap(Trimmer *trimmer, const Bitmap *bitmap, Fixed centre, int top) {
    const Projection *projection = trimmer->projection;
    const bool mirrored = !projection->camera.top && projection->yaw > 180;
    Stamp stamp;
    stamp_make(projection, bitmap, (Point){centre, 0}, 0, &stamp);
    const int left =
        clamp_int(stamp_left(projection, centre, stamp.width), 1, CANVAS_SIZE - 1 - stamp.width);
    for (int x = 0; x < stamp.width; x++) {
        const uint8_t *inks =
            bitmap->inks + stamp_column(&stamp, mirrored ? stamp.width - 1 - x : x);
        for (int y = 0; y < bitmap->height; y++) {
            put(trimmer, left + x, top + y, inks[y * bitmap->width]);
        }
    }
}

static void add_standing(Trimmer *trimmer) {
    const Projection *projection = trimmer->projection;
    const bool top = projection->camera.top;
    const int height = projection->band + projection->crown_height;
    const Point peak =
        projection_leaned(projection, (Point){projection->axis.x, (ANCHOR_Y - height) * FIXED_ONE});
    const int foot = div_round(peak.y, FIXED_ONE) + trimmer->layer->sink;
    const Bitmap *bitmap = finial_bitmap(trimmer, top ? CANVAS_SIZE : foot - 1);
    if (bitmap != NULL) {
        const int middle =
            (projection->axis.y - bitmap->height * FIXED_HALF + FIXED_HALF) / FIXED_ONE;
        add_bitmap(trimmer, bitmap, peak.x, top ? middle : foot - bitmap->height);
    }
}

/* Every pixel but the last of a straight line. */
static void add_cord(Trimmer *trimmer, Point from, Point to) {
    const Corner start = {from.x / FIXED_ONE, from.y / FIXED_ONE};
    const Corner way = {to.x / FIXED_ONE - start.x, to.y / FIXED_ONE - start.y};
    const int length = max_int(abs(way.x), abs(way.y));
    for (int i = 0; i < length; i++) {
        put(trimmer, start.x + div_round(way.x * i, length), start.y + div_round(way.y * i, length),
            INK_LAYER);
    }
}

/* The cord lies on the crown from the peak, and the drawing hangs from its end. */
static void add_hanging(Trimmer *trimmer) {
    const Projection *projection = trimmer->projection;
    const Layer *layer = trimmer->layer;
    const bool top = projection->camera.top;
    const Bitmap *bitmap = finial_bitmap(trimmer, CANVAS_SIZE);
    if (bitmap == NULL) {
        return;
    }
    const int around = layer->phase * TURN / 100;
    const int bearing = div_round(layer->phase * 360, 100) + projection->yaw;
    const bool far = !top && fixed_cos(bearing) < -FIXED_ONE / 4;
    const Fixed peak = projection->levels * FIXED_ONE;
    const Fixed length = (peak - projection->band * FIXED_ONE - FIXED_HALF) * layer->hang / 100;
    const int steps = max_int(length / FIXED_ONE, 1);

    Point end = projection_point(projection, around, peak);
    end.x -= fixed_sin(bearing) < 0; /* off the line between two columns, toward its own side */
    for (int step = 1; step <= steps; step++) {
        const Point next = projection_point(projection, around, peak - length * step / steps);
        /* On the far side, the cord is seen for as long as it climbs the screen. */
        trimmer->behind = far && (trimmer->behind || next.y > end.y);
        if (!trimmer->behind) {
            add_cord(trimmer, end, next);
        }
        end = next;
    }
    trimmer->behind = far;
    /* It rests against the cap, and so stands out from it by half its own width. */
    const Fixed centre = end.x + fixed_sin(bearing) * (bitmap->width - 1) / 2;
    const int row = end.y / FIXED_ONE;
    if (top) {
        add_bitmap(trimmer, bitmap, end.x,
                   clamp_int(row - bitmap->height / 2, 1, CANVAS_SIZE - 1 - bitmap->height));
        return;
    }
    add_cord(trimmer, end, (Point){centre, end.y});
    add_bitmap(trimmer, bitmap, centre, min_int(row, CANVAS_SIZE - 1 - bitmap->height));
}

static void add_stack(Trimmer *trimmer, const Stack *stack) {
    for (const Layer *layer = stack->layers; layer < stack->layers + stack->count; layer++) {
        if ((layer->type != LAYER_NAPE && layer->type != LAYER_FINIAL) ||
            !layer_suits(layer, trimmer->hat->shape.width, trimmer->projection->camera.top)) {
            continue;
        }
        trimmer->layer = layer;
        trimmer->behind = false;
        if (layer->type == LAYER_NAPE && !trimmer->projection->camera.top) {
            add_nape(trimmer);
        } else if (layer->type == LAYER_FINIAL) {
            (layer->hang > 0 ? add_hanging : add_standing)(trimmer);
        }
    }
}

static Trimmer trim(const Hat *hat, const Projection *projection, Canvas *canvas) {
    Trimmer trimmer = {.hat = hat, .projection = projection, .canvas = canvas};
    add_stack(&trimmer, &hat->band);
    add_stack(&trimmer, hat_crown(hat, projection->camera.top));
    return trimmer;
}

static void widen(const Trimmer *trimmer, bool outline, Silhouette *silhouette) {
    silhouette_widen(silhouette, trimmer->columns, trimmer->tops, trimmer->rims, outline);
}

void trim_silhouette(const Hat *hat, const Projection *projection, bool outline,
                     Silhouette *silhouette) {
    const Trimmer trimmer = trim(hat, projection, NULL);
    widen(&trimmer, outline, silhouette);
}

static void fill_rows(Sprite *sprite, int x, int top, int rim, uint8_t slot) {
    for (int y = top; y < rim; y++) {
        if (sprite->slots[y][x] < SLOT_CLOTH) {
            sprite->slots[y][x] = slot;
        }
    }
}

/* Gives `slot` to the pixels of a column that are not yet cloth or thread: none is on the cap. */
static void fill(const Canvas *canvas, int x, int top, int rim, uint8_t slot) {
    const Silhouette *cloth = &canvas->projection->cloth;
    fill_rows(canvas->sprite, x, top, cloth->rim[x] - cloth->height[x], slot);
    fill_rows(canvas->sprite, x, max_int(top, cloth->rim[x]), rim, slot);
}

void trim_paint(Canvas *canvas, bool outline) {
    const Projection *projection = canvas->projection;
    const Trimmer trimmer = trim(canvas->hat, projection, canvas);
    for (uint64_t left = trimmer.columns; left != 0;) {
        const int x = bits_take(&left);
        fill(canvas, x, trimmer.tops[x], trimmer.rims[x], SLOT_CLOTH + SHADE_DEEP);
    }
    if (outline && trimmer.columns != 0) {
        Silhouette outlined = projection->outlined;
        widen(&trimmer, true, &outlined);
        for (uint64_t left = trimmer.columns | trimmer.columns << 1 | trimmer.columns >> 1;
             left != 0;) {
            const int x = bits_take(&left);
            fill(canvas, x, outlined.rim[x] - outlined.height[x], outlined.rim[x], SLOT_OUTLINE);
        }
    }
}
