#include "core/style/builtin.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "core/base/embedded.h"
#include "core/style/load.h"

extern const EmbeddedFile style_files[], edition_files[], third_edition_files[];

/* By generator, which is also their format. */
static const EmbeddedFile *const EDITIONS[STYLE_LATEST_FORMAT + 1] = {
    [1] = style_files, [2] = edition_files, [3] = third_edition_files};

/* The end of the table if there is none. */
static const EmbeddedFile *file_named(const EmbeddedFile *files, const char *name) {
    const size_t length = strlen(name);
    while (files->name != NULL &&
           (strncmp(files->name, name, length) != 0 || files->name[length] != '.')) {
        files++;
    }
    return files;
}

bool builtin_name(size_t index, char name[STYLE_MAX_NAME + 1]) {
    const EmbeddedFile *file = style_files;
    for (; file->name != NULL && index > 0; index--) {
        file++;
    }
    if (file->name != NULL) {
        snprintf(name, STYLE_MAX_NAME + 1, "%.*s", (int)strcspn(file->name, "."), file->name);
    }
    return file->name != NULL;
}

/* `style` is what was loaded from that file, or NULL. */
static bool adopt(Style *style, const char *name, int edition, LoadError *error) {
    if (style == NULL) {
        const LoadError cause = *error;
        snprintf(error->message, sizeof error->message, "built-in %.32s@%d: %.450s", name, edition,
                 cause.message);
        return false;
    }
    style->builtin = true;
    style->weight = 1;
    return true;
}

bool builtin_load(const char *name, int generator, Style **style, LoadError *error) {
    assert(generator >= 1 && generator <= STYLE_LATEST_FORMAT);
    if (*style == NULL) {
        const EmbeddedFile *first = file_named(EDITIONS[1], name);
        *style = style_load(name, first->text, first->size, NULL, error);
        if (!adopt(*style, name, 1, error)) {
            return false;
        }
    }
    Style *last = *style;
    for (int edition = 2; edition <= generator; edition++) {
        const EmbeddedFile *file = file_named(EDITIONS[edition], name);
        if (file->name == NULL) {
            continue;
        }
        if (last->next_edition == NULL &&
            !adopt(style_load_edition(last, file->text, file->size, error), name, edition, error)) {
            return false;
        }
        last = last->next_edition;
    }
    return true;
}
