/* A cap that leans on the head. The part of a lean that is toward the camera adds to the tilt. The
 * part across the screen turns the solid, by two shears: rows slide sideways, then columns up. So
 * every level stays one pixel thick, and all of them step in the same columns. */
#pragma once

#include "core/geometry/mask.h"
#include "core/geometry/solid.h"

/* On the screen: x to the right, y down. */
typedef struct {
    Fixed x, y;
} Point;

/* All zero for a cap that is upright on screen. */
typedef struct {
    Fixed shear;   /* columns to the right for each row up */
    Fixed upright; /* if not 0, the rows above the axis where that begins */
    Fixed slope;   /* rows up for each column to the right */
    Fixed arch;    /* rows by which the middle of the rim rises, when it is seen from below */
    Fixed half_width;
} Lean;

static inline bool lean_shows(const Lean *lean) {
    return (lean->shear | lean->slope | lean->arch) != 0;
}

/* The degrees by which the peak moves toward the camera, and to the right, at that yaw. */
int lean_forward(const Camera *camera, int yaw);
int lean_rightward(const Camera *camera, int yaw);

/* For a cap of that many columns, whose band ends `band_top` rows above the axis. */
Lean lean_make(int rightward, Fixed arch, int columns, int band, Fixed band_top);

/* From the upright cap to the screen, and back. Both points are measured from the axis. */
Point lean_move(const Lean *lean, Point upright);
Point lean_undo(const Lean *lean, Point seen);

typedef struct {
    Fixed pitch_sin, pitch_cos, roll_sin, roll_cos;
} LeanTurns;

LeanTurns lean_turns(const Camera *camera);

/* Turns a vector in the solid's own frame, by the pitch and then the roll. */
Vector lean_turn(const LeanTurns *turns, Vector vector);

/* The exact edges of `count` columns from column `first`, as rows of the canvas. */
typedef struct {
    int first, count;
    Fixed tops[CANVAS_SIZE], bottoms[CANVAS_SIZE];
    /* The rim, carried on straight under a wall that overhangs it. Elsewhere it is the bottom. */
    Fixed rims[CANVAS_SIZE];
} Outline;

/* False if the leaning outline has too many columns for the canvas. */
bool lean_outline(const Lean *lean, Point axis, int band, const Outline *upright, Outline *leaning);
