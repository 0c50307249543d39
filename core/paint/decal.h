/* A drawing that goes round with the cap. Unlike a stamp it is always drawn: narrowed or turned to
 * suit the view, and cut off where it leaves its room. */
#pragma once

#include "core/paint/canvas.h"

/* Which of a bitmap's columns are shown, from the left. */
typedef struct {
    const Bitmap *bitmap;
    int width;
    uint8_t columns[BITMAP_MAX_SIZE + 1];
} Decal;

/* Narrows a bitmap toward `width`, by a fifth at most, leaving out the columns that are most like
 * their neighbours. A small one stays whole, and a symmetric one stays symmetric. */
Decal decal_narrowed(const Bitmap *bitmap, int width);

/* Shows the middle column twice. */
void decal_double(Decal *decal);

/* Where on screen its first column is, and the top of each. */
typedef struct {
    int left;
    int tops[BITMAP_MAX_SIZE + 1];
} DecalPlace;

/* From column `left`, with its top in the row that the lean makes of `top`. */
DecalPlace decal_place(const Projection *projection, const Decal *decal, int left, int top);

/* Stitches what falls within `room`, unless that is a mere scrap of the drawing. */
void decal_lay(Canvas *canvas, const Decal *decal, const DecalPlace *place, const Mask *room);

/* For the view from the top: stitches one of the motif's straight drawings, or the diagonal one
 * that stands for it, centred there and turned clockwise. */
void decal_turn(Canvas *canvas, const Motif *motif, const Drawing *drawing, Point centre,
                int degrees, const Mask *room);
