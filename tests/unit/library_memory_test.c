/* Fails each allocation of the library in turn, jansson's included. */
#include <stdlib.h>

#include "core/include/tubeteika.h"
#include "tests/support/ask.h"
#include "tests/support/heap.h"
#include "tests/support/suite.h"

static const char style[] =
    "{\"format\": 1, \"title\": \"A title that is longer than a short string\", \"shapes\": "
    "[{\"height\": 20, \"band\": 8, \"curve\": 2.5}],"
    "\"schemes\": [{\"cloth\": \"#123\", \"threads\": [\"#fff\"]}], \"motifs\": {\"dot\": "
    "[[\"##\"]]}, \"band\": [{\"type\": \"border\", \"motif\": \"dot\"}]}";
static const char rig[] = "{\"format\": 1, \"frame\": {\"w\": 20, \"h\": 20}, \"columns\": 2, "
                          "\"defaults\": {\"width\": 12},"
                          "\"frames\": [{\"x\": 9, \"y\": 12}, {\"x\": 9, \"y\": 13}]}";

static bool add_style(Tubeteika *context) {
    return tubeteika_add_style(context, "ours", style, strlen(style)) == 0;
}

static bool add_rig(Tubeteika *context) {
    return tubeteika_add_rig(context, "ours", rig, strlen(rig)) == 0;
}

static bool draw(Tubeteika *context) {
    return tubeteika_image(context, "/sheet/1.png?rig=ours&style=ours&palette=000,fff") != NULL;
}

static bool describe(Tubeteika *context) {
    return tubeteika_text(context, "/hats.json?seeds=1&seeds=2..5&style=ours") != NULL &&
           tubeteika_text(context, "/hat/1.svg?style=ours") != NULL;
}

/* Its frames are trimmed, so that the sheet is packed again and the descriptor rewritten. */
static bool dress(Tubeteika *context) {
    static const uint8_t pixels[8 * 8 * 4];
    static const char frames[] =
        "{\"frames\": [{\"frame\": {\"x\": 0, \"y\": 0, \"w\": 8, \"h\": 8}, \"pivot\": {\"y\": 1},"
        "\"spriteSourceSize\": {\"x\": 2, \"y\": 2}}]}";
    return tubeteika_dress(context, "/dress/1.png?rig=packed&style=ours&headroom=2",
                           &(TubeteikaImage){8, 8, pixels}, frames) != NULL;
}

static bool add_packed_rig(Tubeteika *context) {
    static const char packed[] =
        "{\"format\": 2, \"size\": {\"w\": 8, \"h\": 8}, \"heads\": {\"a\": {\"width\": 8}}, "
        "\"frames\": [{"
        "\"rect\": {\"x\": 0, \"y\": 0, \"w\": 8, \"h\": 8}, \"head\": \"a\", \"x\": 5, \"y\": 5,"
        "\"trim\": {\"x\": 2, \"y\": 2, \"w\": 10, \"h\": 10}, \"hair\": {\"x\": 0, \"y\": 0, "
        "\"rows\": [\"#\"]}}]}";
    return tubeteika_add_rig(context, "packed", packed, strlen(packed)) == 0;
}

static bool (*const steps[])(Tubeteika *) = {add_style, add_rig,        draw,
                                             describe,  add_packed_rig, dress};

/* False once the steps have fewer than `nth` allocations. */
static bool try_failure(int nth, const char *right) {
    const long live = heap.live;
    Tubeteika *context = tubeteika_new();
    /* This loads the built-in rigs, whose thousands of allocations the next test samples. */
    EXPECT(tubeteika_add_rig(context, "first", rig, strlen(rig)) == 0, "%s",
           tubeteika_error(context));
    heap_fail_at(nth, false);
    for (int i = 0; i < COUNT_OF(steps); i++) {
        if (!steps[i](context)) {
            EXPECT(heap.has_failed && strcasestr(tubeteika_error(context), "memory"),
                   "allocation %d: %s", nth, tubeteika_error(context));
            EXPECT(steps[i](context), "allocation %d: step %d fails again: %s", nth, i,
                   tubeteika_error(context));
        }
    }
    const bool has_failed = heap_stop_failing();
    EXPECT(strcmp(tubeteika_text(context, "/hat/1.svg?style=ours"), right) == 0,
           "allocation %d: another hat", nth);
    tubeteika_free(context);
    EXPECT(heap.live == live, "allocation %d: %ld blocks leak", nth, heap.live - live);
    return has_failed;
}

START_TEST(a_failed_allocation_is_reported_and_changes_nothing) {
    Tubeteika *sound = tubeteika_new();
    ck_assert(add_style(sound));
    const char *right = tubeteika_text(sound, "/hat/1.svg?style=ours");
    int nth = 1;
    while (try_failure(nth, right)) {
        nth++;
    }
    ck_assert_int_gt(nth, 50);
    tubeteika_free(sound);
}
END_TEST

START_TEST(a_failed_start_leaks_nothing) {
    const long live = heap.live;
    int nth = 1;
    /* The built-in files take thousands, of which the later are like the first. */
    for (bool has_failed = true; has_failed; nth += 1 + nth / 8) {
        heap_fail_at(nth, nth % 2);
        Tubeteika *context = tubeteika_new();
        const bool is_drawn =
            tubeteika_image(context, "/sheet/1.png?rig=lpc&style=chust&generator=2") != NULL;
        has_failed = heap_stop_failing();
        EXPECT(is_drawn ? !has_failed : strcasestr(tubeteika_error(context), "memory") != NULL,
               "allocation %d: %s", nth, tubeteika_error(context));
        tubeteika_free(context);
        EXPECT(heap.live == live, "allocation %d: %ld blocks leak", nth, heap.live - live);
    }
    ck_assert_int_gt(nth, 50);
}
END_TEST

START_TEST(memory_does_not_grow_with_use) {
    Tubeteika *context = tubeteika_new();
    long live = 0;
    for (int i = 0; i < 3000; i++) {
        char target[96] = "";
        string_append(target, sizeof target, "/hat/%d.png?style=any&generator=%d&width=%d&yaw=%d",
                      i, 1 + i % 2, 8 + i % 40, i);
        EXPECT(tubeteika_image(context, target), "%s", tubeteika_error(context));
        if (i == 300) { /* every style has been met */
            live = heap.live;
            heap.largest = 0;
        }
    }
    ck_assert_int_eq(heap.live, live);
    ck_assert_uint_lt(heap.largest, 32 << 10);
    tubeteika_free(context);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("library_memory");
    TCase *all = add_case(suite, "library_memory");
    tcase_add_test(all, a_failed_allocation_is_reported_and_changes_nothing);
    tcase_add_test(all, a_failed_start_leaks_nothing);
    tcase_add_test(all, memory_does_not_grow_with_use);
    return suite;
}
