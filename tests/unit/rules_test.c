/* The rules and layers of style format 2, each on a style made to show it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/geometry/stylize.h"
#include "core/hat/random.h"
#include "core/style/load.h"
#include "tests/support/sampler.h"
#include "tests/support/suite.h"

#define ROUND "'shapes': [{'height': 22, 'band': 12}],"
#define SQUARE "'shapes': [{'height': 22, 'band': 10, 'corners': 4.5}],"
#define BADGE "'motifs': {'badge': [['111', '121', '111']]},"

static void draw(const char *rest, int width, Camera camera) {
    sampler_draw(2, rest, 0, (Overrides){.width = width}, camera);
}

/* The smallest rectangle that holds a thread's stitches; empty if it has none. */
static Rect bounds_of(char thread) {
    Silhouette stitches = {0};
    uint8_t tops[SPRITE_SIZE], rims[SPRITE_SIZE];
    for (int y = 0; y < SPRITE_SIZE; y++) {
        uint64_t columns = 0;
        for (int x = 0; x < SPRITE_SIZE; x++) {
            columns |= (uint64_t)(sampler_at(x, y) == thread) << x;
            tops[x] = (uint8_t)y;
            rims[x] = (uint8_t)(y + 1);
        }
        silhouette_widen(&stitches, columns, tops, rims, false);
    }
    return stitches.bounds;
}

START_TEST(a_square_cap_does_not_swell_as_it_turns) {
    for (int yaw = 0; yaw < 360; yaw += 15) {
        const Overrides even = {.width = _i, .depth = _i};
        sampler_draw(2, SQUARE "'band': []", 0, even, (Camera){.yaw = yaw, .tilt = 20});
        ck_assert_int_eq(sampler.cloth.bounds.w, _i);
    }
}
END_TEST

START_TEST(the_rim_is_flat_and_the_hem_unbroken) {
    for (int view = 0; view < 8 * 7; view++) {
        draw(SQUARE "'band': [{'type': 'stripe', 'share': 1}]", _i,
             (Camera){.yaw = view % 8 * 45, .tilt = view / 8 * 5});
        const Rect bounds = sampler.cloth.bounds;
        const uint8_t *rim = sampler.cloth.rim;
        int lowest = 0;
        for (int x = bounds.x; x < bounds.x + bounds.w; x++) {
            ck_assert_int_eq(sampler_at(x, rim[x] - 1), '=');
            ck_assert(x == bounds.x || abs(rim[x] - rim[x - 1]) <= 1);
            ck_assert(_i > SHAPE_SMALL_WIDTH || rim[x] >= bounds.y + bounds.h - 1);
            lowest += rim[x] == bounds.y + bounds.h;
        }
        ck_assert_int_ge(lowest, _i <= SHAPE_SMALL_WIDTH ? _i / 2 : _i / 4);
        ck_assert(_i > 14 || view / 8 * 5 > 20 || lowest == bounds.w);
    }
}
END_TEST

START_TEST(the_drawn_yaw_never_runs_backwards_and_mirrors) {
    for (int yaw = 1; yaw < 360; yaw++) {
        ck_assert_int_ge(stylized_yaw(yaw), stylized_yaw(yaw - 1));
        ck_assert_int_eq(stylized_yaw(yaw) + stylized_yaw(360 - yaw), 360);
        ck_assert(yaw % 90 != 0 || stylized_yaw(yaw) == yaw);
    }
}
END_TEST

START_TEST(one_panel_leads_on_a_diagonal) {
    static const char PANELS[] =
        SQUARE "'motifs': {'a': [['111111111', '111111111', '111111111']],"
               "'b': [['222222222', '222222222', '222222222']]},"
               "'crown': [{'type': 'panels', 'motif': 'a', 'between': 'b'}]";
    for (int yaw = 45; yaw < 360; yaw += 90) {
        draw(PANELS, 18, (Camera){.yaw = yaw, .tilt = 15});
        ck_assert_int_eq(sampler_stitches(1), 27);
        ck_assert_int_le(sampler_stitches(2), 27 * 2 / 3);
    }
}
END_TEST

