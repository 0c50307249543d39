/* The `palette` parameter: a palette's name, or its colours. */
#pragma once

#include "core/request/parser.h"

/* Sets `palette`, to NULL if there is none, and the parser's `palette_name`. */
bool parse_palette(Parser *parser, const Palette **palette);
