/* The seeds that a request names, with the spellings that JSON answers echo. */
#pragma once

#include "core/request/parser.h"

/* Gives the scene a hat for each. */
bool parse_seeds(Parser *parser);
