/* One layer of ornament, and its settings. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    STYLE_MAX_PANELS = 32,
    WALK_TURNS = 32, /* times that a walk leaves the middle of its track, once round the cap */
};

/* Values of which the number picks one. */
typedef struct {
    int count;
    const int *values;
} Choice;

/* Each has a row in layer_types.c and in paint/painters.c. Add a new one last: the frozen tests
 * digest these numbers. */
typedef enum {
    LAYER_PLAIN,
    LAYER_STRIPE,
    LAYER_WALK,
    LAYER_ZIGZAG,
    LAYER_BORDER,
    LAYER_PANELS,
    LAYER_MEDALLION,
    LAYER_SCATTER,
    LAYER_RAYS,
    LAYER_SEAMS,
    LAYER_EMBLEM,
    LAYER_FINIAL,
    LAYER_NAPE,
    LAYER_TYPE_COUNT,
} LayerType;

/* The levels that a layer is painted on: its own, the last layer's that has any, all of its
 * stack's, or all of the cap's above the hem. */
typedef enum { SPAN_OWN, SPAN_PREVIOUS, SPAN_ALL, SPAN_CAP } Span;

/* The cameras that see a layer. A tilted one is at the side. */
typedef enum { SEEN_ALWAYS, SEEN_FROM_SIDE, SEEN_FROM_TOP } Seen;

typedef enum { ALIGN_BOTTOM, ALIGN_MIDDLE, ALIGN_TOP } Align;

/* How many of `spare` rows go below what is aligned. */
static inline int align_within(Align align, int spare) {
    return align == ALIGN_BOTTOM ? 0 : align == ALIGN_MIDDLE ? spare / 2 : spare;
}

/* In place of a value that the file leaves to the renderer, or of a motif that it leaves out. */
enum { UNSET = -1 };

/* Every setting is an int, so that one mechanism lets the number choose any of them. */
typedef struct {
    LayerType type;
    int min_width, max_width, min_room, max_room, seen;
    int span, rows, share, top_share;
    /* A painter's settings run from `color` to `over`: see paint/tracing.c. */
    int color, ground, fill, beads, edge; /* inks */
    int motif, between, top_motif;        /* indexes into the style's motifs */
    int count, phase, gap, margin, spacing, thickness, align, hang, sink, drop;
    int mirror, relief, over; /* 0 or 1 */
    Choice widths;            /* of a ray, from its foot to its head; not a choice but a list */
    /* A walk's draws: whether the front is at a turn, and for each turn a bit for "up". */
    int start;
    uint32_t climbs;
} Layer;

static inline bool layer_suits(const Layer *layer, int width, bool from_top) {
    return layer->min_width <= width && width <= layer->max_width &&
           layer->seen != (from_top ? SEEN_FROM_SIDE : SEEN_FROM_TOP);
}
