/* The files that a command reads. Each function complains with the path and the cause if it fails.
 */
#pragma once

#include "core/base/buffer.h"
#include "service/image/png_read.h"

bool input_read(const char *path, int max_size, Buffer *bytes);

/* As png_read(), with the file that `source` lacks. */
bool input_read_png(const char *path, PngSource source, Image *image);
