/* Turns the text of a rig file into a rig. */
#pragma once

#include "core/scene/rig.h"

/* NULL, with `error` set, for a bad name, a mistake in the text or want of memory. */
Rig *rig_load(const char *name, const char *text, size_t size, LoadError *error);

/* Accepts NULL. */
void rig_free(Rig *rig);
