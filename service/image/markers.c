#include "service/image/markers.h"

/* A transparent pixel may have any colour. */
static bool looks_like(Rgba a, Rgba b) {
    return a == b || (rgba_alpha(a) == 0 && rgba_alpha(b) == 0);
}

/* Boyer and Moore's vote. */
Rgba markers_backdrop(const Image *layer) {
    Rgba leader = 0;
    int lead = 0;
    for (int y = 0; y < layer->height; y++) {
        for (int x = 0; x < layer->width; x++) {
            const Rgba pixel = image_pixel(layer, x, y);
            leader = lead > 0 ? leader : pixel;
            lead += looks_like(leader, pixel) ? 1 : -1;
        }
    }
    return leader;
}

static bool touch(Rect a, Rect b) {
    return a.x <= b.x + b.w && b.x <= a.x + a.w && a.y <= b.y + b.h && b.y <= a.y + a.h;
}

static Rect joined(Rect a, Rect b) {
    const int x = min_int(a.x, b.x);
    const int y = min_int(a.y, b.y);
    return (Rect){x, y, max_int(a.x + a.w, b.x + b.w) - x, max_int(a.y + a.h, b.y + b.h) - y};
}

/* Two strokes, as at the top of an x, may turn out to be one dot. */
static void add_pixel(Markers *markers, Rect pixel) {
    Rect *dots = markers->dots;
    if (markers->count == 0 || touch(dots[0], pixel)) {
        dots[0] = markers->count > 0 ? joined(dots[0], pixel) : pixel;
        markers->count = max_int(markers->count, 1);
    } else {
        dots[1] = markers->count > 1 ? joined(dots[1], pixel) : pixel;
        markers->count = 2;
    }
    if (markers->count == 2 && touch(dots[0], dots[1])) {
        *markers = (Markers){1, {joined(dots[0], dots[1])}};
    }
}

Markers markers_find(const Image *layer, Rgba backdrop, Rect frame) {
    Markers markers = {0};
    for (int y = 0; y < frame.h; y++) {
        for (int x = 0; x < frame.w; x++) {
            if (!looks_like(image_pixel(layer, frame.x + x, frame.y + y), backdrop)) {
                add_pixel(&markers, (Rect){x, y, 1, 1});
            }
        }
    }
    return markers;
}
