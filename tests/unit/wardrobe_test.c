/* A lazy wardrobe, and loading styles when memory runs out. wardrobe.mk has the linker send the
 * program's allocations here, jansson's among them. */
#include <errno.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "core/include/tubeteika.h"
#include "core/request/request.h"
#include "core/style/load.h"
#include "tests/support/suite.h"

static int countdown; /* the allocation that brings it to 0 fails */

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names */
void *__real_malloc(size_t size);

void *__wrap_malloc(size_t size) {
    if (--countdown == 0) {
        return NULL;
    }
    errno = ENOMEM; /* as glibc leaves it when one way to get memory has failed, and another not */
    return __real_malloc(size);
}
/* NOLINTEND(bugprone-reserved-identifier) */

static const char *loaded_after(Catalog *catalog, const char *target) {
    static char names[256];
    Request request;
    Problem problem;
    request_read(text_of(target), catalog, NULL, &request, &problem);
    request_close(&request);
    names[0] = '\0';
    for (size_t i = 0; i < WARDROBE_ANY_COUNT; i++) {
        const Style *style = wardrobe_at(catalog->wardrobe, i);
        if (style != NULL) {
            string_append(names, sizeof names, "%s@%d ", style->name,
                          style_edition(style, 2) != style ? 2 : 1);
        }
    }
    return names;
}

START_TEST(a_request_loads_only_what_it_needs) {
    Catalog *catalog = catalog_new_lazy(&(LoadError){0});
    ck_assert_str_eq(loaded_after(catalog, "/hat/1.png?style=chast"), "");
    ck_assert_str_eq(loaded_after(catalog, "/hat/1.png?style=chust"), "chust@1 ");
    ck_assert_str_eq(loaded_after(catalog, "/hat/1.png?style=chust&generator=2"), "chust@2 ");
    ck_assert_str_eq(loaded_after(catalog, "/hat/1.png?style=undefined"), "classic@1 chust@2 ");
    catalog_free(catalog);
}
END_TEST

static const char *const TARGETS[] = {"/hat/1.svg?style=chust&generator=2",
                                      "/hats.json?seeds=1,2,3&styles=ikat,any,null",
                                      "/search.json?style=boysun&traits=motif:star",
                                      "/styles.json",
                                      "/sheet/1.json?rig=lpc",
                                      "/rigs.json"};

START_TEST(a_failed_load_is_reported_and_can_be_tried_again) {
    Tubeteika *sound = tubeteika_new();
    const char *right = tubeteika_text(sound, TARGETS[_i]);
    ck_assert_msg(right && !strstr(right, "[]"), "%s", tubeteika_error(sound));
    bool has_failed = true;
    for (int nth = 1; has_failed; nth += 1 + nth / 16) {
        Tubeteika *context = tubeteika_new();
        countdown = nth;
        const char *text = tubeteika_text(context, TARGETS[_i]);
        has_failed = countdown <= 0;
        countdown = 0;
        ck_assert_msg(text || strstr(tubeteika_error(context), "Memory"), "%s",
                      tubeteika_error(context));
        text = text ? text : tubeteika_text(context, TARGETS[_i]);
        ck_assert_msg(text && strcmp(text, right) == 0, "allocation %d", nth);
        tubeteika_free(context);
    }
    tubeteika_free(sound);
}
END_TEST

START_TEST(a_failure_in_jansson_is_told_as_want_of_memory) {
    static const char TEXT[] =
        "{\"format\": \"2\", \"title\": \"Short\","
        "\"shapes\": [{\"height\": \"20\", \"band\": 7, \"curve\": 2.5}], \"traits\": [\"bar\"],"
        "\"schemes\": [{\"cloth\": \"red\", \"threads\": [\"white\"]}],"
        "\"band\": [{\"type\": \"stripe\", \"rows\": [1, 2], \"trait\": \"bar\"}]}";
    Style *style = NULL;
    for (int nth = 1; style == NULL; nth++) {
        LoadError error;
        countdown = nth;
        style = style_load("test", TEXT, sizeof TEXT - 1, NULL, &error);
        const bool has_failed = countdown <= 0;
        countdown = 0;
        ck_assert_msg(has_failed == (style == NULL), "allocation %d went unnoticed", nth);
        ck_assert_msg(style || strcmp(error.message, "out of memory") == 0, "allocation %d: %s",
                      nth, error.message);
    }
    style_free(style);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("wardrobe");
    TCase *tests = add_case(suite, "wardrobe");
    tcase_add_test(tests, a_request_loads_only_what_it_needs);
    tcase_add_loop_test(tests, a_failed_load_is_reported_and_can_be_tried_again, 0,
                        sizeof TARGETS / sizeof *TARGETS);
    tcase_add_test(tests, a_failure_in_jansson_is_told_as_want_of_memory);
    return suite;
}
