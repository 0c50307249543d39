#include "core/paint/decal.h"

#include <limits.h>

#include "core/paint/stamp.h"

enum {
    LEAST_SIZE_TO_NARROW = 11, /* a smaller drawing has no column to spare */
    SCRAP = 8,                 /* less than one part in this many of a drawing would be specks */
};

/* What would be lost with an inner column: above all, pixels that neither neighbour repeats. */
static int column_worth(const Bitmap *bitmap, int x) {
    int worth = 0;
    for (int y = 0; y < bitmap->height; y++) {
        const uint8_t *ink = bitmap->inks + y * bitmap->width + x;
        const int changes = (ink[0] != ink[-1]) + (ink[0] != ink[1]);
        worth += changes * changes * changes;
    }
    return worth;
}

/* No two neighbours go, so that the loss is spread. */
static uint64_t columns_to_drop(const Bitmap *bitmap, int count) {
    const int last = bitmap->width - 1;
    const int limit = bitmap->has_middle_column ? last / 2 : last;
    int worths[BITMAP_MAX_SIZE];
    for (int x = 1; x < limit; x++) {
        worths[x] = column_worth(bitmap, x);
    }
    uint64_t dropped = 0;
    for (int each = bitmap->has_middle_column ? 2 : 1; count >= each; count -= each) {
        const uint64_t barred = dropped | dropped << 1 | dropped >> 1;
        int least = INT_MAX;
        uint64_t choice = 0;
        for (int x = 1; x < limit; x++) {
            if (!(barred >> x & 1) && worths[x] < least) {
                least = worths[x];
                choice = UINT64_C(1) << x | (uint64_t)bitmap->has_middle_column << (last - x);
            }
        }
        dropped |= choice;
    }
    return dropped;
}

Decal decal_narrowed(const Bitmap *bitmap, int width) {
    const int spare = bitmap->width >= LEAST_SIZE_TO_NARROW ? bitmap->width / 5 : 0;
    const int excess = min_int(bitmap->width - width, spare);
    const uint64_t dropped = excess > 0 ? columns_to_drop(bitmap, excess) : 0;
    Decal decal = {.bitmap = bitmap};
    for (int x = 0; x < bitmap->width; x++) {
        decal.columns[decal.width] = (uint8_t)x;
        decal.width += !(dropped >> x & 1);
    }
    return decal;
}

void decal_double(Decal *decal) {
    for (int x = decal->width; x > decal->width / 2; x--) {
        decal->columns[x] = decal->columns[x - 1];
    }
    decal->width++;
}

DecalPlace decal_place(const Projection *projection, const Decal *decal, int left, int top) {
    DecalPlace place = {.left = left};
    for (int column = 0; column < decal->width; column++) {
        place.tops[column] = top;
    }
    const bool bends = stamp_lean(projection, decal->bitmap) != 0;
    for (int column = 0; lean_shows(&projection->lean) && column < decal->width; column++) {
        const Fixed x = left * FIXED_ONE + (bends ? 2 * column + 1 : decal->width) * FIXED_HALF;
        const Point rim = projection_leaned(projection, (Point){x, projection->axis.y});
        place.tops[column] += div_round(rim.y - projection->axis.y, FIXED_ONE);
    }
    return place;
}

static int stitches(const Bitmap *bitmap) {
    int count = 0;
    for (int y = 0; y < bitmap->height; y++) {
        count += bits_count(bitmap->rows[y]);
    }
    return count;
}

/* The stitches in one of the bitmap's rows, a bit for each of the decal's columns. */
static uint64_t row_of(const Decal *decal, int y) {
    const uint64_t whole = decal->bitmap->rows[y];
    if (decal->width == decal->bitmap->width) {
        return whole;
    }
    uint64_t row = 0;
    for (int column = 0; column < decal->width; column++) {
        row |= (whole >> decal->columns[column] & 1) << column;
    }
    return row;
}

