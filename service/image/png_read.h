/* The one reader of users' PNG files. Any colour type, depth or interlace gives the samples that
 * are stored, rounded to 8 bits: no gamma or profile is applied, and no text is unpacked. */
#pragma once

#include <stdio.h>

#include "core/base/cancel.h"
#include "core/base/image.h"
#include "core/base/load_error.h"
#include "core/base/text.h"

enum { PNG_MAX_SIDE = 65535, PNG_MAX_PIXELS = 8192 * 8192 };

typedef struct {
    FILE *file; /* or NULL, to read `bytes` */
    Text bytes;
    int max_pixels; /* up to PNG_MAX_PIXELS */
    CancelCheck cancel;
} PngSource;

/* Reads no further than the header, and leaves `rgba` NULL. False, with `error` set, if it is no
 * PNG or passes a limit. */
bool png_read_size(PngSource source, Image *image, LoadError *error);

/* The caller frees the pixels. After a failure there are none. */
bool png_read(PngSource source, Image *image, LoadError *error);
