/* What `team` promises of every built-in style. Hue and contrast are measured here by HSV and by
 * luminance, not by the Oklab that chose the colours. */
#include <stdlib.h>
#include <string.h>

#include "core/base/fixed.h"
#include "core/hat/wardrobe.h"
#include "core/style/load.h"
#include "tests/support/drawn.h"
#include "tests/support/styles.h"
#include "tests/support/suite.h"

enum { HUE_TOLERANCE = 30, NO_HUE = -1 };

static const int TEAMS[] = {
    0xa8232f, 0xff0000, 0x68142e, 0xff8800, 0x6b4423, 0xf6c445, 0xffe020, 0xffff00,
    0x808000, 0x9acd32, 0x00ff00, 0x2f9a48, 0x0f5238, 0x00ffff, 0x008080, 0x87ceeb,
    0x2456c8, 0x0000ff, 0x1b2c70, 0x7c30b4, 0xff00ff, 0xff9ec4, 0xffffff, 0xf4f4f4,
    0xc0c0c0, 0x808080, 0x404040, 0x1c1c20, 0x000000,
};

enum { TEAM_COUNT = sizeof TEAMS / sizeof *TEAMS };

static Wardrobe *wardrobe;

static void open_wardrobe(void) {
    LoadError error;
    wardrobe = wardrobe_new(&error);
    ck_assert_msg(wardrobe != NULL, "%s", error.message);
}

static void close_wardrobe(void) {
    wardrobe_free(wardrobe);
}

static Color color_of(int rgb) {
    return (Color){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb};
}

static bool same(Color x, Color y) {
    return memcmp(&x, &y, sizeof x) == 0;
}

static int top_of(Color color) {
    return max_int(color.r, max_int(color.g, color.b));
}

static int span_of(Color color) {
    return top_of(color) - min_int(color.r, min_int(color.g, color.b));
}

/* As for WCAG's contrast ratio, with a gamma of 2. */
static double luminance_of(Color color) {
    return 0.05 +
           (0.2126 * color.r * color.r + 0.7152 * color.g * color.g + 0.0722 * color.b * color.b) /
               (255 * 255);
}

/* In degrees, if the saturation is at least that percentage. */
static int hue_of(Color color, int saturation) {
    const int span = span_of(color);
    if (span < 10 || 100 * span < saturation * top_of(color)) {
        return NO_HUE;
    }
    if (top_of(color) == color.r) {
        return wrap_int(60 * (color.g - color.b) / span, 360);
    }
    return top_of(color) == color.g ? 120 + 60 * (color.b - color.r) / span
                                    : 240 + 60 * (color.r - color.g) / span;
}

static bool is_strong(Color color) {
    return hue_of(color, 30) != NO_HUE && span_of(color) >= 50;
}

static bool is_gold(Color color) {
    return hue_of(color, 30) >= 30 && hue_of(color, 30) <= 55;
}

/* For a team with no hue, that is having none either. */
static bool is_in_hue(Color color, Color team) {
    if (hue_of(team, 20) == NO_HUE) {
        return !is_strong(color);
    }
    const int hue = hue_of(color, 20);
    return hue != NO_HUE && abs(wrap_int(hue - hue_of(team, 20) + 180, 360) - 180) <= HUE_TOLERANCE;
}

static void count_slots(const Style *style, int number, Overrides overrides, Camera camera,
                        int pixels[SLOT_COUNT]) {
    Drawn drawn;
    draw_hat(style, number, overrides, camera, false, &drawn);
    memset(pixels, 0, SLOT_COUNT * sizeof *pixels);
    for (int i = 0; i < SPRITE_SIZE * SPRITE_SIZE; i++) {
        pixels[drawn.sprite.slots[i / SPRITE_SIZE][i % SPRITE_SIZE]]++;
    }
}

