#include "core/sheet/head_colors.h"

/* Whether the colour is found well to both sides of the crown, as a blade's across it is not. */
static bool spans_crown(const HeadLook *look, Rgba color) {
    int from = look->picture.w;
    int to = 0;
    for (int y = look->skull.top; y < min_int(skull_brow_row(&look->skull), look->skull.bottom);
         y++) {
        for (int x = look->skull.rows[y].from; x < look->skull.rows[y].to; x++) {
            if (color_key(cutout_at(&look->picture, x, y)) == color_key(color)) {
                from = min_int(from, x);
                to = max_int(to, x + 1);
            }
        }
    }
    return 5 * (to - from) >= 2 * look->skull.width;
}

static int count_in_face(const HeadLook *look, Rgba color) {
    int count = 0;
    for (int y = skull_brow_row(&look->skull) + 1; y < look->skull.bottom; y++) {
        for (int x = look->skull.rows[y].from; x < look->skull.rows[y].to; x++) {
            count += color_key(cutout_at(&look->picture, x, y)) == color_key(color);
        }
    }
    return count;
}

/* The head's own are those of the skull's top half, but for any that comes in from far outside.
 * Such a one passes the face too, unless it is the face's, as the colour of a long ear is. */
static void sort_colors(HeadColors *colors, const HeadLook *look) {
    enum { MOST_TESTED = 16 };
    ColorSet far = {0};
    ColorSet tested = {0};
    for (int y = 0; y < min_int(skull_brow_row(&look->skull), look->picture.h); y++) {
        for (int x = 0; x < look->picture.w; x++) {
            const Rgba pixel = cutout_at(&look->picture, x, y);
            if (pixel != 0 && skull_gap(&look->skull, x, y) >= skull_long_reach(&look->skull)) {
                color_set_add(&far, pixel);
            }
        }
    }
    for (int y = look->skull.top, tests = 0; y <= look->disc.y; y++) {
        for (int x = look->skull.rows[y].from; x < look->skull.rows[y].to; x++) {
            const Rgba pixel = cutout_at(&look->picture, x, y);
            if (pixel == 0 || color_set_has(&tested, pixel)) {
                continue;
            }
            color_set_add(&tested, pixel);
            if (!color_set_has(&far, pixel) ||
                (tests++ < MOST_TESTED && spans_crown(look, pixel))) {
                color_set_add(&colors->own, pixel);
            } else if (tests <= MOST_TESTED &&
                       count_in_face(look, pixel) <= 3 * look->skull.width / 2) {
                color_set_add(&colors->passing, pixel);
            }
        }
    }
}

/* The warm colours in the face that the top of the head lacks, as fair hair's are not. */
static void add_flesh(ColorSet *flesh, const HeadLook *look) {
    const Skull *skull = &look->skull;
    ColorSet top = {0};
    for (int y = skull->top; y < skull->bottom; y++) {
        for (int x = look->disc.x - skull->width / 4; x <= look->disc.x + skull->width / 4; x++) {
            const Rgba pixel = cutout_at(&look->picture, x, y);
            if (y <= skull->top + skull->width / 5) {
                color_set_add(&top, pixel);
            } else if (y > look->disc.y && pixel_is_warm(pixel) && !color_set_has(&top, pixel)) {
                color_set_add(flesh, pixel);
            }
        }
    }
}

/* The colour of most of the skull's edge, if that is darker than the inside. */
static Rgba outline_color(const HeadLook *look) {
    Majority edge = {0};
    int lightness = 0;
    int count = 0;
    for (int y = look->skull.top; y <= look->disc.y; y++) {
        for (int x = look->skull.rows[y].from; x < look->skull.rows[y].to; x++) {
            const Rgba pixel = cutout_at(&look->picture, x, y);
            if (pixel != 0 && cutout_is_edge(&look->picture, x, y)) {
                majority_offer(&edge, pixel);
            } else {
                lightness += pixel_lightness(pixel);
                count++;
            }
        }
    }
    return pixel_lightness(edge.value) * count < lightness ? edge.value : 0;
}

HeadColors head_colors_of(const HeadLook *look) {
    HeadColors colors = {.picture = cutout_colors(&look->picture), .outline = outline_color(look)};
    sort_colors(&colors, look);
    add_flesh(&colors.flesh, look);
    add_flesh(&colors.flesh, look->character->usual);
    return colors;
}
