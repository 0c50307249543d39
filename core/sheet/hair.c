#include "core/sheet/hair.h"

#include <limits.h>

#include "core/sheet/likeness.h"

enum {
    BORDER = 2, /* of the box, round the picture */
    ROOT = 2,   /* pixels of an ear's */
    LOOSE = 2,  /* a pixel so far from the skull sticks out of it */

};

enum { MARK_NONE, MARK_WANTED, MARK_TAKEN };

/* The box's rows over the picture: what is in front must be followed as high as a cap goes. */
static int rows_above(const Look *look) {
    return BORDER + look->skull.width / 4;
}

bool hair_open(Finding *finding, HeadParts *parts) {
    int area = 0;
    for (int i = 0; i < finding->look_count; i++) {
        const Cutout *picture = &finding->looks[i]->picture;
        area =
            max_int(area, (picture->w + 2 * BORDER) * (picture->h + rows_above(finding->looks[i])));
    }
    *parts = (HeadParts){.parts = finding_allocate(finding, area, sizeof *parts->parts),
                         .marks = finding_allocate(finding, area, sizeof *parts->marks),
                         .blob = finding_allocate(finding, area, sizeof *parts->blob)};
    return finding->status == FIND_OK;
}

/* Whole pixels from the skull, in steps across or down; 0 within it. */
static int gap_to_skull(const Skull *skull, int x, int y) {
    if (skull_has(skull, x, y)) {
        return 0;
    }
    int gap = INT_MAX;
    for (int row = skull->top; row < skull->bottom; row += 1 + skull->width / 32) {
        const Chord chord = skull->rows[row];
        const int dx = max_int(max_int(chord.from - x, x + 1 - chord.to), 0);
        gap = min_int(gap, disc_distance(dx, row - y));
    }
    return div_round(gap, DISC_STEP);
}

static int brow_row(const Look *look) {
    return look->skull.top + 2 * look->skull.width / 5;
}

/* Whether the colour is found well to both sides of the crown, as a blade's across it is not. */
static bool spans_crown(const Look *look, Rgba color) {
    int from = INT_MAX;
    int to = 0;
    for (int y = look->skull.top; y < min_int(brow_row(look), look->skull.bottom); y++) {
        for (int x = look->skull.rows[y].from; x < look->skull.rows[y].to; x++) {
            if (color_key(cutout_at(&look->picture, x, y)) == color_key(color)) {
                from = min_int(from, x);
                to = max_int(to, x + 1);
            }
        }
    }
    return 5 * (to - from) >= 2 * look->skull.width;
}

static int long_reach(const Look *look) {
    return max_int(4, div_round(look->skull.width, 4));
}

/* Those of the skull's top half, but for any that only comes in from far outside. */
static ColorSet own_colors(const Look *look) {
    enum { MOST_TESTED = 16 };
    ColorSet own = {0};
    ColorSet far = {0};
    ColorSet tested = {0};
    for (int y = 0; y < min_int(brow_row(look), look->picture.h); y++) {
        for (int x = 0; x < look->picture.w; x++) {
            const Rgba pixel = cutout_at(&look->picture, x, y);
            if (pixel != 0 && gap_to_skull(&look->skull, x, y) >= long_reach(look)) {
                color_set_add(&far, pixel);
            }
        }
    }
    for (int y = look->skull.top, tests = 0; y <= look->disc.y; y++) {
        for (int x = look->skull.rows[y].from; x < look->skull.rows[y].to; x++) {
            const Rgba pixel = cutout_at(&look->picture, x, y);
            if (pixel != 0 && !color_set_has(&tested, pixel)) {
                color_set_add(&tested, pixel);
                if (!color_set_has(&far, pixel) ||
                    (tests++ < MOST_TESTED && spans_crown(look, pixel))) {
                    color_set_add(&own, pixel);
                }
            }
        }
    }
    return own;
}

static int x_of(const HeadParts *parts, int index) {
    return parts->box.x + index % parts->box.w;
}

static int y_of(const HeadParts *parts, int index) {
    return parts->box.y + index / parts->box.w;
}

/* Lists in `blob` the wanted pixels that are joined to one by steps of up to `step`, takes them,
 * and counts them. */
