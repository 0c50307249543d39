/* The direction that a frame's name gives, as in `walk-down-0`, `idleNorthEast` or `run_left.png`.
 */
#pragma once

#include <stdbool.h>

/* False if it gives none. */
bool direction_name_read(const char *name, int *yaw);
