#include "core/request/catalog.h"

#include <stdlib.h>

#include "core/base/embedded.h"
#include "core/request/rig_file.h"
#include "core/request/sheet.h"
#include "core/style/reader.h"

extern const EmbeddedFile rig_files[];

static bool add_rig(Catalog *catalog, const char *name, const char *text, size_t size,
                    LoadError *error) {
    Rig *rig = rig_load(name, text, size, error);
    if (rig != NULL) {
        catalog->rigs.items[catalog->rigs.count++] = rig;
    }
    return rig != NULL;
}

bool catalog_load_rigs(Catalog *catalog, LoadError *error) {
    for (const EmbeddedFile *file = rig_files + catalog->builtin_rigs; file->name != NULL; file++) {
        char name[STYLE_MAX_NAME + 1] = "";
        string_append(name, sizeof name, "%.*s", (int)strcspn(file->name, "."), file->name);
        if (!add_rig(catalog, name, file->text, file->size, error)) {
            return false;
        }
        catalog->rigs.items[catalog->builtin_rigs++]->builtin = true;
    }
    return true;
}

/* Takes over `wardrobe`, which is NULL if it could not be made. */
static Catalog *catalog_of(Wardrobe *wardrobe, LoadError *error) {
    Catalog *catalog = wardrobe != NULL ? calloc(1, sizeof *catalog) : NULL;
    if (catalog != NULL) {
        catalog->wardrobe = wardrobe;
    } else if (wardrobe != NULL) {
        wardrobe_free(wardrobe);
        load_out_of_memory(error);
    }
    return catalog;
}

Catalog *catalog_new(LoadError *error) {
    Catalog *catalog = catalog_of(wardrobe_new(error), error);
    if (catalog != NULL && !catalog_load_rigs(catalog, error)) {
        catalog_free(catalog);
        return NULL;
    }
    return catalog;
}

Catalog *catalog_new_lazy(LoadError *error) {
    return catalog_of(wardrobe_new_lazy(error), error);
}

void catalog_free(Catalog *catalog) {
    if (catalog == NULL) {
        return;
    }
    for (int i = 0; i < catalog->rigs.count; i++) {
        rig_free(catalog->rigs.items[i]);
    }
    wardrobe_free(catalog->wardrobe);
    free(catalog);
}

bool catalog_add_style(Catalog *catalog, const char *name, const char *text, size_t size,
                       LoadError *error) {
    return wardrobe_add(catalog->wardrobe, name, text, size, error);
}

/* A built-in rig that came after the first release gives its place to an operator's of that name.
 */
static bool replace_rig(Catalog *catalog, const Rig *old, const char *text, size_t size,
                        LoadError *error) {
    Rig *rig = rig_load(old->name, text, size, error);
    for (Rig **item = catalog->rigs.items; rig != NULL; item++) {
        if (*item == old) {
            rig_free(*item);
            *item = rig;
            break;
        }
    }
    return rig != NULL;
}

bool catalog_add_rig(Catalog *catalog, const char *name, const char *text, size_t size,
                     LoadError *error) {
    Reader reader = {.error = error};
    if (!catalog_load_rigs(catalog, error)) {
        return false;
    }
    const Rig *namesake = rigs_find(&catalog->rigs, text_of(name));
    if (namesake != NULL && namesake->builtin && strcmp(namesake->name, "lpc") != 0) {
        return replace_rig(catalog, namesake, text, size, error);
    }
    if (namesake != NULL) {
        return reader_fail(&reader, NULL,
                           namesake->builtin
                               ? "the name \"%s\" is reserved; rename the file"
                               : "there is already a rig \"%s\" (letter case is ignored)",
                           namesake->name);
    }
    if (catalog->rigs.count - catalog->builtin_rigs == RIGS_MAX_ADDED) {
        return reader_fail(&reader, NULL, "too many rigs; the limit is %d", RIGS_MAX_ADDED);
    }
    return add_rig(catalog, name, text, size, error);
}
