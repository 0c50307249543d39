/* A character sheet: one hat, in the frames of a rig. */
#pragma once

#include "core/request/parser.h"
#include "core/sheet/dress.h"

/* Gives the scene the rig that the query names. */
bool parse_rig(Parser *parser);

/* Fills the query from the defaults of the scene's rig. */
bool sheet_apply_defaults(Parser *parser);

/* Adds to a refusal that a default of the rig's was to blame, if one was. `asked` is what
 * Query.given was before the defaults. Returns false. */
bool blame_rig(Parser *parser, uint64_t asked);

/* These follow parse_look(). The second includes the first. */
bool sheet_check_scale(Parser *parser);
bool parse_sheet(Parser *parser);

/* As dressing_open(). */
bool sheet_open_dressing(Renderer *renderer, Dressing *dressing, Problem *problem);

/* Whether `query` would serve as the defaults of `rig`. Its style may be one loaded later. */
bool sheet_check_defaults(const Rig *rig, Text query, Problem *problem);

/* NULL if there is none of that name. */
const Rig *rigs_find(const Rigs *rigs, Text name);
