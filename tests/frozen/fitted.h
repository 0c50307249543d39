/* Requests drawn as in seeded.h, for caps that are cut and tipped to fit a head. */
#pragma once

#include "tests/frozen/ledger.h"

/* Each round is an atlas at every width from 8 to 25. The rounds go in turn through the style's own
 * shapes from all sides, a crowd as `fit` would have it, and any shape, lean and dress. */
void fitted_widths(Ledger *ledger, const char *fixed, int rounds);

/* Atlases of 16 leaning frames, in any shape, colours and map. */
void fitted_leans(Ledger *ledger, const char *fixed, int rows);

/* Atlases of 256 small caps, every other one in teams, to meet the bounds at which a hem gives way.
 */
void fitted_hems(Ledger *ledger, const char *fixed, int rows);
