#include "core/hat/wardrobe.h"

#include <assert.h>
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/hat/hat.h"
#include "core/hat/random.h"
#include "core/style/builtin.h"
#include "core/style/load.h"
#include "core/style/reader.h"

/* What `any` picks from. Stored hats depend on this list and its order, so it never changes: a
 * later built-in style stays out of it, and its name is not reserved. */
static const char *const ANY_STYLES[WARDROBE_ANY_COUNT] = {
    "classic", "ikat",     "mosaic", "chust", "iroqi", "zardozi",
    "boysun",  "kalapush", "taqiya", "tahya", "pamiri"};

typedef struct {
    char name[STYLE_MAX_NAME + 1];
    int generators; /* that `builtin` is loaded for */
    /* The operator's own shadows a built-in one, which is kept for the files that extend it. */
    Style *builtin, *own;
} WardrobeEntry;

struct Wardrobe {
    size_t count, builtin_count, added;
    const Style *last_added;
    uint32_t name_hashes[WARDROBE_MAX_STYLES]; /* a request may look up a thousand names */
    WardrobeEntry styles[WARDROBE_MAX_STYLES]; /* those of `any` first, in their order */
};

#define FAIL(to, ...) reader_fail(&(Reader){.error = (to)}, NULL, __VA_ARGS__)

/* WARDROBE_ANY_COUNT if `name` is not one of them. */
static size_t any_index_of(const char *name) {
    size_t index = 0;
    while (index < WARDROBE_ANY_COUNT && strcmp(ANY_STYLES[index], name) != 0) {
        index++;
    }
    return index;
}

static uint32_t hash_of(Text name) {
    uint32_t hash = 0;
    for (size_t i = 0; i < name.length; i++) {
        hash = hash * 16777619 + (unsigned char)text_lower(name.bytes[i]);
    }
    return hash;
}

static void set_name(Wardrobe *wardrobe, size_t index, const char name[STYLE_MAX_NAME + 1]) {
    assert(index < WARDROBE_MAX_STYLES);
    memcpy(wardrobe->styles[index].name, name, STYLE_MAX_NAME + 1);
    wardrobe->name_hashes[index] = hash_of(text_of(name));
}

static bool load(WardrobeEntry *entry, int generator, LoadError *error) {
    if (entry->generators < generator) {
        if (!builtin_load(entry->name, generator, &entry->builtin, error)) {
            return false;
        }
        entry->generators = generator;
    }
    return true;
}

static bool load_all(Wardrobe *wardrobe, int generator, LoadError *error) {
    for (size_t i = 0; i < wardrobe->builtin_count; i++) {
        if (!load(&wardrobe->styles[i], generator, error)) {
            return false;
        }
    }
    return true;
}

Wardrobe *wardrobe_new_lazy(LoadError *error) {
    json_object_seed(0); /* jansson's own seeding is not safe once threads run */
    Wardrobe *wardrobe = calloc(1, sizeof *wardrobe);
    if (wardrobe == NULL) {
        load_out_of_memory(error);
        return NULL;
    }
    wardrobe->count = WARDROBE_ANY_COUNT;
    char name[STYLE_MAX_NAME + 1];
    for (size_t i = 0; builtin_name(i, name); i++) {
        const size_t index = any_index_of(name);
        set_name(wardrobe, index < WARDROBE_ANY_COUNT ? index : wardrobe->count++, name);
    }
    wardrobe->builtin_count = wardrobe->count;
    return wardrobe;
}

Wardrobe *wardrobe_new(LoadError *error) {
    Wardrobe *wardrobe = wardrobe_new_lazy(error);
    if (wardrobe != NULL && !load_all(wardrobe, LATEST_GENERATOR, error)) {
        wardrobe_free(wardrobe);
        return NULL;
    }
    return wardrobe;
}

void wardrobe_free(Wardrobe *wardrobe) {
    for (size_t i = 0; wardrobe != NULL && i < wardrobe->count; i++) {
        style_free(wardrobe->styles[i].own);
        style_free(wardrobe->styles[i].builtin);
    }
    free(wardrobe);
}

static bool fold_name(const char *name, char folded[STYLE_MAX_NAME + 1], LoadError *error) {
    if (!read_file_name(&(Reader){.error = error}, name, "style", folded)) {
        return false;
    }
    if (strcmp(folded, "any") == 0 || any_index_of(folded) < WARDROBE_ANY_COUNT) {
        return FAIL(error, "the name \"%s\" is reserved; rename the file", folded);
    }
    return true;
}

