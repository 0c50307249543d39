#include "core/sheet/hair.h"

#include "core/sheet/figures.h"

enum {
    BORDER = 2, /* of the box, round the picture */
    LOOSE = 2,  /* a pixel so far from the skull sticks out of it */
};

enum { MARK_NONE, MARK_WANTED, MARK_TAKEN };

/* The box's rows over the picture: what is in front must be followed as high as a cap goes. */
static int rows_above(const HeadLook *look) {
    return BORDER + look->skull.width / 4;
}

bool hair_open(Finding *finding, HeadParts *parts) {
    int area = 0;
    for (int i = 0; i < finding->look_count; i++) {
        const Cutout *picture = &finding->looks[i]->picture;
        area =
            max_int(area, (picture->w + 2 * BORDER) * (picture->h + rows_above(finding->looks[i])));
    }
    *parts = (HeadParts){.art = &finding->art,
                         .parts = finding_allocate(finding, area, sizeof *parts->parts),
                         .marks = finding_allocate(finding, area, sizeof *parts->marks),
                         .blob = finding_allocate(finding, area, sizeof *parts->blob)};
    return finding->status == FIND_OK;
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
    const HeadLook *look = parts->figure->look;
    int unowned = 0;
    int unseen = 0;
    int hiding = 0; /* above 0 if it lies over the crown, in other colours than that has */
    int reach = 0;
    bool from_below = false;
    for (int i = 0; i < count; i++) {
        const int x = x_of(parts, parts->blob[i]);
        const int y = y_of(parts, parts->blob[i]);
        const int gap = skull_gap(&look->skull, x, y);
        const Rgba pixel = figure_pixel(parts->figure, x, y);
        const bool is_own = color_set_has(&parts->colors.own, pixel);
        unowned += !is_own;
        unseen += !color_set_has(&parts->colors.picture, pixel);
        if (gap == 0 && y <= skull_brow_row(&look->skull)) {
            /* A glint that every copy has counts for little. */
            const bool is_usual =
                is_copy(parts->figure) && pixel == cutout_at(&look->picture, x, y);
            hiding += is_own ? -4 : is_usual ? 1 : 8;
        }
        reach = max_int(reach, gap);
        from_below |= y == parts->box.y + parts->box.h - 1;
    }
    const bool is_new = 4 * unseen >= count;
    const bool is_thing =
        4 * unowned >= count
            ? reach >= LOOSE || from_below || (is_new && reach > 0)
            : reach >= skull_long_reach(&look->skull) || (reach >= LOOSE && from_below);
    if (!is_thing) {
        return PART_HAIR;
    }
    return hiding > 0 && (is_new || from_below) ? PART_FRONT
           : from_below || is_new               ? PART_OTHER
                                                : PART_EAR;
}

static bool is_strange(const HeadParts *parts, int x, int y) {
    const HeadLook *look = parts->figure->look;
    const Rgba pixel = figure_pixel(parts->figure, x, y);
    if (is_copy(parts->figure) && !pixels_alike(pixel, cutout_at(&look->picture, x, y))) {
        return true;
    }
    const bool may_be_face = y > skull_brow_row(&look->skull) && skull_has(&look->skull, x, y);
    return may_be_face ? color_set_has(&parts->colors.passing, pixel)
                       : !color_set_has(&parts->colors.own, pixel);
}

static void copy_parts_to_marks(HeadParts *parts) {
    memcpy(parts->marks, parts->parts, (size_t)max_int(parts->box.w * parts->box.h, 0));
}

/* A bit for each value of `marks` that is within `reach` of the pixel. */
static unsigned marks_near(const HeadParts *parts, int index, int reach) {
    const int w = parts->box.w;
    unsigned seen = 0;
    for (int y = max_int(index / w - reach, 0); y <= min_int(index / w + reach, parts->box.h - 1);
         y++) {
        for (int x = max_int(index % w - reach, 0); x <= min_int(index % w + reach, w - 1); x++) {
            seen |= 1U << parts->marks[y * w + x];
        }
    }
    return seen & ~(1U << PART_NONE);
}

/* A thing may have a pixel in the very colour that it hides, and an outline like the head's. */
static void mend_things(HeadParts *parts) {
    const int w = parts->box.w;
    copy_parts_to_marks(parts);
    for (int i = w; i < w * (parts->box.h - 1); i++) {
        const uint8_t *at = parts->marks + i;
        if (*at != PART_HAIR) {
            continue;
        }
        if ((at[-1] == PART_FRONT && at[1] == PART_FRONT) ||
            (at[-w] == PART_FRONT && at[w] == PART_FRONT)) {
            parts->parts[i] = PART_FRONT;
        } else if (!skull_has(&parts->figure->look->skull, x_of(parts, i), y_of(parts, i)) &&
                   (marks_near(parts, i, 1) & (1U << PART_FRONT | 1U << PART_OTHER)) != 0) {
            parts->parts[i] = PART_OTHER;
        }
    }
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
    const HeadLook *look = parts->figure->look;
    const Chord top = look->skull.rows[look->skull.top];
    for (int i = 0; i < count; i++) {
        const int x = x_of(parts, parts->blob[i]);
        const int y = y_of(parts, parts->blob[i]);
        const int gap = skull_gap(&look->skull, x, y);
        const bool aside = 2 * abs(2 * x + 1 - top.from - top.to) >= look->skull.width;
        if (gap >= skull_long_reach(&look->skull) ||
            (aside && count > 1 && 7 * gap >= look->skull.width)) {
            return true;
        }
    }
    return false;
}

