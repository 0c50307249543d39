/* One hat: everything that its number decides, before any camera looks at it. */
#pragma once

#include <stdint.h>

#include "core/color.h"
#include "core/shape.h"
#include "core/style.h"

enum {
    /* Names the mapping from number to pixels. */
    HAT_GENERATOR = 1,
    HAT_MAX_THREADS = 6,
};

/* What a request fixes in place of the number. All zero leaves everything to the number; any other
 * measurement must be within the limits of shape.h, `corners` within shape_max_corners(). */
typedef struct {
    int width, depth, height, curve, corners;
    bool has_cloth;
    Color cloth;
    int thread_count;
    Color threads[HAT_MAX_THREADS];
} Overrides;

typedef struct {
    const Style *style;
    int32_t number;
    Shape shape;
    Color cloth, hem;
    int thread_count;
    Color threads[HAT_MAX_THREADS];
} Hat;

/* `number` is 0 to INT32_MAX. The hat borrows `style`. */
void hat_make(const Style *style, int32_t number, const Overrides *overrides, Hat *hat);
