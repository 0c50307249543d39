#include "core/style/layer_types.h"

#include "core/style/style.h"

enum {
    STITCHED = KEYS_OF_ZONE | KEY_COLOR | KEY_RELIEF,
    WAVE = STITCHED | KEYS_OF_WAVE | KEY_EDGE,
    SECTORS = STITCHED | KEY_COUNT | KEY_PHASE,
    DRAWN = STITCHED | KEY_MOTIF | KEY_MARGIN,
    ROW_OF_MOTIFS = DRAWN | KEY_OVER | KEY_BETWEEN | KEY_PHASE | KEY_GAP | KEY_ALIGN,
};

/* clang-format off */
static const LayerTypeInfo TYPES[] = {
    [LAYER_PLAIN]     = {"plain",     1, .keys = KEYS_OF_ZONE},
    [LAYER_STRIPE]    = {"stripe",    1, .keys = STITCHED, .rows = 1},
    [LAYER_WALK]      = {"walk",      1, .keys = WAVE | KEY_MIRROR},
    [LAYER_ZIGZAG]    = {"zigzag",    1, .keys = WAVE | KEY_PHASE},
    [LAYER_BORDER]    = {"border",    1, .keys = ROW_OF_MOTIFS},
    [LAYER_PANELS]    = {"panels",    1, .keys = ROW_OF_MOTIFS | KEY_COUNT},
    [LAYER_MEDALLION] = {"medallion", 1, .keys = DRAWN | KEY_OVER, .stack = ON_CROWN},
    [LAYER_SCATTER]   = {"scatter",   1, .keys = DRAWN | KEY_OVER | KEY_BETWEEN | KEY_SPACING},
    [LAYER_RAYS]      = {"rays",      1, .keys = SECTORS | KEY_EDGE | KEY_WIDTHS},
    [LAYER_SEAMS]     = {"seams",     1, .keys = SECTORS, .phase = 50},
    [LAYER_EMBLEM]    = {"emblem",    2, .keys = DRAWN | KEY_EDGE | KEY_PHASE | KEY_ALIGN,
                         .span = SPAN_ALL},
    [LAYER_FINIAL]    = {"finial",    2, .keys = KEY_COLOR | KEY_MOTIF | KEY_PHASE | KEYS_OF_FINIAL,
                         .stack = ON_CROWN, .phase = 50},
    [LAYER_NAPE]      = {"nape",      2, .keys = KEY_COLOR | KEY_DROP, .stack = ON_BAND,
                         .color = INK_HEM + TONE_PLAIN},
};
/* clang-format on */

_Static_assert(sizeof TYPES / sizeof *TYPES == LAYER_TYPE_COUNT, "each type has a row");

const LayerTypeInfo *layer_type_info(LayerType type) {
    return &TYPES[type];
}

unsigned layer_types_in(int format) {
    unsigned types = 0;
    for (int type = 0; type < LAYER_TYPE_COUNT; type++) {
        types |= (unsigned)(TYPES[type].format <= format) << type;
    }
    return types;
}

unsigned layer_types_with(unsigned keys) {
    unsigned types = 0;
    for (int type = 0; type < LAYER_TYPE_COUNT; type++) {
        types |= (unsigned)((TYPES[type].keys & keys) == keys) << type;
    }
    return types;
}