/* With counts of 1, 2 and 3. */
START_TEST(a_band_panel_slides_one_way_and_goes_out_of_sight) {
    char rest[256];
    snprintf(rest, sizeof rest,
             ROUND "'motifs': {'a': [['111']], 'b': [['222']]},"
                   "'band': [{'type': 'panels', 'motif': 'a', 'between': 'b', 'count': %d}]",
             _i);
    int before = 0;
    for (int yaw = -60; yaw <= 60; yaw += 15) {
        /* The second panel, if there is one, is the only one of its thread. */
        draw(rest, 43, (Camera){.yaw = wrap_int(yaw - (_i > 1 ? 360 / _i : 0), 360), .tilt = 0});
        const Rect panel = bounds_of(_i > 1 ? '2' : '1');
        ck_assert_int_gt(panel.x, before);
        ck_assert_int_ge(panel.w, abs(yaw) < 60 ? 3 : 2); /* the edge may begin to cut it */
        before = panel.x;
    }
    draw(rest, 43, (Camera){.yaw = wrap_int(180 - (_i > 1 ? 360 / _i : 0), 360), .tilt = 0});
    ck_assert_int_eq(sampler_stitches(_i > 1 ? 2 : 1), 0);
}
END_TEST

START_TEST(an_emblem_tells_which_way_the_wearer_faces) {
    static const char EMBLEM[] =
        ROUND BADGE "'band': [{'type': 'stripe', 'color': 'thread3', 'share': 1},"
                    "{'type': 'emblem', 'motif': 'badge', 'edge': 'cloth'}]";
    draw(EMBLEM, 19, (Camera){0});
    const Rect front = bounds_of('1');
    ck_assert(front.x == SPRITE_ANCHOR_X - 1 && front.w == 3 && front.h == 3);
    ck_assert_int_eq(sampler_at(front.x - 1, front.y), '.');
    ck_assert_int_eq(sampler_at(front.x - 2, front.y), '3');
    draw(EMBLEM, 19, (Camera){.yaw = 90});
    ck_assert_int_eq(bounds_of('2').x, sampler.cloth.bounds.x + sampler.cloth.bounds.w - 1);
    draw(EMBLEM, 19, (Camera){.yaw = 270});
    ck_assert_int_eq(bounds_of('2').x, sampler.cloth.bounds.x);
    for (int yaw = 135; yaw <= 225; yaw += 15) {
        draw(EMBLEM, 19, (Camera){.yaw = yaw});
        ck_assert_int_eq(sampler_stitches(1), 0);
    }
}
END_TEST

START_TEST(an_emblem_may_span_band_and_crown) {
    draw(ROUND "'motifs': {'bar': [['1', '1', '1', '1', '1', '1', '1'], ['2']]},"
               "'band': [{'type': 'emblem', 'motif': 'bar', 'span': 'cap'}]",
         19, (Camera){0});
    ck_assert_int_eq(sampler_stitches(1), 7);
}
END_TEST

START_TEST(a_motif_keeps_its_stitches_as_it_turns_under_the_camera) {
    static const char HORNS[] = SQUARE
        "'motifs': {'horn': [['.111...111.', '1...1.1...1', '1.1..1..1.1',"
        "'.11..1..11.', '.....1.....'], ['1']]}, 'crown': [{'type': 'panels', 'motif': 'horn'}]";
    for (int yaw = 0; yaw < 360; yaw += 5) {
        draw(HORNS, 43, (Camera){.yaw = yaw, .tilt = 0, .top = true});
        ck_assert_int_le(abs(sampler_stitches(1) - 4 * 21), 4 * 21 / 10);
    }
}
END_TEST

/* How many of the eight stitches round each badge's heart are out of place. */
static int torn_stitches(int from, int to) {
    int torn = 0;
    for (int x = from; x < to; x++) {
        for (int y = 1; y < SPRITE_SIZE - 1; y++) {
            for (int i = 0; sampler_at(x, y) == '2' && i < 9; i++) {
                torn += i != 4 && sampler_at(x + i % 3 - 1, y + i / 3 - 1) != '1';
            }
        }
    }
    return torn;
}

START_TEST(tilt_does_not_tear_a_border) {
    static const char BORDER[] =
        ROUND BADGE "'band': [{'type': 'border', 'motif': 'badge', 'rows': 3, 'gap': 0}]";
    int torn_before = 0;
    for (int yaw = 0; yaw < 90; yaw += 5) {
        draw(BORDER, 43, (Camera){.yaw = yaw, .tilt = 20});
        ck_assert_int_ge(sampler_stitches(2), 12);
        ck_assert_int_eq(torn_stitches(12, 43), 0);
        sampler_draw(1, BORDER, 0, (Overrides){0}, (Camera){.yaw = yaw, .tilt = 20});
        torn_before += torn_stitches(12, 43);
    }
    ck_assert_int_gt(torn_before, 0);
}
END_TEST

