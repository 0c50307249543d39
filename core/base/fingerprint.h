/* 128 bits that stand for some values in a cache. They are never stored or shown, and may differ
 * between builds. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* Starts as zeros. */
typedef struct {
    uint64_t halves[2];
} Fingerprint;

static inline uint64_t fingerprint_stir(uint64_t half, uint64_t multiplier) {
    half *= multiplier;
    return half ^ half >> 32;
}

/* The second half takes in the first, so that no difference cancels out in both. */
static inline Fingerprint fingerprint_add(Fingerprint fingerprint, uint64_t word) {
    const uint64_t first = fingerprint_stir(fingerprint.halves[0] + word + 1, 0x9e3779b97f4a7c15);
    return (Fingerprint){
        {first, fingerprint_stir(fingerprint.halves[1] + first, 0xd6e8feb86659fd93)}};
}

/* A struct's padding counts too. */
static inline Fingerprint fingerprint_add_bytes(Fingerprint fingerprint, const void *bytes,
                                                size_t size) {
    uint64_t word;
    size_t at = 0;
    for (; at + sizeof word <= size; at += sizeof word) {
        memcpy(&word, (const char *)bytes + at, sizeof word);
        fingerprint = fingerprint_add(fingerprint, word);
    }
    for (word = size; at < size; at++) {
        /* The analyzer does not see that an int sets its bytes. */
        /* NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult) */
        word = word << 8 | ((const uint8_t *)bytes)[at];
    }
    return fingerprint_add(fingerprint, word);
}

static inline bool fingerprint_equals(Fingerprint a, Fingerprint b) {
    return a.halves[0] == b.halves[0] && a.halves[1] == b.halves[1];
}
