/* Fails each allocation of a request in turn. */
#include <string.h>

#include "tests/support/api_answer.h"
#include "tests/support/ask.h"
#include "tests/support/heap.h"
#include "tests/support/suite.h"

static const char *const targets[] = {
    "/hat/42.png?view=side&scale=4",
    "/hat/42.png?map=normal&scale=32",
    "/hat/42.json?canvas=256",
    "/hats.json?seeds=1..6&style=any",
    "/atlas.png?seeds=1..3&views=front,top&style=any&scale=3",
    "/atlas.json?seeds=1..400&height=9&curve=2&corners=2", /* its key outgrows the stack too */
    "/hat/42.svg?shadow=1",
    "/hat/42.gif?frames=4&scale=4",
    "/sheet/42.png?rig=lpc&palette=000,fff",
    "/sheet/42.json?rig=lpc",
    "/atlas.json?seeds=1&seeds=2&names[]=a&names[]=b&views=3",
    "/styles.json",
    "/openapi.json",
    "/",
    "/healthz",
    "/hat/42.png?scale=0",
};

/* Asks a service with empty caches. False once the request has fewer than `nth` allocations. */
static bool try_failure(const char *target, const Answer *right, int nth, bool stays_full) {
    long live = heap.live;
    Cache *cache = cache_new(1 << 20);
    Api *api = api_new(asked.catalog, cache, (Host){0});

    heap_fail_at(nth, stays_full);
    Answer answer = api_answer(api, target, strlen(target));
    bool has_failed = heap_stop_failing();
    if (answer.status == 503) {
        EXPECT(has_failed && !answer.deterministic && strcmp(answer.cache_control, "no-store") == 0,
               "%s, allocation %d: a 503 that could be kept", target, nth);
        EXPECT(answer.body == NULL || memmem(answer.body->bytes, answer.body->size, "503", 3),
               "%s, allocation %d: a 503 with another body", target, nth);
    } else {
        /* Failing to keep an answer is no reason to withhold it. */
        EXPECT(answer.status == right->status && same_bytes(answer.body, right->body),
               "%s, allocation %d: a wrong answer", target, nth);
    }
    Answer next = api_answer(api, target, strlen(target));
    EXPECT(next.status == right->status && same_bytes(next.body, right->body),
           "%s, allocation %d: the next answer is wrong", target, nth);

    blob_release(answer.body);
    blob_release(next.body);
    api_free(api);
    cache_free(cache);
    EXPECT(heap.live == live, "%s, allocation %d: a leak", target, nth);
    return has_failed;
}

START_TEST(a_failed_allocation_costs_at_most_one_answer) {
    Answer right = ask("%s", targets[_i]);
    for (int stays_full = 0; stays_full <= 1; stays_full++) {
        int nth = 1;
        while (try_failure(targets[_i], &right, nth, stays_full)) {
            nth++;
        }
        ck_assert_int_gt(nth, 1);
    }
    blob_release(right.body);
}
END_TEST

START_TEST(a_failed_start_leaks_nothing) {
    long live = heap.live;
    int nth = 0;
    for (Api *api = NULL; api == NULL;) {
        heap_fail_at(++nth, false);
        api = api_new(asked.catalog, asked.cache, (Host){0});
        EXPECT(heap_stop_failing() == (api == NULL), "allocation %d: its failure went unnoticed",
               nth);
        api_free(api);
        EXPECT(heap.live == live, "allocation %d: a leak", nth);
    }
    ck_assert_int_gt(nth, 1);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("api_memory");
    TCase *all = add_api_case(suite, "api_memory");
    tcase_add_loop_test(all, a_failed_allocation_costs_at_most_one_answer, 0, COUNT_OF(targets));
    tcase_add_test(all, a_failed_start_leaks_nothing);
    return suite;
}
