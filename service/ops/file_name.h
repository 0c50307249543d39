/* The parts of a file's path. */
#pragma once

#include <limits.h>

#include "core/base/text.h"

typedef struct {
    char text[PATH_MAX];
} Path;

/* Whether it is a file's path rather than the name of a style or a rig, which has no dot. */
bool is_path(const char *name);

#ifdef _WIN32
#define FOLDER_SEPARATORS "/\\"
#else
#define FOLDER_SEPARATORS "/"
#endif

/* What follows the last folder. */
const char *file_name(const char *path);

/* That, less its extension. A dot at its start begins none. */
Text file_stem(const char *path);

/* The first `length` bytes of `start`, then `end`. False, with errno set, if that is too long. */
bool path_join(Path *path, const char *start, size_t length, const char *end);

/* Likewise: `file` with `ending` in place of its extension. */
bool path_with_ending(Path *path, const char *file, const char *ending);
