/* Pixel art has few colours, and with a palette its file is smaller and far quicker to write. */
#pragma once

#include "service/image/png_pixels.h"

/* As png_write_pixels(), but indexed if the image has at most 256 different pixels. The first is
 * entry 0, which some engines take for the background. */
bool png_write_indexed(const Image *image, CancelCheck cancel, Buffer *out);
