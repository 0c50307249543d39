#include "core/sheet/layer.h"

enum { OPAQUE = 255 };

typedef struct {
    int x, y;
} Cell;

/* Where a pixel would be if the cap were not nudged, turned and mirrored. */
static Cell upright(const RigHead *head, int x, int y) {
    Cell cell = {x - head->dx, y - head->dy};
    for (int i = 0; i < head->turn; i++) {
        cell = (Cell){cell.y, -1 - cell.x};
    }
    return (Cell){head->mirror ? -1 - cell.x : cell.x, cell.y};
}

static Cell on_sprite(const Wearer *wearer, Cell cell) {
    const int scale = wearer->head->cap.scale;
    return (Cell){SPRITE_ANCHOR_X + (cell.x - wrap_int(cell.x, scale)) / scale,
                  wearer->cap->anchor_y + (cell.y - wrap_int(cell.y, scale)) / scale};
}

/* From the sprite's canvas to the frame. */
static Rect as_worn(const Wearer *wearer, Rect rect) {
    const RigHead *head = wearer->head;
    rect = rect_scaled(rect_moved(rect, -SPRITE_ANCHOR_X, -wearer->cap->anchor_y), head->cap.scale);
    rect.x = head->mirror ? -rect.x - rect.w : rect.x;
    return rect_moved(rect_turned(rect, head->turn), head->dx, head->dy);
}

Rect wearer_cap_bounds(const Wearer *wearer) {
    return as_worn(wearer, wearer->cap->silhouette.bounds);
}

Rect wearer_bounds(const Wearer *wearer) {
    Rect drawn = wearer->cap->silhouette.bounds;
    drawn.h += wearer->cap->has_shadow;
    return rect_union(as_worn(wearer, drawn), wearer->head->hair.box);
}

/* The first row of a column in which hair may show. Under the cap that is its rim. Beyond either
 * end of the rim it falls by a row in each column, so that wide hair spreads out from under the
 * cap, and has no flat top. */
static int hairline(const Wearer *wearer, int x) {
    const CapSprite *cap = wearer->cap;
    const int scale = wearer->head->cap.scale;
    const int left = (cap->left - SPRITE_ANCHOR_X) * scale;
    const int right = left + cap->width * scale - 1;
    const int column = cap->left + (clamp_int(x, left, right) - left) / scale;
    const int beyond = max_int(left - x, x - right);
    return (cap->rim[column] - cap->anchor_y) * scale + max_int(beyond - 1, 0);
}

static bool is_tucked(const Wearer *wearer, int x, int y) {
    const RigHead *head = wearer->head;
    if (!rig_mask_has(&head->hair, x, y) || rig_mask_has(&head->front, x, y)) {
        return false;
    }
    const Cell cell = upright(head, x, y);
    const Cell pixel = on_sprite(wearer, cell);
    return cell.y < hairline(wearer, cell.x) && !cap_sprite_covers(wearer->cap, pixel.x, pixel.y);
}

static bool is_beside_tucked(const Wearer *wearer, int x, int y) {
    return is_tucked(wearer, x - 1, y) || is_tucked(wearer, x + 1, y) ||
           is_tucked(wearer, x, y - 1) || is_tucked(wearer, x, y + 1);
}

/* A channel's 0 is -1 and its 255 is 1. Green points up, but in DirectX's maps down. */
static Rgba turned_normal(const Wearer *wearer, Rgba pixel) {
    Color normal = rgba_color(pixel);
    normal.r = wearer->head->mirror ? (uint8_t)~normal.r : normal.r;
    for (int i = 0; i < wearer->head->turn; i++) {
        normal = wearer->map == MAP_NORMAL_DX ? (Color){(uint8_t)~normal.g, normal.r, normal.b}
                                              : (Color){normal.g, (uint8_t)~normal.r, normal.b};
    }
    return rgba_of(normal, OPAQUE);
}

static PixelEdit hair_edit(const Wearer *wearer, int x, int y) {
    const RigHead *head = wearer->head;
    if (wearer->keeps_hair || wearer->cap->is_from_top || !rig_mask_has(&head->hair, x, y)) {
        return (PixelEdit){0};
    }
    if (is_tucked(wearer, x, y)) {
        return (PixelEdit){.erases = true};
    }
    if (!head->has_outline || !is_beside_tucked(wearer, x, y)) {
        return (PixelEdit){0};
    }
    const Color flat_normal = rgba_color(cap_sprite_backdrop(wearer->cap));
    return (PixelEdit){true, true,
                       rgba_of(map_is_normals(wearer->map) ? flat_normal : head->outline, OPAQUE)};
}

PixelEdit wearer_edit(const Wearer *wearer, int x, int y) {
    if (rig_mask_has(&wearer->head->front, x, y)) {
        return (PixelEdit){0};
    }
    const CapSprite *cap = wearer->cap;
    const Cell pixel = on_sprite(wearer, upright(wearer->head, x, y));
    if (cap_sprite_covers(cap, pixel.x, pixel.y)) {
        const Rgba paint = cap_sprite_pixel(cap, pixel.x, pixel.y);
        return (PixelEdit){.paints = true,
                           .paint =
                               map_is_normals(wearer->map) ? turned_normal(wearer, paint) : paint};
    }
    const PixelEdit edit = hair_edit(wearer, x, y);
    return !edit.erases && cap_sprite_shades(cap, pixel.x, pixel.y)
               ? (PixelEdit){.paints = true, .paint = cap_sprite_pixel(cap, pixel.x, pixel.y)}
               : edit;
}
