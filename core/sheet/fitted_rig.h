/* Writes what was found as a rig. Figures of one look and view share a named head. */
#pragma once

#include "core/sheet/finding.h"

/* `rig` starts as all zeros. Free its memory even if this fails. */
bool fitted_rig_make(Finding *finding, Rig *rig);
