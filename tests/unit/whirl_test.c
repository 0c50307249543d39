/* No small cap shows a hooked wheel from the top. The sweep takes in every built-in style and
 * generator by itself, and judges the served pixels by a measure of its own. */
#include <stdlib.h>
#include <string.h>

#include "core/scene/whirl.h"
#include "tests/support/ask.h"
#include "tests/support/drawn.h"
#include "tests/support/style_text.h"
#include "tests/support/styles.h"
#include "tests/support/suite.h"

enum { SIDE = SPRITE_SIZE, YAWS_FOR_A_WIDTH = 18, HOOKED_PERCENT = 30 };

/* One colour's pixels that hang together, and the cap's axis in half pixels. */
typedef struct {
    const uint32_t *pixels;
    int axis, area;
    bool has[SIDE][SIDE];
} Figure;

static void spread(Figure *figure, int start) {
    int found[SIDE * SIDE] = {start};
    figure->has[start / SIDE][start % SIDE] = true;
    figure->area = 1;
    for (int done = 0; done < figure->area; done++) {
        for (int i = 0; i < 9; i++) {
            const int next = found[done] + (i / 3 - 1) * SIDE + i % 3 - 1;
            if (figure->pixels[next] == figure->pixels[start] &&
                !figure->has[next / SIDE][next % SIDE]) {
                figure->has[next / SIDE][next % SIDE] = true;
                found[figure->area++] = next;
            }
        }
    }
}

/* The percentage of it that a quarter turn keeps, less what the best mirror keeps. */
static int hookedness(const Figure *figure) {
    int kept[5] = {0};
    for (int i = 0; i < SIDE * SIDE; i++) {
        const int x = i % SIDE, y = i / SIDE;
        if (figure->has[y][x]) {
            const int far_x = figure->axis - 1 - x, far_y = figure->axis - 1 - y;
            kept[0] += figure->has[x][far_y];
            kept[1] += figure->has[y][far_x];
            kept[2] += figure->has[far_y][x];
            kept[3] += figure->has[x][y];
            kept[4] += figure->has[far_x][far_y];
        }
    }
    const int mirrored = max_int(max_int(kept[1], kept[2]), max_int(kept[3], kept[4]));
    return 100 * (kept[0] - mirrored) / figure->area;
}

/* Of the figures that reach into the middle half of the cap. `pixels` have no light. */
static int worst_hookedness(const uint32_t *pixels, int width, uint32_t cloth) {
    const int axis = 2 * ANCHOR_X + width % 2;
    bool is_judged[SIDE][SIDE] = {{0}};
    int worst = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        const int x = i % SIDE, y = i / SIDE, dx = 2 * x + 1 - axis, dy = 2 * y + 1 - axis;
        if (4 * (dx * dx + dy * dy) <= width * width && pixels[i] != cloth && !is_judged[y][x]) {
            Figure figure = {.pixels = pixels, .axis = axis};
            spread(&figure, i);
            worst = max_int(worst, figure.area >= 12 ? hookedness(&figure) : 0);
            for (int j = 0; j < SIDE * SIDE; j++) {
                is_judged[j / SIDE][j % SIDE] |= figure.has[j / SIDE][j % SIDE];
            }
        }
    }
    return worst;
}

static void expect_no_wheel(const char *given, int number, int width, int yaw) {
    char target[256];
    snprintf(target, sizeof target, "/hat/%d.png?%s&view=top&yaw=%d&width=%d&map=flat&cloth=123456",
             number, given, yaw, width);
    Decoded image = ask_image("%s", target);
    const int percent = worst_hookedness(image.pixels, width, 0x123456ff);
    EXPECT(percent < HOOKED_PERCENT, "%s is %d%% hooked", target, percent);
    decoded_free(&image);
}

/* Each yaw comes up at some width, with a new hat each time. */
static void sweep(const char *given) {
    int count = 0;
    for (int width = SHAPE_MIN_WIDTH; width <= WHIRL_MAX_WIDTH; width++) {
        for (int i = 0; i < YAWS_FOR_A_WIDTH; i++, count++) {
            expect_no_wheel(given, count, width, count * 47 % 360);
        }
    }
}

START_TEST(no_built_in_style_shows_a_wheel) {
    for (size_t i = 0; i < wardrobe_count(asked.wardrobe); i++) {
        char given[128];
        snprintf(given, sizeof given, "style=%s&generator=%d", wardrobe_name(asked.wardrobe, i),
                 _i);
        sweep(given);
    }
}
END_TEST

