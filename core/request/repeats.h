/* Finds the items of a list that say the same. It sorts, so no list can make it slow. */
#pragma once

#include <stdint.h>

#include "core/base/text.h"

typedef struct {
    Text text;
    int32_t number;
    int place, first; /* set by repeats_find() */
} ListItem;

/* Sets each item's `first` to the place of the first that has its text and its number. */
void repeats_find(ListItem *items, int count);
