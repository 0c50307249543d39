/* Requests that are written out. */
#pragma once

#include "tests/frozen/ledger.h"

/* A short tour of the routes and parameters. `fixed` ends each query, such as "style=ikat". */
void listed_grid(Ledger *ledger, const char *fixed);

/* Seeds that a more lenient reader might take for something else. */
void listed_seeds(Ledger *ledger);

/* Views by the compass and by the keyboard, and palettes as files have them. */
void listed_spellings(Ledger *ledger);