START_TEST(nor_does_a_style_that_extends_one_or_a_cap_of_another_shape) {
    const char *text = quoted("{'format': 2, 'extends': 'boysun@1'}");
    LoadError error;
    EXPECT(catalog_add_style(asked.catalog, "guild", text, strlen(text), &error), "%s",
           error.message);
    sweep("style=guild");
    sweep("style=boysun&curve=6&corners=3");
    sweep("style=boysun&pitch=13&roll=-10");
    sweep("style=boysun&thread=fff,fff,fff,fff");
}
END_TEST

START_TEST(the_measure_of_this_test_sees_the_wheel_that_the_painters_make) {
    Drawn drawn;
    draw_hat(wardrobe_find(asked.wardrobe, "boysun"), 1, (Overrides){.width = 12},
             (Camera){.yaw = 15, .top = true}, true, &drawn);
    uint32_t pixels[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        pixels[i] = drawn.sprite.slots[i / SIDE][i % SIDE];
    }
    ck_assert_int_ge(worst_hookedness(pixels, 12, SLOT_CLOTH + SHADE_BASE), HOOKED_PERCENT);
}
END_TEST

static bool look_alike(const char *route, const char *given, int yaw, int other) {
    Answer a = ask("/hat/%s?%s&view=top&yaw=%d", route, given, yaw);
    Answer b = ask("/hat/%s?%s&view=top&yaw=%d", route, given, other);
    EXPECT(a.status == 200 && b.status == 200, "%s?%s is refused", route, given);
    const bool alike = same_bytes(a.body, b.body);
    blob_release(a.body);
    blob_release(b.body);
    return alike;
}

static const char *const WHIRLS[] = {
    "style=boysun&width=12",
    "style=boysun&width=9",
    "style=chust&width=8",
    "style=boysun&width=12&depth=13",
    "style=chust&width=16",
    "style=boysun&width=14&generator=2",
    "style=iroqi&width=16&generator=2",
    "style=taqiya&width=28&generator=2",
    "style=chust&width=16&map=mask",
};

START_TEST(a_whirl_is_drawn_at_the_nearest_yaw_with_a_mirror_line) {
    ck_assert(look_alike("2.png", WHIRLS[_i], 15, 0));
    ck_assert(look_alike("2.svg", WHIRLS[_i], 345, 0));
}
END_TEST

START_TEST(its_normals_and_its_animation_follow) {
    ck_assert(look_alike("1.png", "style=chust&width=16&map=normal", 30, 45));
    ck_assert(look_alike("1.gif", "style=boysun&width=12&frames=4", 15, 0));
}
END_TEST

START_TEST(metadata_has_the_yaw_that_was_asked_and_the_outline_that_is_drawn) {
    json_t *turned = ask_json("/hat/1.json?style=chust&width=16&view=top&yaw=30");
    json_t *drawn = ask_json("/hat/1.json?style=chust&width=16&view=top&yaw=45");
    ck_assert_int_eq(int_at(turned, "yaw"), 30);
    ck_assert(json_equal(json_at(turned, "heightmap"), json_at(drawn, "heightmap")));
    json_decref(turned);
    json_decref(drawn);
}
END_TEST

START_TEST(other_caps_turn_freely) {
    ck_assert(!look_alike("1.png", "style=boysun&width=29", 15, 0));
    ck_assert(!look_alike("1.png", "style=mosaic&width=18", 15, 0));
    ck_assert(!look_alike("1.png", "style=kalapush&width=24", 15, 0));
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("whirl");
    TCase *tests = add_api_case(suite, "whirl");
    tcase_add_loop_test(tests, no_built_in_style_shows_a_wheel, 1, LATEST_GENERATOR + 1);
    tcase_add_test(tests, nor_does_a_style_that_extends_one_or_a_cap_of_another_shape);
    tcase_add_test(tests, the_measure_of_this_test_sees_the_wheel_that_the_painters_make);
    tcase_add_loop_test(tests, a_whirl_is_drawn_at_the_nearest_yaw_with_a_mirror_line, 0,
                        COUNT_OF(WHIRLS));
    tcase_add_test(tests, its_normals_and_its_animation_follow);
    tcase_add_test(tests, metadata_has_the_yaw_that_was_asked_and_the_outline_that_is_drawn);
    tcase_add_test(tests, other_caps_turn_freely);
    return suite;
}
