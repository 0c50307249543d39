/* The `image` URL in metadata: the query written out again, alike for all ways of asking for it. */
#pragma once

#include "core/request/parser.h"

/* It changes the query, and so is the last step. */
bool parse_image_link(Parser *parser);

/* The whole query, as the defaults of a rig. Its look has been parsed. */
void link_write_defaults(const Parser *parser, Buffer *out);
