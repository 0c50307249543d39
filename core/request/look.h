/* What all of a request's frames share. Whatever would change nothing is left out, so that requests
 * which mean the same have one key. */
#pragma once

#include "core/request/parser.h"

/* Sets the scene's look and palette. */
bool parse_look(Parser *parser);
