#include "service/image/deflate.h"

#include "core/base/lanes.h"

enum {
    ZLIB_HEADER = 0x0178, /* deflate, with the full window */
    ADLER_MODULUS = 65521,
};

void deflate_drain(Deflate *stream) {
    stream->sink(stream->context, stream->buffer, (size_t)(stream->cursor.next - stream->buffer));
    stream->cursor.next = stream->buffer;
}

static inline void put(Deflate *stream, Code code) {
    deflate_reserve(stream);
    deflate_put(&stream->cursor, code);
}

static void put_list(Deflate *stream, const CodeList *list) {
    for (int i = 0; i < list->count; i++) {
        put(stream, list->codes[i]);
    }
}

static void put_repeated(Deflate *stream, Code code, size_t count) {
    for (; count > 3 && code.size <= CODE_MAX_SIZE / 2; count /= 2) {
        if (count % 2) {
            put(stream, code);
        }
        code = code_join(code, code);
    }
    while (count > 0) {
        deflate_reserve(stream);
        BitCursor cursor = stream->cursor;
        for (int i = 0; i < DEFLATE_RESERVE * 8 / CODE_MAX_SIZE && count > 0; i++, count--) {
            deflate_put(&cursor, code);
        }
        stream->cursor = cursor;
    }
}

void deflate_begin(Deflate *stream, const Codebook *book, const DistanceCodes *distances,
                   DeflateSink *sink, void *context) {
    stream->cursor = (BitCursor){.next = stream->buffer};
    stream->book = book;
    stream->distances = distances;
    stream->sink = sink;
    stream->context = context;
    put(stream, (Code){ZLIB_HEADER, 16});
    put_list(stream, &book->description);
    put_list(stream, &distances->description);
}

void deflate_literal(Deflate *stream, uint8_t byte) {
    put(stream, stream->book->symbols[byte]);
}

/* A match of any length: `count` of the longest, a `spare` that is most often empty, and the rest.
 */
typedef struct {
    Code longest, spare, rest;
    size_t count;
} Match;

static inline Match split_match(const Codebook *book, size_t length, Code distance) {
    const Code *lengths = book->lengths;
    Match match = {.longest = code_join(lengths[DEFLATE_MAX_MATCH], distance),
                   .count = (length - DEFLATE_MIN_MATCH) / DEFLATE_MAX_MATCH};
    length -= match.count * DEFLATE_MAX_MATCH;
    if (length > DEFLATE_MAX_MATCH) { /* a full match would leave too little for another */
        match.spare = code_join(lengths[DEFLATE_MIN_MATCH], distance);
        length -= DEFLATE_MIN_MATCH;
    }
    match.rest = code_join(lengths[length], distance);
    return match;
}

static inline void put_match(Deflate *stream, Match match) {
    put_repeated(stream, match.longest, match.count);
    if (match.spare.size > 0) {
        put(stream, match.spare);
    }
    put(stream, match.rest);
}

HOT_LOOP static void put_long_match(Deflate *stream, size_t length, Code distance) {
    put_match(stream, split_match(stream->book, length, distance));
}

/* Most are a few lines long, and go straight into one reserve. */
HOT_LOOP void deflate_match(Deflate *stream, size_t length, Code distance) {
    enum { FEW = 8 };
    _Static_assert((FEW + 2) * CODE_MAX_SIZE / 8 <= DEFLATE_RESERVE, "they fit one reserve");
    assert(length >= DEFLATE_MIN_MATCH);
    if (length > FEW * DEFLATE_MAX_MATCH) {
        put_long_match(stream, length, distance);
        return;
    }
    deflate_reserve(stream);
    const Code *lengths = stream->book->lengths;
    BitCursor cursor = stream->cursor;
    const Code longest = code_join(lengths[DEFLATE_MAX_MATCH], distance);
    for (; length >= DEFLATE_MAX_MATCH + DEFLATE_MIN_MATCH; length -= DEFLATE_MAX_MATCH) {
        deflate_put(&cursor, longest);
    }
    if (length > DEFLATE_MAX_MATCH) {
        deflate_put(&cursor, code_join(lengths[DEFLATE_MIN_MATCH], distance));
        length -= DEFLATE_MIN_MATCH;
    }
    deflate_put(&cursor, code_join(lengths[length], distance));
    stream->cursor = cursor;
}

void deflate_zeros(Deflate *stream, size_t count) {
    deflate_literal(stream, 0);
    deflate_match(stream, count - 1, codebook_distance(stream->distances, 1));
}

/* A whole line often fits one code, which is then repeated. */
HOT_LOOP void deflate_zero_lines(Deflate *stream, uint8_t first, size_t zeros, size_t count) {
    const Match match =
        split_match(stream->book, zeros - 1, codebook_distance(stream->distances, 1));
    const Code start = code_join(stream->book->symbols[first], stream->book->symbols[0]);
    if (start.size + match.count * match.longest.size + match.spare.size + match.rest.size >
        CODE_MAX_SIZE) {
        for (size_t i = 0; i < count; i++) {
            put(stream, start);
            put_match(stream, match);
        }
        return;
    }
    Code line = start;
    for (size_t i = 0; i < match.count; i++) {
        line = code_join(line, match.longest);
    }
    put_repeated(stream, code_join(line, code_join(match.spare, match.rest)), count);
}

void deflate_end(Deflate *stream, uint64_t size, ByteSums sums) {
    uint64_t low = (1 + sums.plain) % ADLER_MODULUS;
    uint64_t high = (size + size * sums.plain - sums.weighted) % ADLER_MODULUS;
    put(stream, stream->book->symbols[DEFLATE_END_SYMBOL]);
    put(stream, (Code){0, (8 - stream->cursor.unfinished.size) % 8});
    put(stream, (Code){__builtin_bswap32((uint32_t)(high << 16 | low)), 32});
    deflate_drain(stream);
}
