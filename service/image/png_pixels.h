/* PNG files of any picture, such as a dressed sheet. png.h is far faster, but writes only hats. */
#pragma once

#include "core/base/buffer.h"
#include "core/base/cancel.h"
#include "core/base/image.h"

/* As 8-bit RGBA, with every value kept, under an alpha of 0 too. False if memory runs out or it is
 * cancelled. */
bool png_write_pixels(const Image *image, CancelCheck cancel, Buffer *out);
