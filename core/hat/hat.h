/* Makes a hat from its number. */
#pragma once

#include "core/hat/hat_data.h"

/* `number` is 0 to INT32_MAX. The hat borrows `style`. */
void hat_make(const Style *style, int32_t number, const Overrides *overrides, Hat *hat);

/* The hat's shape alone, for much less: which of the style's it is, and then that one cut to size.
 */
int hat_shape_index(const Style *style, int32_t number);
Shape hat_shape(const Style *style, int index, const Overrides *overrides);

/* How much of a hat a search needs. */
typedef struct {
    /* Sees a hat that has only its shape and colours, and returns whether to go on. */
    bool (*accepts)(const Hat *hat, const void *context);
    const void *context;
    bool needs_layers; /* otherwise the stacks are left empty */
} HatFilter;

/* Makes the hat with no overrides. False if the filter refused it. */
bool hat_make_if(const Style *style, int32_t number, const HatFilter *filter, Hat *hat);
