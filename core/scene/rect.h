/* Arithmetic on rectangles. */
#pragma once

#include "core/geometry/projection.h"

static inline bool rect_is_empty(Rect rect) {
    return rect.w <= 0 || rect.h <= 0;
}

static inline bool rect_equals(Rect a, Rect b) {
    return a.x == b.x && a.y == b.y && a.w == b.w && a.h == b.h;
}

static inline Rect rect_moved(Rect rect, int dx, int dy) {
    return (Rect){rect.x + dx, rect.y + dy, rect.w, rect.h};
}

static inline Rect rect_scaled(Rect rect, int scale) {
    return (Rect){rect.x * scale, rect.y * scale, rect.w * scale, rect.h * scale};
}

static inline Rect rect_intersection(Rect a, Rect b) {
    const int x = max_int(a.x, b.x);
    const int y = max_int(a.y, b.y);
    return (Rect){x, y, max_int(min_int(a.x + a.w, b.x + b.w) - x, 0),
                  max_int(min_int(a.y + a.h, b.y + b.h) - y, 0)};
}

/* The least that holds both. An empty one counts for nothing, wherever it is. */
static inline Rect rect_union(Rect a, Rect b) {
    if (rect_is_empty(a) || rect_is_empty(b)) {
        return rect_is_empty(b) ? a : b;
    }
    const int x = min_int(a.x, b.x);
    const int y = min_int(a.y, b.y);
    return (Rect){x, y, max_int(a.x + a.w, b.x + b.w) - x, max_int(a.y + a.h, b.y + b.h) - y};
}

/* Quarter turns clockwise about the origin. */
static inline Rect rect_turned(Rect rect, int turn) {
    for (int i = 0; i < turn; i++) {
        rect = (Rect){-rect.y - rect.h, rect.x, rect.h, rect.w};
    }
    return rect;
}
