/* The one reader of users' PNG files. Any colour type, depth or interlace gives the samples that
 * are stored, rounded to 8 bits: no gamma or profile is applied, and no text is unpacked. */
#pragma once

#include <stdio.h>

#include "core/base/buffer.h"
#include "core/base/cancel.h"
#include "core/base/image.h"
#include "core/base/load_error.h"
#include "core/base/text.h"

enum { PNG_MAX_SIDE = 65535, PNG_MAX_PIXELS = 8192 * 8192 };

/* What a file has besides those samples. */
typedef struct {
    Buffer color_chunks; /* whole, as they were stored: what tells a viewer how to show them */
    bool loses_profile;  /* it has one that is too large, or is for greys alone */
    bool has_16_bits, is_animated;
} PngExtras;

typedef struct {
    FILE *file; /* or NULL, to read `bytes` */
    Text bytes;
    int max_pixels; /* up to PNG_MAX_PIXELS */
    CancelCheck cancel;
    PngExtras *extras; /* to fill, with its buffer open; or NULL */
} PngSource;

static inline bool png_size_fits(const Image *image, int max_pixels) {
    return image->width <= PNG_MAX_SIDE && image->height <= PNG_MAX_SIDE &&
           (int64_t)image->width * image->height <= max_pixels;
}

/* The caller frees the pixels. After a failure there are none, but `image` has the size if the
 * header gave one. A size that does not fit is refused from the header, before any decoding. */
bool png_read(PngSource source, Image *image, LoadError *error);
