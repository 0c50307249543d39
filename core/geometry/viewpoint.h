/* How one survey looks at its solid. */
#pragma once

#include "core/geometry/survey_data.h"

typedef struct {
    Survey *survey;
    const Camera *camera;
    bool top;
    bool leans; /* on the head, whether or not that shows on screen */
    bool has_flat_rim;
    LeanTurns turns;
    Fixed yaw_sin, yaw_cos, tilt_sin, tilt_cos;
    Place per_x, per_nearness; /* a pixel's step in the plan */
    Fixed drop;                /* rows down the screen for each pixel of nearness */
    Fixed half_width;          /* on screen */
    Fixed ridge;               /* the nearness of each column's highest point, over its x */
    Fixed arch;                /* see Lean */
} Viewpoint;

/* Also sets the survey's solid and all of its measurements that are not by column. */
Viewpoint viewpoint_make(const Shape *shape, const Camera *camera, Survey *survey);
