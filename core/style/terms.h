/* Traits, the labels that give them to a hat, and the conditions that ask what a hat has. */
#pragma once

#include "core/style/reader.h"

bool read_traits(Reader *reader, const Node *top);

/* An entry's `when`, `unless` and `trait`, and unless it is a layer, its widths. */
bool read_terms(Reader *reader, const Node *node, Entry *entry);
