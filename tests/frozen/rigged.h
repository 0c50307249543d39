/* Requests drawn as in seeded.h, for the sheets of a rig. None goes through the finder, whose
 * results may improve. */
#pragma once

#include "tests/frozen/ledger.h"

/* A layer, its frames, then its mask or its normals. `fixed` names a rig of format 2. The first
 * three are as the rig has them. */
void rigged_layers(Ledger *ledger, const char *fixed, int rows);

/* A sheet whose every pixel differs, dressed by the library with the rig in that file; and a row
 * for its new descriptor, or the lack of one. `descriptor_path` may be NULL. */
void rigged_dress(Ledger *ledger, const char *rig_path, const char *descriptor_path, int rows);
