#include "service/image/deflate.h"

enum {
    ZLIB_HEADER = 0x0178, /* deflate, with the full window */
    ADLER_MODULUS = 65521,
};

static void drain(Deflate *stream) {
    stream->sink(stream->context, stream->buffer, (size_t)(stream->cursor.next - stream->buffer));
    stream->cursor.next = stream->buffer;
}

void deflate_reserve(Deflate *stream) {
    if (stream->cursor.next > stream->buffer + DEFLATE_PIECE_SIZE) {
        drain(stream);
    }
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
    for (; count > 0; count--) {
        put(stream, code);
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

void deflate_match(Deflate *stream, size_t length, Code distance) {
    const Code *lengths = stream->book->lengths;
    if (length > DEFLATE_MAX_MATCH) {
        size_t full = (length - DEFLATE_MIN_MATCH) / DEFLATE_MAX_MATCH;
        put_repeated(stream, code_join(lengths[DEFLATE_MAX_MATCH], distance), full);
        length -= full * DEFLATE_MAX_MATCH;
    }
    if (length > DEFLATE_MAX_MATCH) { /* a full match would leave too little for another */
        put(stream, code_join(lengths[DEFLATE_MIN_MATCH], distance));
        length -= DEFLATE_MIN_MATCH;
    }
    put(stream, code_join(lengths[length], distance));
}

void deflate_zeros(Deflate *stream, size_t count) {
    deflate_literal(stream, 0);
    deflate_match(stream, count - 1, codebook_distance(stream->distances, 1));
}

void deflate_end(Deflate *stream, uint64_t size, ByteSums sums) {
    uint64_t low = (1 + sums.plain) % ADLER_MODULUS;
    uint64_t high = (size + size * sums.plain - sums.weighted) % ADLER_MODULUS;
    put(stream, stream->book->symbols[DEFLATE_END_SYMBOL]);
    put(stream, (Code){0, (8 - stream->cursor.unfinished.size) % 8});
    put(stream, (Code){__builtin_bswap32((uint32_t)(high << 16 | low)), 32});
    drain(stream);
}
