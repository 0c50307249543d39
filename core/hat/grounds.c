#include "core/hat/grounds.h"

enum {
    MOST_STRIP_ROWS = 2,
    LEAST_BROAD_RAYS = 33, /* percent of a disc */
};

static void mark(const Hat *hat, int ink, bool grounds[MAX_DYES]) {
    const int plain = hat->inks[ink];
    if (plain >= INK_FIXED) {
        grounds[DYE_THREADS + hat->thread_count + (plain - INK_FIXED) / TONE_COUNT] = true;
    } else if (plain != INK_NONE) {
        grounds[(plain - INK_CLOTH) / TONE_COUNT] = true;
    }
}

static bool is_strip(const Layer *layer) {
    return layer->span == SPAN_OWN && layer->rows <= MOST_STRIP_ROWS && layer->share == 0 &&
           layer->top_share <= 0;
}

static bool has_broad_rays(const Layer *layer) {
    if (layer->type != LAYER_RAYS) {
        return false;
    }
    /* Each width stands for a ring of the disc, and the rings shrink toward the peak. */
    const int count = layer->widths.count;
    int area = 0;
    for (int i = 0; i < count; i++) {
        area += layer->widths.values[i] * (2 * (count - i) - 1);
    }
    return area >= LEAST_BROAD_RAYS * count * count;
}

static void mark_stack(const Hat *hat, const Stack *stack, bool grounds[MAX_DYES]) {
    for (int i = 0; i < stack->count; i++) {
        const Layer *layer = &stack->layers[i];
        if (is_strip(layer)) {
            continue;
        }
        mark(hat, layer->ground, grounds);
        mark(hat, layer->fill, grounds);
        if (has_broad_rays(layer)) {
            mark(hat, layer->color, grounds);
        }
    }
}

void grounds_find(const Hat *hat, bool grounds[MAX_DYES]) {
    for (int dye = 0; dye < MAX_DYES; dye++) {
        grounds[dye] = dye == DYE_CLOTH;
    }
    mark_stack(hat, &hat->band, grounds);
    mark_stack(hat, &hat->crown, grounds);
    mark_stack(hat, &hat->top_crown, grounds);
}
