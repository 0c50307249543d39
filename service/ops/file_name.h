/* The parts of a file's path. */
#pragma once

#include "core/base/text.h"

/* What follows the last folder. */
const char *file_name(const char *path);

/* That, less its extension. A dot at its start begins none. */
Text file_stem(const char *path);
