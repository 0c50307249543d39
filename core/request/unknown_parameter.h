/* Parameters that a route does not take. */
#pragma once

#include "core/request/problem.h"
#include "core/request/route.h"

/* Whether it is what trackers, loaders and cache-busters append to any URL. `name` is decoded. */
bool unknown_parameter_is_noise(Text name, bool has_value);

/* Refuses any other, with the likeliest right name. */
bool unknown_parameter_refuse(Text name, Route route, Problem *problem);