START_TEST(the_nape_hangs_lower) {
    static const char NAPE[] = ROUND "'band': [{'type': 'nape', 'drop': 2}]";
    static const struct {
        int yaw, left, right;
    } VIEWS[] = {{0, 0, 0}, {90, 2, 0}, {180, 2, 2}, {270, 0, 2}};
    draw(NAPE, 19, (Camera){.yaw = VIEWS[_i].yaw});
    ck_assert_int_eq(sampler.cloth.rim[SPRITE_ANCHOR_X - 6], SPRITE_ANCHOR_Y + VIEWS[_i].left);
    ck_assert_int_eq(sampler.cloth.rim[SPRITE_ANCHOR_X + 6], SPRITE_ANCHOR_Y + VIEWS[_i].right);
    ck_assert_int_eq(sampler_at(SPRITE_ANCHOR_X - 6, sampler.cloth.rim[SPRITE_ANCHOR_X - 6] - 1),
                     '=');
}
END_TEST

START_TEST(the_nape_has_no_notch) {
    for (int view = 0; view < 24 * 3; view++) {
        draw(ROUND "'band': [{'type': 'nape', 'drop': 2}]", _i,
             (Camera){.yaw = view % 24 * 15, .tilt = 10 + view / 24 * 10});
        const Rect bounds = sampler.cloth.bounds;
        const uint8_t *rim = sampler.cloth.rim;
        bool has_climbed = false;
        for (int x = bounds.x + 1; x < bounds.x + bounds.w; x++) {
            ck_assert(!has_climbed || rim[x] <= rim[x - 1]);
            has_climbed |= rim[x] < rim[x - 1];
        }
    }
}
END_TEST

START_TEST(the_nape_has_no_spur) {
    for (int view = 0; view < 13 * 5; view++) {
        draw(view % 2 ? ROUND "'band': [{'type': 'nape', 'drop': 2}]"
                      : SQUARE "'band': [{'type': 'nape', 'drop': 3}]",
             _i, (Camera){.yaw = view % 13 * 15, .tilt = 5 + view / 13 * 5});
        const Rect bounds = sampler.cloth.bounds;
        const uint8_t *rim = sampler.cloth.rim;
        for (int x = bounds.x + 1; x + 1 < bounds.x + bounds.w; x++) {
            const int after = rim[x + 1] == rim[x] ? x + 2 : x + 1;
            ck_assert(rim[x - 1] >= rim[x] || rim[after] >= rim[x] || rim[after] == 0);
        }
    }
}
END_TEST

START_TEST(a_plume_stands_on_the_peak_and_leans_back) {
    static const char PLUME[] =
        ROUND "'motifs': {'plume': [['2..', '11.', '.11', '.1.']], 'dot': [['3']]},"
              "'crown': [{'type': 'finial', 'motif': 'plume', 'topMotif': 'dot'}]";
    draw(PLUME, 43, (Camera){.yaw = 90});
    ck_assert_int_eq(sampler.cloth.bounds.y, SPRITE_ANCHOR_Y - 22 - 3);
    ck_assert_int_eq(sampler.outlined.bounds.y, sampler.cloth.bounds.y - 1);
    ck_assert_int_eq(bounds_of('2').x, SPRITE_ANCHOR_X - 1);
    draw(PLUME, 43, (Camera){.yaw = 270});
    ck_assert_int_eq(bounds_of('2').x, SPRITE_ANCHOR_X + 1);
    draw(PLUME, 43, (Camera){.top = true});
    ck_assert(sampler_stitches(1) == 0 && sampler_at(SPRITE_ANCHOR_X, SPRITE_TOP_ANCHOR_Y) == '3');
}
END_TEST

START_TEST(a_long_tassel_behind_the_cap_does_not_show_under_it) {
    static const char TASSEL[] =
        ROUND "'motifs': {'tassel': [['2', '2', '2', '2', '2', '2', '2', '2', '2', '2', '2']]},"
              "'crown': [{'type': 'finial', 'motif': 'tassel', 'hang': 100}]";
    draw(TASSEL, 19, (Camera){.yaw = 180});
    ck_assert_int_gt(bounds_of('2').y + bounds_of('2').h, SPRITE_ANCHOR_Y);
    draw(TASSEL, 19, (Camera){0});
    ck_assert_int_eq(sampler_stitches(2), 0);
}
END_TEST

