/* What generator 3 promises of a cap up to width 24, and what a style's "small" means. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/base/oklab.h"
#include "tests/support/ask.h"
#include "tests/support/drawn.h"
#include "tests/support/style_text.h"
#include "tests/support/styles.h"
#include "tests/support/suite.h"

enum { NUMBERS = 24, WORN_TILT = 10 };

static const Style *third_edition(size_t index) {
    return style_edition(wardrobe_at(asked.wardrobe, index), 3);
}

static Projection *project(const Style *style, int number, int width, Camera camera) {
    Hat hat;
    hat_make(style, number, &(Overrides){.width = width}, &hat);
    return projection_new(&hat.shape, &camera);
}

START_TEST(a_cap_is_low) {
    static const int MOST_ROWS[][2] = {{10, 7}, {12, 8}, {18, 11}};
    for (size_t i = 0; i < wardrobe_count(asked.wardrobe); i++) {
        for (int j = 0; j < COUNT_OF(MOST_ROWS) * NUMBERS; j++) {
            const int width = MOST_ROWS[j / NUMBERS][0], most = MOST_ROWS[j / NUMBERS][1];
            Projection *seen = project(third_edition(i), j, width, (Camera){.tilt = WORN_TILT});
            const int rows = seen->outlined.bounds.h;
            EXPECT(rows == most || rows == most - 1, "%s has %d rows at width %d",
                   third_edition(i)->name, rows, width);
            free(seen);
        }
    }
}
END_TEST

/* The columns from x on that are as high as x. */
static int level_run(const Silhouette *cloth, int x) {
    int end = x;
    while (cloth->height[end] > 0 &&
           cloth->rim[end] - cloth->height[end] == cloth->rim[x] - cloth->height[x]) {
        end++;
    }
    return end - x;
}

START_TEST(no_top_has_a_nub) {
    for (size_t i = 0; i < wardrobe_count(asked.wardrobe); i++) {
        for (int width = SHAPE_MIN_WIDTH; width <= SHAPE_SMALL_WIDTH; width++) {
            for (int tilt = WORN_TILT; tilt <= CAMERA_MAX_TILT; tilt += 5) {
                Projection *seen = project(third_edition(i), tilt, width, (Camera){.tilt = tilt});
                const Silhouette *cloth = &seen->cloth;
                int x = cloth->bounds.x;
                while (cloth->rim[x] - cloth->height[x] != cloth->bounds.y) {
                    x++;
                }
                const int top = level_run(cloth, x), shoulder = level_run(cloth, x + top);
                EXPECT(top > shoulder + 1 || shoulder < 3,
                       "%s, width %d, tilt %d: a top of %d on shoulders of %d",
                       third_edition(i)->name, width, tilt, top, shoulder);
                free(seen);
            }
        }
    }
}
END_TEST

static const Overrides DRESSINGS[] = {{0},
                                      {.has_team = true, .team = {0xc0, 0x20, 0x30}},
                                      {.has_team = true, .team = {0x18, 0x20, 0x58}},
                                      {.has_team = true, .team = {0xf8, 0xf8, 0xf8}}};

START_TEST(from_behind_the_lowest_row_is_a_hem_that_differs_from_the_outline) {
    enum { LEAST_CONTRAST = 100 };
    for (size_t i = 0; i < wardrobe_count(asked.wardrobe); i++) {
        for (int number = 0; number < 4 * NUMBERS; number++) {
            Overrides overrides = DRESSINGS[_i];
            overrides.width = SHAPE_MIN_WIDTH + number % 17;
            Drawn drawn;
            draw_hat(third_edition(i), number, overrides, (Camera){.yaw = 180, .tilt = WORN_TILT},
                     false, &drawn);
            Color palette[SLOT_COUNT];
            sprite_palette(&drawn.hat, palette);
            const int x = drawn.cloth.bounds.x + 1;
            ck_assert_int_eq(drawn.cloth.rim[x], ANCHOR_Y);
            const Color hem = palette[drawn.sprite.slots[ANCHOR_Y - 1][x]];
            const int contrast = oklab_contrast(oklab_of(hem), oklab_of(palette[SLOT_OUTLINE]));
            EXPECT(contrast >= LEAST_CONTRAST, "%s %d: %d", third_edition(i)->name, number,
                   contrast);
        }
    }
}
END_TEST

