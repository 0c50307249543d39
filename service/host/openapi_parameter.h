/* A row of the parameter table as OpenAPI has it. Beside the standard members, `x-kind` names its
 * ValueKind, `x-words` lists what it takes besides that, `x-synonyms` gives the word that
 * each synonym stands for, and the other `x-` members are the row's own.
 * The playground and `make generate` read those. */
#pragma once

#include "core/base/buffer.h"
#include "core/request/parameters.h"

/* `key` is as in core/output/writer.h. */
void openapi_write_parameter(Buffer *out, const char *key, const Parameter *parameter,
                             bool is_required);

/* `seed` and `file`, as members of an object. */
void openapi_write_path_parameters(Buffer *out);
