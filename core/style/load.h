/* Turns the text of a style file into a style. */
#pragma once

#include "core/style/style.h"

/* NULL, with `error` set, for a mistake in the text or want of memory. `name` is a valid one. */
Style *style_load(const char *name, const char *text, size_t size, LoadError *error);

/* Likewise for a file that extends `first`, which has no second edition yet and now owns this. */
Style *style_load_edition(Style *first, const char *text, size_t size, LoadError *error);

/* Accepts NULL. */
void style_free(Style *style);