START_TEST(a_tassel_lies_against_its_cap_with_no_outline_between) {
    const int ramp = SLOT_THREADS + 3 * SHADE_COUNT;
    const Style *topu = style_edition(wardrobe_find(asked.wardrobe, "topu"), 3);
    for (int width = 10; width <= SHAPE_SMALL_WIDTH; width++) {
        for (int yaw = 90; yaw <= 270; yaw += 45) {
            const Camera camera = {.yaw = yaw, .tilt = WORN_TILT};
            Drawn drawn;
            draw_hat(topu, width, (Overrides){.width = width}, camera, false, &drawn);
            Projection *seen = projection_new(&drawn.hat.shape, &camera);
            const Rect cap = seen->cloth.bounds;
            free(seen);
            int touching = 0;
            for (int y = cap.y; y < cap.y + cap.h; y++) {
                for (int x = cap.x - 1; x <= cap.x + cap.w; x++) {
                    const int shade = drawn.sprite.slots[y][x] - ramp;
                    touching += shade >= 0 && shade < SHADE_COUNT;
                }
            }
            EXPECT(touching >= 2, "width %d, yaw %d: %d pixels touch", width, yaw, touching);
        }
    }
}
END_TEST

static int count_in_team(const char *style) {
    enum { HATS = 1000, SIDE = 16 };
    static uint32_t pictures[HATS][SIDE * SIDE];
    Decoded atlas =
        ask_image("/atlas.png?seeds=0..%d&style=%s&generator=3&width=12&tilt=%d&team=red"
                  "&canvas=%d&anchor=8,14&columns=40&gap=0",
                  HATS - 1, style, WORN_TILT, SIDE);
    int count = 0;
    for (int hat = 0; hat < HATS; hat++) {
        const uint32_t *corner = atlas.pixels + (hat / 40 * atlas.width + hat % 40) * SIDE;
        for (int y = 0; y < SIDE; y++) {
            memcpy(pictures[count] + y * SIDE, corner + y * atlas.width, SIDE * sizeof *corner);
        }
        int same = 0;
        while (memcmp(pictures[same], pictures[count], sizeof *pictures) != 0) {
            same++;
        }
        count += same == count;
    }
    decoded_free(&atlas);
    return count;
}

START_TEST(one_team_has_many_different_caps) {
    ck_assert_int_ge(count_in_team("any"), 400);
    for (size_t i = 0; i < wardrobe_count(asked.wardrobe); i++) {
        const int count = count_in_team(wardrobe_name(asked.wardrobe, i));
        EXPECT(count >= 24, "%s has %d", wardrobe_name(asked.wardrobe, i), count);
    }
}
END_TEST

START_TEST(a_number_keeps_its_colours_and_traits_and_a_wider_cap_its_pixels) {
    static const char *const KEPT[] = {"style", "name", "traits", "palette"};
    for (size_t i = 0; i < wardrobe_count(asked.wardrobe); i++) {
        const char *style = wardrobe_name(asked.wardrobe, i);
        for (int number = 0; number < NUMBERS; number++) {
            json_t *second = ask_json("/hat/%d.json?style=%s&width=12&generator=2", number, style);
            json_t *third = ask_json("/hat/%d.json?style=%s&width=12&generator=3", number, style);
            for (int j = 0; j < COUNT_OF(KEPT); j++) {
                EXPECT(json_equal(json_at(second, KEPT[j]), json_at(third, KEPT[j])), "%s %d: %s",
                       style, number, KEPT[j]);
            }
            json_decref(second);
            json_decref(third);
            const Overrides wide = {.width = SHAPE_SMALL_WIDTH + 1 + number % 23};
            const Camera camera = {.yaw = 15 * number, .tilt = number};
            Drawn before, after;
            draw_hat(style_edition(wardrobe_at(asked.wardrobe, i), 2), number, wide, camera, false,
                     &before);
            draw_hat(third_edition(i), number, wide, camera, false, &after);
            ck_assert_mem_eq(&before.sprite, &after.sprite, sizeof before.sprite);
        }
    }
}
END_TEST

static const Style *add_style(const char *name, const char *text) {
    const char *file = quoted(text);
    LoadError error;
    EXPECT(catalog_add_style(asked.catalog, name, file, strlen(file), &error), "%s", error.message);
    return wardrobe_find(asked.wardrobe, name);
}