HOT_LOOP void decal_lay(Canvas *canvas, const Decal *decal, const DecalPlace *place,
                        const Mask *room) {
    const Bitmap *bitmap = decal->bitmap;
    const int left = place->left;
    if (left >= CANVAS_SIZE || left + decal->width <= 0) {
        return;
    }
    uint64_t shown[BITMAP_MAX_SIZE] = {0}; /* as row_of() */
    for (int from = 0, to = 1; from < decal->width; from = to++) {
        const int top = place->tops[from];
        while (to < decal->width && place->tops[to] == top) {
            to++;
        }
        const uint64_t level = (UINT64_C(1) << to) - (UINT64_C(1) << from);
        for (int y = max_int(-top, 0); y < min_int(bitmap->height, CANVAS_SIZE - top); y++) {
            const uint64_t free = room->rows[top + y];
            shown[y] |= level & (left < 0 ? free << -left : free >> left);
        }
    }
    int count = 0;
    for (int y = 0; y < bitmap->height; y++) {
        shown[y] &= shown[y] != 0 ? row_of(decal, y) : 0;
        count += bits_count(shown[y]);
    }
    if (count * SCRAP < stitches(bitmap)) {
        return;
    }
    for (int y = 0; y < bitmap->height; y++) {
        const uint8_t *inks = bitmap->inks + y * bitmap->width;
        for (uint64_t row = shown[y]; row != 0;) {
            const int column = bits_take(&row);
            canvas_stitch(canvas, left + column, place->tops[column] + y,
                          inks[decal->columns[column]]);
        }
    }
}

static int ink_at(const Bitmap *bitmap, int x, int y) {
    const bool inside = x >= 0 && x < bitmap->width && y >= 0 && y < bitmap->height;
    return inside ? bitmap->inks[y * bitmap->width + x] : INK_NONE;
}

/* The ink at a point, as if the bitmap's staircases were smooth diagonals: a pixel's corner goes
 * to the two neighbours beside it if they agree. Neither coordinate is negative. */
static int smooth_ink_at(const Bitmap *bitmap, Fixed u, Fixed v) {
    const int x = u / FIXED_ONE;
    const int y = v / FIXED_ONE;
    const Fixed right = u % FIXED_ONE - FIXED_HALF;
    const Fixed down = v % FIXED_ONE - FIXED_HALF;
    if (abs(right) + abs(down) > FIXED_HALF) {
        const int dx = right < 0 ? -1 : 1;
        const int dy = down < 0 ? -1 : 1;
        const int beside = ink_at(bitmap, x + dx, y);
        if (beside == ink_at(bitmap, x, y + dy) && beside != ink_at(bitmap, x - dx, y) &&
            beside != ink_at(bitmap, x, y - dy) &&
            (beside != INK_NONE || ink_at(bitmap, x + dx, y + dy) == INK_NONE)) {
            return beside;
        }
    }
    return bitmap->inks[y * bitmap->width + x];
}

/* A bitmap turned about its centre, and read `slip` off the centres of the screen's pixels. */
typedef struct {
    const Bitmap *bitmap;
    Point centre, slip;
    Fixed sine, cosine;
} Rotation;

/* Counts the stitches that fall within `room`, and makes them unless `canvas` is NULL. */
static int resample(Canvas *canvas, const Rotation *rotation, const Mask *room) {
    const Bitmap *bitmap = rotation->bitmap;
    const Point centre = rotation->centre;
    const Fixed sine = rotation->sine;
    const Fixed cosine = rotation->cosine;
    const Point size = {bitmap->width * FIXED_ONE, bitmap->height * FIXED_ONE};
    const Point half = {(bitmap->width * abs(cosine) + bitmap->height * abs(sine)) / 2,
                        (bitmap->width * abs(sine) + bitmap->height * abs(cosine)) / 2};
    const int left = max_int((centre.x - half.x) / FIXED_ONE, 0);
    const int right = min_int((centre.x + half.x) / FIXED_ONE, CANVAS_SIZE - 1);
    const int bottom = min_int((centre.y + half.y) / FIXED_ONE, CANVAS_SIZE - 1);
    int count = 0;
    for (int y = max_int((centre.y - half.y) / FIXED_ONE, 0); y <= bottom; y++) {
        const Point from = {left * FIXED_ONE + FIXED_HALF - centre.x,
                            y * FIXED_ONE + FIXED_HALF - centre.y};
        Fixed u =
            size.x / 2 + rotation->slip.x + fixed_mul(from.x, cosine) + fixed_mul(from.y, sine);
        Fixed v =
            size.y / 2 + rotation->slip.y + fixed_mul(from.y, cosine) - fixed_mul(from.x, sine);
        for (int x = left; x <= right; x++, u += cosine, v -= sine) {
            const bool inside = u >= 0 && u < size.x && v >= 0 && v < size.y;
            const int ink =
                inside && (room->rows[y] >> x & 1) ? smooth_ink_at(bitmap, u, v) : INK_NONE;
            count += ink != INK_NONE;
            if (ink != INK_NONE && canvas != NULL) {
                canvas_stitch(canvas, x, y, ink);
            }
        }
    }
    return count;
}

