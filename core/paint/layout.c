#include "core/paint/layout.h"

static bool suits(const Layer *layer, const Projection *projection, int room) {
    return layer_suits(layer, projection->shape.width, projection->camera.top) &&
           layer->min_room <= room && room <= layer->max_room;
}

/* Keeps admitted layers while their rows last: those meant for the smallest caps first, then the
 * lowest. Returns the rows that are left, as admit() does. */
static int ration(const Stack *stack, int rows, bool *admitted) {
    int order[STYLE_MAX_LAYERS];
    int count = 0;
    for (int i = 0; i < stack->count; i++) {
        if (admitted[i]) {
            int at = count++;
            for (; at > 0 && stack->layers[order[at - 1]].min_width > stack->layers[i].min_width;
                 at--) {
                order[at] = order[at - 1];
            }
            order[at] = i;
        }
    }
    for (int i = 0; i < count; i++) {
        const Layer *layer = &stack->layers[order[i]];
        admitted[order[i]] = layer->rows <= rows;
        rows -= admitted[order[i]] ? layer->rows : 0;
    }
    return rows;
}

static int admit(const Stack *stack, const Projection *projection, int room, bool *admitted) {
    int rows = room;
    for (int i = 0; i < stack->count; i++) {
        const Layer *layer = &stack->layers[i];
        admitted[i] = layer->span == SPAN_OWN && suits(layer, projection, room);
        rows -= admitted[i] ? layer->rows : 0;
    }
    return rows >= 0 ? rows : ration(stack, room, admitted);
}

/* In 256ths. The more the crown is seen from above, the more the share for the top counts. */
static int share_of(const Layer *layer, const Projection *projection) {
    int from_top = layer->top_share != UNSET ? layer->top_share : layer->share;
    return fixed_lerp(layer->share * 256, from_top * 256, projection->overhead);
}

void layout_stack(const Stack *stack, const Projection *projection, Zone whole, Zone cap,
                  Zone *zones) {
    assert(stack->count <= STYLE_MAX_LAYERS);
    bool admitted[STYLE_MAX_LAYERS];
    const int spare = admit(stack, projection, whole.to - whole.from, admitted);

    int shares = 0;
    for (int i = 0; i < stack->count; i++) {
        shares += admitted[i] ? share_of(&stack->layers[i], projection) : 0;
    }

    Zone previous = {0, 0};
    int level = whole.from;
    int rows_so_far = 0;
    int shares_so_far = 0;
    for (int i = 0; i < stack->count; i++) {
        const Layer *layer = &stack->layers[i];
        zones[i] = (Zone){0, 0};
        if (admitted[i]) {
            rows_so_far += layer->rows;
            shares_so_far += share_of(layer, projection);
            int shared = shares > 0 ? div_round(spare * shares_so_far, shares) : 0;
            zones[i] = (Zone){level, whole.from + rows_so_far + shared};
            level = zones[i].to;
        }
        if (layer->span == SPAN_OWN) {
            previous = zones[i];
        } else if (suits(layer, projection, whole.to - whole.from)) {
            zones[i] = layer->span == SPAN_PREVIOUS ? previous
                       : layer->span == SPAN_ALL    ? whole
                                                    : cap;
        }
    }
}
