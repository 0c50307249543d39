/* Finds the numbers whose hats have some traits. */
#pragma once

#include "core/base/cancel.h"
#include "core/hat/pool.h"
#include "core/hat/traits.h"
#include "core/hat/wardrobe.h"

enum {
    SEARCH_MAX_SCAN = 100000, /* numbers that one search_run() looks at */
    /* After so many numbers and no match, it pays to ask whether there can be one. */
    SEARCH_SCAN_BEFORE_PROOF = 2000,
};

/* A hat meets it by having one of `present`, or by lacking one of `absent`. */
typedef struct Either {
    const struct Either *next;
    uint64_t present[TRAIT_KIND_COUNT], absent[TRAIT_KIND_COUNT];
} Either;

/* What a hat of one style must meet. */
typedef struct {
    Traits wanted;  /* its style is NULL if the pool does not offer it */
    Traits refused; /* with no style */
    const Either *eithers;
    unsigned asked_kinds; /* a bit for each kind that any of those names */
    bool is_ruled_out;    /* no hat can meet them */
} StyleFilter;

typedef enum {
    VERDICT_TAKE,
    VERDICT_PASS,
    VERDICT_END_PAGE,   /* passes it, and leaves the rest for the next page */
    VERDICT_END_SEARCH, /* passes it, and knows of no more to find */
    VERDICT_FAILED,
} Verdict;

/* Has the last word on each hat that has the traits. All zeros takes every one. */
typedef struct {
    Verdict (*rule)(void *context, const Style *style, int32_t number);
    void *context;
} Judge;

typedef struct {
    const Wardrobe *wardrobe;
    const Pool *pool;
    CancelCheck cancel;
    Arena *memory;
    const Overrides *overrides; /* under which the hats have their traits; or NULL */
    Judge judge;
    int style_count;
    StyleFilter filters[]; /* for each style of the wardrobe */
} Search;

/* A search for every hat of the pool, in `memory`; NULL if that runs out. It borrows its arguments,
 * and all the wardrobe's styles are loaded. */
Search *search_new(const Wardrobe *wardrobe, const Pool *pool, CancelCheck cancel, Arena *memory);

typedef struct {
    int32_t *numbers; /* the caller's, with room for the limit */
    int count;
    int32_t next;       /* where to go on, or -1 if there can be no more */
    bool is_impossible; /* no number at all has the traits */
} Page;

/* Finds the first `limit` numbers among SEARCH_MAX_SCAN from `from` up. False if it is cancelled or
 * the judge fails. */
bool search_run(Search *search, int32_t from, int limit, Page *page);