static bool refuse_base(Reader *reader, const Node *node, Text name, int edition) {
    WordList names = {""};
    char builtin[STYLE_MAX_NAME + 1];
    for (size_t i = 0; builtin_name(i, builtin); i++) {
        word_list_add(&names, builtin);
    }
    char wanted[sizeof names.text + 160];
    snprintf(wanted, sizeof wanted,
             "another of your styles, which does not extend this one, or a built-in style, alone "
             "or with @1, @2 or @3 for its edition: %s",
             names.text);
    reader_expect(reader, node, wanted);
    LoadError *error = reader->error;
    _Static_assert(sizeof error->base > STYLE_MAX_NAME, "it holds a style's name");
    if (edition == 0 && name.length <= STYLE_MAX_NAME) {
        error->code = LOAD_MISSING_BASE;
        snprintf(error->base, sizeof error->base, "%.*s", (int)name.length, name.bytes);
    }
    return false;
}

/* A built-in style's name always means that style, even where the operator's shadows it. */
static bool find_base(void *context, Reader *reader, const Node *node, Text name, int edition,
                      const Style **base) {
    Wardrobe *wardrobe = context;
    const int index = wardrobe_index(wardrobe, name);
    const bool is_builtin = index != UNSET && (size_t)index < wardrobe->builtin_count;
    if (index == UNSET || (!is_builtin && edition != 0)) {
        return refuse_base(reader, node, name, edition);
    }
    WardrobeEntry *entry = &wardrobe->styles[index];
    const int generator = edition != 0 ? edition : reader->format;
    if (is_builtin && !load(entry, generator, reader->error)) {
        return false;
    }
    *base = is_builtin ? style_edition(entry->builtin, generator) : entry->own;
    return true;
}

Style *wardrobe_read(Wardrobe *wardrobe, const char *name, const char *text, size_t size,
                     LoadError *error) {
    return style_load(name, text, size, &(BaseFinder){find_base, wardrobe}, error);
}

bool wardrobe_add(Wardrobe *wardrobe, const char *name, const char *text, size_t size,
                  LoadError *error) {
    char folded[STYLE_MAX_NAME + 1];
    if (!fold_name(name, folded, error)) {
        return false;
    }
    const int index = wardrobe_index(wardrobe, text_of(folded));
    const size_t place = index != UNSET ? (size_t)index : wardrobe->count;
    WardrobeEntry *entry = &wardrobe->styles[place];
    if (entry->own != NULL) {
        return FAIL(error, "there is already a style \"%s\" (letter case is ignored)", folded);
    }
    if (wardrobe->added == WARDROBE_MAX_ADDED) {
        return FAIL(error, "too many styles; the limit is %d", WARDROBE_MAX_ADDED);
    }
    Style *style = wardrobe_read(wardrobe, folded, text, size, error);
    if (style == NULL) {
        return false;
    }
    entry->own = style;
    set_name(wardrobe, place, style->name);
    wardrobe->count += index == UNSET;
    wardrobe->added++;
    wardrobe->last_added = style;
    return true;
}

const Style *wardrobe_last_added(const Wardrobe *wardrobe) {
    return wardrobe->last_added;
}

size_t wardrobe_count(const Wardrobe *wardrobe) {
    return wardrobe->count;
}

const char *wardrobe_name(const Wardrobe *wardrobe, size_t index) {
    return wardrobe->styles[index].name;
}

bool wardrobe_is_builtin(const Wardrobe *wardrobe, size_t index) {
    return wardrobe->styles[index].own == NULL;
}

int wardrobe_index(const Wardrobe *wardrobe, Text name) {
    const uint32_t hash = hash_of(name);
    for (size_t i = 0; i < wardrobe->count; i++) {
        if (wardrobe->name_hashes[i] == hash &&
            text_matches(name, text_of(wardrobe->styles[i].name))) {
            return (int)i;
        }
    }
    return UNSET;
}

int wardrobe_any_index(int32_t number) {
    return random_mix(number) % WARDROBE_ANY_COUNT;
}

/* The built-in files are sound, so a failure can only be for want of memory. */
const Style *wardrobe_load(Wardrobe *wardrobe, size_t index, int generator) {
    LoadError error;
    WardrobeEntry *entry = &wardrobe->styles[index];
    return entry->own != NULL || load(entry, generator, &error) ? wardrobe_at(wardrobe, index)
                                                                : NULL;
}

bool wardrobe_load_all(Wardrobe *wardrobe, int generator) {
    LoadError error;
    return load_all(wardrobe, generator, &error);
}

const Style *wardrobe_at(const Wardrobe *wardrobe, size_t index) {
    const WardrobeEntry *entry = &wardrobe->styles[index];
    return entry->own != NULL ? entry->own : entry->builtin;
}
