/* Pitch and roll. */
#include <stdlib.h>

#include "core/hat/random.h"
#include "core/hat/wardrobe.h"
#include "tests/support/sampler.h"
#include "tests/support/suite.h"

#define PILLBOX "'shapes': [{'height': 20, 'band': 12, 'curve': 3}],"

static const Shape DOME = {
    .width = 40, .depth = 40, .height = 20, .band = 8, .curve = 8, .corners = 8};

/* Rows by which the rim is higher 15 columns right of the axis than 15 columns left of it. */
static int rim_rise(Camera camera) {
    Projection *projection = projection_new(&DOME, &camera);
    const int rise = projection->cloth.rim[ANCHOR_X - 16] - projection->cloth.rim[ANCHOR_X + 15];
    free(projection);
    return rise;
}

START_TEST(the_rim_slopes_by_the_angle) {
    enum { AT_15_DEGREES = 8 }; /* 31 columns times the tangent */
    ck_assert_int_eq(rim_rise((Camera){.yaw = 90, .pitch = 15}), AT_15_DEGREES);
    ck_assert_int_eq(rim_rise((Camera){.yaw = 270, .pitch = 15}), -AT_15_DEGREES);
    ck_assert_int_eq(rim_rise((Camera){.yaw = 90, .pitch = -15}), -AT_15_DEGREES);
    ck_assert_int_eq(rim_rise((Camera){.roll = 15}), -AT_15_DEGREES);
    ck_assert_int_eq(rim_rise((Camera){.yaw = 180, .roll = 15}), AT_15_DEGREES);
    ck_assert_int_eq(rim_rise((Camera){.pitch = 15}), 0);
}
END_TEST

START_TEST(pitch_lifts_the_brow_and_lowers_the_nape) {
    sampler_draw(_i, PILLBOX "'band': []", 0, (Overrides){0}, (Camera){.pitch = 15});
    ck_assert_int_eq(sampler.cloth.rim[ANCHOR_X], ANCHOR_Y - 5);
    sampler_draw(_i, PILLBOX "'band': []", 0, (Overrides){0}, (Camera){.yaw = 180, .pitch = 15});
    ck_assert_int_eq(sampler.cloth.rim[ANCHOR_X], ANCHOR_Y + 5);
}
END_TEST

START_TEST(the_walls_lean_too) {
    sampler_draw(_i, PILLBOX "'band': []", 0, (Overrides){0}, (Camera){.roll = 20});
    const Rect bounds = sampler.cloth.bounds;
    const int overhang = bounds.x + bounds.w - 1;
    ck_assert_int_ge(overhang, ANCHOR_X + 21 + 3);
    ck_assert_int_lt(sampler.cloth.rim[overhang], sampler.cloth.rim[overhang - 4] - 4);
}
END_TEST

/* Of the lowest pixel in column x. */
static Color wall_normal(Camera camera, int x) {
    static Survey survey;
    Projection *projection = malloc(PROJECTION_MAX_SIZE);
    ck_assert_ptr_nonnull(projection);
    projection_make(&DOME, &camera, &survey, projection);
    projection_add_normals(&survey, projection);
    int count = 0;
    for (int column = 0; column <= x; column++) {
        count += projection->cloth.height[column];
    }
    const Color normal = projection_normals(projection)[count - 1];
    free(projection);
    return normal;
}

START_TEST(normals_turn_with_the_cap) {
    /* The front of the wall looks 15 degrees up: 127.5 times 1 + sin(15). */
    ck_assert_int_le(abs(wall_normal((Camera){.pitch = 15}, ANCHOR_X).g - 160), 1);
    ck_assert_int_le(abs(wall_normal((Camera){.pitch = 15, .tilt = 15}, ANCHOR_X).g - 128), 1);
    /* Three quarters of the way to the right, it looks down by three quarters of that. */
    ck_assert_int_le(abs(wall_normal((Camera){.roll = 15}, ANCHOR_X + 14).g - 103), 2);
}
END_TEST

START_TEST(a_motif_keeps_every_stitch) {
    static const char MOTIFS[] =
        "'shapes': [{'height': 24, 'band': 10}],"
        "'motifs': {'long': [['..1111111..', '11111.11111', '..1111111..']],"
        "'short': [['.222.', '22.22', '.222.']]},"
        "'band': [{'type': 'panels', 'motif': 'short', 'count': 2}],"
        "'crown': [{'type': 'stripe', 'color': 'thread3'},"
        "{'type': 'panels', 'motif': 'long', 'count': 2}]";
    for (int roll = -CAMERA_MAX_LEAN; roll <= CAMERA_MAX_LEAN; roll++) {
        sampler_draw(_i, MOTIFS, 0, (Overrides){0}, (Camera){.roll = roll});
        ck_assert_int_eq(sampler_stitches(1), 24);
        ck_assert_int_eq(sampler_stitches(2), 10);
    }
}
END_TEST

