/* The descriptor of a dressed sheet. */
#pragma once

#include "core/sheet/descriptor.h"
#include "core/sheet/dress.h"

/* Whether it has the rig's frames, in the rig's order. If not, sets `error`. */
bool descriptor_check_rig(const Descriptor *descriptor, const Rig *rig, LoadError *error);

/* Writes `descriptor`, which has been so checked, with its frames, pivots and slices where they now
 * are and `image` as the sheet's name, which is UTF-8. All else in it stays. For NULL it writes
 * TexturePacker's array of the rig's frames. It changes `descriptor->json`, and so can be done
 * once. False if memory runs out. */
bool descriptor_write(Descriptor *descriptor, const Dressing *dressing, const char *image,
                      Buffer *out);
