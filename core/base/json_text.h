/* Text in JSON. */
#pragma once

#include "core/base/buffer.h"

/* The inside of a string. `text` is UTF-8. */
void write_escaped(Buffer *out, Text text);
