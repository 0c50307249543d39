/* The lines of a scaled image, as the literals and matches that its tiles' runs call for.
 *
 *   In the image                              In the stream
 *   a run of one colour                       its first pixel, then a match one pixel back
 *   that first pixel, in RGBA                 a match with the last pixel of its colour, if the
 *                                             window holds one; in a normal map, four literals
 *   margins, or three runs or more, that      a match one line back
 *   equal the row above
 *   a line repeated by the scale              that match, continued; or Up-filtered zeros if long
 *   empty indexed lines                       one run of zeros */
#pragma once

#include "service/image/deflate.h"
#include "service/image/tile.h"

/* How a piece of a line is written: a head of so many bytes in its colour, then a match for any
 * others. At twice its width in columns for a run, and one further for a copy of the line above. */
typedef struct {
    size_t widest; /* that one match can hold */
    uint8_t heads[2 * CEL_MAX_SIDE];
    unsigned match_sizes[2 * CEL_MAX_SIDE];
    uint64_t match_bits[2 * CEL_MAX_SIDE];
} PieceCodes;

typedef struct {
    PngFormat format;
    int scale;
    size_t stride;       /* bytes in a line, with its filter type */
    bool filter_repeats; /* a repeated line is Up-filtered zeros, not a match */
    bool above_in_reach; /* the window holds the last line that was not such zeros */
    bool may_copy;       /* and that line is at the distance `above` */
    Code left, above;    /* distances */
    size_t owed;         /* bytes that copy the line above and are not written yet */
    uint64_t position;   /* of the next line */
    ByteSums sums;
    PieceCodes codes; /* for the inner columns of cels of that `scale` */
    Deflate stream;
} Scanlines;

/* `width` is the image's, in output pixels. It is made smallest for cels of that `scale`. */
void scanlines_begin(Scanlines *lines, PngFormat format, int scale, int width, DeflateSink *sink,
                     void *context);

/* Writes tiles that together span the width, and are each `height` lines high. */
void scanlines_write(Scanlines *lines, Tile *tiles, int count, int height);

void scanlines_end(Scanlines *lines);