/* An arm that is raised beside the head has the face's own colours. */
static bool is_raised_arm(const HeadParts *parts, int count) {
    int skin = 0;
    bool from_below = false;
    for (int i = 0; i < count; i++) {
        const int y = y_of(parts, parts->blob[i]);
        skin += pixel_is_skin(figure_pixel(parts->figure, x_of(parts, parts->blob[i]), y));
        from_below |= y > parts->figure->look->disc.y;
    }
    return from_below && 3 * skin > count;
}

/* Keeps the hair on the way from a pixel to the head's middle, so that nothing is left floating. */
static void keep_root(HeadParts *parts, int index) {
    const Disc disc = parts->figure->look->disc;
    const int dx = disc.x - x_of(parts, index);
    const int dy = disc.y - y_of(parts, index);
    const int steps = max_int(abs(dx), abs(dy));
    for (int i = 1; i < steps; i++) {
        uint8_t *part = &parts->parts[index + dy * i / steps * parts->box.w + dx * i / steps];
        if (*part == PART_EAR) {
            return;
        }
        *part = *part == PART_HAIR ? PART_OTHER : *part;
    }
}

static void find_ears(HeadParts *parts) {
    const Skull *skull = &parts->figure->look->skull;
    const Rect box = parts->box;
    for (int y = box.y, i = 0; y < box.y + box.h; y++) {
        for (int x = box.x; x < box.x + box.w; x++, i++) {
            const bool loose = parts->parts[i] == PART_HAIR && skull_gap(skull, x, y) >= LOOSE;
            parts->marks[i] = loose ? MARK_WANTED : MARK_NONE;
        }
    }
    for (int i = 0; i < box.w * box.h; i++) {
        const int count = parts->marks[i] == MARK_WANTED ? take_blob(parts, i, 1) : 0;
        if (count > 0 && (stands_clear(parts, count) || is_raised_arm(parts, count))) {
            for (int j = 0; j < count; j++) {
                parts->parts[parts->blob[j]] = PART_EAR;
            }
        }
    }
    copy_parts_to_marks(parts);
    for (int i = 0; i < box.w * box.h; i++) {
        if (parts->parts[i] == PART_EAR) {
            keep_root(parts, i);
        } else if (parts->parts[i] == PART_HAIR &&
                   (marks_near(parts, i, 1) & 1U << PART_EAR) != 0 &&
                   !skull_has(skull, x_of(parts, i), y_of(parts, i))) {
            parts->parts[i] = PART_OTHER;
        }
    }
}

/* A hand or an ear may lie so close that it passes for part of the skull. It keeps its outline. */
static void keep_flesh(HeadParts *parts) {
    const Rect box = parts->box;
    for (int y = box.y, i = 0; y < box.y + box.h; y++) {
        for (int x = box.x; x < box.x + box.w; x++, i++) {
            const Rgba pixel = figure_pixel(parts->figure, x, y);
            parts->marks[i] =
                pixel != 0 && color_set_has(&parts->colors.flesh, pixel) ? MARK_WANTED : MARK_NONE;
        }
    }
    const int outline = parts->figure->look->skull.width < 32 ? 1 : 2;
    for (int i = 0; i < box.w * box.h; i++) {
        if (parts->parts[i] == PART_HAIR && marks_near(parts, i, outline) != 0) {
            parts->parts[i] = PART_EAR;
        }
    }
}

/* A soft edge, too faint to count as drawn, would stay as a halo when the hair is gone. What is
 * faint and goes on beyond such an edge is a glow or the trail of a blade. */
static void add_fringe(HeadParts *parts) {
    const Figure *figure = parts->figure;
    const int area = parts->box.w * parts->box.h;
    const int reach = figure->look->skull.width < 16 ? 1 : 2;
    int count = 0;
    copy_parts_to_marks(parts);
    for (int i = 0; i < area; i++) {
        if (parts->parts[i] == PART_NONE &&
            figure_is_faint(parts->art, figure, figure->x + x_of(parts, i),
                            figure->y + y_of(parts, i))) {
            parts->blob[count++] = i;
            parts->parts[i] = marks_near(parts, i, reach) == 0 ? PART_OTHER : PART_NONE;
        }
    }
    copy_parts_to_marks(parts);
    for (int i = 0; i < count; i++) {
        if (marks_near(parts, parts->blob[i], reach + 1) == 1U << PART_HAIR) {
            parts->parts[parts->blob[i]] = PART_HAIR;
            parts->has_outline = false;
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

void hair_sort(HeadParts *parts, const Figure *figure) {
    const HeadLook *look = figure->look;
    if (parts->figure == NULL || parts->figure->look != look) {
        parts->colors = head_colors_of(look->model != NULL ? look->model : look);
    }
    parts->has_outline = parts->colors.outline != 0;
    parts->outline = rgba_color(parts->colors.outline);
    parts->figure = figure;
    parts->box = (Rect){-BORDER, -rows_above(look), look->picture.w + 2 * BORDER,
                        min_int(look->disc.y + 1 + disc_radius(look->disc) / 2, look->picture.h) +
                            rows_above(look)};
    find_things(parts);
    keep_flesh(parts);
    find_ears(parts);
    if (parts->art->has_faint_pixels) {
        add_fringe(parts);
    }
    end_hair(parts);
}
