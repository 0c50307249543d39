#include "core/sheet/loose_frames.h"

enum {
    PASSES = 6,
    LEAST_SPRITE = 6, /* in the art's pixels; anything thinner is a spark, or a part of the next */
};

typedef struct {
    int count;
    Rect *rects; /* room for RIG_MAX_FRAMES */
} Parts;

static bool line_is_empty(const Art *art, Rect rect, bool rows, int line) {
    for (int i = 0; i < (rows ? rect.w : rect.h); i++) {
        if (art_pixel(art, rect.x + (rows ? i : line), rect.y + (rows ? line : i)) != 0) {
            return false;
        }
    }
    return true;
}

static bool add_part(Finding *finding, Parts *parts, Rect rect, bool rows, int from, int to) {
    if (parts->count == RIG_MAX_FRAMES) {
        return finding_refuse(finding, FIND_BAD_GRID, "The sheet has over %d frames.",
                              RIG_MAX_FRAMES);
    }
    parts->rects[parts->count++] = rows ? (Rect){rect.x, rect.y + from, rect.w, to - from}
                                        : (Rect){rect.x + from, rect.y, to - from, rect.h};
    return true;
}

/* No part has more empty lines at an end than half of what is drawn in it. */
static bool split(Finding *finding, Rect rect, bool rows, Parts *parts) {
    const int length = rows ? rect.h : rect.w;
    Rect *previous = NULL;
    for (int line = 0, start = 0, previous_end = 0; line <= length; line++) {
        if (!finding_may_continue(finding)) {
            return false;
        }
        if (line < length && !line_is_empty(&finding->art, rect, rows, line)) {
            continue;
        }
        const int drawn = line - start;
        if (drawn >= LEAST_SPRITE * finding->art.enlargement) {
            const int border = previous == NULL ? 0 : (previous_end + start) / 2;
            const int from = max_int(border, start - drawn / 2);
            if (previous != NULL && rows) {
                previous->h = min_int(previous->h, rect.y + from - previous->y);
            } else if (previous != NULL) {
                previous->w = min_int(previous->w, rect.x + from - previous->x);
            }
            if (!add_part(finding, parts, rect, rows, from, min_int(length, line + drawn / 2))) {
                return false;
            }
            previous = &parts->rects[parts->count - 1];
            previous_end = line;
        }
        start = line + 1;
    }
    return true;
}

bool loose_frames_find(Finding *finding) {
    Rect *rects = finding_allocate(finding, 2 * RIG_MAX_FRAMES, sizeof *rects);
    if (rects == NULL) {
        return false;
    }
    rects[0] = (Rect){0, 0, finding->art.image->width, finding->art.image->height};
    Parts parts = {1, rects};
    Parts smaller = {0, rects + RIG_MAX_FRAMES};
    for (int pass = 0; pass < PASSES; pass++) {
        for (int i = 0; i < parts.count; i++) {
            if (!split(finding, parts.rects[i], pass % 2 == 0, &smaller)) {
                return false;
            }
        }
        const Parts spare = {0, parts.rects};
        parts = smaller;
        smaller = spare;
    }

    finding->figures = finding_allocate(finding, parts.count, sizeof *finding->figures);
    for (int i = 0; finding->figures != NULL && i < parts.count; i++) {
        if (max_int(parts.rects[i].w, parts.rects[i].h) > RIG_MAX_FRAME_SIDE) {
            return finding_refuse(
                finding, FIND_NOT_SPRITES,
                "This looks like a tile set or a picture: it does not part into "
                "sprites of up to %d px. If it has frames, give --frame WxH, or a "
                "packed sheet's descriptor.",
                RIG_MAX_FRAME_SIDE);
        }
        finding->figures[finding->figure_count++].place = place_of_rect(parts.rects[i]);
    }
    return finding->figures != NULL;
}
