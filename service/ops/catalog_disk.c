#include "service/ops/catalog_disk.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "service/ops/complain.h"
#include "service/ops/file_name.h"

static const struct {
    const char *name;
    int max_size;
    bool (*add)(Catalog *catalog, const char *name, const char *text, size_t size,
                LoadError *error);
} types[FILE_TYPE_COUNT] = {
    [FILE_STYLE] = {"style", STYLE_MAX_FILE_SIZE, catalog_add_style},
    [FILE_RIG] = {"rig", RIG_MAX_FILE_SIZE, catalog_add_rig},
};

const char *file_type_name(FileType type) {
    return types[type].name;
}

bool folders_any(const Folders *folders) {
    return folders->of[FILE_STYLE] || folders->of[FILE_RIG];
}

/* Returns false. */
PRINTF_LIKE(2) static bool blame(FileFault *fault, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fault->text[0] = '\0';
    string_append_list(fault->text, sizeof fault->text, format, arguments);
    va_end(arguments);
    mask_unprintable(fault->text);
    return false;
}

/* Hidden files are an editor's locks, macOS's "._" twins or a Kubernetes volume's links. */
static bool is_offered(const char *name) {
    return name[0] != '.' && text_ends_with(text_of(name), text_of(".json"));
}

typedef struct {
    char text[NAME_MAX + 1];
} Stem;

static Stem stem_of(const char *path) {
    const Text name = file_stem(path);
    Stem stem;
    snprintf(stem.text, sizeof stem.text, "%.*s", (int)name.length, name.bytes);
    return stem;
}

static bool add_open_file(Catalog *catalog, FileType type, const char *path, int file,
                          LoadError *error, FileFault *fault) {
    struct stat status;
    if (fstat(file, &status) != 0 || !S_ISREG(status.st_mode)) {
        return blame(fault, "%s: not a regular file", path);
    }
    if (status.st_size > types[type].max_size) {
        return blame(fault, "%s: %lld bytes, but a %s file may have at most %d", path,
                     (long long)status.st_size, types[type].name, types[type].max_size);
    }
    if (!is_offered(file_name(path))) {
        return blame(fault, "%s: --%ss would skip this file; rename it to NAME.json", path,
                     types[type].name);
    }
    char *text = malloc((size_t)status.st_size + 1);
    ssize_t size = text ? read(file, text, (size_t)status.st_size) : -1;
    bool added =
        size >= 0 && types[type].add(catalog, stem_of(path).text, text, (size_t)size, error);
    if (!added) {
        blame(fault, "%s: %s", path, size < 0 ? strerror(errno) : error->message);
    }
    free(text);
    return added;
}

static bool add_file(Catalog *catalog, FileType type, const char *path, LoadError *error,
                     FileFault *fault) {
    int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC); /* a FIFO must not hang the start */
    if (file < 0) {
        return blame(fault, "%s: %s", path, strerror(errno));
    }
    bool added = add_open_file(catalog, type, path, file, error, fault);
    close(file);
    return added;
}

/* The files that a folder offers, in order of name. */
typedef struct {
    const char *folder;
    struct dirent **entries;
    int count; /* -1, with errno set, if the folder cannot be read */
    char path[PATH_MAX + NAME_MAX + 2];
    /* Those that were added early, because another extends them. */
    int bases[WARDROBE_MAX_ADDED], base_count;
} Listing;

static int is_offered_entry(const struct dirent *entry) {
    return is_offered(entry->d_name);
}

static void listing_open(Listing *listing, const char *folder) {
    *listing = (Listing){.folder = folder};
    listing->count = folder ? scandir(folder, &listing->entries, is_offered_entry, alphasort) : 0;
}

static const char *listing_path(Listing *listing, int index) {
    const char *slash = listing->folder[strlen(listing->folder) - 1] == '/' ? "" : "/";
    snprintf(listing->path, sizeof listing->path, "%s%s%s", listing->folder, slash,
             listing->entries[index]->d_name);
    return listing->path;
}

static void listing_close(Listing *listing) {
    for (int i = 0; i < listing->count; i++) {
        free(listing->entries[i]);
    }
    free(listing->entries);
}

