#include "core/sheet/composite.h"

#include <assert.h>

#include "core/style/reader.h"

enum { OPAQUE = 255, ROWS_PER_CHECK = 32 };

static const Rgba MASKED = 0xffffffff;

typedef struct {
    const Dressing *dressing;
    const Image *sheet;
    Image *band;
    int top, scale;
    Rgba blank; /* where there is nothing */
} Target;

bool composite_check(const Rig *rig, const Image *sheet, LoadError *error) {
    return (sheet->width == rig->width && sheet->height == rig->height) ||
           reader_fail(&(Reader){.error = error}, NULL,
                       "it is for a sheet of %dx%d pixels, and this one is %dx%d; leave it out, "
                       "and the heads will be found",
                       rig->width, rig->height, sheet->width, sheet->height);
}

/* The pixels of the band that show a part of a frame, measured as on the old sheet. */
static Rect in_band(const Target *target, const FramePlace *place, Rect part) {
    part = rect_intersection(rect_moved(part, 0, target->dressing->packing.headroom),
                             place_stored(place));
    const Rect scaled = rect_scaled(place_on_sheet(place, part), target->scale);
    return rect_intersection(rect_moved(scaled, 0, -target->top),
                             (Rect){0, 0, target->band->width, target->band->height});
}

static void fill(Image *image, Rect rect, Rgba pixel) {
    for (int y = rect.y; y < rect.y + rect.h; y++) {
        for (int x = rect.x; x < rect.x + rect.w; x++) {
            image_set_pixel(image, x, y, pixel);
        }
    }
}

static void start_row(const Target *target, int y) {
    Image *band = target->band;
    const int *old_rows = target->dressing->packing.old_rows;
    const int old = target->sheet != NULL && old_rows != NULL
                        ? old_rows[(target->top + y) / target->scale]
                        : UNSET;
    const size_t size = (size_t)band->width * PIXEL_SIZE;
    if (old == UNSET) {
        uint8_t *row = image_at(band, 0, y);
        image_set_pixel(band, 0, y, target->blank);
        for (size_t done = PIXEL_SIZE; done < size; done *= 2) {
            memcpy(row + done, row, done < size - done ? done : size - done);
        }
    } else if (target->scale == 1) {
        memcpy(image_at(band, 0, y), image_at(target->sheet, 0, old), size);
    } else {
        for (int x = 0; x < band->width; x++) {
            image_set_pixel(band, x, y, image_pixel(target->sheet, x / target->scale, old));
        }
    }
}

static void move_frame(const Target *target, const FramePlace *from, const FramePlace *to) {
    const Rect stored = place_stored(from);
    for (int y = stored.y; y < stored.y + stored.h; y++) {
        for (int x = stored.x; x < stored.x + stored.w; x++) {
            const Rect pixel = {x, y, 1, 1};
            const Rect source = place_on_sheet(from, pixel);
            fill(target->band, in_band(target, to, pixel),
                 image_pixel(target->sheet, source.x, source.y));
        }
    }
}

/* Source over, in straight alpha. */
static Rgba blend(Rgba over, Rgba under) {
    const int top = (int)rgba_alpha(over) * OPAQUE;
    const int rest = (int)rgba_alpha(under) * (OPAQUE - (int)rgba_alpha(over));
    if (rest == 0) {
        return over;
    }
    const Color a = rgba_color(over);
    const Color b = rgba_color(under);
    return rgba_of(color_clamped(div_round(a.r * top + b.r * rest, top + rest),
                                 div_round(a.g * top + b.g * rest, top + rest),
                                 div_round(a.b * top + b.b * rest, top + rest)),
                   (unsigned)div_round(top + rest, OPAQUE));
}

static Rgba edited(const Target *target, PixelEdit edit, Rgba pixel) {
    if (target->sheet != NULL) {
        pixel = edit.erases && rgba_alpha(pixel) > 0 ? target->blank : pixel;
        return edit.paints ? blend(edit.paint, pixel) : pixel;
    }
    if (target->dressing->scene->look.map == MAP_MASK) {
        return edit.erases ? MASKED : pixel;
    }
    return edit.paints ? edit.paint : pixel;
}

static void apply(const Target *target, PixelEdit edit, Rect rect) {
    for (int y = rect.y; y < rect.y + rect.h; y++) {
        for (int x = rect.x; x < rect.x + rect.w; x++) {
            image_set_pixel(target->band, x, y,
                            edited(target, edit, image_pixel(target->band, x, y)));
        }
    }
}

static void dress_frame(const Target *target, int index) {
    const Dressing *dressing = target->dressing;
    const RigFrame *frame = &dressing->scene->rig->frames[index];
    const Wearer *wearer = &dressing->frames[index].wearer;
    const PackedFrame *packed = &dressing->packing.frames[index];
    const int side = dressing->scene->rig->enlargement;
    const Rect stored = rect_moved(packed->needed, -frame->x, -frame->y);
    const Rect reach = {stored.x / side - 1, stored.y / side - 1, stored.w / side + 4,
                        stored.h / side + 4};
    const Rect bounds = rect_intersection(wearer_bounds(wearer), reach);
    for (int y = bounds.y; y < bounds.y + bounds.h; y++) {
        const Rect row = {frame->x + bounds.x * side, frame->y + y * side, bounds.w * side, side};
        if (rect_is_empty(in_band(target, &packed->place, row))) {
            continue;
        }
        for (int x = bounds.x; x < bounds.x + bounds.w; x++) {
            const PixelEdit edit = wearer_edit(wearer, x, y);
            if (edit.erases || edit.paints) {
                const Rect pixel = {frame->x + x * side, row.y, side, side};
                apply(target, edit, in_band(target, &packed->place, pixel));
            }
        }
    }
}

bool composite_draw(const Dressing *dressing, const Image *sheet, int top, Image *band) {
    const Look *look = &dressing->scene->look;
    const Rig *rig = dressing->scene->rig;
    assert(band->width == dressing->width && top + band->height <= dressing->height);
    assert(sheet == NULL || (look->map != MAP_MASK && look->background == NO_COLOR));
    const Rgba empty = rig->has_backdrop ? rgba_of(rig->backdrop, OPAQUE) : 0;
    const Target target = {
        dressing, sheet,       band,
        top,      look->scale, sheet != NULL ? empty : cap_sprite_backdrop(dressing->any_cap)};
    for (int y = 0; y < band->height; y++) {
        if (y % ROWS_PER_CHECK == 0 && !may_continue(dressing->cancel)) {
            return false;
        }
        start_row(&target, y);
    }
    for (int i = 0; i < rig->frame_count; i++) {
        const PackedFrame *packed = &dressing->packing.frames[i];
        if (packed->owner != i || rect_is_empty(in_band(&target, &packed->place, packed->needed))) {
            continue;
        }
        if (!may_continue(dressing->cancel)) {
            return false;
        }
        if (sheet != NULL && dressing_is_repacked(dressing)) {
            move_frame(&target, &rig->frames[i].place, &packed->place);
        }
        if (dressing->frames[i].wearer.head != NULL) {
            dress_frame(&target, i);
        }
    }
    return true;
}
