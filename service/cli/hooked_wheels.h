/* Looks for a hat of a style whose top view shows a hooked wheel, by painting some. */
#pragma once

#include "core/style/style.h"

typedef struct {
    bool is_found;
    int32_t number;
    int width, yaw;
} HookedWheel;

/* It looks at each width unturned, and at small ones at 45 degrees too: the views that the renderer
 * falls back on, and so cannot mend. False if memory runs out. */
bool find_hooked_wheel(const Style *style, HookedWheel *wheel);
