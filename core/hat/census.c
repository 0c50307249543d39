#include "core/hat/census.h"

#include <stdlib.h>

#include "core/base/bits.h"

enum { VALUES = 64 }; /* of one kind of trait, as there are bits in Traits.values */

/* For one style, how many hats have each trait. */
typedef struct {
    int hats[TRAIT_KIND_COUNT][VALUES];
} Counts;

/* `counts` gains an entry for each style that comes up. Returns how many traits do, or -1. */
static int count_hats(const Wardrobe *wardrobe, const Pool *pool, CancelCheck cancel, Arena *memory,
                      Counts **counts) {
    int seen = 0;
    for (int32_t number = 0; number < CENSUS_SAMPLE; number++) {
        const int index = pool_pick(pool, number);
        if (counts[index] == NULL) {
            counts[index] = arena_allocate(memory, 1, sizeof(Counts));
        }
        if (counts[index] == NULL || (number % 64 == 0 && !may_continue(cancel))) {
            return -1;
        }
        Traits traits;
        traits_of(wardrobe_at(wardrobe, (size_t)index), number, &(Overrides){0}, &traits, NULL);
        for (int kind = 0; kind < TRAIT_KIND_COUNT; kind++) {
            while (traits.values[kind] != 0) {
                seen += counts[index]->hats[kind][bits_take(&traits.values[kind])]++ == 0;
            }
        }
    }
    return seen;
}

static void add_rows(const Style *style, const Counts *counts, Census *census) {
    for (TraitKind kind = 0; kind < TRAIT_KIND_COUNT; kind++) {
        for (int value = 0; value < VALUES; value++) {
            if (counts->hats[kind][value] > 0) {
                census->rows[census->count++] = (CensusRow){
                    kind, trait_value_word(style, kind, value), counts->hats[kind][value]};
            }
        }
    }
}

static int compare_rows(const void *first, const void *second) {
    const CensusRow *a = first;
    const CensusRow *b = second;
    return a->kind != b->kind ? (int)a->kind - (int)b->kind : strcmp(a->value, b->value);
}

/* Styles share traits. */
static void merge_rows(Census *census) {
    qsort(census->rows, (size_t)census->count, sizeof *census->rows, compare_rows);
    int kept = 0;
    for (const CensusRow *row = census->rows; row < census->rows + census->count; row++) {
        if (kept > 0 && compare_rows(&census->rows[kept - 1], row) == 0) {
            census->rows[kept - 1].hats += row->hats;
        } else {
            census->rows[kept++] = *row;
        }
    }
    census->count = kept;
}

bool census_take(const Wardrobe *wardrobe, const Pool *pool, CancelCheck cancel, Arena *memory,
                 Census *census) {
    Counts *counts[WARDROBE_MAX_STYLES] = {NULL};
    const int seen = count_hats(wardrobe, pool, cancel, memory, counts);
    census->count = 0;
    census->rows = seen > 0 ? arena_allocate(memory, (size_t)seen, sizeof(CensusRow)) : NULL;
    if (census->rows == NULL) {
        return false;
    }
    for (size_t i = 0; i < wardrobe_count(wardrobe); i++) {
        if (counts[i] != NULL) {
            add_rows(wardrobe_at(wardrobe, i), counts[i], census);
        }
    }
    merge_rows(census);
    return true;
}
