/* Text in JSON. */
#pragma once

#include "core/base/buffer.h"

/* The inside of a string. `text` is UTF-8. */
void write_escaped(Buffer *out, Text text);

/* What parsing a text would take. jansson goes a level deeper in the stack for each of `depth`. */
typedef struct {
    int depth;
    size_t containers, separators; /* lists and objects; commas and colons */
} JsonSize;

enum { JSON_MAX_DEPTH = 100 }; /* no file has use for 20 */

JsonSize json_measure(Text text);
