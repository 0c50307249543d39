/* What a request says of each hat beside its seed: for all at once, or in lists beside `seeds`. */
#pragma once

#include "core/request/parser.h"

/* Sets each hat's style, team and name. */
bool parse_crowd(Parser *parser);
