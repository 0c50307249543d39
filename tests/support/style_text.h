/* Style files written with ' for ", to be readable in a test. */
#pragma once

#include "core/style/style.h"

/* With the quotes put right. It lasts until the next call. */
const char *quoted(const char *text);

/* As style_load() gives it, under the name "test". */
Style *style_from(const char *text, LoadError *error);

/* Fails the test if it does not load. */
Style *sound_style_from(const char *text);