/* A team changes no pixel's slot but a thin hem's, so one drawing serves while that stays. */
static void check_hues(const Style *style, int generator, int number, int width, Camera camera) {
    int pixels[SLOT_COUNT] = {0};
    int hem_ink = UNSET;
    for (int i = 0; i < TEAM_COUNT; i++) {
        const Color team = color_of(TEAMS[i]);
        const Overrides overrides = {.width = width, .has_team = true, .team = team};
        Hat hat;
        hat_make(style, number, &overrides, &hat);
        if (hat.hem_ink != hem_ink) {
            hem_ink = hat.hem_ink;
            count_slots(style, number, overrides, camera, pixels);
        }
        Color slots[SLOT_COUNT];
        const int count = sprite_palette(&hat, slots);
        int all = 0;
        int own = 0;
        int foreign = 0;
        /* The outline is the team's colour in deep shade. A level view must do without it. */
        const bool level = camera.tilt == 0 && !camera.top;
        for (int slot = level ? SLOT_CLOTH : SLOT_OUTLINE; slot < count; slot++) {
            const bool in_hue = slot == SLOT_OUTLINE || is_in_hue(slots[slot], team);
            all += pixels[slot];
            own += in_hue ? pixels[slot] : 0;
            foreign +=
                !in_hue && is_strong(slots[slot]) && !is_gold(slots[slot]) ? pixels[slot] : 0;
        }
        if (2 * own < all || foreign > 0) {
            ck_abort_msg("%s %d, generator %d, width %d, tilt %d, top %d, team %06x: of %d pixels, "
                         "%d in its hue and %d in another",
                         style->name, number, generator, width, camera.tilt, camera.top, TEAMS[i],
                         all, own, foreign);
        }
    }
}

START_TEST(half_of_a_hat_is_in_the_hue_and_none_in_another_but_gold) {
    static const Camera CAMERAS[] = {
        {0}, {.yaw = 45, .tilt = 15}, {.yaw = 90, .tilt = 30}, {0}, {.top = true}};
    for (size_t i = 0; i < wardrobe_count(wardrobe); i++) {
        for (int number = 0; number < 34 * 5 * 2; number++) {
            check_hues(style_edition(wardrobe_at(wardrobe, i), _i), _i, number, 10 + number % 34,
                       CAMERAS[number % 5]);
        }
    }
}
END_TEST

static double contrast_ratio(Color x, Color y) {
    const double ratio = luminance_of(x) / luminance_of(y);
    return ratio < 1 ? 1 / ratio : ratio;
}

static void check_contrast(const Hat *hat, int team) {
    for (int i = 0; i < hat->thread_count; i++) {
        bool reads = contrast_ratio(hat->threads[i], hat->cloth) >= 1.35;
        for (int j = 0; j < i; j++) {
            reads = reads && !same(hat->threads[i], hat->threads[j]);
        }
        if (!reads) {
            ck_abort_msg("%s %d, team %06x: thread %d is lost", hat->style->name, hat->number, team,
                         i + 1);
        }
    }
}

START_TEST(threads_stand_out_from_the_cloth_and_differ) {
    for (size_t i = 0; i < wardrobe_count(wardrobe); i++) {
        for (int number = 0; number < 40 * TEAM_COUNT; number++) {
            const int team = TEAMS[number % TEAM_COUNT];
            Hat hat;
            hat_make(style_edition(wardrobe_at(wardrobe, i), _i), number,
                     &(Overrides){.has_team = true, .team = color_of(team)}, &hat);
            check_contrast(&hat, team);
        }
    }
}
END_TEST

START_TEST(a_team_changes_colors_alone_and_alike_at_every_size) {
    const Overrides team = {.has_team = true, .team = {0xa8, 0x23, 0x2f}};
    Overrides small = team;
    small.width = 12;
    for (int number = 0; number < 100; number++) {
        const Style *style = wardrobe_any(wardrobe, number);
        Drawn plain;
        Drawn dressed;
        Hat little;
        draw_hat(style, number, (Overrides){0}, (Camera){0}, false, &plain);
        draw_hat(style, number, team, (Camera){0}, false, &dressed);
        hat_make(style, number, &small, &little);
        ck_assert(same(dressed.hat.cloth, team.team) && same(dressed.hat.hem, little.hem));
        ck_assert_mem_eq(&plain.sprite, &dressed.sprite, sizeof(Sprite));
        ck_assert_mem_eq(dressed.hat.threads, little.threads, little.thread_count * sizeof(Color));
    }
}
END_TEST

