/* How a PNG file of hats holds its pixels: always with 8 bits a sample, and not interlaced. */
#pragma once

typedef enum {
    PNG_INDEXED, /* the first cel's colours, which all must share, slot for slot */
    PNG_RGBA,
    PNG_NORMALS, /* RGBA, from true-colour cels */
} PngFormat;
