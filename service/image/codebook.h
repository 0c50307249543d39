/* Deflate's Huffman codes (RFC 1951), chosen ahead of time for the files that hats make. They
 * cover every slot and colour, so an operator's styles need no tuning. Run `make tune-encoder`
 * after a change to the built-in styles or to the choice of matches. */
#pragma once

#include <stdint.h>

#include "core/base/bits.h"
#include "core/scene/cel.h"
#include "service/image/png_format.h"

enum {
    DEFLATE_WINDOW = 32768,
    DEFLATE_MIN_MATCH = 3,
    DEFLATE_MAX_MATCH = 258,
    DEFLATE_MAX_CODE_SIZE = 15,
    DEFLATE_END_SYMBOL = 256, /* literals come before it, match lengths after */
    DEFLATE_SYMBOLS = 286,
    DEFLATE_DISTANCE_SYMBOLS = 30,
};

/* The most that fits a 64-bit word beside an unfinished byte. */
enum { CODE_MAX_SIZE = 56 };

/* Bits in the order that they are written, lowest first. */
typedef struct {
    uint64_t bits;
    unsigned size;
} Code;

static inline Code code_join(Code first, Code second) {
    return (Code){first.bits | second.bits << first.size, first.size + second.size};
}

/* What the tuner decides. A tuning serves its format up to `max_scale`, from where the one before
 * it stops. */
typedef struct {
    PngFormat format;
    int max_scale;
    const char *sizes; /* a hexadecimal digit for each of DEFLATE_SYMBOLS; 0 if it never occurs */
} Tuning;

enum { TUNING_COUNT = 16 };
extern const Tuning tunings[TUNING_COUNT];

/* Enough for a header with 5 bits a symbol. */
enum { CODE_LIST_CAPACITY = 32 };

typedef struct {
    int count;
    Code codes[CODE_LIST_CAPACITY];
} CodeList;

typedef struct {
    CodeList description; /* the part of a block's header that describes these codes */
    Code symbols[DEFLATE_SYMBOLS];
    Code lengths[DEFLATE_MAX_MATCH + 1];                   /* with their extra bits; empty for 0 */
    Code slot_runs[CEL_MAX_COLORS][DEFLATE_MIN_MATCH + 1]; /* each literal, 0 to 3 times over */
} Codebook;

/* The distance of the line above depends on a file's width, so these are kept apart. */
typedef struct {
    CodeList description;
    Code symbols[DEFLATE_DISTANCE_SYMBOLS];
} DistanceCodes;

const Codebook *codebook_find(PngFormat format, int scale);

/* Indexed files get codes for the distances 1 and `above` alone. The others get them for 1 and all
 * from 4 on, the shortest for 1, 4 and `above`. `above` is 5 to DEFLATE_WINDOW. */
const DistanceCodes *codebook_distances(PngFormat format, unsigned above);

/* Deflate splits a number into a symbol, which holds its magnitude and its `precision` bits after
 * the highest, and extra bits, which hold the rest. */
static inline unsigned codebook_split(unsigned number, unsigned precision, Code *extra) {
    extra->size = (unsigned)bits_highest(number | 1U << precision) - precision;
    extra->bits = number & ((1U << extra->size) - 1);
    return (extra->size << precision) + (number >> extra->size);
}

static inline Code codebook_distance(const DistanceCodes *codes, unsigned distance) {
    Code extra;
    unsigned symbol = codebook_split(distance - 1, 1, &extra);
    return code_join(codes->symbols[symbol], extra);
}
