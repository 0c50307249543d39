/* What a style file may say of each type of layer. docs/layers.md says how to add one. */
#pragma once

#include "core/style/layer.h"

/* The keys that a type may take, beyond the minWidth, maxWidth and view that all do. */
enum {
    KEYS_OF_ZONE = 1 << 0,   /* minRoom, maxRoom, span, rows, share, topShare, ground */
    KEYS_OF_WAVE = 1 << 1,   /* fill, beads, thickness */
    KEYS_OF_FINIAL = 1 << 2, /* topMotif, hang, sink */
    KEY_COLOR = 1 << 3,
    KEY_RELIEF = 1 << 4,
    KEY_EDGE = 1 << 5,
    KEY_MOTIF = 1 << 6, /* which is then required */
    KEY_BETWEEN = 1 << 7,
    KEY_COUNT = 1 << 8,
    KEY_PHASE = 1 << 9,
    KEY_GAP = 1 << 10,
    KEY_MARGIN = 1 << 11,
    KEY_SPACING = 1 << 12,
    KEY_ALIGN = 1 << 13,
    KEY_MIRROR = 1 << 14,
    KEY_OVER = 1 << 15,
    KEY_DROP = 1 << 16,
    KEY_WIDTHS = 1 << 17,
};

typedef enum { ON_EITHER, ON_BAND, ON_CROWN } StackAllowed;

typedef struct {
    const char *name;
    int format; /* the first that has it */
    unsigned keys;
    StackAllowed stack;
    /* Its defaults, where they are not 0 and not those of settings.c. */
    int rows;  /* in place of a share of 1 */
    Span span; /* unless the file gives it rows or a share */
    int phase;
    int color;
} LayerTypeInfo;

const LayerTypeInfo *layer_type_info(LayerType type);

/* Sets of types, a bit to each: those that a format has, and those that take all of `keys`. */
unsigned layer_types_in(int format);
unsigned layer_types_with(unsigned keys);
