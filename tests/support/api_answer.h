/* The steps of an answer, all on the caller's thread. */
#pragma once

#include "service/http/api.h"

/* Answers a GET of `target`. */
static inline Answer api_answer(Api *api, const char *target, size_t length) {
    PendingAnswer pending;
    if (api_look_up(api, (Text){target, length}, &pending)) {
        return pending.answer;
    }
    pending_run(&pending, api->renderer, &api->problem);
    if (!pending.answer.body) {
        refuse_for_memory(&api->problem);
    }
    return pending_finish(&pending);
}
