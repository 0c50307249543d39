#include "service/http/response_cache.h"

#include <string.h>

enum { LARGEST_BODY = 4096 };

/* Two numbers or two styles may draw the same bytes, and still differ in their headers. */
static bool is_same(const Answer *a, const Answer *b) {
    return a->hat_number == b->hat_number && a->cache_control == b->cache_control &&
           a->route == b->route && a->body->size == b->body->size &&
           memcmp(a->body->bytes, b->body->bytes, a->body->size) == 0;
}

static void forget(CachedResponse *cached) {
    if (cached->response) {
        mhd.destroy_response(cached->response);
        blob_release(cached->answer.body);
        cached->response = NULL;
    }
}

struct MHD_Response *response_cache_lend(ResponseCache *responses, const Answer *answer,
                                         Delivery delivery) {
    if (!answer->cache_hit || answer->body->size > LARGEST_BODY) {
        return NULL;
    }
    CachedResponse *cached =
        &responses->slots[(answer->body->digest + delivery) % CACHED_RESPONSES];
    if (!cached->response || cached->delivery != delivery || !is_same(&cached->answer, answer)) {
        forget(cached);
        *cached = (CachedResponse){*answer, delivery, response_new(answer, delivery, false)};
        if (cached->response) {
            blob_hold(answer->body);
        }
    }
    return cached->response;
}

void response_cache_clear(ResponseCache *responses) {
    for (int i = 0; i < CACHED_RESPONSES; i++) {
        forget(&responses->slots[i]);
    }
}
