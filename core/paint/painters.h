/* The painter for each type of layer. docs/layers.md says how to add one. */
#pragma once

#include "core/paint/canvas.h"

/* Motifs keep clear of what is already stitched, so lines go on first and fillers last. */
typedef enum { STAGE_NEVER, STAGE_LINES, STAGE_MOTIFS, STAGE_EMBLEMS, STAGE_FILLERS } Stage;

/* Stitches one layer, on pixels of the cloth only. `zone` is never empty. */
typedef void PaintLayer(Canvas *canvas, const Layer *layer, Zone zone);

typedef struct {
    Stage stage;
    PaintLayer *paint; /* NULL for STAGE_NEVER */
} Painter;

const Painter *painter_of(LayerType type);
