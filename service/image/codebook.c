#include "service/image/codebook.h"

#include <assert.h>
#include <pthread.h>
#include <string.h>

/* A block's header lists code sizes, in a code of its own with two symbols for repeats. */
enum { REPEAT_LAST = 16, REPEAT_ZERO = 18, HEADER_SYMBOLS = 19 };
static const uint8_t header_sizes[HEADER_SYMBOLS] = {4, 5, 5, 4, 4, 4, 4, 4, 4, 4,
                                                     4, 4, 4, 5, 5, 4, 4, 0, 4};
static const uint8_t header_order[HEADER_SYMBOLS] = {16, 17, 18, 0, 8,  7, 9,  6, 10, 5,
                                                     11, 4,  12, 3, 13, 2, 14, 1, 15};

/* Distance 2 never occurs, so its symbol holds the size that the line above is to get. */
enum { STAND_IN = 1 };
static const uint8_t indexed_distance_sizes[DEFLATE_DISTANCE_SYMBOLS] = {1, 1};
static const uint8_t rgba_distance_sizes[DEFLATE_DISTANCE_SYMBOLS] = {
    3, 3, 0, 2, 6, 5, 5, 5, 5, 5, 5, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6};

static pthread_once_t built = PTHREAD_ONCE_INIT;
static Code header_codes[HEADER_SYMBOLS];
static Codebook codebooks[TUNING_COUNT];
/* By the symbol of the line above. */
static DistanceCodes indexed_distances[DEFLATE_DISTANCE_SYMBOLS];
static DistanceCodes rgba_distances[DEFLATE_DISTANCE_SYMBOLS];

static Code reversed(unsigned bits, unsigned size) {
    Code code = {0, size};
    for (unsigned i = 0; i < size; i++) {
        code.bits = code.bits << 1 | (bits >> i & 1);
    }
    return code;
}

/* The canonical Huffman code with these sizes. */
static void assign_codes(const uint8_t *sizes, int count, Code *codes) {
    unsigned next[DEFLATE_MAX_CODE_SIZE + 2] = {0};
    for (int i = 0; i < count; i++) {
        next[sizes[i] + 1] += sizes[i] > 0;
    }
    for (int size = 1; size <= DEFLATE_MAX_CODE_SIZE; size++) {
        next[size] = (next[size - 1] + next[size]) << 1;
    }
    for (int i = 0; i < count; i++) {
        codes[i] = reversed(next[sizes[i]]++, sizes[i]);
    }
}

static void append(CodeList *list, Code code) {
    if (list->count > 0 && list->codes[list->count - 1].size + code.size <= CODE_MAX_SIZE) {
        list->codes[list->count - 1] = code_join(list->codes[list->count - 1], code);
    } else {
        assert(list->count < CODE_LIST_CAPACITY);
        list->codes[list->count++] = code;
    }
}

static void describe_sizes(const uint8_t *sizes, unsigned count, CodeList *list) {
    for (unsigned i = 0, run; i < count; i += run) {
        unsigned longest = sizes[i] == 0 ? 138 : 6;
        for (run = 1; run < longest && i + run < count && sizes[i + run] == sizes[i];) {
            run++;
        }
        if (run >= 11) {
            append(list, code_join(header_codes[REPEAT_ZERO], (Code){run - 11, 7}));
        } else if (run >= 3 && i > 0 && sizes[i - 1] == sizes[i]) {
            run = run < 6 ? run : 6;
            append(list, code_join(header_codes[REPEAT_LAST], (Code){run - 3, 2}));
        } else {
            run = 1;
            append(list, header_codes[sizes[i]]);
        }
    }
}

static void describe_block(const uint8_t sizes[DEFLATE_SYMBOLS], CodeList *list) {
    append(list, (Code){1, 1}); /* the last block */
    append(list, (Code){2, 2}); /* with codes of its own */
    append(list, (Code){DEFLATE_SYMBOLS - 257, 5});
    append(list, (Code){DEFLATE_DISTANCE_SYMBOLS - 1, 5});
    append(list, (Code){HEADER_SYMBOLS - 4, 4});
    for (int i = 0; i < HEADER_SYMBOLS; i++) {
        append(list, (Code){header_sizes[header_order[i]], 3});
    }
    describe_sizes(sizes, DEFLATE_SYMBOLS, list);
}

static void build_codebook(const Tuning *tuning, Codebook *book) {
    uint8_t sizes[DEFLATE_SYMBOLS];
    for (int i = 0; i < DEFLATE_SYMBOLS; i++) {
        char digit = tuning->sizes[i];
        sizes[i] = (uint8_t)(digit <= '9' ? digit - '0' : digit - 'a' + 10);
    }
    describe_block(sizes, &book->description);

    Code *symbols = book->symbols;
    assign_codes(sizes, DEFLATE_SYMBOLS, symbols);
    for (unsigned length = DEFLATE_MIN_MATCH; length < DEFLATE_MAX_MATCH; length++) {
        Code extra;
        unsigned symbol = codebook_split(length - DEFLATE_MIN_MATCH, 2, &extra);
        book->lengths[length] = code_join(symbols[DEFLATE_END_SYMBOL + 1 + symbol], extra);
    }
    book->lengths[DEFLATE_MAX_MATCH] = symbols[DEFLATE_SYMBOLS - 1];
    for (int slot = 0; slot < CEL_MAX_COLORS; slot++) {
        Code *runs = book->slot_runs[slot];
        for (int count = 1; count <= DEFLATE_MIN_MATCH; count++) {
            runs[count] = code_join(runs[count - 1], symbols[slot]);
        }
    }
}

static void build_distances(const uint8_t *usual_sizes, int above, DistanceCodes *codes) {
    uint8_t sizes[DEFLATE_DISTANCE_SYMBOLS];
    memcpy(sizes, usual_sizes, sizeof sizes);
    sizes[above] = usual_sizes[STAND_IN];
    sizes[STAND_IN] = usual_sizes[above];
    assign_codes(sizes, DEFLATE_DISTANCE_SYMBOLS, codes->symbols);
    describe_sizes(sizes, DEFLATE_DISTANCE_SYMBOLS, &codes->description);
}

static void build_codebooks(void) {
    assign_codes(header_sizes, HEADER_SYMBOLS, header_codes);
    for (int i = 0; i < TUNING_COUNT; i++) {
        build_codebook(&tunings[i], &codebooks[i]);
    }
    for (int above = 0; above < DEFLATE_DISTANCE_SYMBOLS; above++) {
        build_distances(indexed_distance_sizes, above, &indexed_distances[above]);
        build_distances(rgba_distance_sizes, above, &rgba_distances[above]);
    }
}

const Codebook *codebook_find(PngFormat format, int scale) {
    pthread_once(&built, build_codebooks);
    int index = 0;
    while (tunings[index].format != format || tunings[index].max_scale < scale) {
        index++;
        assert(index < TUNING_COUNT);
    }
    return &codebooks[index];
}

const DistanceCodes *codebook_distances(PngFormat format, unsigned above) {
    pthread_once(&built, build_codebooks);
    Code extra;
    unsigned symbol = codebook_split(above - 1, 1, &extra);
    return format == PNG_INDEXED ? &indexed_distances[symbol] : &rgba_distances[symbol];
}
