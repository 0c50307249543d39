/* Turns the text of a style file into a style. */
#pragma once

#include "core/style/reader.h"

/* Where the styles are that a file may extend. */
typedef struct {
    /* Sets `*base` to that edition of a built-in style, or if `edition` is 0, to the edition for
     * the reader's format or to a style of the user's. False, with the reader's error set at
     * `node`, if there is none. */
    bool (*find)(void *context, Reader *reader, const Node *node, Text name, int edition,
                 const Style **base);
    void *context;
} BaseFinder;

/* NULL, with `error` set, for a mistake in the text or want of memory. `name` is a valid one.
 * `finder` may be NULL. A base must outlive the style. */
Style *style_load(const char *name, const char *text, size_t size, const BaseFinder *finder,
                  LoadError *error);

/* Likewise for a file that extends `last`, which has no next edition yet and now owns this. */
Style *style_load_edition(Style *last, const char *text, size_t size, LoadError *error);

/* Accepts NULL. */
void style_free(Style *style);
