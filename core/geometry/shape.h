/* The measurements of a cap, and the camera that looks at it. */
#pragma once

#include <stdbool.h>

#include "core/geometry/rules.h"

enum {
    SHAPE_MIN_WIDTH = 8, /* and depth */
    SHAPE_MAX_WIDTH = 47,
    SHAPE_DEFAULT_WIDTH = 43,
    SHAPE_SMALL_WIDTH = 24, /* the widest that counts as small */
    SHAPE_MIN_HEIGHT = 3,
    SHAPE_MAX_HEIGHT = 26,
    /* Exponents are counted in quarters. */
    SHAPE_MIN_CURVE = 4,
    SHAPE_MAX_CURVE = 24,
    SHAPE_MIN_CORNERS = 8,
    SHAPE_MAX_CORNERS = 24,
    SHAPE_MAX_DIAMETER = 51, /* of the plan, at any yaw */
    CAMERA_MAX_TILT = 30,
    CAMERA_MAX_LEAN = 20,
};

typedef struct {
    int width, depth; /* pixels of cloth across the front and the side */
    int height;       /* rows of cloth, seen level */
    int band;         /* how many of those rows are upright wall, hem included */
    int curve;        /* the crown's exponent in quarters: 4 pointed, 8 elliptic, 24 flat */
    int corners;      /* the plan's exponent in quarters: 8 round, 24 square */
    RuleSet rules;
} Shape;

static inline bool shape_follows(const Shape *shape, Rule rule) {
    return (shape->rules & (RuleSet)rule) != 0;
}

typedef struct {
    int yaw;  /* 0 to 359: 0 faces the camera, 90 faces screen right */
    int tilt; /* 0 to CAMERA_MAX_TILT degrees down; 0 when `top` */
    bool top; /* straight down; at yaw 0 the front is at the bottom of the screen */
    /* How the cap leans on the head, each within CAMERA_MAX_LEAN degrees of 0. */
    int pitch; /* tips it back: its front rises */
    int roll;  /* clockwise, seen from the front */
} Camera;

static inline bool camera_equals(const Camera *a, const Camera *b) {
    return a->yaw == b->yaw && a->tilt == b->tilt && a->top == b->top && a->pitch == b->pitch &&
           a->roll == b->roll;
}

/* Whether each field is within its limits: the contract of all that takes one. */
bool shape_is_valid(const Shape *shape);
bool camera_is_valid(const Camera *camera);

int shape_default_depth(int width);

/* The squarest plan of this size that stays on the canvas at every yaw, in quarters. */
int shape_max_corners(int width, int depth);

/* `corners`, lowered if need be to that maximum. */
int shape_fit_corners(int width, int depth, int corners);
