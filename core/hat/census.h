/* How common each trait is. */
#pragma once

#include "core/base/cancel.h"
#include "core/hat/pool.h"
#include "core/hat/traits.h"
#include "core/hat/wardrobe.h"

enum { CENSUS_SAMPLE = 50000 }; /* shares are counted over the numbers from 0 up to this */

typedef struct {
    TraitKind kind;
    const char *value;
    int hats; /* of CENSUS_SAMPLE */
} CensusRow;

/* Every trait that a hat of the sample has, by kind and then by name. */
typedef struct {
    int count;
    CensusRow *rows;
} Census;

/* The pool's styles are loaded. False if memory runs out or it is cancelled. */
bool census_take(const Wardrobe *wardrobe, const Pool *pool, CancelCheck cancel, Arena *memory,
                 Census *census);
