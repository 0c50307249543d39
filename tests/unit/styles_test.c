/* What every built-in style promises, whatever its art. */
#include <stdlib.h>
#include <string.h>

#include "core/hat/wardrobe.h"
#include "tests/support/measures.h"
#include "tests/support/styles.h"
#include "tests/support/suite.h"

static const struct {
    const char *name;
    int least_patterns;
} STYLES[] = {{"classic", 990}, {"ikat", 990},    {"mosaic", 990}, {"chust", 100},
              {"iroqi", 100},   {"zardozi", 100}, {"boysun", 100}, {"kalapush", 100},
              {"taqiya", 100},  {"tahya", 100},   {"pamiri", 100}};

enum { STYLE_COUNT = sizeof STYLES / sizeof *STYLES };

static Wardrobe *wardrobe;

static void open_wardrobe(void) {
    LoadError error;
    wardrobe = wardrobe_new(&error);
    ck_assert_msg(wardrobe != NULL, "%s", error.message);
}

static void close_wardrobe(void) {
    wardrobe_free(wardrobe);
}

START_TEST(a_thousand_seeds_give_many_patterns) {
    const int patterns =
        measure_patterns(wardrobe_find(wardrobe, STYLES[_i].name), SHAPE_DEFAULT_WIDTH, 0);
    ck_assert_msg(patterns >= STYLES[_i].least_patterns, "%s has %d", STYLES[_i].name, patterns);
}
END_TEST

static void check_every_size_and_view(const Style *style) {
    for (int number = 0; number < 1500; number++) {
        const int width = number % 3 == 0 ? 10 : SHAPE_MIN_WIDTH + number / 3 % 40;
        const Camera camera = {.yaw = number / 7 % 8 * 45,
                               .tilt = number % 7 < 3 ? number % 7 * 10 + 10 : 0,
                               .top = number % 7 == 3};
        Drawn drawn;
        draw_hat(style, number, (Overrides){.width = width}, camera, false, &drawn);
        const int cloth = drawn_count(&drawn, SLOT_CLOTH, SLOT_HEM);
        const int hem = drawn_count(&drawn, SLOT_HEM, SLOT_THREADS);
        const int thread = drawn_count(&drawn, SLOT_THREADS, SLOT_COUNT);
        ck_assert_msg(drawn_keeps_to_its_cloth(&drawn) && cloth > 0 && thread > 0 &&
                          (hem > 0 || camera.top || shape_follows(&drawn.hat.shape, RULE_THIN_HEM)),
                      "%s of format %d, number %d, width %d, yaw %d, tilt %d, top %d: %d cloth, %d "
                      "hem, %d thread",
                      style->name, style->format, number, width, camera.yaw, camera.tilt,
                      camera.top, cloth, hem, thread);
    }
}

START_TEST(every_size_and_view_shows_cloth_hem_and_thread) {
    for (size_t i = 0; i < wardrobe_count(wardrobe); i++) {
        check_every_size_and_view(style_edition(wardrobe_at(wardrobe, i), _i));
    }
}
END_TEST

START_TEST(any_has_even_odds_that_added_styles_do_not_change) {
    static const char OWN[] = "{\"format\": 1, \"shapes\": [{\"height\": 20, \"band\": 6}],"
                              "\"schemes\": [{\"cloth\": \"#000\", \"threads\": [\"#fff\"]}]}";
    LoadError error;
    ck_assert(wardrobe_add(wardrobe, "aaa", OWN, strlen(OWN), &error));
    int picked = 0;
    for (int32_t number = 0; number < 1000 * STYLE_COUNT; number++) {
        picked += strcmp(wardrobe_any(wardrobe, number)->name, STYLES[_i].name) == 0;
    }
    ck_assert_int_lt(abs(picked - 1000), 100);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("styles");
    TCase *tests = add_case(suite, "styles");
    tcase_add_checked_fixture(tests, open_wardrobe, close_wardrobe);
    tcase_add_loop_test(tests, a_thousand_seeds_give_many_patterns, 0, STYLE_COUNT);
    tcase_add_loop_test(tests, every_size_and_view_shows_cloth_hem_and_thread, 1,
                        LATEST_GENERATOR + 1);
    tcase_add_loop_test(tests, any_has_even_odds_that_added_styles_do_not_change, 0, STYLE_COUNT);
    return suite;
}
