/* The sums behind the geometry's rules (rules.h). None of them applies from the top. */
#pragma once

#include "core/base/fixed.h"
#include "core/geometry/shape.h"

/* RULE_LEADING_PANEL: the yaw that is drawn. A diagonal view is only 33 degrees from the front or
 * the back, so that one panel leads: two alike, side by side, are a pair of eyes. */
int stylized_yaw(int yaw);

/* RULE_SOFT_CORNERS: the shape that is drawn. A small cap is nearly round, or its far corner would
 * be a lemon's tip.
 */
Shape stylized_shape(const Shape *shape);

/* RULE_EVEN_WIDTH: that of a round cap of the same size, so that a square one does not swell as it
 * turns. */
Fixed stylized_half_width(const Shape *shape, int yaw);

/* RULE_FLAT_RIM: how far tilt drops the front of the rim: the same at every yaw, and on a small cap
 * less than is true. */
Fixed stylized_reach(const Shape *shape, int tilt);

/* How much of a whole `reach` the rim climbs again toward its ends. All of it would make a ball. */
Fixed stylized_sag(const Shape *shape, Fixed reach);

/* Rows by which a column is drawn lower than it is, at its rim and at its ridge. */
typedef struct {
    Fixed rim, ridge;
} Pull;

/* For a column that is `across` of the way from the axis to either end, and truly drops by `drop`.
 */
Pull stylized_pull(const Shape *shape, Fixed reach, Fixed across, Fixed drop);
