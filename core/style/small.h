/* A style's "small": the cut of its caps up to SHAPE_SMALL_WIDTH, which are made to be worn. */
#pragma once

#include "core/style/reader.h"

bool read_small(Reader *reader, const Node *top);
