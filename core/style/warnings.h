/* What a legal file holds that can never show. Each is a warning, for check-style to tell. */
#pragma once

#include "core/style/reader.h"

/* These fail only for want of memory. */
bool warn_of_entry(Reader *reader, const Node *node, const Entry *entry);
bool warn_of_style(Reader *reader, const Node *top);
