/* The style files that are compiled in: core/styles, and their second editions in core/styles/2. */
#pragma once

#include "core/style/style.h"

/* The names in alphabetical order. False past the last. */
bool builtin_name(size_t index, char name[STYLE_MAX_NAME + 1]);

/* Loads what is missing of a style that builtin_name() gives: its first edition if `*style` is
 * NULL, then its second if `editions` is 2 and it has one. The caller frees `*style` whatever the
 * result. False, with `error` set, for want of memory. */
bool builtin_load(const char *name, int editions, Style **style, LoadError *error);
