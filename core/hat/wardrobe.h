/* The styles on offer: those of `any`, the later built-in ones, then an operator's. */
#pragma once

#include <stdint.h>

#include "core/base/text.h"
#include "core/style/style.h"

enum {
    WARDROBE_ANY_COUNT = 11,
    WARDROBE_MAX_BUILTIN = 32,
    WARDROBE_MAX_ADDED = 256,
    WARDROBE_MAX_STYLES = WARDROBE_MAX_BUILTIN + WARDROBE_MAX_ADDED,
};

typedef struct Wardrobe Wardrobe;

/* Holds the built-in styles, all loaded: once filled, threads may share it. NULL, with `error` set,
 * if one cannot be loaded. */
Wardrobe *wardrobe_new(LoadError *error);

/* For one thread that wants a quick start: a built-in style waits for wardrobe_load(). */
Wardrobe *wardrobe_new_lazy(LoadError *error);

void wardrobe_free(Wardrobe *wardrobe);

/* Loads a style file that may extend the wardrobe's styles. The caller frees it, and uses it only
 * while the wardrobe lives. NULL, with `error` set, for a mistake. */
Style *wardrobe_read(Wardrobe *wardrobe, const char *name, const char *text, size_t size,
                     LoadError *error);

/* Loads the text of a style file under `name`, whose letter case is ignored. False, with `error`
 * set and nothing added, for a mistake in the text or a name that is bad, reserved or taken. */
bool wardrobe_add(Wardrobe *wardrobe, const char *name, const char *text, size_t size,
                  LoadError *error);

/* NULL if none was. */
const Style *wardrobe_last_added(const Wardrobe *wardrobe);

size_t wardrobe_count(const Wardrobe *wardrobe);
const char *wardrobe_name(const Wardrobe *wardrobe, size_t index);
bool wardrobe_is_builtin(const Wardrobe *wardrobe, size_t index);

/* Letter case is ignored. UNSET if there is no such style; "any" is none. */
int wardrobe_index(const Wardrobe *wardrobe, Text name);

/* Of the style that `any` gives this hat number. */
int wardrobe_any_index(int32_t number);

/* The style, with its edition for `generator` loaded too. NULL if memory runs out. Neither of these
 * writes to a wardrobe that is not lazy. */
const Style *wardrobe_load(Wardrobe *wardrobe, size_t index, int generator);
bool wardrobe_load_all(Wardrobe *wardrobe, int generator);

/* NULL until it is loaded. */
const Style *wardrobe_at(const Wardrobe *wardrobe, size_t index);