START_TEST(cloth_hem_and_thread_win_and_leave_the_rest) {
    const Style *style = wardrobe_find(wardrobe, "boysun");
    Overrides overrides = {.has_team = true, .team = {0x24, 0x56, 0xc8}};
    Hat dressed;
    hat_make(style, 12, &overrides, &dressed);
    overrides.has_cloth = overrides.has_hem = true;
    overrides.cloth = color_of(0x010203);
    overrides.hem = color_of(0x040506);
    overrides.threads[overrides.thread_count++] = color_of(0x070809);
    Hat hat;
    hat_make(style, 12, &overrides, &hat);
    ck_assert(same(hat.cloth, overrides.cloth) && same(hat.hem, overrides.hem));
    ck_assert(same(hat.threads[0], overrides.threads[0]));
    ck_assert_mem_eq(hat.threads + 1, dressed.threads + 1, 3 * sizeof(Color));
}
END_TEST

START_TEST(a_team_has_gold_on_some_hats_and_ivory_on_others) {
    int gold = 0;
    int ivory = 0;
    for (int number = 0; number < 100; number++) {
        Hat hat;
        hat_make(wardrobe_find(wardrobe, "ikat"), number,
                 &(Overrides){.has_team = true, .team = {0xa8, 0x23, 0x2f}}, &hat);
        gold += is_gold(hat.threads[0]);
        ivory += hue_of(hat.threads[0], 20) == NO_HUE;
    }
    ck_assert_int_ge(min_int(gold, ivory), 20);
}
END_TEST

START_TEST(a_thread_that_covers_the_cap_keeps_to_the_hue) {
    static const char TEXT[] =
        "{\"format\": 1, \"shapes\": [{\"height\": 20, \"band\": 6}],"
        "\"schemes\": [{\"cloth\": \"#000\", \"threads\": [\"#fc0\", \"#0f0\"]}],"
        "\"crown\": [{\"type\": \"zigzag\", \"ground\": \"thread1\", \"color\": \"thread2\"}]}";
    LoadError error;
    Style *style = style_load("own", TEXT, strlen(TEXT), NULL, &error);
    ck_assert_msg(style != NULL, "%s", error.message);
    check_hues(style, 1, 0, 43, (Camera){0});
    style_free(style);
}
END_TEST

START_TEST(a_fixed_ink_stays_as_the_style_has_it) {
    static const char TEXT[] = "{\"format\": 2, \"shapes\": [{\"height\": 20, \"band\": 6}],"
                               "\"schemes\": [{\"cloth\": \"#000\", \"threads\": [\"#fff\"]}], "
                               "\"inks\": {\"b\": \"#00ff00\"}}";
    LoadError error;
    Style *style = style_load("own", TEXT, strlen(TEXT), NULL, &error);
    ck_assert_msg(style != NULL, "%s", error.message);
    Hat hat;
    hat_make(style, 0, &(Overrides){.has_team = true, .team = {255, 0, 0}}, &hat);
    Color slots[SLOT_COUNT];
    const int count = sprite_palette(&hat, slots);
    ck_assert(same(slots[count - SHADE_COUNT + SHADE_BASE], color_of(0x00ff00)));
    style_free(style);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("team");
    TCase *team = add_case(suite, "team");
    tcase_add_unchecked_fixture(team, open_wardrobe, close_wardrobe);
    tcase_add_loop_test(team, half_of_a_hat_is_in_the_hue_and_none_in_another_but_gold, 1,
                        LATEST_GENERATOR + 1);
    tcase_add_loop_test(team, threads_stand_out_from_the_cloth_and_differ, 1, LATEST_GENERATOR + 1);
    tcase_add_test(team, a_team_changes_colors_alone_and_alike_at_every_size);
    tcase_add_test(team, cloth_hem_and_thread_win_and_leave_the_rest);
    tcase_add_test(team, a_team_has_gold_on_some_hats_and_ivory_on_others);
    tcase_add_test(team, a_thread_that_covers_the_cap_keeps_to_the_hue);
    tcase_add_test(team, a_fixed_ink_stays_as_the_style_has_it);
    return suite;
}
