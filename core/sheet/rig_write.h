/* A rig as the text of its file, laid out for people to edit. */
#pragma once

#include "core/base/buffer.h"
#include "core/scene/rig.h"

/* In format 2. Reading the text gives the same rig. False if memory runs out. */
bool rig_write(const Rig *rig, Buffer *out);
