/* The band and the crown: trees of layers, groups, picks and what is kept of the base's. */
#pragma once

#include "core/style/reader.h"

bool read_stacks(Reader *reader, const Node *top);

/* A band or a crown inside "small". */
bool read_small_stack(Reader *reader, const Node *list, bool on_crown, const Entry **stack);
