/* What every built-in style of format 2 promises a game. */
#include <stdlib.h>

#include "core/hat/wardrobe.h"
#include "tests/support/measures.h"
#include "tests/support/suite.h"

static Wardrobe *wardrobe;
static const Style *styles[64];

START_TEST(a_player_sees_which_way_a_small_cap_faces) {
    for (int width = LEAST_GAME_WIDTH; width <= MOST_GAME_WIDTH; width++) {
        for (int tilt = 0; tilt <= GAME_TILT; tilt += GAME_TILT) {
            const Turning turning = measure_turning(styles[_i], width, tilt);
            ck_assert_msg(turning.facing_percent >= LEAST_FACING_PERCENT &&
                              turning.directions >= LEAST_DIRECTIONS,
                          "%s, width %d, tilt %d: %d%% face a way, in %.1f pictures",
                          styles[_i]->name, width, tilt, turning.facing_percent,
                          turning.directions);
        }
    }
}
END_TEST

START_TEST(motifs_do_not_pop_as_the_cap_turns) {
    for (size_t i = 0; i < sizeof POP_CAMERAS / sizeof *POP_CAMERAS; i++) {
        for (size_t j = 0; j < sizeof POP_WIDTHS / sizeof *POP_WIDTHS; j++) {
            const Pop pop = measure_pop(styles[_i], POP_WIDTHS[j], POP_CAMERAS[i]);
            ck_assert_msg(pop.percent <= MOST_POP_PERCENT,
                          "%s %d, width %d, yaw %d, tilt %d, top %d: %.1f%%", styles[_i]->name,
                          pop.number, POP_WIDTHS[j], pop.yaw, POP_CAMERAS[i].tilt,
                          POP_CAMERAS[i].top, pop.percent);
        }
    }
}
END_TEST

START_TEST(small_loot_is_varied) {
    const int patterns = measure_patterns(styles[_i], LOOT_WIDTH, GAME_TILT);
    ck_assert_msg(patterns >= LEAST_PATTERNS, "%s has %d", styles[_i]->name, patterns);
}
END_TEST

Suite *test_suite(void) {
    LoadError error;
    wardrobe = wardrobe_new(&error);
    int count = 0;
    for (size_t i = 0; wardrobe != NULL && i < wardrobe_count(wardrobe); i++) {
        styles[count] = style_edition(wardrobe_at(wardrobe, i), 2);
        count += styles[count]->format == 2;
    }
    if (count == 0) {
        abort();
    }
    Suite *suite = suite_create("editions");
    TCase *tests = add_case(suite, "editions");
    tcase_add_loop_test(tests, a_player_sees_which_way_a_small_cap_faces, 0, count);
    tcase_add_loop_test(tests, motifs_do_not_pop_as_the_cap_turns, 0, count);
    tcase_add_loop_test(tests, small_loot_is_varied, 0, count);
    return suite;
}
