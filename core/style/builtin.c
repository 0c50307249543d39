#include "core/style/builtin.h"

#include <stdio.h>
#include <string.h>

#include "core/base/embedded.h"
#include "core/style/load.h"

extern const EmbeddedFile style_files[], edition_files[];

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
static bool adopt(Style *style, const char *folder, const char *name, LoadError *error) {
    if (style == NULL) {
        const LoadError cause = *error;
        snprintf(error->message, sizeof error->message, "built-in %.2s%.32s.json: %.460s", folder,
                 name, cause.message);
        return false;
    }
    style->builtin = true;
    style->weight = 1;
    return true;
}

bool builtin_load(const char *name, int editions, Style **style, LoadError *error) {
    if (*style == NULL) {
        const EmbeddedFile *first = file_named(style_files, name);
        *style = style_load(name, first->text, first->size, error);
        if (!adopt(*style, "", name, error)) {
            return false;
        }
    }
    const EmbeddedFile *second = file_named(edition_files, name);
    return editions == 1 || second->name == NULL || (*style)->second_edition != NULL ||
           adopt(style_load_edition(*style, second->text, second->size, error), "2/", name, error);
}
