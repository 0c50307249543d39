#include "core/hat/search.h"

#include "core/base/bits.h"
#include "core/base/fixed.h"
#include "core/hat/color_name.h"
#include "core/hat/possible.h"

enum { PROOF_EFFORT = 1000000, EFFORT_PER_ALTERNATIVE = 1000, NUMBERS_BETWEEN_CHECKS = 128 };

Search *search_new(const Wardrobe *wardrobe, const Pool *pool, CancelCheck cancel, Arena *memory) {
    const size_t count = wardrobe_count(wardrobe);
    Search *search = arena_allocate(memory, 1, sizeof *search + count * sizeof(StyleFilter));
    if (search == NULL) {
        return NULL;
    }
    *search = (Search){wardrobe, pool, cancel, memory, .style_count = (int)count};
    for (size_t i = 0; i < count; i++) {
        StyleFilter *filter = &search->filters[i];
        filter->is_ruled_out = !pool_offers(pool, (int)i);
        filter->wanted.style = filter->is_ruled_out ? NULL : wardrobe_at(wardrobe, i);
    }
    return search;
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

/* Sets the kinds that the filter asks of. False for a hat whose first draws already fail it. */
static bool find_own_traits(const StyleFilter *filter, int32_t number, Traits *traits) {
    const HatFilter early = {has_colors, &filter->wanted, filter->asked_kinds >> TRAIT_THREAD & 1};
    Hat hat;
    if (!hat_make_if(filter->wanted.style, number, &early, &hat)) {
        return false;
    }
    for (TraitKind kind = 0; kind < TRAIT_KIND_COUNT; kind++) {
        traits->values[kind] = filter->asked_kinds >> kind & 1 ? trait_values(&hat, kind) : 0;
    }
    return true;
}

static bool meets(const Traits *traits, const Either *either) {
    uint64_t met = 0;
    for (TraitKind kind = 0; kind < TRAIT_KIND_COUNT; kind++) {
        met |= (either->present[kind] & traits->values[kind]) |
               (either->absent[kind] & ~traits->values[kind]);
    }
    return met != 0;
}

/* Whether the hats' colours or shapes are not their own. */
static bool is_overridden(const Search *search) {
    const Overrides *given = search->overrides;
    return given != NULL && (given->has_cloth || given->has_team || given->thread_count > 0 ||
                             given->curve != 0 || given->corners != 0);
}

static bool matches(const Search *search, const StyleFilter *filter, int32_t number) {
    Traits traits;
    if (is_overridden(search)) {
        traits_of(filter->wanted.style, number, search->overrides, &traits, NULL);
    } else if (!find_own_traits(filter, number, &traits)) {
        return false;
    }
    for (TraitKind kind = 0; kind < TRAIT_KIND_COUNT; kind++) {
        if ((filter->wanted.values[kind] & ~traits.values[kind]) != 0 ||
            (filter->refused.values[kind] & traits.values[kind]) != 0) {
            return false;
        }
    }
    const Either *either = filter->eithers;
    while (either != NULL && meets(&traits, either)) {
        either = either->next;
    }
    return either == NULL;
}

/* A style says nothing of the colours and shapes that are overridden. */
static bool may_have(const Search *search, Traits wanted, Traits refused, Effort *effort) {
    for (TraitKind kind = 0; kind < TRAIT_KIND_COUNT; kind++) {
        if ((wanted.values[kind] & refused.values[kind]) != 0) {
            return false;
        }
    }
    if (is_overridden(search)) {
        wanted = (Traits){wanted.style, {[TRAIT_MOTIF] = wanted.values[TRAIT_MOTIF]}};
        refused = (Traits){0};
    }
    return !may_continue(search->cancel) || traits_possible(&wanted, &refused, effort);
}

/* Whether one of its alternatives may go with the rest of the filter. */
static bool may_meet(const Search *search, const Either *either, const StyleFilter *filter,
                     Effort *effort) {
    for (TraitKind kind = 0; kind < TRAIT_KIND_COUNT; kind++) {
        if ((either->present[kind] & either->absent[kind]) != 0) {
            return true;
        }
        for (uint64_t left = either->present[kind] | either->absent[kind]; left != 0;) {
            const uint64_t trait = (uint64_t)1 << bits_take(&left);
            Traits wanted = filter->wanted;
            Traits refused = filter->refused;
            wanted.values[kind] |= trait & either->present[kind];
            refused.values[kind] |= trait & either->absent[kind];
            effort->colors = max_int(effort->colors - EFFORT_PER_ALTERNATIVE, 0);
            if (effort->colors == 0 || may_have(search, wanted, refused, effort)) {
                return true;
            }
        }
    }
    return false;
}

/* Rules out the styles that can be shown to have no such hat. Returns whether any is left. */
static bool rule_out(Search *search, int colors) {
    Effort effort = {colors, search->cancel};
    bool is_open = false;
    for (int i = 0; i < search->style_count; i++) {
        StyleFilter *filter = &search->filters[i];
        bool is_possible =
            !filter->is_ruled_out && may_have(search, filter->wanted, filter->refused, &effort);
        for (const Either *one = filter->eithers; is_possible && one != NULL; one = one->next) {
            is_possible = may_meet(search, one, filter, &effort);
        }
        filter->is_ruled_out = !is_possible;
        is_open |= is_possible;
    }
    return is_open;
}

static Verdict verdict_on(const Search *search, int32_t number) {
    const StyleFilter *filter = &search->filters[pool_pick(search->pool, number)];
    if (filter->is_ruled_out || !matches(search, filter, number)) {
        return VERDICT_PASS;
    }
    const Judge *judge = &search->judge;
    return judge->rule ? judge->rule(judge->context, filter->wanted.style, number) : VERDICT_TAKE;
}

bool search_run(Search *search, int32_t from, int limit, Page *page) {
    int64_t last = from <= INT32_MAX - SEARCH_MAX_SCAN ? from + (SEARCH_MAX_SCAN - 1) : INT32_MAX;
    int64_t number = from;
    bool is_open = rule_out(search, 0);
    page->count = 0;
    for (; is_open && page->count < limit && number <= last; number++) {
        if (number % NUMBERS_BETWEEN_CHECKS == 0 && !may_continue(search->cancel)) {
            return false;
        }
        const Verdict verdict = verdict_on(search, (int32_t)number);
        if (verdict == VERDICT_FAILED) {
            return false;
        }
        if (verdict == VERDICT_TAKE) {
            page->numbers[page->count++] = (int32_t)number;
        }
        last = verdict == VERDICT_END_PAGE ? number : last;
        is_open = verdict != VERDICT_END_SEARCH;
        if (page->count == 0 && number - from == SEARCH_SCAN_BEFORE_PROOF) {
            is_open = rule_out(search, PROOF_EFFORT);
        }
    }
    page->is_impossible = !is_open && page->count == 0;
    page->next = is_open && number <= INT32_MAX ? (int32_t)number : -1;
    return may_continue(search->cancel); /* a proof that was cut short may have left it open */
}
