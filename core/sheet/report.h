/* Tells the user what was found, what was guessed, and the flag that corrects each. */
#pragma once

#include "core/sheet/finding.h"

void report_write(const Finding *finding, const Rig *rig, FindReport *report);
