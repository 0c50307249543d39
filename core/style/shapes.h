/* The shapes that a number picks from. */
#pragma once

#include "core/style/reader.h"

bool read_shapes(Reader *reader, const Node *top);

/* Replaces `*shapes`, which has one for each of the style's or is NULL, with a changed copy. */
bool read_shape_changes(Reader *reader, const Node *list, const Shape **shapes);