/* A drawing of few stitches can gain or lose a third of them by how it falls on the pixels, so it
 * is slipped to where it keeps them. */
static void rotate(Canvas *canvas, const Bitmap *bitmap, Point centre, int degrees,
                   const Mask *room) {
    enum { FEW_STITCHES = 30, THIRD = FIXED_ONE / 3 };
    static const Point SLIPS[] = {{0, 0}, {0, THIRD}, {0, -THIRD}, {THIRD, 0}, {-THIRD, 0}};
    const int wanted = stitches(bitmap);
    Rotation best = {bitmap, centre, SLIPS[0], fixed_sin(degrees), fixed_cos(degrees)};
    int least = wanted <= FEW_STITCHES ? INT_MAX : 0;
    for (size_t i = 0; i < sizeof SLIPS / sizeof *SLIPS && least > wanted / 10; i++) {
        Rotation rotation = best;
        rotation.slip = SLIPS[i];
        const int error = abs(resample(NULL, &rotation, room) - wanted);
        if (error < least) {
            least = error;
            best = rotation;
        }
    }
    resample(canvas, &best, room);
}

/* Whether a diagonal bitmap, from corner to corner, is at least four fifths of a straight one. */
static bool is_as_long(const Bitmap *diagonal, const Bitmap *straight) {
    const int length = max_int(straight->width, straight->height);
    return 25 * (diagonal->width * diagonal->width + diagonal->height * diagonal->height) >=
           16 * length * length;
}

/* The diagonal drawing with the most nearly as many stitches, if that is within a fifth. */
static const Drawing *diagonal_for(const Canvas *canvas, const Motif *motif,
                                   const Drawing *drawing) {
    const int wanted = stitches(&drawing->turns[0]);
    int least = wanted / 5 + 1;
    const Drawing *best = NULL;
    for (int i = 0; i < motif->diagonal.count; i++) {
        const Drawing *diagonal = &motif->diagonal.drawings[i];
        const int difference = abs(stitches(&diagonal->turns[0]) - wanted);
        if (difference < least && is_as_long(&diagonal->turns[0], &drawing->turns[0]) &&
            drawing_suits(canvas->projection, diagonal)) {
            least = difference;
            best = diagonal;
        }
    }
    return best;
}

/* Resampling costs a drawing its finish, and a small one most. But four long ones left askew on the
 * diagonals would make a pinwheel. A rosette looks right however it is turned. */
static bool is_worth_resampling(const Bitmap *bitmap, int degrees) {
    const int size = max_int(bitmap->width, bitmap->height);
    const bool is_square = bitmap->width == bitmap->height;
    if (is_square && bitmap->has_middle_column && bitmap->has_middle_row) {
        return false;
    }
    return size >= 7 ? abs(degrees) >= 8 : size >= 4 && abs(degrees) >= 23;
}

HOT_LOOP void decal_turn(Canvas *canvas, const Motif *motif, const Drawing *drawing, Point centre,
                         int degrees, const Mask *room) {
    degrees = motif->upright ? 0 : wrap_int(degrees, 360);
    const Drawing *diagonal =
        div_round(degrees, 45) % 2 != 0 ? diagonal_for(canvas, motif, drawing) : NULL;
    /* Exactly on a diagonal, a straight drawing stands rather than lies. */
    const int quarters = diagonal != NULL ? degrees / 90 : (degrees + 44 + degrees / 90 % 2) / 90;
    const int rest = degrees - 90 * quarters - (diagonal != NULL ? 45 : 0);
    const Bitmap *bitmap = &(diagonal != NULL ? diagonal : drawing)->turns[quarters % 4];
    if (is_worth_resampling(bitmap, rest)) {
        rotate(canvas, bitmap, centre, rest, room);
        return;
    }
    Stamp stamp;
    stamp_make(canvas->projection, bitmap, centre, 0, &stamp);
    const Corner corner = stamp_corner(canvas, &stamp, centre);
    stamp_trim(&stamp, corner, room);
    stamp_draw(canvas, &stamp, corner);
}
