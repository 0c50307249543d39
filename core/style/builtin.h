/* The style files that are compiled in: core/styles, and their later editions in its folders. */
#pragma once

#include "core/style/style.h"

/* The names in alphabetical order. False past the last. */
bool builtin_name(size_t index, char name[STYLE_MAX_NAME + 1]);

/* Loads what is missing of a style that builtin_name() gives: its first edition if `*style` is
 * NULL, then those that it has up to `generator`. The caller frees `*style` whatever the
 * result. False, with `error` set, for want of memory. */
bool builtin_load(const char *name, int generator, Style **style, LoadError *error);
