/* An operator's files: the styles and rigs that are offered beside the built-in ones. */
#pragma once

#include <limits.h>

#include "core/base/cancel.h"
#include "core/request/catalog.h"

typedef enum { FILE_STYLE, FILE_RIG, FILE_TYPE_COUNT } FileType;

typedef struct {
    const char *of[FILE_TYPE_COUNT]; /* each NULL unless given */
} Folders;

bool folders_any(const Folders *folders);

/* The file, the place and the cause, as one line of printable UTF-8. */
typedef struct {
    char text[PATH_MAX + 1024];
} FileFault;

/* All zeros loads every file, and stops at a broken one. */
typedef struct {
    bool is_lazy;       /* as catalog_new_lazy() */
    CancelCheck cancel; /* asked before each file */
    /* Whether a broken file, which would be offered as `name`, may be left out. */
    bool (*may_skip)(void *context, FileType type, const char *name);
    void *context;
} LoadHooks;

/* The built-in styles and rigs, and each folder's *.json in order of name. `hooks` may be NULL.
 * NULL, with `fault` set, if a folder or a file cannot be loaded or it is cancelled. */
Catalog *catalog_disk_load(const Folders *folders, const LoadHooks *hooks, FileFault *fault);

/* Adds one file, under its name without the extension, after any beside it that it extends. */
bool catalog_disk_add(Catalog *catalog, FileType type, const char *path, FileFault *fault);

/* How many files of a folder would be loaded; -1 if it cannot be read. */
int catalog_disk_count(const char *folder);

/* Visits each file that would be loaded, until `visit` returns false; and then returns that. */
typedef bool FileVisitor(void *context, const char *path);
bool catalog_disk_each(const Folders *folders, FileVisitor *visit, void *context);

/* "style" or "rig" */
const char *file_type_name(FileType type);
