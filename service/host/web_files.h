/* The playground and the OpenAPI document, which are compiled in. These take a request whose
 * route has SOURCE_FILE. */
#pragma once

#include "core/request/request.h"

/* False, with `problem` set, if there is no such file. */
bool web_file_write(const Request *request, Buffer *out, Problem *problem);

/* Of a part of the playground. NULL for a name that can be none. */
const char *web_file_type(Text name);
