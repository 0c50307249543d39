#include "core/sheet/fitted_head.h"

#include "core/scene/rect.h"
#include "core/sheet/figures.h"
#include "core/sheet/seating.h"

void fitted_anchor(const Finding *finding, const Figure *figure, RigFrame *frame) {
    Rect anchor = {figure->cutout.w / 2, 0, 0, 0};
    if (figure->look != NULL) {
        const Anchor in_picture = figure_anchor(figure);
        anchor = (Rect){figure->x + in_picture.x, figure->y + in_picture.y, 0, 0};
    }
    anchor = figure_in_frame(&finding->art, figure, anchor);
    frame->x = (int16_t)clamp_int(anchor.x, 0, frame->place.width);
    frame->y = (int16_t)clamp_int(anchor.y, 0, frame->place.height);
}

/* Among the pixels of the box, from its corner. */
static Rect bounds_of(const HeadParts *parts, Part part) {
    Rect bounds = {0};
    for (int y = 0; y < parts->box.h; y++) {
        const uint8_t *row = parts->parts + y * parts->box.w;
        const uint8_t *first = memchr(row, (int)part, (size_t)parts->box.w);
        if (first != NULL) {
            int end = parts->box.w;
            while (row[end - 1] != part) {
                end--;
            }
            bounds = rect_union(bounds, (Rect){(int)(first - row), y, end - (int)(first - row), 1});
        }
    }
    return bounds;
}

/* `origin` is the corner of the parts' box, from the anchor. */
static bool has_part(const HeadParts *parts, Part part, Anchor origin, int x, int y) {
    const Rect upright = rect_turned((Rect){x, y, 1, 1}, (4 - parts->figure->turn) % 4);
    return parts->parts[(upright.y - origin.y) * parts->box.w + upright.x - origin.x] == part;
}

static bool is_like(const HeadParts *parts, Part part, Anchor origin, const RigMask *like) {
    const Rect box = like->box;
    const uint8_t *cell = like->cells;
    for (int y = box.y; y < box.y + box.h; y++) {
        for (int x = box.x; x < box.x + box.w; x++) {
            if (*cell++ != has_part(parts, part, origin, x, y)) {
                return false;
            }
        }
    }
    return true;
}

bool fitted_mask(const HeadParts *parts, Part part, const RigMask *like, Arena *memory,
                 RigMask *mask) {
    const Anchor anchor = figure_anchor(parts->figure);
    const Anchor origin = {parts->box.x - anchor.x, parts->box.y - anchor.y};
    const Rect bounds = bounds_of(parts, part);
    if (bounds.w == 0) {
        *mask = (RigMask){0};
        return true;
    }
    const Rect box = rect_turned(
        (Rect){origin.x + bounds.x, origin.y + bounds.y, bounds.w, bounds.h}, parts->figure->turn);
    if (rect_equals(box, like->box) && is_like(parts, part, origin, like)) {
        *mask = *like;
        return true;
    }
    uint8_t *cell = arena_allocate(memory, (size_t)box.w * (size_t)box.h, 1);
    *mask = (RigMask){box, cell};
    for (int y = box.y; cell != NULL && y < box.y + box.h; y++) {
        for (int x = box.x; x < box.x + box.w; x++) {
            *cell++ = has_part(parts, part, origin, x, y);
        }
    }
    return cell != NULL;
}
