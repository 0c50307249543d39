/* Requests drawn as in seeded.h, for which style a number has and which numbers a search finds. */
#pragma once

#include "tests/frozen/ledger.h"

/* The first 512 numbers for which a pool of any odds picks one of its styles. It may hold the
 * fixture "bare". */
void pooled_picks(Ledger *ledger, int rows);

/* Searches with either and not, made of the traits of two hats. */
void pooled_searches(Ledger *ledger, const char *fixed, int rows);

/* Searches for small caps with no twins. */
void pooled_distinct(Ledger *ledger, const char *fixed, int rows);

/* Searches that end early. */
void pooled_ends(Ledger *ledger);
