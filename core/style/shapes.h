/* The shapes that a number picks from. */
#pragma once

#include "core/style/reader.h"

bool read_shapes(Reader *reader, const Node *top);
