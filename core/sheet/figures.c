#include "core/sheet/figures.h"

/* (x, y) is in the stored part of the upright frame. */
static Rgba stored_pixel(const Art *art, const FramePlace *place, int x, int y) {
    const Rect rect = place->rect;
    return place->rotated ? art_pixel(art, rect.x + rect.h - 1 - y, rect.y + x)
                          : art_pixel(art, rect.x + x, rect.y + y);
}

/* Of no size if nothing is drawn. */
static Rect drawn_bounds(const Art *art, const FramePlace *place) {
    int left = place->rect.w;
    int right = 0;
    int top = place->rect.h;
    int bottom = 0;
    for (int y = 0; y < place->rect.h; y++) {
        int first = 0;
        while (first < place->rect.w && stored_pixel(art, place, first, y) == 0) {
            first++;
        }
        if (first < place->rect.w) {
            int end = place->rect.w;
            while (end > right && stored_pixel(art, place, end - 1, y) == 0) {
                end--;
            }
            left = min_int(left, first);
            right = end;
            top = min_int(top, y);
            bottom = y + 1;
        }
    }
    return bottom > 0 ? (Rect){left, top, right - left, bottom - top} : (Rect){0};
}

static bool cut_out(Finding *finding, Figure *figure) {
    const int step = finding->art.enlargement;
    const Rect bounds = drawn_bounds(&finding->art, &figure->place);
    Cutout cutout = {bounds.w / step, bounds.h / step, NULL};
    if (cutout.w == 0 || cutout.h == 0) {
        return true;
    }
    cutout.pixels = finding_allocate(finding, cutout.w * cutout.h, sizeof *cutout.pixels);
    if (cutout.pixels == NULL) {
        return false;
    }
    Rgba *next = cutout.pixels;
    for (int y = 0; y < cutout.h; y++) {
        for (int x = 0; x < cutout.w; x++) {
            *next++ = stored_pixel(&finding->art, &figure->place, bounds.x + x * step + step / 2,
                                   bounds.y + y * step + step / 2);
        }
    }
    figure->cutout = cutout;
    figure->left = figure->place.left + bounds.x;
    figure->top = figure->place.top + bounds.y;
    return true;
}

static int compare_places(const FramePlace *a, const FramePlace *b) {
    const int order = memcmp(&a->rect, &b->rect, sizeof a->rect);
    return order != 0 ? order : a->rotated - b->rotated;
}

static int by_place_then_order(const void *left, const void *right) {
    const Figure *a = *(Figure *const *)left;
    const Figure *b = *(Figure *const *)right;
    const int order = compare_places(&a->place, &b->place);
    return order != 0 ? order : (a > b) - (a < b);
}

/* A descriptor may give one place many names, and its places may overlap: the first are read once,
 * and the second bounded, so that the work stays in proportion to the sheet. */
static bool link_shared_places(Finding *finding) {
    Figure **sorted = finding_allocate(finding, finding->figure_count, sizeof(Figure *));
    if (sorted == NULL) {
        return false;
    }
    for (int i = 0; i < finding->figure_count; i++) {
        sorted[i] = &finding->figures[i];
    }
    qsort(sorted, (size_t)finding->figure_count, sizeof(Figure *), by_place_then_order);
    int64_t area = 0;
    for (int i = 0, first = 0; i < finding->figure_count; i++) {
        if (i > 0 && compare_places(&sorted[i]->place, &sorted[first]->place) == 0) {
            sorted[i]->same = sorted[first];
        } else {
            first = i;
            area += sorted[i]->place.rect.w * sorted[i]->place.rect.h;
        }
    }
    const int64_t pixels = (int64_t)finding->art.image->width * finding->art.image->height;
    return 4 * area <= 5 * pixels ||
           finding_refuse(finding, FIND_BAD_GRID, "The descriptor's frames overlap each other.");
}

bool figures_cut_out(Finding *finding) {
    if (finding->source == FRAMES_PACKED && !link_shared_places(finding)) {
        return false;
    }
    bool any = false;
    for (int i = 0; i < finding->figure_count; i++) {
        Figure *figure = &finding->figures[i];
        if (!finding_may_continue(finding) || (figure->same == NULL && !cut_out(finding, figure))) {
            return false;
        }
        any |= figure_is_drawn(figure);
    }
    return any || finding_refuse(finding, FIND_EMPTY, "The image is empty: no sprite is on it.");
}

Rect figure_in_frame(const Art *art, const Figure *figure, Rect part) {
    const Rect whole = rect_turned((Rect){0, 0, figure->cutout.w, figure->cutout.h}, figure->turn);
    part = rect_moved(rect_turned(part, figure->turn), -whole.x, -whole.y);
    return rect_moved(rect_scaled(part, art->enlargement), figure->left, figure->top);
}

bool figure_is_faint(const Art *art, const Figure *figure, int x, int y) {
    const Rect part = rect_intersection(figure_in_frame(art, figure, (Rect){x, y, 1, 1}),
                                        place_stored(&figure->place));
    const Rect pixel = place_on_sheet(&figure->place, part);
    return !rect_is_empty(part) && pixel_is_faint(image_pixel(art->image, pixel.x, pixel.y));
}
