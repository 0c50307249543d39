/* Avatars: the hat in its circle, the route's defaults, and the background. */
#include <stdio.h>
#include <string.h>

#include "core/base/oklab.h"
#include "core/request/request.h"
#include "core/scene/pose.h"
#include "tests/support/ask.h"
#include "tests/support/images.h"
#include "tests/support/suite.h"

static bool corner_is_inside(int x, int y, int side) {
    return (2 * x - side) * (2 * x - side) + (2 * y - side) * (2 * y - side) <= side * side;
}

static bool box_is_inside(int left, int top, int right, int bottom, int side) {
    return corner_is_inside(left, top, side) && corner_is_inside(right, top, side) &&
           corner_is_inside(left, bottom, side) && corner_is_inside(right, bottom, side);
}

/* By its pose alone, which is quick enough for every size. Returns the percentage that it spans. */
static int expect_inscribed(Renderer *renderer, const char *style, int number, int side,
                            const char *more) {
    char target[200];
    snprintf(target, sizeof target, "/avatar/%d.png?style=%s&s=%d&%s", number, style, side, more);
    Request request;
    Problem problem;
    Pose pose;
    EXPECT(request_read(text_of(target), asked.catalog, NULL, &request, &problem), "%s", target);
    renderer_begin(renderer, &request.work.scene);
    EXPECT(pose_frame(renderer, 0, &pose), "%s", target);
    const Rect bounds = pose.silhouette.bounds;
    for (int x = bounds.x; x < bounds.x + bounds.w; x++) {
        const int left = pose.x.inset + (pose.x.sprite + x) * pose.scale;
        const int rim = pose.y.inset + (pose.y.sprite + pose.silhouette.rim[x]) * pose.scale;
        const int top = rim - pose.silhouette.height[x] * pose.scale;
        EXPECT(top == rim || box_is_inside(left, top, left + pose.scale, rim, side),
               "a round crop cuts %s", target);
    }
    renderer_end(renderer);
    request_close(&request);
    return 100 * max_int(bounds.w, bounds.h) * pose.scale / side;
}

/* Pixels are coarsest, and the fit tightest, in small avatars and just after the scale steps up. */
START_TEST(the_hat_fills_its_circle_at_every_size) {
    Renderer *renderer = renderer_new(RENDERER_BUDGET);
    for (size_t style = 0; style < wardrobe_count(asked.wardrobe); style++) {
        for (int side = 16; side <= 1024; side++) {
            for (int i = 0; i < (side <= 64 ? 30 : 1); i++) {
                const char *name = wardrobe_name(asked.wardrobe, style);
                const int span = expect_inscribed(renderer, name, 100 * side + i, side, "");
                EXPECT(side < 24 || span >= 70, "%s spans %d%% of %d", name, span, side);
            }
        }
    }
    renderer_free(renderer);
}
END_TEST

static const char *const LOOKS[] = {"generator=1",    "generator=2&view=back", "view=side&pitch=20",
                                    "tilt=30&yaw=45", "tilt=0&roll=-20",       "view=top&yaw=30",
                                    "outline=false"};

START_TEST(and_in_other_views) {
    Renderer *renderer = renderer_new(RENDERER_BUDGET);
    for (int side = 24; side <= 64; side++) {
        ck_assert_int_ge(expect_inscribed(renderer, "any", side, side, LOOKS[_i]), 65);
        ck_assert_int_ge(expect_inscribed(renderer, "topu", side, side, LOOKS[_i]), 65);
        ck_assert_int_ge(expect_inscribed(renderer, "ukili", side, side, LOOKS[_i]), 65);
    }
    renderer_free(renderer);
}
END_TEST

/* The sprite of that width, centred; an odd pixel goes to the far side. */
static Decoded centred_hat(int number, int width, int scale, int side) {
    Decoded hat = ask_image("/hat/%d.png?style=any&generator=3&tilt=15&width=%d&scale=%d", number,
                            width, scale);
    const Rect bounds = image_bounds(&hat, (Rect){0, 0, hat.width, hat.height});
    Decoded whole = {.width = side, .height = side};
    whole.pixels = calloc((size_t)side * side, sizeof *whole.pixels);
    for (int y = 0; y < bounds.h; y++) {
        memcpy(&whole.pixels[((side - bounds.h) / 2 + y) * side + (side - bounds.w) / 2],
               &hat.pixels[(bounds.y + y) * hat.width + bounds.x], bounds.w * sizeof *hat.pixels);
    }
    decoded_free(&hat);
    return whole;
}

static bool round_crop_cuts(const Decoded *image) {
    for (int i = 0; i < image->width * image->height; i++) {
        const int x = i % image->width, y = i / image->width;
        if ((image->pixels[i] & 255) != 0 && !box_is_inside(x, y, x + 1, y + 1, image->width)) {
            return true;
        }
    }
    return false;
}

static const struct {
    int side, scale;
} SIZES[] = {{16, 1}, {32, 1}, {48, 1}, {51, 2}, {80, 2}, {128, 3}};

