/* The ways in which a cap may be drawn as a pixel artist would draw it, and not as it truly is. The
 * loader gives each style its set, so no painter knows of formats. docs/layers.md describes them.
 */
#pragma once

typedef enum {
    RULE_EVEN_WIDTH = 1 << 0,    /* a square cap does not swell as it turns */
    RULE_SOFT_CORNERS = 1 << 1,  /* a small cap is nearly round */
    RULE_FLAT_RIM = 1 << 2,      /* tilt drops the rim alike at every yaw, and bends it little */
    RULE_LEADING_PANEL = 1 << 3, /* a diagonal view is nearer to the front or the back */
    RULE_TURNING_GRID = 1 << 4,  /* from the top, a scatter turns with the cap */
    RULE_STEPPED_BAND = 1 << 5,  /* the band steps between its motifs */
    RULE_FLAT_THREAD = 1 << 6,   /* thread on a small cap is not shaded */
    RULE_LEVEL_RIM = 1 << 7,     /* a slight tilt does not show, nor bend the rim or raise a nub */
    RULE_THIN_HEM = 1 << 8,      /* one row, not shaded */
} Rule;

/* Any of those, joined with |. */
typedef unsigned RuleSet;
