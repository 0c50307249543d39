/* Looks at the solid through each pixel, and notes what is there. */
#pragma once

#include "core/geometry/survey_data.h"

/* A cap that would leave the canvas leans only as far as it can. */
void survey_make(const Shape *shape, const Camera *camera, Survey *survey);

/* The level on the crown where the solid has that radius and lift. */
static inline Fixed survey_level(const Survey *survey, Fixed radius, Fixed lift) {
    return survey->band * FIXED_ONE + survey->crown_height * lift +
           fixed_mul_positive(FIXED_ONE - min_int(radius, FIXED_ONE), survey->reach);
}
