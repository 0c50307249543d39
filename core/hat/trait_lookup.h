/* Finds the trait that a person means. Letter case, spaces, dashes, a plural and "gray" are
 * forgiven. */
#pragma once

#include "core/hat/search.h"

enum { ALL_TRAIT_KINDS = (1 << TRAIT_KIND_COUNT) - 1 };

typedef struct {
    TraitKind kind;
    const char *value; /* NULL for no trait */
} Term;

typedef struct {
    Term term;
    Term rival;         /* as good a match, of another kind */
    bool is_exact;      /* but for letter case */
    const Style *style; /* the first that has it */
} Lookup;

/* A bit for the kind that `word` names; 0 if none. */
unsigned trait_kinds_named(Text word);

/* The best match among traits of those `kinds`. The searched styles decide alone if they can, so
 * that no other style changes what a search means. It gives up when the search is cancelled. */
Lookup trait_lookup(const Search *search, unsigned kinds, Text value);

/* Adds a sentence that names the nearest traits. */
void trait_suggest(const Search *search, unsigned kinds, Text value, char *message, size_t size);

/* Adds `before`, and the term as kind:value. */
void term_append(Term term, const char *before, char *message, size_t size);
