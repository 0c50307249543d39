/* Finds the numbers whose hats have some traits, and counts how common each trait is. Nothing here
 * allocates or draws a pixel. */
#pragma once

#include "core/base/cancel.h"
#include "core/base/text.h"
#include "core/hat/traits.h"
#include "core/hat/wardrobe.h"

enum {
    SEARCH_MAX_SCAN = 100000, /* numbers that one search_run() looks at */
    CENSUS_SAMPLE = 50000,    /* shares are counted over the numbers from 0 up to this */
    CENSUS_MAX_TRAITS = 192,
};

/* What a hat must have, in each style that it may be of. Two searches that are equal byte for byte
 * ask for the same, however their traits were spelled or ordered. */
typedef struct {
    Traits wanted[WARDROBE_ANY_COUNT];
    int style_count;
    uint32_t ruled_out; /* a bit for each of `wanted` that no hat can meet */
} Search;

/* Starts with every hat of `style`, or if that is NULL, of `any`. */
void search_start(Search *search, const Wardrobe *wardrobe, const Style *style);

/* Narrows it to hats that have `trait`. Letter case, spaces, dashes, a plural and "gray" are
 * forgiven, and the kind may be left out where only one has that value. A trait of another style
 * in `wardrobe` is known, and finds nothing. False, with a sentence that names the nearest traits
 * in `message`, for one that is not known. */
bool search_require(Search *search, const Wardrobe *wardrobe, Text trait, char *message,
                    size_t size);

/* Writes the first `limit` matching numbers among SEARCH_MAX_SCAN from `from` up, and returns how
 * many. `*next` is where to go on, or -1 if there can be no more. Returns -1 if it is
 * cancelled. */
int search_run(const Search *search, int32_t from, int limit, CancelCheck cancel, int32_t *numbers,
               int32_t *next);

/* Every trait that a hat of the sample has, by kind and then by name. */
typedef struct {
    int count;
    struct CensusRow {
        TraitKind kind;
        char trait[TRAIT_SIZE];
        int hats; /* of CENSUS_SAMPLE */
    } rows[CENSUS_MAX_TRAITS];
} Census;

/* Of `style`, or if that is NULL, of `any`. */
void census_take(const Wardrobe *wardrobe, const Style *style, Census *census);
