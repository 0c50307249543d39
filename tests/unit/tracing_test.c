/* A hat has the same pixels whatever was drawn before it. */
#include <stdio.h>
#include <stdlib.h>

#include "core/paint/tracing.h"
#include "core/style/load.h"
#include "tests/support/ask.h"
#include "tests/support/drawn.h"
#include "tests/support/style_text.h"
#include "tests/support/suite.h"

enum { SMALL_BUDGET = 64 << 10, HATS = 60 };

static void compare(RingCache *tracings, const Style *style, int width, Camera camera) {
    for (int number = 0; number < HATS; number++) {
        Hat hat;
        hat_make(style, number, &(Overrides){.width = width}, &hat);
        Projection *projection = projection_new(&hat.shape, &camera);
        Sprite afresh, traced;
        sprite_draw(&hat, projection, &(SpriteOptions){.outline = true}, &afresh);
        for (int again = 0; again < 2; again++) {
            sprite_draw(&hat, projection, &(SpriteOptions){.outline = true, .tracings = tracings},
                        &traced);
            EXPECT(memcmp(&afresh, &traced, sizeof traced) == 0, "%s %d, width %d, yaw %d",
                   style->name, number, width, camera.yaw);
        }
        free(projection);
    }
}

START_TEST(built_in_styles_share_a_cache_that_overflows) {
    RingCache *tracings = tracing_cache_new(SMALL_BUDGET);
    for (size_t i = 0; i < wardrobe_count(asked.wardrobe); i++) {
        const Style *style = style_edition(wardrobe_at(asked.wardrobe, i), _i);
        compare(tracings, style, 18, (Camera){.yaw = 90, .tilt = 10, .pitch = 12});
        compare(tracings, style, 43, (Camera){.yaw = 45, .tilt = 25});
    }
    ring_cache_free(tracings);
}
END_TEST

/* The second has more inks than a tracing holds. In the third a letter is blank on some hats. */
static const char *const DRAWINGS[] = {"'121', '212'", "'abcdef', 'ghijkl', 'mnopqr'",
                                       "'1z1', 'z2z'", "'1.1', '222'"};

START_TEST(an_edited_style_leaves_no_stitch_behind) {
    RingCache *tracings = tracing_cache_new(SMALL_BUDGET);
    char inks[512] = "";
    for (int letter = 'a'; letter < 'z'; letter++) {
        string_append(inks, sizeof inks, "'%c': 'thread%d',", letter, 1 + letter % 2);
    }
    for (size_t i = 0; i < sizeof DRAWINGS / sizeof *DRAWINGS; i++) {
        char text[2048];
        snprintf(
            text, sizeof text,
            "{'format': 1, 'shapes': [{'height': 22, 'band': 12}],"
            " 'dyes': {'a': '#203060', 'b': '#ffffff', 'c': '#e0b040'}, 'schemes': [{'cloth': "
            "'a', 'threads': ['b', 'c']}],"
            " 'inks': {%s 'z': ['thread1', 'none']}, 'motifs': "
            "{'m': [[%s]]},"
            " 'band': [{'type': 'border', 'motif': 'm', 'share': 1, 'gap': [1, 2]}],"
            " 'crown': [{'type': 'rays', 'count': 8, 'share': 1, 'color': ['thread1', 'none']}]}",
            inks, DRAWINGS[i]);
        Style *style = sound_style_from(text);
        compare(tracings, style, 43, (Camera){0});
        style_free(style);
    }
    ring_cache_free(tracings);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("tracing");
    TCase *all = add_api_case(suite, "tracing");
    tcase_add_loop_test(all, built_in_styles_share_a_cache_that_overflows, 1, LATEST_GENERATOR + 1);
    tcase_add_test(all, an_edited_style_leaves_no_stitch_behind);
    return suite;
}
