#include "core/style/shapes.h"

#include <stdio.h>

enum { MAX_SHAPES = 16 };

/* Leaves `quarters` alone if the key is left out. */
static bool read_exponent(Reader *reader, const Node *shape, const char *key, int low, int high,
                          int *quarters) {
    const Node node = node_member(shape, key);
    double exact = 0;
    node_number(&node, &exact);
    exact *= 4;
    if (node.json == NULL) {
        return true;
    }
    if (exact < low || exact > high) {
        char wanted[64];
        snprintf(wanted, sizeof wanted, "a number from %d to %d", low / 4, high / 4);
        return reader_expect(reader, &node, wanted);
    }
    *quarters = ((int)(exact * 2) + 1) / 2;
    return true;
}

/* Changes `shape`, in which a measurement of 0 is one that the file must give. */
static bool read_shape(Reader *reader, const Node *node, Shape *shape) {
    static const char *const KEYS[] = {"height", "band", "curve", "corners", NULL};
    const Node height = node_member(node, "height");
    const Node band = node_member(node, "band");
    if (!read_object(reader, node, KEYS) ||
        ((height.json != NULL || shape->height == 0) &&
         !read_int(reader, &height, SHAPE_MIN_HEIGHT, SHAPE_MAX_HEIGHT, &shape->height))) {
        return false;
    }
    const bool needs_band = band.json != NULL || shape->band == 0 || shape->band >= shape->height;
    return (!needs_band || read_int(reader, &band, 2, shape->height - 1, &shape->band)) &&
           read_exponent(reader, node, "curve", SHAPE_MIN_CURVE, SHAPE_MAX_CURVE, &shape->curve) &&
           read_exponent(reader, node, "corners", SHAPE_MIN_CORNERS, SHAPE_MAX_CORNERS,
                         &shape->corners);
}

bool read_shape_changes(Reader *reader, const Node *list, const Shape **shapes) {
    static const Shape UNMEASURED = {.curve = 2 * 4, .corners = SHAPE_MIN_CORNERS};
    const int count = reader->style->shape_count;
    const size_t given = node_choice_count(list);
    if (given != 1 && given != (size_t)count) {
        return reader_fail(reader, list,
                           "%zu shapes; give one for each of the base's %d, or one for them all",
                           given, count);
    }
    Shape *changed = reader_allocate(reader, (size_t)count, sizeof *changed);
    for (int i = 0; changed != NULL && i < count; i++) {
        const Node shape = node_choice(list, given > 1 ? (size_t)i : 0);
        changed[i] = *shapes != NULL ? (*shapes)[i] : UNMEASURED;
        if (!read_shape(reader, &shape, &changed[i])) {
            return false;
        }
    }
    *shapes = changed;
    return changed != NULL;
}

bool read_shapes(Reader *reader, const Node *top) {
    Style *style = reader->style;
    const Node list = node_member(top, "shapes");
    if (style->base == NULL) {
        if (!read_list(reader, &list, 1, MAX_SHAPES, "shapes")) {
            return false;
        }
        style->shape_count = (int)json_array_size(list.json);
    }
    return list.json == NULL || read_shape_changes(reader, &list, &style->shapes);
}
