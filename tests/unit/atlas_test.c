#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/support/ask.h"
#include "tests/support/suite.h"

static const struct {
    const char *frames, *look;
} atlases[] = {
    {"seeds=42", ""},
    {"seeds=0..21,alice&views=8", "style=any"},
    {"seeds=0..10&views=top,Side,back-left&gap=0", "style=any&tilt=20&scale=3&width=18"},
    {"seeds=5..11&views=4&columns=5&gap=8", "style=any&canvas=31x20&anchor=center&background=123"},
    {"seeds=5..7&views=front,top&gap=1",
     "canvas=70x64&outline=false&map=flat&cloth=f00&thread=0f0"},
    {"seeds=5..7&views=4&columns=1", "style=any&map=normal&scale=2&anchor=3,50"},
    {"seeds=5&views=8&columns=1024", "map=normal-dx&outline=0&tilt=30&height=26&corners=3"},
    {"seeds=0..255&views=4", "style=any&width=10&canvas=16"},
};

static void expect_single_hat(const Decoded *atlas, const json_t *descriptor, const json_t *sprite,
                              const char *look) {
    const char *name = string_at(sprite, "name");
    const char *seed = string_at(sprite, "seed");
    const char *view = string_at(sprite, "view");
    const json_t *frame = json_object_get(json_at(descriptor, "frames"), name);
    Decoded single = ask_image("/hat/%s.png?view=%s&%s", seed, view, look);
    json_t *hat = ask_json("/hat/%s.json?view=%s&%s", seed, view, look);
    int left = int_at(sprite, "x");
    int top = int_at(sprite, "y");
    json_t *expected = json_pack(
        "{s:{sisisisi}, sb, sb, s:{sisisisi}, s:{sisi}, sO, sO}", "frame", "x", left, "y", top, "w",
        single.width, "h", single.height, "rotated", false, "trimmed", false, "spriteSourceSize",
        "x", 0, "y", 0, "w", single.width, "h", single.height, "sourceSize", "w", single.width, "h",
        single.height, "anchor", json_at(hat, "pivot"), "pivot", json_at(hat, "pivot"));
    EXPECT(json_equal(frame, expected), "%s: %s is described wrongly", look, name);
    EXPECT(int_at(sprite, "number") == int_at(hat, "number") &&
               int_at(sprite, "w") == single.width && int_at(sprite, "h") == single.height &&
               left + single.width <= atlas->width && top + single.height <= atlas->height,
           "%s: %s is listed wrongly", look, name);
    for (int y = 0; y < single.height; y++) {
        for (int x = 0; x < single.width; x++) {
            EXPECT(decoded_pixel(atlas, left + x, top + y) == decoded_pixel(&single, x, y),
                   "%s: %s differs at %d,%d", look, name, x, y);
        }
    }
    json_decref(expected);
    json_decref(hat);
    decoded_free(&single);
}

START_TEST(every_frame_is_the_single_hat) {
    Decoded atlas = ask_image("/atlas.png?%s&%s", atlases[_i].frames, atlases[_i].look);
    json_t *descriptor = ask_json("/atlas.json?%s&%s", atlases[_i].frames, atlases[_i].look);
    const json_t *sprites = json_at(descriptor, "sprites");
    ck_assert_int_eq(atlas.palette_size, 0);
    ck_assert_int_eq(int_at(descriptor, "meta.size.w"), atlas.width);
    ck_assert_int_eq(int_at(descriptor, "meta.size.h"), atlas.height);
    ck_assert_str_eq(string_at(descriptor, "meta.image"), "atlas.png");
    ck_assert_str_eq(string_at(descriptor, "meta.scale"), "1");
    ck_assert_uint_gt(json_array_size(sprites), 0);
    ck_assert_uint_eq(json_array_size(sprites), json_object_size(json_at(descriptor, "frames")));
    for (size_t i = 0; i < json_array_size(sprites); i++) {
        expect_single_hat(&atlas, descriptor, json_array_get(sprites, i), atlases[_i].look);
    }
    json_decref(descriptor);
    decoded_free(&atlas);
}
END_TEST

START_TEST(names_are_as_typed_and_only_equal_spellings_are_repeats) {
    json_t *descriptor = ask_json("/atlas.json?seeds=1..2,2,02,+Al%%22+,al%%22,Al%%22"
                                  "&views=Side,right,Side&prefix=N%%5C+");
    json_t *expected = json_loads("{\"1\": [\"N\\\\ 1/Side\", \"N\\\\ 1/right\"],"
                                  " \"2\": [\"N\\\\ 2/Side\", \"N\\\\ 2/right\"],"
                                  " \"02\": [\"N\\\\ 02/Side\", \"N\\\\ 02/right\"],"
                                  " \"Al\\\"\": [\"N\\\\ Al\\\"/Side\", \"N\\\\ Al\\\"/right\"],"
                                  " \"al\\\"\": [\"N\\\\ al\\\"/Side\", \"N\\\\ al\\\"/right\"]}",
                                  0, NULL);
    ck_assert(json_equal(json_at(descriptor, "animations"), expected));
    ck_assert_uint_eq(json_object_size(json_at(descriptor, "frames")), 10);
    ck_assert_str_eq(string_at(json_array_get(json_at(descriptor, "sprites"), 6), "name"),
                     "N\\ Al\"/Side");
    json_decref(expected);
    json_decref(descriptor);
}
END_TEST

static const struct {
    const char *query;
    int columns, rows;
} layouts[] = {
    {"seeds=1", 1, 1},
    {"seeds=1,2", 2, 1},
    {"seeds=1..10", 4, 3},
    {"seeds=1..1024", 32, 32},
    {"seeds=1&views=8", 8, 1},
    {"seeds=1..3&views=8", 8, 3},
    {"seeds=1..64&views=4", 16, 16},
    {"seeds=1..16&canvas=64x16", 2, 8},
    {"seeds=1..3&columns=100", 3, 1},
    {"seeds=1..7&columns=2", 2, 4},
    /* A hat's views no longer fit on a row, or the rows would not fit if they did. */
    {"seeds=1&views=8&scale=10", 3, 3},
    {"seeds=1..10&views=8&scale=8", 9, 9},
    {"seeds=1..4&canvas=64&scale=32&gap=0", 2, 2},
};

START_TEST(the_default_layout_is_near_square) {
    for (int i = 0; i < COUNT_OF(layouts); i++) {
        json_t *descriptor = ask_json("/atlas.json?%s", layouts[i].query);
        const json_t *first = json_array_get(json_at(descriptor, "sprites"), 0);
        int gap = strstr(layouts[i].query, "gap=0") ? 0 : 2;
        int width = layouts[i].columns * (int_at(first, "w") + gap) - gap;
        int height = layouts[i].rows * (int_at(first, "h") + gap) - gap;
        EXPECT(int_at(descriptor, "meta.size.w") == width &&
                   int_at(descriptor, "meta.size.h") == height,
               "%s is %dx%d", layouts[i].query, int_at(descriptor, "meta.size.w"),
               int_at(descriptor, "meta.size.h"));
        json_decref(descriptor);
    }
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("atlas");
    TCase *all = add_api_case(suite, "atlas");
    tcase_add_loop_test(all, every_frame_is_the_single_hat, 0, COUNT_OF(atlases));
    tcase_add_test(all, names_are_as_typed_and_only_equal_spellings_are_repeats);
    tcase_add_test(all, the_default_layout_is_near_square);
    return suite;
}
