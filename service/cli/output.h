/* Where a command's results go. A failure leaves the files that were there as they were. */
#pragma once

#include "core/base/text.h"

enum { MAX_OUTPUTS = 2 };

typedef struct {
    const char *path; /* NULL or "-" for standard output */
    Text bytes;
    bool is_binary; /* and so kept from a terminal */
} Output;

/* Makes any missing folders, and replaces no file until all are written in full. A device or a pipe
 * is written to directly. Complains if it cannot. */
bool output_write(const Output *outputs, int count);

/* False for standard output, a device or a pipe. */
bool output_is_file(const char *path);

/* Whether `path` leads to the file `input`, by any name. Either may be NULL. */
bool output_is_input(const char *path, const char *input);

/* Complains and returns false if it does. */
bool output_spares(const char *path, const char *input);

static inline bool output_is_standard(const char *path) {
    return path == NULL || strcmp(path, "-") == 0;
}
