/* Styles out of a wardrobe that has them all loaded. */
#pragma once

#include "core/hat/wardrobe.h"

/* NULL if there is none of that name. */
static inline const Style *wardrobe_find(const Wardrobe *wardrobe, const char *name) {
    const int index = wardrobe_index(wardrobe, text_of(name));
    return index != UNSET ? wardrobe_at(wardrobe, (size_t)index) : NULL;
}

/* The one that `any` gives this number. */
static inline const Style *wardrobe_any(const Wardrobe *wardrobe, int32_t number) {
    return wardrobe_at(wardrobe, (size_t)wardrobe_any_index(number));
}
