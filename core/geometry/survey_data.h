/* What is noted of a solid as it is seen through each pixel. */
#pragma once

#include "core/geometry/lean.h"

enum {
    /* The centre of the rim, as a pixel corner. */
    ANCHOR_X = 27,
    ANCHOR_Y = 40,
    TOP_ANCHOR_Y = 27,
    /* The rows by which the steepest tilt drops the widest rim. */
    MAX_REACH = 13,
};

_Static_assert(CAMERA_MAX_TILT <= 30 && SHAPE_MAX_DIAMETER <= 4 * MAX_REACH,
               "MAX_REACH is half the diameter times the sine of the tilt, which is 1/2 at 30");
_Static_assert(SHAPE_MAX_WIDTH <= SHAPE_MAX_DIAMETER && SHAPE_MAX_DIAMETER + 4 <= CANVAS_SIZE,
               "the canvas has columns for the outline, and for an axis between two pixels");
_Static_assert(ANCHOR_Y + MAX_REACH < CANVAS_SIZE && SHAPE_MAX_HEIGHT + MAX_REACH < ANCHOR_Y,
               "the canvas has rows for the steepest view of the tallest cap, with its outline");

/* Ornament is laid out in levels: one for each row that the cap takes on screen from the nearest
 * point of its rim up to its peak. So a level is a whole pixel there in every view, and it runs
 * round the cap as a ring. From the top there is no band, and levels count in from the rim. */
typedef struct {
    Fixed level;
    int around;
    Vector normal; /* x right, y up, z toward the camera; of no set length */
} Sighting;

/* A column is followed in this many steps from the rim to its ridge, and as many down again. */
enum { SLOPE_STEPS = 16, PATH_POINTS = 2 * SLOPE_STEPS + 1 };

/* A point on the crown's surface, in one column. */
typedef struct {
    Fixed nearness; /* the distance toward the camera along the ground, in pixels */
    Fixed radius, lift;
    Fixed altitude; /* rows above the anchor */
} Waypoint;

/* The surface in one column of the screen. */
typedef struct {
    Fixed x;
    Place middle;               /* in the plan, at a nearness of 0 */
    Waypoint path[PATH_POINTS]; /* from the near rim to where the surface turns out of sight */
    int last;
} Section;

/* Too large for a small stack. Its tables start as zeros, and serve from one survey to the next.
 */
typedef struct {
    SolidTables tables;
    Solid solid;
    Point axis;           /* the centre of the rim */
    Point spokes[SPOKES]; /* from there to points spaced evenly round the rim */
    int band;             /* levels on the band */
    int crown_height;     /* rows that the crown's height takes on screen */
    Fixed reach;          /* rows that the plan takes, from the rim to the axis */
    int yaw;              /* as drawn; see stylized_yaw() */
    int tilt;             /* as drawn, with the lean toward the camera; 0 from the top */
    Lean lean;
    Fixed sag; /* rows by which the rim is lower in the middle than at its ends */
    /* Column x has cloth from row tops[x] to before row rims[x]; both are 0 if it has none. */
    int tops[CANVAS_SIZE], rims[CANVAS_SIZE];
    int feet[CANVAS_SIZE]; /* the row under level 0, which a wall that overhangs does not reach */
    Sighting sightings[CANVAS_SIZE][CANVAS_SIZE]; /* [x][y], set only where there is cloth */
    Section sections[CANVAS_SIZE];
} Survey;
