/* Dyes, and the schemes made of them. */
#pragma once

#include "core/style/reader.h"

bool read_colors(Reader *reader, const Node *top);

/* For a `text` that color_parse() refuses: false, with the reason, if it is nearly a colour. */
bool check_near_color(Reader *reader, const Node *node, Text text);

/* NULL if there is none. Failing an exact match, letter case and outer spaces do not matter. */
const Dye *dye_named(const Style *style, Text name);
WordList dye_names(const Style *style);
