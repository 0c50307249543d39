/* The files that a command reads. Each function complains with the path and the cause if it fails.
 */
#pragma once

#include "core/base/image.h"

/* The caller frees the pixels. */
bool input_read_png(const char *path, Image *image);
