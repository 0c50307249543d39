/* Reads what a search asks for: commas mean all, a|b is either, and -a or !a is not. */
#pragma once

#include "core/hat/search.h"

enum { SEARCH_MAX_EITHERS = 32 };

typedef enum { SEARCH_READ, SEARCH_MISTYPED, SEARCH_UNFINISHED } SearchReading;

typedef struct {
    bool names_own_style; /* a trait is known only because an operator's style has it */
    char message[512];    /* why it is mistyped */
} SearchReport;

/* Narrows the search. A trait's kind may be left out where only one has that value. A trait of a
 * style that is not searched is known, and no hat has it. It is unfinished if memory runs out or
 * the search is cancelled. */
SearchReading search_require(Search *search, Text list, SearchReport *report);