static int take_blob(HeadParts *parts, int first, int step) {
    const int w = parts->box.w;
    int count = 0;
    parts->blob[count++] = first;
    parts->marks[first] = MARK_TAKEN;
    for (int i = 0; i < count; i++) {
        const int x = parts->blob[i] % w;
        const int y = parts->blob[i] / w;
        for (int v = max_int(y - step, 0); v <= min_int(y + step, parts->box.h - 1); v++) {
            for (int u = max_int(x - step, 0); u <= min_int(x + step, w - 1); u++) {
                if (parts->marks[v * w + u] == MARK_WANTED) {
                    parts->marks[v * w + u] = MARK_TAKEN;
                    parts->blob[count++] = v * w + u;
                }
            }
        }
    }
    return count;
}

/* Whether any pixel that differs from the picture must be something else than the head. */
static bool is_copy(const Figure *figure) {
    return figure->look->is_rigid;
}

/* PART_HAIR if the strange pixels are only the head drawn a little otherwise. In the head's own
 * colours, a thing must come from the body or from afar. */
static Part judge_strange(const HeadParts *parts, int count) {
    const Look *look = parts->figure->look;
    int foreign = 0;
    int hiding = 0;
    int reach = 0;
    bool from_below = false;
    for (int i = 0; i < count; i++) {
        const int x = x_of(parts, parts->blob[i]);
        const int y = y_of(parts, parts->blob[i]);
        const int gap = gap_to_skull(&look->skull, x, y);
        foreign += !color_set_has(&parts->own_colors, figure_pixel(parts->figure, x, y));
        hiding += gap == 0 && y <= brow_row(look);
        reach = max_int(reach, gap);
        from_below |= y == parts->box.y + parts->box.h - 1;
    }
    const bool is_close_copy = is_copy(parts->figure) && parts->figure->likeness >= SAME_HEAD;
    const bool is_thing =
        4 * foreign >= count
            ? reach > 0 || is_copy(parts->figure)
            : reach >= long_reach(look) || (reach >= LOOSE && (from_below || is_close_copy));
    if (!is_thing) {
        return is_close_copy ? PART_OTHER : PART_HAIR;
    }
    return hiding > 0 && (reach > 0 || from_below) ? PART_FRONT
           : reach > 0 || hiding == 0              ? PART_OTHER
                                                   : PART_HAIR;
}

static bool is_strange(const HeadParts *parts, int x, int y) {
    const Look *look = parts->figure->look;
    const Rgba pixel = figure_pixel(parts->figure, x, y);
    const bool differs = !pixels_alike(pixel, cutout_at(&look->picture, x, y));
    const bool may_be_face = y > brow_row(look) && skull_has(&look->skull, x, y);
    return pixel != 0 && ((differs && is_copy(parts->figure)) ||
                          (!may_be_face && !color_set_has(&parts->own_colors, pixel)));
}

static bool is_thing(uint8_t part) {
    return part == PART_FRONT || part == PART_OTHER;
}

/* A thing may have a pixel in the very colour that it hides, and an outline like the head's. */
static void mend_things(HeadParts *parts) {
    const int w = parts->box.w;
    uint8_t *mended = parts->marks;
    memcpy(mended, parts->parts, (size_t)(w * parts->box.h));
    for (int y = 1; y < parts->box.h - 1; y++) {
        for (int x = 1; x < w - 1; x++) {
            const uint8_t *at = parts->parts + y * w + x;
            if (*at != PART_HAIR) {
                continue;
            }
            if ((at[-1] == PART_FRONT && at[1] == PART_FRONT) ||
                (at[-w] == PART_FRONT && at[w] == PART_FRONT)) {
                mended[y * w + x] = PART_FRONT;
            } else if ((is_thing(at[-1]) || is_thing(at[1]) || is_thing(at[-w]) ||
                        is_thing(at[w])) &&
                       !skull_has(&parts->figure->look->skull, parts->box.x + x,
                                  parts->box.y + y)) {
                mended[y * w + x] = PART_OTHER;
            }
        }
    }
    memcpy(parts->parts, mended, (size_t)(w * parts->box.h));
}

