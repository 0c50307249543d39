/* Counts the layers that a hat can get, so that the loader can hold a stack to its limit. */
#pragma once

#include "core/style/style.h"

/* For each width, the most layers that one hat can get from an entry. */
typedef struct {
    uint16_t at[SHAPE_MAX_WIDTH + 1];
} LayerCounts;

void counts_fill(LayerCounts *counts, int layers);

/* Adds a part of a group or a pick. Returns the most at any width. */
int counts_add(LayerCounts *counts, EntryKind kind, const LayerCounts *part);

/* Clears the widths that `terms`, which may be NULL, leaves out. */
void counts_narrow(LayerCounts *counts, const Terms *terms);

/* Those that `inheritance` may keep of the base's band or crown. */
void counts_inherited(const Style *base, StackKind kind, const Inheritance *inheritance,
                      LayerCounts *counts);
