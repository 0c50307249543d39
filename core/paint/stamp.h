/* Whole drawings, put where there is room for them. A drawing is never resampled. */
#pragma once

#include "core/paint/canvas.h"

enum { STAMP_MAX_HEIGHT = 2 * BITMAP_MAX_SIZE, LEAST_WIDTH_TO_SLOPE = 9 };

_Static_assert(BITMAP_MAX_SIZE <= 32, "a bitmap's row has 32 bits");
_Static_assert(BITMAP_MAX_SIZE + 1 + 2 * ((BITMAP_MAX_SIZE + 2) / 4) <= STAMP_MAX_HEIGHT,
               "a doubled bitmap at the steepest slope fits in a stamp");

/* A bitmap made ready for one place on the cap. */
typedef struct {
    const Bitmap *bitmap;
    int width, height;
    bool wide, tall; /* its middle column or row is doubled */
    Fixed slope;     /* rows down for each column to the right */
    int headroom;    /* rows by which the slope raises one end */
    uint64_t rows[STAMP_MAX_HEIGHT];
} Stamp;

typedef struct {
    int x, y;
} Corner;

/* Where the layer's motifs may go: the zone, less what is stitched and the layer's margin. */
Mask stamp_room(const Canvas *canvas, const Layer *layer, Zone zone);

/* The slope for a bitmap on a leaning cap. A short one looks better level than bent. */
static inline Fixed stamp_lean(const Projection *projection, const Bitmap *bitmap) {
    return bitmap->width >= LEAST_WIDTH_TO_SLOPE
               ? clamp_int(-projection->lean.slope, -FIXED_HALF, FIXED_HALF)
               : 0;
}

/* A symmetric bitmap that is to be centred on the cap's axis, where that runs between two pixels,
 * grows by one so as to stay symmetric. `slope` is within half a row either way. */
void stamp_make(const Projection *projection, const Bitmap *bitmap, Point centre, Fixed slope,
                Stamp *stamp);

/* Rounds from the axis outward, so that both sides of the cap round alike. */
static inline int stamp_first_pixel(Fixed centre, Fixed axis, int size) {
    if (centre < axis) {
        const int mirrored = (2 * axis - centre - size * FIXED_HALF + FIXED_HALF) / FIXED_ONE;
        return 2 * axis / FIXED_ONE - mirrored - size;
    }
    return (centre - size * FIXED_HALF + FIXED_HALF) / FIXED_ONE;
}

/* The first of `size` columns that are centred there. */
static inline int stamp_left(const Projection *projection, Fixed centre, int size) {
    return stamp_first_pixel(centre, projection->axis.x, size);
}

/* The top left pixel when centred there. Mirrored centres give mirrored places. */
static inline Corner stamp_corner(const Canvas *canvas, const Stamp *stamp, Point centre) {
    const Fixed axis_y = canvas->projection->camera.top ? canvas->projection->axis.y : 0;
    return (Corner){stamp_left(canvas->projection, centre.x, stamp->width),
                    stamp_first_pixel(centre.y, axis_y, stamp->height)};
}

/* Whether a bitmap that is centred there has its middle column doubled. */
bool stamp_doubles(const Projection *projection, const Bitmap *bitmap, Fixed centre);

/* The bitmap's column for one of the stamp's. */
int stamp_column(const Stamp *stamp, int x);

static inline bool stamp_fits(const Stamp *stamp, Corner corner, const Mask *room) {
    if (corner.x < 0 || corner.x + stamp->width > CANVAS_SIZE || corner.y < 0 ||
        corner.y + stamp->height > CANVAS_SIZE) {
        return false;
    }
    for (int y = 0; y < stamp->height; y++) {
        if (stamp->rows[y] << corner.x & ~room->rows[corner.y + y]) {
            return false;
        }
    }
    return true;
}

/* Takes out the pixels that would fall outside `room`. */
void stamp_trim(Stamp *stamp, Corner corner, const Mask *room);

/* It must fit on the cloth there. */
void stamp_draw(Canvas *canvas, const Stamp *stamp, Corner corner);

/* Whether the cap and the camera may have that drawing. */
static inline bool drawing_suits(const Projection *projection, const Drawing *drawing) {
    return drawing->min_width <= projection->shape.width &&
           !(drawing->squashed && projection->camera.top);
}