static void find_things(HeadParts *parts) {
    const Rect box = parts->box;
    for (int y = box.y, i = 0; y < box.y + box.h; y++) {
        for (int x = box.x; x < box.x + box.w; x++, i++) {
            const bool drawn = figure_pixel(parts->figure, x, y) != 0;
            parts->parts[i] = drawn ? PART_HAIR : PART_NONE;
            parts->marks[i] = drawn && is_strange(parts, x, y) ? MARK_WANTED : MARK_NONE;
        }
    }
    for (int i = 0; i < box.w * box.h; i++) {
        if (parts->marks[i] == MARK_WANTED) {
            const int count = take_blob(parts, i, is_copy(parts->figure) ? 2 : 1);
            const Part part = judge_strange(parts, count);
            for (int j = 0; j < count; j++) {
                parts->parts[parts->blob[j]] = (uint8_t)part;
            }
        }
    }
    mend_things(parts);
}

static bool stands_clear(const HeadParts *parts, int count) {
    const Look *look = parts->figure->look;
    const Chord top = look->skull.rows[look->skull.top];
    for (int i = 0; i < count; i++) {
        const int x = x_of(parts, parts->blob[i]);
        const int y = y_of(parts, parts->blob[i]);
        const int gap = gap_to_skull(&look->skull, x, y);
        const bool aside = 2 * abs(2 * x + 1 - top.from - top.to) >= look->skull.width;
        if (gap >= long_reach(look) ||
            (aside && y < look->skull.top && 6 * gap >= look->skull.width)) {
            return true;
        }
    }
    return false;
}

static void keep_with_root(HeadParts *parts, int index) {
    const int w = parts->box.w;
    for (int y = max_int(index / w - ROOT, 0); y <= min_int(index / w + ROOT, parts->box.h - 1);
         y++) {
        for (int x = max_int(index % w - ROOT, 0); x <= min_int(index % w + ROOT, w - 1); x++) {
            uint8_t *part = &parts->parts[y * w + x];
            *part = *part == PART_HAIR ? PART_OTHER : *part;
        }
    }
}

static void find_ears(HeadParts *parts) {
    const Skull *skull = &parts->figure->look->skull;
    const Rect box = parts->box;
    for (int y = box.y, i = 0; y < box.y + box.h; y++) {
        for (int x = box.x; x < box.x + box.w; x++, i++) {
            const bool loose = parts->parts[i] == PART_HAIR && gap_to_skull(skull, x, y) >= LOOSE;
            parts->marks[i] = loose ? MARK_WANTED : MARK_NONE;
        }
    }
    for (int i = 0; i < box.w * box.h; i++) {
        const int count = parts->marks[i] == MARK_WANTED ? take_blob(parts, i, 1) : 0;
        if (count > 0 && stands_clear(parts, count)) {
            for (int j = 0; j < count; j++) {
                keep_with_root(parts, parts->blob[j]);
            }
        }
    }
}

/* Below the head's middle a pixel may be a shoulder's or a hand's, so none there is hair. */
static void end_hair(HeadParts *parts) {
    const int rows = parts->figure->look->disc.y + 1 - parts->box.y;
    for (int i = rows * parts->box.w; i < parts->box.w * parts->box.h; i++) {
        parts->parts[i] = parts->parts[i] == PART_HAIR ? PART_OTHER : parts->parts[i];
    }
}

/* The colour of most of the skull's edge, if that is darker than the inside. */
static void find_outline(HeadParts *parts, const Look *look) {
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
    parts->has_outline = edge.value != 0 && pixel_lightness(edge.value) * count < lightness;
    parts->outline = parts->has_outline ? rgba_color(edge.value) : (Color){0};
}

void hair_sort(HeadParts *parts, const Figure *figure) {
    const Look *look = figure->look;
    if (parts->figure == NULL || parts->figure->look != look) {
        parts->own_colors = own_colors(look);
        find_outline(parts, look);
    }
    parts->figure = figure;
    parts->box = (Rect){-BORDER, -rows_above(look), look->picture.w + 2 * BORDER,
                        min_int(look->disc.y + 1 + disc_radius(look->disc) / 2, look->picture.h) +
                            rows_above(look)};
    find_things(parts);
    find_ears(parts);
    end_hair(parts);
}
