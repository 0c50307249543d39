/* Tells from a style alone that none of its hats has some traits. */
#pragma once

#include "core/base/cancel.h"
#include "core/hat/traits.h"

/* What a proof may spend. */
typedef struct {
    int colors; /* that it may still name */
    CancelCheck cancel;
} Effort;

/* False only if no number gives a hat with all of `wanted` and none of `refused`. Once the effort
 * is spent or cancelled, it answers true. */
bool traits_possible(const Traits *wanted, const Traits *refused, Effort *effort);
