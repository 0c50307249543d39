#include "core/hat/search.h"

#include "core/hat/color_name.h"
#include "core/hat/possible.h"

enum {
    /* After so many numbers and no match, it pays to ask whether there can be one. */
    SCAN_BEFORE_PROOF = 2000,
    PROOF_EFFORT = 1000000,
};

void search_start(Search *search, const Wardrobe *wardrobe, const Style *style) {
    memset(search, 0, sizeof *search);
    search->style_count = style != NULL ? 1 : WARDROBE_ANY_COUNT;
    for (int i = 0; i < search->style_count; i++) {
        search->wanted[i].style = style != NULL ? style : wardrobe_at(wardrobe, (size_t)i);
        search->wanted[i].values[TRAIT_STYLE] = 1;
    }
}

static bool has(const Hat *hat, const Traits *wanted, TraitKind kind) {
    return wanted->values[kind] == 0 || (wanted->values[kind] & ~trait_values(hat, kind)) == 0;
}

static bool may_have_threads(const Hat *hat, uint64_t wanted) {
    for (int i = 0; wanted != 0 && i < hat->thread_count; i++) {
        wanted &= ~((uint64_t)1 << color_name(hat->threads[i]));
    }
    return wanted == 0;
}

static bool has_colors(const Hat *hat, const void *context) {
    const Traits *wanted = context;
    return has(hat, wanted, TRAIT_SHAPE) && has(hat, wanted, TRAIT_CLOTH) &&
           may_have_threads(hat, wanted->values[TRAIT_THREAD]);
}

static bool matches(const Traits *wanted, int32_t number) {
    const HatFilter filter = {has_colors, wanted, wanted->values[TRAIT_THREAD] != 0};
    Hat hat;
    return hat_make_if(wanted->style, number, &filter, &hat) && has(&hat, wanted, TRAIT_MOTIF) &&
           has(&hat, wanted, TRAIT_THREAD);
}

/* Returns the styles that are left of those in `open`. */
static uint32_t rule_out(const Search *search, uint32_t open, int effort) {
    for (int i = 0; i < search->style_count; i++) {
        if ((open >> i & 1) && !traits_possible(&search->wanted[i], &effort)) {
            open &= ~(1U << i);
        }
    }
    return open;
}

int search_run(const Search *search, int32_t from, int limit, CancelCheck cancel, int32_t *numbers,
               int32_t *next) {
    const int64_t last =
        from <= INT32_MAX - SEARCH_MAX_SCAN ? from + (SEARCH_MAX_SCAN - 1) : INT32_MAX;
    uint32_t open = rule_out(search, ((1U << search->style_count) - 1) & ~search->ruled_out, 0);
    int count = 0;
    int64_t number = from;
    for (; open != 0 && count < limit && number <= last; number++) {
        if (number % 512 == 0 && !may_continue(cancel)) {
            return -1;
        }
        const int index = search->style_count > 1 ? wardrobe_any_index((int32_t)number) : 0;
        if ((open >> index & 1) && matches(&search->wanted[index], (int32_t)number)) {
            numbers[count++] = (int32_t)number;
        }
        if (count == 0 && number - from == SCAN_BEFORE_PROOF) {
            open = rule_out(search, open, PROOF_EFFORT);
        }
    }
    *next = open != 0 && number <= INT32_MAX ? (int32_t)number : -1;
    return count;
}
