/* PNG files, written from the cels of their frames. Safe to call from any thread.
 *
 * A general compressor spends its time finding out that every pixel of an enlarged sprite is a run
 * and that every row repeats. This encoder knows that, and writes the deflate stream straight from
 * the unscaled cells. So its time grows with the number of runs and the size of the file, and not
 * with the number of pixels.
 *
 *   png.c        the chunks: IHDR, any PLTE and tRNS, IDAT, IEND, and none that adjusts colours
 *   tile.c       where each row's runs start, what differs from the row above, and the checksum
 *   scanlines.c  turns that into literals and matches
 *   deflate.c    packs their bits, in the Huffman codes of codebook.c
 *
 * `make bench-encoder` compares it with libpng, and `make fuzz-png` checks it against libpng. */
#pragma once

#include "core/base/buffer.h"
#include "core/scene/cel.h"
#include "core/scene/layout.h"
#include "service/image/png_format.h"

typedef struct {
    Layout layout; /* within the limits of layout.h */
    PngFormat format;
    /* Fills `cel`, cropped. Called once for each frame, in order; false abandons the file. */
    bool (*compose)(void *context, int index, Cel *cel);
    void *context;
} PngImage;

/* False if memory runs out or it is abandoned. It holds one row of frames at a time, a Tile of
 * some 18 KiB for each, and takes as much again of the stack. */
bool png_write(const PngImage *image, Buffer *out);
