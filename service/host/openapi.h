/* /openapi.json, made from the tables of routes and parameters. */
#pragma once

#include "core/base/buffer.h"

/* `components` is the text of service/web/components.json, which has the answers' headers and
 * schemas. */
void openapi_write(Text components, Buffer *out);
