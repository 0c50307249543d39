/* PNG files of any picture, such as a dressed sheet. png.h is far faster, but writes only hats. */
#pragma once

#include "core/base/buffer.h"
#include "core/base/cancel.h"
#include "core/base/image.h"

/* As 8-bit RGBA, with every value kept, under an alpha of 0 too. False if memory runs out or it is
 * cancelled. */
bool png_write_pixels(const Image *image, CancelCheck cancel, Buffer *out);

/* A picture that is made as it is written. */
typedef struct {
    int width, height;
    int color_count; /* up to 256, and each byte of a row is one of `colors`; or 0, for RGBA */
    const Rgba *colors;
    const uint8_t *(*row)(void *context, int y); /* called in order; NULL abandons the file */
    void *context;
} PngRows;

bool png_write_streamed(const PngRows *image, CancelCheck cancel, Buffer *out);
