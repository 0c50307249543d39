#include "core/paint/slide.h"

#include "core/paint/decal.h"
#include "core/paint/stamp.h"
#include "core/paint/tracing.h"

enum { STRIDE_DEGREES = 45, OUT_OF_SIGHT = 90 };

/* The largest within those sizes, or NULL. */
static const Bitmap *choose_bitmap(const Canvas *canvas, int motif, int width, int height) {
    const Drawings *drawings = &canvas->hat->style->motifs[motif].straight;
    for (int i = 0; i < drawings->count; i++) {
        const Bitmap *bitmap = &drawings->drawings[i].turns[0];
        if (bitmap->width <= width && bitmap->height <= height &&
            drawing_suits(canvas->projection, &drawings->drawings[i])) {
            return bitmap;
        }
    }
    return NULL;
}

/* The rows that a tilt adds to the crown are not counted, so the choice is the same in each view.
 */
static int rows_of(const Projection *projection, Zone zone) {
    return min_int(zone.to, projection->shape.height) - zone.from;
}

/* The columns that a motif moves in an eighth of a turn: a third of the cap's width there. So three
 * of eight panels show, and each has a tread of a leaning rim to itself. */
static int stride_of(const Projection *projection, Zone zone) {
    enum { ROOM_FOR_A_FLOWER = 4 };
    const int width = projection->shape.width;
    const Fixed radius = projection->rings[zone.from + rows_of(projection, zone) / 2].radius;
    return max_int(div_round(width * radius, 3 * FIXED_ONE), ROOM_FOR_A_FLOWER);
}

void paint_slide(Canvas *canvas, const Layer *layer, Zone zone, int count) {
    const Projection *projection = canvas->projection;
    const int width = projection->shape.width;
    const int margin = max_int(layer->margin, 0);
    const int rows = rows_of(projection, zone) - 2 * margin;
    const int widest = min_int(8 * width / (3 * count) + 1, width);
    const Fixed stride = stride_of(projection, zone) * FIXED_ONE;
    const int foot = (projection->axis.y + projection->reach) / FIXED_ONE - zone.from - margin;
    /* A drawing stays level where the rim steps, so its corners may leave the zone. */
    Mask room = projection_between(projection, canvas_hem(canvas), projection->levels);
    if (!layer->over && !lean_shows(&projection->lean)) {
        mask_cut(&room, &canvas->stitched);
    }
    if (tracing_follow(canvas, layer, zone, &room)) {
        return;
    }
    for (int i = 0; i < count; i++) {
        const int around = div_round((100 * i + layer->phase) * 360, 100 * count);
        const int bearing = wrap_int(around + projection->yaw + 180, 360) - 180;
        const int motif = i % 2 != 0 && layer->between != UNSET ? layer->between : layer->motif;
        const Bitmap *bitmap = choose_bitmap(canvas, motif, widest, rows);
        if (bitmap == NULL || abs(bearing) >= OUT_OF_SIGHT) {
            continue;
        }
        const Fixed centre = projection->axis.x + bearing * stride / STRIDE_DEGREES;
        Decal decal = decal_narrowed(bitmap, bitmap->width);
        if (stamp_doubles(projection, bitmap, centre)) {
            decal_double(&decal);
        }
        const int top =
            foot - align_within((Align)layer->align, rows - bitmap->height) - bitmap->height;
        const DecalPlace place =
            decal_place(projection, &decal, stamp_left(projection, centre, decal.width), top);
        decal_lay(canvas, &decal, &place, &room);
    }
}
