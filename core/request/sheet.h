/* A character sheet: one hat, in the frames of a rig. */
#pragma once

#include "core/request/parser.h"

/* Finds the rig, whose defaults then fill the query. */
bool parse_rig(Parser *parser);

/* Adds to a refusal that a default of the rig's was to blame, if one was. `asked` is what
 * Query.given was before parse_rig(). Returns false. */
bool blame_rig(Parser *parser, uint64_t asked);

/* Gives the scene the rig's views and frames. */
bool parse_sheet(Parser *parser);

/* Whether `query` would serve as the defaults of `rig`. Its style may be one loaded later. */
bool sheet_check_defaults(const Rig *rig, Text query, Problem *problem);

/* NULL if there is none of that name. */
const Rig *rigs_find(const Rigs *rigs, Text name);
