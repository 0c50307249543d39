/* A zlib stream of one block, whose literals and matches the caller chooses. */
#pragma once

#include <assert.h>
#include <string.h>

#include "service/image/codebook.h"

/* Small, so that a hot loop can work on a copy in registers. */
typedef struct {
    unsigned char *next;
    Code unfinished; /* less than a byte, after a put */
} BitCursor;

/* Adler-32 before its modulus. Both sums stay far below 2^64 for the largest image. */
typedef struct {
    uint64_t plain;    /* of the bytes */
    uint64_t weighted; /* of each byte times its offset */
} ByteSums;

static inline ByteSums byte_sums_add(ByteSums a, ByteSums b) {
    return (ByteSums){a.plain + b.plain, a.weighted + b.weighted};
}

typedef void DeflateSink(void *context, const unsigned char *bytes, size_t size);

enum { DEFLATE_PIECE_SIZE = 16384, DEFLATE_RESERVE = 1024 };

typedef struct {
    BitCursor cursor;
    const Codebook *book;
    const DistanceCodes *distances;
    DeflateSink *sink;
    void *context;
    unsigned char buffer[DEFLATE_PIECE_SIZE + DEFLATE_RESERVE + sizeof(uint64_t)];
} Deflate;

/* `sink` gets the stream in pieces of about DEFLATE_PIECE_SIZE. */
void deflate_begin(Deflate *stream, const Codebook *book, const DistanceCodes *distances,
                   DeflateSink *sink, void *context);

/* Hands what is written so far to the sink. */
void deflate_drain(Deflate *stream);

/* Makes room at the cursor for DEFLATE_RESERVE bytes. */
static inline void deflate_reserve(Deflate *stream) {
    if (stream->cursor.next > stream->buffer + DEFLATE_PIECE_SIZE) {
        deflate_drain(stream);
    }
}

/* Holds bits back for the next deflate_put(), toward whose limit they count. */
static inline void deflate_add(BitCursor *cursor, Code code) {
    cursor->unfinished = code_join(cursor->unfinished, code);
}

/* Writes at most CODE_MAX_SIZE bits into room that was reserved. */
static inline void deflate_put(BitCursor *cursor, Code code) {
    Code all = code_join(cursor->unfinished, code);
    assert(all.size < 64);
    uint64_t word =
        __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? all.bits : __builtin_bswap64(all.bits);
    memcpy(cursor->next, &word, sizeof word);
    cursor->next += all.size / 8;
    cursor->unfinished = (Code){all.bits >> (all.size & ~7U), all.size % 8};
}

/* These four make their own room. */
void deflate_literal(Deflate *stream, uint8_t byte);
/* `length` is DEFLATE_MIN_MATCH or more, with no upper limit. */
void deflate_match(Deflate *stream, size_t length, Code distance);
/* `count` is above DEFLATE_MIN_MATCH. */
void deflate_zeros(Deflate *stream, size_t count);
/* `count` times over: the byte `first`, then that many `zeros`, more than DEFLATE_MIN_MATCH. */
void deflate_zero_lines(Deflate *stream, uint8_t first, size_t zeros, size_t count);

/* `size` and `sums` are of all the bytes that the stream stands for. */
void deflate_end(Deflate *stream, uint64_t size, ByteSums sums);
