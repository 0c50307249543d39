/* The styles and the rigs on offer. Once filled, threads may share it. */
#pragma once

#include "core/base/text.h"
#include "core/hat/wardrobe.h"
#include "core/scene/rig.h"

typedef struct {
    Wardrobe *wardrobe;
    Rigs rigs;
    int builtin_rigs;
} Catalog;

/* Holds all that is built in. NULL, with `error` set, if something cannot be loaded. */
Catalog *catalog_new(LoadError *error);
/* The same for one thread alone, whose requests load each built-in style as they need it.
 * The built-in rigs wait for catalog_load_rigs(), or for one to be added. */
Catalog *catalog_new_lazy(LoadError *error);
bool catalog_load_rigs(Catalog *catalog, LoadError *error);
void catalog_free(Catalog *catalog);

/* These load the text of a file under `name`, whose letter case is ignored. False, with `error` set
 * and nothing added, for a mistake in the text or a name that is bad, reserved or taken. */
bool catalog_add_style(Catalog *catalog, const char *name, const char *text, size_t size,
                       LoadError *error);
bool catalog_add_rig(Catalog *catalog, const char *name, const char *text, size_t size,
                     LoadError *error);
