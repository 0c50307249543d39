/* The lines of a scaled image, as the literals and matches that its tiles' runs call for. */
#pragma once

#include "service/image/deflate.h"
#include "service/image/tile.h"

typedef struct {
    PngOptions options;
    size_t stride;       /* bytes in a line, with its filter type */
    bool filter_repeats; /* a repeated line is Up-filtered zeros, not a match */
    bool above_in_reach; /* the window holds the last line that was not such zeros */
    Code left, above;    /* distances */
    size_t owed;         /* bytes that copy the line above and are not written yet */
    uint64_t position;   /* of the next line */
    ByteSums sums;
    Deflate stream;
} Scanlines;

/* `width` is the image's, in output pixels. */
void scanlines_begin(Scanlines *lines, const PngOptions *options, int width, DeflateSink *sink,
                     void *context);

/* Writes tiles that together span the width, then `gap` lines of their backdrops. An indexed image
 * is one tile. */
void scanlines_write(Scanlines *lines, Tile *tiles, int count, int gap);

void scanlines_end(Scanlines *lines);
