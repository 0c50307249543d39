#include "core/paint/stamp.h"

#include <string.h>

/* On a smaller cap, a margin would leave no room for the motif. */
enum { LEAST_WIDTH_FOR_MARGIN = 25 };

Mask stamp_room(const Canvas *canvas, const Layer *layer, Zone zone) {
    const bool roomy = canvas->hat->shape.width >= LEAST_WIDTH_FOR_MARGIN;
    const bool spaced = layer->margin == UNSET ? roomy : layer->margin > 0;
    Mask room = canvas_zone(canvas, zone);
    if (!layer->over) {
        const Mask taken = spaced ? mask_grown(&canvas->stitched) : canvas->stitched;
        mask_cut(&room, &taken);
    }
    /* From the side, the cloth goes on beyond its edge. */
    if (spaced && canvas->projection->camera.top) {
        const Mask inner = mask_shrunk(&canvas->cloth);
        mask_keep(&room, &inner);
    }
    return room;
}

static bool needs_doubling(Fixed centre, Fixed axis) {
    return axis % FIXED_ONE == 0 && abs(centre - axis) < FIXED_ONE / 4;
}

bool stamp_doubles(const Projection *projection, const Bitmap *bitmap, Fixed centre) {
    return bitmap->has_middle_column && needs_doubling(centre, projection->axis.x);
}

/* The bitmap's column or row for one of the stamp's. */
static int undoubled(int at, int size, bool doubled) {
    return doubled && at > size / 2 ? at - 1 : at;
}

int stamp_column(const Stamp *stamp, int x) {
    return undoubled(x, stamp->bitmap->width, stamp->wide);
}

static int drop_of(const Stamp *stamp, int x) {
    return stamp->headroom + div_round((2 * x + 1 - stamp->width) * stamp->slope, 2 * FIXED_ONE);
}

static void copy_rows(Stamp *stamp) {
    const Bitmap bitmap = *stamp->bitmap;
    const int middle = bitmap.width / 2;
    /* The columns from the middle on move right, and the middle stays too. */
    const uint64_t staying = stamp->wide ? (UINT64_C(2) << middle) - 1 : UINT64_MAX;
    for (int y = 0; y < bitmap.height; y++) {
        const uint64_t row = bitmap.rows[y];
        stamp->rows[y] = (row & staying) | (row << 1 & ~staying);
    }
    for (int y = bitmap.height; stamp->tall && y > bitmap.height / 2; y--) {
        stamp->rows[y] = stamp->rows[y - 1];
    }
}

static void slope_rows(Stamp *stamp) {
    const int height = stamp->height - 2 * stamp->headroom;
    uint64_t level[BITMAP_MAX_SIZE + 1];
    memcpy(level, stamp->rows, (size_t)height * sizeof *level);
    memset(stamp->rows, 0, (size_t)stamp->height * sizeof *stamp->rows);
    uint64_t columns = 0;
    for (int x = 0, drop = drop_of(stamp, 0), next; x < stamp->width; x++, drop = next) {
        columns |= UINT64_C(1) << x;
        next = x + 1 < stamp->width ? drop_of(stamp, x + 1) : -1;
        if (next != drop) {
            for (int y = 0; y < height; y++) {
                stamp->rows[drop + y] |= level[y] & columns;
            }
            columns = 0;
        }
    }
}

void stamp_make(const Projection *projection, const Bitmap *bitmap, Point centre, Fixed slope,
                Stamp *stamp) {
    assert(abs(slope) <= FIXED_HALF);
    stamp->bitmap = bitmap;
    stamp->wide = stamp_doubles(projection, bitmap, centre.x);
    stamp->tall = bitmap->has_middle_row && projection->camera.top &&
                  needs_doubling(centre.y, projection->axis.y);
    stamp->width = bitmap->width + stamp->wide;
    stamp->slope = slope;
    stamp->headroom = div_round((stamp->width - 1) * abs(slope), 2 * FIXED_ONE);
    stamp->height = bitmap->height + stamp->tall + 2 * stamp->headroom;

    copy_rows(stamp);
    if (stamp->headroom > 0) {
        slope_rows(stamp);
    }
}

HOT_LOOP void stamp_draw(Canvas *canvas, const Stamp *stamp, Corner corner) {
    const Bitmap bitmap = *stamp->bitmap;
    const bool wide = stamp->wide, tall = stamp->tall, slopes = stamp->headroom > 0;
    for (int y = 0; y < stamp->height; y++) {
        for (uint64_t left = stamp->rows[y]; left != 0;) {
            const int x = bits_take(&left);
            const int row = undoubled(slopes ? y - drop_of(stamp, x) : y, bitmap.height, tall);
            canvas_stitch(canvas, corner.x + x, corner.y + y,
                          bitmap.inks[row * bitmap.width + undoubled(x, bitmap.width, wide)]);
        }
    }
}

void stamp_trim(Stamp *stamp, Corner corner, const Mask *room) {
    for (int y = 0; y < stamp->height; y++) {
        const bool on_canvas = corner.y + y >= 0 && corner.y + y < CANVAS_SIZE;
        const uint64_t row = on_canvas ? room->rows[corner.y + y] : 0;
        stamp->rows[y] &= corner.x < 0 ? row << -corner.x : row >> corner.x;
    }
}
