/* Chooses a drawing for a place on the cap. The place is measured as if it faced the camera,
 * so the choice does not depend on the yaw. */
#pragma once

#include "core/paint/canvas.h"

/* The columns that are free in each row on screen, up from where a zone begins. */
typedef struct {
    int rows;
    int widths[CANVAS_SIZE];
} Space;

typedef struct {
    const Drawing *drawing; /* NULL if none fits */
    int lift;               /* the space's rows below it */
} FittedDrawing;

/* All that is seen of the zone, with what lies beyond the peak. */
Space space_of_zone(const Canvas *canvas, Zone zone);

/* One of `count` equal parts of the zone, less `gap` columns. On a crown that is seen from the side
 * the gap is left out: there it moves the neighbours away instead. */
Space space_of_sector(const Canvas *canvas, Zone zone, int count, int gap);

/* The largest drawing that fits with `margin` rows free below and above it. Of the heights at
 * which it does, `align` takes the lowest, the middle one or the highest. */
FittedDrawing fit_motif(const Canvas *canvas, int motif, const Space *space, int margin,
                        Align align);
