/* One worker's responses for the cached answers that it sent last. Putting a response's headers
 * together is half of the work, outside the kernel, of sending a cached hat. */
#pragma once

#include <microhttpd.h>

#include "service/api/api.h"

enum { FAVOURITE_COUNT = 128 };

typedef struct {
    Answer answer; /* its body is held by the response */
    struct MHD_Response *response;
} Favourite;

/* Starts as all zeros. */
typedef struct {
    Favourite slots[FAVOURITE_COUNT];
} Favourites;

/* A response for `answer`, lent until the next call. NULL if the answer is not a small one from
 * the cache, or if memory runs out. */
struct MHD_Response *favourites_lend(Favourites *favourites, const Answer *answer);

void favourites_clear(Favourites *favourites);