START_TEST(a_tassel_hangs_behind_and_stands_out_from_the_side) {
    static const char TASSEL[] =
        ROUND "'motifs': {'tassel': [['222', '222', '222']]},"
              "'crown': [{'type': 'finial', 'motif': 'tassel', 'hang': 100}]";
    draw(TASSEL, 19, (Camera){0});
    ck_assert(sampler_stitches(2) == 0 && sampler.cloth.bounds.w == 19);
    draw(TASSEL, 19, (Camera){.yaw = 180});
    ck_assert(sampler_stitches(2) == 9 && sampler_stitches(1) >= 3);
    draw(TASSEL, 19, (Camera){.yaw = 90});
    ck_assert(sampler_stitches(2) == 9 && bounds_of('2').x < SPRITE_ANCHOR_X - 9);
}
END_TEST

START_TEST(a_drawing_waits_for_its_least_width) {
    static const char *const STACKS[] = {"band",  "band",  "band", "crown",
                                         "crown", "crown", "crown"};
    static const char *const TYPES[] = {"border",    "panels",  "emblem", "panels",
                                        "medallion", "scatter", "finial"};
    char rest[256];
    snprintf(rest, sizeof rest,
             ROUND "'motifs': {'a': [{'rows': ['11'], 'minWidth': 30}, ['2']]},"
                   "'%s': [{'type': '%s', 'motif': 'a'}]",
             STACKS[_i], TYPES[_i]);
    draw(rest, 29, (Camera){0});
    ck_assert(sampler_stitches(1) == 0 && sampler_stitches(2) > 0);
    draw(rest, 30, (Camera){0});
    ck_assert_int_gt(sampler_stitches(1), 0);
}
END_TEST

START_TEST(a_layer_may_be_for_one_view) {
    static const char VIEWS[] = ROUND "'crown': [{'type': 'stripe', 'view': 'side'},"
                                      "{'type': 'stripe', 'color': 'thread2', 'view': 'top'}]";
    draw(VIEWS, 43, (Camera){.tilt = 30});
    ck_assert(sampler_stitches(1) > 0 && sampler_stitches(2) == 0);
    draw(VIEWS, 43, (Camera){.top = true});
    ck_assert(sampler_stitches(1) == 0 && sampler_stitches(2) > 0);
}
END_TEST

/* sampler_draw() checks that each column is one run, outlined, as the silhouettes say. */
START_TEST(every_layer_keeps_to_the_silhouette_of_any_shape) {
    static const char ALL[] =
        "'shapes': [{'height': 22, 'band': 2}, {'height': 22, 'band': 21, 'corners': 6}, "
        "{'height': 22, 'band': 11, 'corners': 4}],"
        "'motifs': {'a': [['1111111111111111111111111111111', '2.............................2'],"
        "['1.1.1.1.1.1.1', '2222222222222'], ['12', '.3'], ['1']],"
        "'b': [['11111', '....1', '....1', '....1', '....1', '....1', '....1', '....1', '....1', "
        "'....1', '....1', '....1', '....1', '....1', '2...1'], ['1.2']]},"
        "'band': [{'type': 'border', 'motif': 'a', 'gap': [0, 1]}, {'type': 'nape', 'drop': [1, "
        "3]},"
        "{'type': 'panels', 'motif': 'a', 'count': [1, 2, 3, 32], 'span': ['own', 'cap']},"
        "{'type': 'emblem', 'motif': 'b', 'phase': [0, 30], 'span': 'cap', 'edge': 'hem'}],"
        "'crown': [{'type': 'panels', 'motif': 'a', 'between': 'b', 'count': [1, 4, 32], 'gap': "
        "[0, 16]},"
        "{'type': 'medallion', 'motif': ['a', 'b'], 'span': ['own', 'cap']},"
        "{'type': 'finial', 'motif': ['a', 'b'], 'hang': [0, 1, 100], 'phase': [0, 25, 60], "
        "'sink': [0, 8]}]";
    Random random;
    random_seed(&random, 1);
    for (int number = 0; number < 2000; number++) {
        Overrides overrides = {.width =
                                   random_between(&random, SHAPE_MIN_WIDTH, SHAPE_MAX_WIDTH + 1)};
        overrides.depth = random_between(&random, SHAPE_MIN_WIDTH, SHAPE_MAX_WIDTH + 1);
        overrides.height = random_between(&random, SHAPE_MIN_HEIGHT, SHAPE_MAX_HEIGHT + 1);
        overrides.curve = random_between(&random, SHAPE_MIN_CURVE, SHAPE_MAX_CURVE + 1);
        Camera camera = {.yaw = random_below(&random, 360), .top = number % 4 == 0};
        camera.tilt = camera.top ? 0 : random_below(&random, CAMERA_MAX_TILT + 1);
        if (number % 2 != 0) {
            camera.pitch = random_between(&random, -CAMERA_MAX_LEAN, CAMERA_MAX_LEAN + 1);
            camera.roll = random_between(&random, -CAMERA_MAX_LEAN, CAMERA_MAX_LEAN + 1);
        }
        sampler_draw(2, ALL, number, overrides, camera);
        const Rect bounds = sampler.outlined.bounds;
        ck_assert(min_int(bounds.x, bounds.y) >= 0 &&
                  max_int(bounds.x + bounds.w, bounds.y + bounds.h) <= SPRITE_SIZE);
    }
}
END_TEST

