/* One layer of the band or the crown, read through one table of its settings. */
#pragma once

#include "core/style/reader.h"

bool read_layer(Reader *reader, const Node *node, bool on_crown, Recipe *recipe);

/* An object of settings for layers of any type. */
bool read_changes(Reader *reader, const Node *node, Inheritance *inheritance);