START_TEST(it_is_the_widest_sprite_that_the_circle_holds) {
    const int side = SIZES[_i].side, scale = SIZES[_i].scale;
    for (int number = 0; number < 12; number++) {
        int width = side / scale - 2;
        Decoded hat = centred_hat(number, width, scale, side);
        while (round_crop_cuts(&hat)) {
            decoded_free(&hat);
            hat = centred_hat(number, --width, scale, side);
        }
        Decoded avatar = ask_image("/avatar/%d.png?s=%d", number, side);
        ck_assert(avatar.width == side && avatar.height == side && avatar.palette_size > 0);
        const uint32_t background = avatar.pixels[0];
        ck_assert_uint_eq(background & 255, 255);
        for (int i = 0; i < side * side; i++) {
            EXPECT(avatar.pixels[i] == (hat.pixels[i] & 255 ? hat.pixels[i] : background),
                   "avatar %d of size %d is not the hat of width %d", number, side, width);
        }
        decoded_free(&avatar);
        decoded_free(&hat);
    }
}
END_TEST

START_TEST(the_defaults_are_the_routes_own) {
    static const char *const ALIKE[] = {
        "size=128&style=any&generator=3&tilt=15&background=auto&view=front", "s=128",
        "style=&s=&background=", "style=null&background=undefined&tilt=None"};
    Answer plain = ask("/avatar/alice.png");
    ck_assert_ptr_nonnull(strstr(plain.cache_control, "immutable"));
    for (int i = 0; i < COUNT_OF(ALIKE); i++) {
        Answer answer = ask("/avatar/Alice.png?%s", ALIKE[i]);
        EXPECT(answer.cache_hit && same_bytes(answer.body, plain.body), "%s differs", ALIKE[i]);
        blob_release(answer.body);
    }
    blob_release(plain.body);
}
END_TEST

static uint32_t background_of(int number, const char *query) {
    Decoded avatar = ask_image("/avatar/%d.png?%s", number, query);
    const uint32_t corner = avatar.pixels[0];
    decoded_free(&avatar);
    return corner;
}

START_TEST(a_background_may_be_given_or_left_out) {
    ck_assert_uint_eq(background_of(1, "background=fed"), 0xffeeddff);
    ck_assert_uint_eq(background_of(1, "background=none") & 255, 0);
    ck_assert_uint_eq(background_of(1, "background=transparent") & 255, 0);
}
END_TEST

static Oklab seen(uint32_t rgb) {
    return oklab_of(color_from_rgb((int32_t)rgb));
}

START_TEST(the_background_sets_the_hat_off_and_shows_on_any_page) {
    enum { NUMBERS = 300 };
    uint32_t backgrounds[NUMBERS];
    for (int number = 0; number < NUMBERS; number++) {
        json_t *hat = ask_json("/hat/%d.json?style=any", number);
        const char *cloth = string_at(hat, "cloth");
        backgrounds[number] = background_of(number, "s=16");
        const Oklab background = seen(backgrounds[number] >> 8);
        const Oklab dye = seen((uint32_t)strtoul(cloth + (*cloth == '#'), NULL, 16));
        EXPECT(oklab_contrast(background, dye) >= 240, "%d is lost in its background", number);
        EXPECT(oklab_contrast(background, seen(0xffffff)) >= 100 &&
                   oklab_contrast(background, seen(0x181818)) >= 250,
               "the background of %d is lost on a page", number);
        ck_assert_uint_eq(backgrounds[number], background_of(number, "s=40&view=top"));
        json_decref(hat);
    }
    for (int number = 0; number < NUMBERS; number++) {
        int alike = 0;
        for (int other = 0; other < NUMBERS; other++) {
            alike += backgrounds[other] == backgrounds[number];
        }
        EXPECT(alike < NUMBERS / 10, "%08x is too common", backgrounds[number]);
    }
}
END_TEST

START_TEST(with_two_colours_and_no_outline_the_hat_still_shows) {
    for (int number = 0; number < 20; number++) {
        const char *query = "s=16&palette=000,fff&outline=false";
        Decoded avatar = ask_image("/avatar/%d.png?%s", number, query);
        const uint32_t cloth = avatar.palette[SLOT_CLOTH + SHADE_BASE];
        ck_assert_uint_eq(avatar.pixels[0], cloth ^ 0xffffff00);
        decoded_free(&avatar);
    }
}
END_TEST

START_TEST(the_svg_has_the_pngs_pixels) {
    Decoded png = ask_image("/avatar/bob.png?s=%d", SIZES[_i].side);
    Decoded svg = ask_svg("/avatar/bob.svg?s=%d", SIZES[_i].side);
    ck_assert(images_equal(&png, &svg));
    decoded_free(&png);
    decoded_free(&svg);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("avatar");
    TCase *tests = add_api_case(suite, "avatar");
    tcase_add_test(tests, the_hat_fills_its_circle_at_every_size);
    tcase_add_loop_test(tests, and_in_other_views, 0, COUNT_OF(LOOKS));
    tcase_add_loop_test(tests, it_is_the_widest_sprite_that_the_circle_holds, 0, COUNT_OF(SIZES));
    tcase_add_test(tests, the_defaults_are_the_routes_own);
    tcase_add_test(tests, a_background_may_be_given_or_left_out);
    tcase_add_test(tests, the_background_sets_the_hat_off_and_shows_on_any_page);
    tcase_add_test(tests, with_two_colours_and_no_outline_the_hat_still_shows);
    tcase_add_loop_test(tests, the_svg_has_the_pngs_pixels, 0, COUNT_OF(SIZES));
    return suite;
}
