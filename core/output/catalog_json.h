/* The styles and the rigs on offer. False if memory runs out. */
#pragma once

#include "core/base/buffer.h"
#include "core/hat/wardrobe.h"
#include "core/scene/rig.h"

/* Every style is loaded. */
bool styles_json_write(const Wardrobe *wardrobe, Buffer *out);
bool rigs_json_write(const Rigs *rigs, Buffer *out);