/* The first column of thread, or UNSET. */
static int column_of_thread(const Style *style, int width, int yaw) {
    Drawn drawn;
    draw_hat(style, 1, (Overrides){.width = width}, (Camera){.yaw = yaw, .tilt = WORN_TILT}, false,
             &drawn);
    for (int i = 0; i < SPRITE_SIZE * SPRITE_SIZE; i++) {
        if (drawn.sprite.slots[i % SPRITE_SIZE][i / SPRITE_SIZE] >= SLOT_THREADS) {
            return i / SPRITE_SIZE;
        }
    }
    return UNSET;
}

START_TEST(a_panel_crosses_the_cap_at_an_even_pace) {
    const Style *style = add_style(
        "dot", "{'format': 3, 'shapes': [{'height': 21, 'band': 14}], 'motifs': {'dot': [['##']]},"
               "'schemes': [{'cloth': 'blue', 'threads': ['gold']}],"
               "'small': {'band': [{'type': 'panels', 'motif': 'dot', 'count': 1}]}}");
    for (int width = 10; width <= SHAPE_SMALL_WIDTH; width++) {
        int least = SPRITE_SIZE, most = 0;
        for (int yaw = -45; yaw < 60; yaw += 15) {
            const int step = column_of_thread(style, width, wrap_int(yaw + 15, 360)) -
                             column_of_thread(style, width, wrap_int(yaw, 360));
            least = min_int(least, step);
            most = max_int(most, step);
        }
        EXPECT(least >= 1 && most <= least + 1, "width %d: steps of %d to %d", width, least, most);
    }
}
END_TEST

static bool begins_with(const Stack *stack, const Stack *first) {
    return stack->count >= first->count &&
           memcmp(stack->layers, first->layers, (size_t)first->count * sizeof(Layer)) == 0;
}

START_TEST(a_file_keeps_its_bases_small_layers_and_may_add_to_them) {
    const Style *guild = add_style(
        "guild", "{'format': 3, 'extends': 'ikat', 'inks': {'A': ['#fff', '#000']}, 'small': {"
                 "'band': [{'type': 'stripe', 'color': ['A', 'hem']}, {'type': 'plain'}]}}");
    const Style *officer =
        add_style("officer", "{'format': 3, 'extends': 'guild', 'shapes': {'curve': 5}, 'small': {"
                             "'crown': [{'inherit': 'all'}, {'type': 'seams', 'count': [2, 4]}]}}");
    for (int number = 0; number < NUMBERS; number++) {
        const Overrides small = {.width = SHAPE_MIN_WIDTH + number % 17};
        Hat base, member, chief;
        hat_make(guild->base, number, &small, &base);
        hat_make(guild, number, &small, &member);
        hat_make(officer, number, &small, &chief);
        ck_assert(begins_with(&chief.crown, &base.crown) && begins_with(&chief.band, &member.band));
        ck_assert_int_eq(member.crown.count, base.crown.count);
        ck_assert_int_eq(chief.crown.count, base.crown.count + 1);
        ck_assert_int_eq(chief.band.count, 2);
        ck_assert_int_eq(chief.hem_ink, base.hem_ink);
        ck_assert_int_eq(chief.shape.height, base.shape.height);
        ck_assert_int_eq(chief.shape.curve, 5 * 4);
    }
}
END_TEST

START_TEST(a_stack_with_no_small_one_beside_it_serves_at_every_width) {
    const Style *style =
        add_style("seamed", "{'format': 3, 'extends': 'ikat', 'crown': [{'type': 'seams'}]}");
    Hat hat;
    hat_make(style, 1, &(Overrides){.width = 12}, &hat);
    ck_assert_int_eq(hat.crown.count, 1);
    ck_assert_int_eq(hat.crown.layers[0].type, LAYER_SEAMS);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("small_cut");
    TCase *tests = add_api_case(suite, "small_cut");
    tcase_add_test(tests, a_cap_is_low);
    tcase_add_test(tests, no_top_has_a_nub);
    tcase_add_loop_test(tests, from_behind_the_lowest_row_is_a_hem_that_differs_from_the_outline, 0,
                        COUNT_OF(DRESSINGS));
    tcase_add_test(tests, a_tassel_lies_against_its_cap_with_no_outline_between);
    tcase_add_test(tests, one_team_has_many_different_caps);
    tcase_add_test(tests, a_number_keeps_its_colours_and_traits_and_a_wider_cap_its_pixels);
    tcase_add_test(tests, a_panel_crosses_the_cap_at_an_even_pace);
    tcase_add_test(tests, a_file_keeps_its_bases_small_layers_and_may_add_to_them);
    tcase_add_test(tests, a_stack_with_no_small_one_beside_it_serves_at_every_width);
    return suite;
}
