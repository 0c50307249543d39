/* Digests of what an answer means, not of how it is encoded: 64-bit FNV-1a, a value at a time. */
#pragma once

#include <jansson.h>
#include <stdint.h>

typedef uint64_t Digest;

#define DIGEST_EMPTY UINT64_C(14695981039346656037)

static inline void digest_add(Digest *digest, uint32_t value) {
    *digest = (*digest ^ value) * UINT64_C(1099511628211);
}

static inline void digest_text(Digest *digest, const char *text) {
    for (; *text != '\0'; text++) {
        digest_add(digest, (unsigned char)*text);
    }
}

/* Asks for `target`, and fails the test unless the answer is a 200. An image counts by its size and
 * pixels, a GIF by its delay too, and JSON by those members that the set `members` of members.json
 * names. */
Digest digest_answer(const char *target, const char *members);

/* The same for JSON from elsewhere, which it frees. */
Digest digest_json(json_t *json, const char *members);
