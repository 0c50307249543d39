#include "service/http/favourites.h"

#include <string.h>

#include "service/http/response.h"

enum { LARGEST_FAVOURITE = 4096 };

/* Two numbers or two styles may draw the same bytes, and still differ in their headers. */
static bool is_same(const Answer *a, const Answer *b) {
    return a->hat_number == b->hat_number && a->cache_control == b->cache_control &&
           a->route == b->route && a->body->size == b->body->size &&
           memcmp(a->body->bytes, b->body->bytes, a->body->size) == 0;
}

static void forget(Favourite *favourite) {
    if (favourite->response) {
        MHD_destroy_response(favourite->response);
        favourite->response = NULL;
    }
}

struct MHD_Response *favourites_lend(Favourites *favourites, const Answer *answer) {
    if (!answer->cache_hit || answer->body->size > LARGEST_FAVOURITE) {
        return NULL;
    }
    Favourite *favourite = &favourites->slots[answer->body->digest % FAVOURITE_COUNT];
    if (!favourite->response || !is_same(&favourite->answer, answer)) {
        forget(favourite);
        *favourite = (Favourite){*answer, response_new(answer, false)};
    }
    return favourite->response;
}

void favourites_clear(Favourites *favourites) {
    for (int i = 0; i < FAVOURITE_COUNT; i++) {
        forget(&favourites->slots[i]);
    }
}