START_TEST(the_outline_has_no_notch_and_the_hem_no_gap) {
    for (int view = 0; view < 24 * 4; view++) {
        const Camera camera = {.yaw = view % 24 * 15, .tilt = 20, .pitch = 5 + view / 24 * 5};
        sampler_draw(1 + view % 2, PILLBOX "'band': []", 0, (Overrides){.width = _i}, camera);
        const Silhouette *cloth = &sampler.cloth;
        const Rect bounds = cloth->bounds;
        bool has_fallen = false;
        for (int x = bounds.x + 1; x < bounds.x + bounds.w; x++) {
            const int fall =
                cloth->rim[x] - cloth->height[x] - cloth->rim[x - 1] + cloth->height[x - 1];
            ck_assert(!has_fallen || fall >= 0);
            has_fallen |= fall > 0;
            ck_assert(abs(x - ANCHOR_X) > _i / 4 || sampler_at(x, cloth->rim[x] - 1) == '=');
        }
    }
}
END_TEST

static int extreme_or_any(Random *random, int least, int most) {
    const int choice = random_below(random, 3);
    return choice == 0 ? least : choice == 1 ? most : random_between(random, least, most + 1);
}

START_TEST(no_hat_leaves_the_canvas_or_its_silhouette) {
    static Drawn drawn;
    Wardrobe *wardrobe = wardrobe_new(&(LoadError){0});
    Random random;
    random_seed(&random, 1);
    for (int number = 0; number < 3000; number++) {
        Overrides size = {.width = extreme_or_any(&random, SHAPE_MIN_WIDTH, SHAPE_MAX_WIDTH)};
        size.depth = extreme_or_any(&random, SHAPE_MIN_WIDTH, SHAPE_MAX_WIDTH);
        size.height = extreme_or_any(&random, SHAPE_MIN_HEIGHT, SHAPE_MAX_HEIGHT);
        size.curve = extreme_or_any(&random, SHAPE_MIN_CURVE, SHAPE_MAX_CURVE);
        size.corners =
            extreme_or_any(&random, SHAPE_MIN_CORNERS, shape_max_corners(size.width, size.depth));
        Camera camera = {.yaw = random_below(&random, 24) * 15, .top = number % 16 == 0};
        camera.tilt = camera.top ? 0 : extreme_or_any(&random, 0, CAMERA_MAX_TILT);
        camera.pitch = extreme_or_any(&random, -CAMERA_MAX_LEAN, CAMERA_MAX_LEAN);
        camera.roll = extreme_or_any(&random, -CAMERA_MAX_LEAN, CAMERA_MAX_LEAN);
        const Style *style = wardrobe_at(wardrobe, (size_t)number % wardrobe_count(wardrobe));
        draw_hat(style_edition(style, 1 + random_below(&random, LATEST_GENERATOR)), number, size,
                 camera, false, &drawn);
        const Rect bounds = drawn.outlined.bounds;
        ck_assert_msg(drawn_keeps_to_its_cloth(&drawn) && min_int(bounds.x, bounds.y) >= 0 &&
                          max_int(bounds.x + bounds.w, bounds.y + bounds.h) <= SPRITE_SIZE,
                      "hat %d", number);
    }
    wardrobe_free(wardrobe);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("lean");
    TCase *tests = add_case(suite, "lean");
    tcase_add_test(tests, the_rim_slopes_by_the_angle);
    tcase_add_loop_test(tests, pitch_lifts_the_brow_and_lowers_the_nape, 1, 3);
    tcase_add_loop_test(tests, the_walls_lean_too, 1, 3);
    tcase_add_test(tests, normals_turn_with_the_cap);
    tcase_add_loop_test(tests, a_motif_keeps_every_stitch, 1, 3);
    tcase_add_loop_test(tests, the_outline_has_no_notch_and_the_hem_no_gap, SHAPE_MIN_WIDTH,
                        SHAPE_MAX_WIDTH + 1);
    tcase_add_test(tests, no_hat_leaves_the_canvas_or_its_silhouette);
    return suite;
}
