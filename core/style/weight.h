/* What a style may cost to paint, from its layers alone. A unit is about a nanosecond. */
#pragma once

#include "core/style/style.h"

/* For Style.weight. */
int style_weight(const Style *style);