static const struct {
    int format;
    const char *stack, *layer, *message;
} REFUSALS[] = {
    {1, "band", "\"type\": \"nape\"", "\"nape\" needs \"format\": 2"},
    {1, "band", "\"type\": \"stripe\", \"span\": \"cap\"", "\"cap\" needs \"format\": 2"},
    {1, "band", "\"type\": \"stripe\", \"view\": \"top\"", "format"},
    {1, "band", "\"type\": \"seams\", \"count\": 1", "from 2 to 32"},
    {2, "crown", "\"type\": \"nape\"", "a nape belongs on the band"},
    {2, "band", "\"type\": \"finial\"", "a finial belongs on the crown"},
    {2, "crown", "\"type\": \"finial\"", "a motif's name"},
    {2, "band", "\"type\": \"nape\", \"rows\": 2", "rows"},
};

START_TEST(a_misplaced_layer_is_refused_with_the_cause) {
    char text[256];
    snprintf(text, sizeof text,
             "{\"format\": %d, \"shapes\": [{\"height\": 9, \"band\": 4}], \"schemes\": "
             "[{\"cloth\": \"#000\", \"threads\": [\"#fff\"]}], \"%s\": [{%s}]}",
             REFUSALS[_i].format, REFUSALS[_i].stack, REFUSALS[_i].layer);
    LoadError error;
    ck_assert_ptr_null(style_load("test", text, strlen(text), NULL, &error));
    ck_assert_msg(strstr(error.message, REFUSALS[_i].message) != NULL, "%s", error.message);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("rules");
    TCase *tests = add_case(suite, "rules");
    tcase_add_loop_test(tests, a_square_cap_does_not_swell_as_it_turns, SHAPE_MIN_WIDTH,
                        SHAPE_MAX_WIDTH + 1);
    tcase_add_loop_test(tests, the_rim_is_flat_and_the_hem_unbroken, SHAPE_MIN_WIDTH,
                        SHAPE_MAX_WIDTH + 1);
    tcase_add_test(tests, the_drawn_yaw_never_runs_backwards_and_mirrors);
    tcase_add_test(tests, one_panel_leads_on_a_diagonal);
    tcase_add_loop_test(tests, a_band_panel_slides_one_way_and_goes_out_of_sight, 1, 4);
    tcase_add_test(tests, an_emblem_tells_which_way_the_wearer_faces);
    tcase_add_test(tests, an_emblem_may_span_band_and_crown);
    tcase_add_test(tests, a_motif_keeps_its_stitches_as_it_turns_under_the_camera);
    tcase_add_test(tests, tilt_does_not_tear_a_border);
    tcase_add_loop_test(tests, the_nape_hangs_lower, 0, 4);
    tcase_add_loop_test(tests, the_nape_has_no_notch, SHAPE_MIN_WIDTH, SHAPE_MAX_WIDTH + 1);
    tcase_add_loop_test(tests, the_nape_has_no_spur, SHAPE_MIN_WIDTH, SHAPE_MAX_WIDTH + 1);
    tcase_add_test(tests, a_plume_stands_on_the_peak_and_leans_back);
    tcase_add_test(tests, a_long_tassel_behind_the_cap_does_not_show_under_it);
    tcase_add_test(tests, a_tassel_hangs_behind_and_stands_out_from_the_side);
    tcase_add_loop_test(tests, a_drawing_waits_for_its_least_width, 0, 7);
    tcase_add_test(tests, a_layer_may_be_for_one_view);
    tcase_add_test(tests, every_layer_keeps_to_the_silhouette_of_any_shape);
    tcase_add_loop_test(tests, a_misplaced_layer_is_refused_with_the_cause, 0,
                        sizeof REFUSALS / sizeof *REFUSALS);
    return suite;
}