static bool is_added_base(const Listing *listing, int index) {
    for (int i = 0; i < listing->base_count; i++) {
        if (listing->bases[i] == index) {
            return true;
        }
    }
    return false;
}

/* -1 if there is none. */
static int listing_find(const Listing *listing, const char *name) {
    int index = listing->count - 1;
    while (index >= 0 && strcasecmp(stem_of(listing->entries[index]->d_name).text, name) != 0) {
        index--;
    }
    return index < 0 ? -1 : index;
}

/* Adds a file, after the one among its `siblings` that it extends, and so on.
 * NOLINTNEXTLINE(misc-no-recursion): no deeper than STYLE_MAX_BASES */
static bool add_after_base(Catalog *catalog, FileType type, const char *path, Listing *siblings,
                           int depth, FileFault *fault) {
    LoadError error = {0};
    if (add_file(catalog, type, path, &error, fault)) {
        return true;
    }
    const int base = error.code == LOAD_MISSING_BASE ? listing_find(siblings, error.base) : -1;
    if (base < 0 || depth == STYLE_MAX_BASES) {
        return false;
    }
    char own_path[sizeof siblings->path]; /* `path` may be the listing's */
    snprintf(own_path, sizeof own_path, "%s", path);
    if (!add_after_base(catalog, type, listing_path(siblings, base), siblings, depth + 1, fault)) {
        return false;
    }
    siblings->bases[siblings->base_count++] = base;
    return add_file(catalog, type, own_path, &error, fault);
}

bool catalog_disk_add(Catalog *catalog, FileType type, const char *path, FileFault *fault) {
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%.*s", (int)(file_name(path) - path), path);
    Listing siblings;
    listing_open(&siblings, folder[0] != '\0' ? folder : ".");
    const bool added = add_after_base(catalog, type, path, &siblings, 0, fault);
    listing_close(&siblings);
    return added;
}

static bool add_folder(Catalog *catalog, FileType type, const char *folder, const LoadHooks *hooks,
                       FileFault *fault) {
    Listing listing;
    listing_open(&listing, folder);
    bool added = listing.count >= 0 || blame(fault, "cannot read the %ss directory %s: %s",
                                             types[type].name, folder, strerror(errno));
    for (int i = 0; added && i < listing.count; i++) {
        const char *path = listing_path(&listing, i);
        if (hooks && !may_continue(hooks->cancel)) {
            added = blame(fault, "stopped before %s was read", path);
        } else if (!is_added_base(&listing, i) &&
                   !add_after_base(catalog, type, path, &listing, 0, fault)) {
            added = hooks && hooks->may_skip &&
                    hooks->may_skip(hooks->context, type, stem_of(listing.entries[i]->d_name).text);
        }
    }
    listing_close(&listing);
    return added;
}

Catalog *catalog_disk_load(const Folders *folders, const LoadHooks *hooks, FileFault *fault) {
    LoadError error;
    Catalog *catalog = (hooks && hooks->is_lazy ? catalog_new_lazy : catalog_new)(&error);
    if (!catalog) {
        blame(fault, "cannot load the built-in styles: %s", error.message);
    }
    for (FileType type = 0; catalog && type < FILE_TYPE_COUNT; type++) {
        if (!add_folder(catalog, type, folders->of[type], hooks, fault)) {
            catalog_free(catalog);
            catalog = NULL;
        }
    }
    return catalog;
}

int catalog_disk_count(const char *folder) {
    Listing listing;
    listing_open(&listing, folder);
    listing_close(&listing);
    return listing.count;
}

bool catalog_disk_each(const Folders *folders, FileVisitor *visit, void *context) {
    bool goes_on = true;
    for (FileType type = 0; goes_on && type < FILE_TYPE_COUNT; type++) {
        Listing listing;
        listing_open(&listing, folders->of[type]);
        for (int i = 0; goes_on && i < listing.count; i++) {
            goes_on = visit(context, listing_path(&listing, i));
        }
        listing_close(&listing);
    }
    return goes_on;
}
