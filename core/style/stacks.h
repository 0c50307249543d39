/* The band and the crown: trees of layers, groups, picks and what is kept of the base's. */
#pragma once

#include "core/style/reader.h"

bool read_stacks(Reader *reader, const Node *top);

/* One member of `parent`. If it is left out, the base's is kept, which must then exist. */
bool read_stack(Reader *reader, const Node *parent, StackKind kind, Entry *stack);
