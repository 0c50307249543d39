/* From a rig of format 2 to pixels: the layer, the mask, the normals and the dressed sheet. */
#include <stdlib.h>

#include "core/request/sheet.h"
#include "tests/support/dressed.h"
#include "tests/support/images.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#define HAT "generator=2&width=10&height=4&tilt=10"
#define GRID(keys)                                                                                 \
    "{'format': 2, 'frame': {'w': 32, 'h': 32}, 'columns': 2, 'defaults': {'generator': 2, "       \
    "'width': 10, 'height': 4, 'tilt': 10}, " keys "}"
#define ROW "'####################'"
#define ROWS ROW "," ROW "," ROW "," ROW
/* A block of hair, 4 pixels wider than the cap on either side. */
#define HAIR "'hair': {'x': -10, 'y': -8, 'rows': [" ROWS "," ROWS "," ROWS "," ROWS "]}"

enum { SIDE = 32, MIDDLE = 16 };

static bool is_opaque(const Decoded *image, int x, int y) {
    return rgba_alpha(decoded_rgba(image, x, y)) == 255;
}

static const char *const looks[] = {"", "&scale=3&shadow=1&background=123&palette=pico8",
                                    "&map=normal&outline=false", "&map=flat&format=rgba&shadow=1"};

START_TEST(a_frame_is_the_single_hat_in_its_heads_view_and_size) {
    add_sound_rig("ours", GRID("'margin': 2, 'spacing': 1, 'frames': [{'x': 9, 'y': 3, 'dx': 2},"
                               "{'x': 16, 'y': 20, 'view': 'left', 'width': 20, 'pitch': 15}]"));
    const int scale = strstr(looks[_i], "scale") ? 3 : 1;
    Decoded sheet = ask_image("/sheet/alice.png?rig=ours&pitch=8%s", looks[_i]);
    Decoded first = ask_image("/hat/alice.png?" HAT "&pitch=8&canvas=32&anchor=11,3%s", looks[_i]);
    Decoded second = ask_image("/hat/alice.png?generator=2&width=20&height=8&tilt=10&pitch=20"
                               "&view=left&canvas=32&anchor=16,20%s",
                               looks[_i]);
    ck_assert(sheet.width == 69 * scale && sheet.height == 36 * scale);
    ck_assert(image_holds(&sheet, 2 * scale, 2 * scale, &first));
    ck_assert(image_holds(&sheet, 35 * scale, 2 * scale, &second));
    ck_assert_int_eq(sheet.palette_size, first.palette_size);
    ck_assert_mem_eq(sheet.palette, first.palette, (size_t)first.palette_size * 4);
    decoded_free(&sheet);
    decoded_free(&first);
    decoded_free(&second);
}
END_TEST

static const char *const enlarged[] = {GRID("'enlargement': 2, 'frames': [{'x': 16, 'y': 20}]"),
                                       GRID("'frames': [{'x': 16, 'y': 20, 'scale': 2}]")};

START_TEST(an_enlarged_cap_has_pixels_of_that_size) {
    add_sound_rig("ours", enlarged[_i]);
    Decoded sheet = ask_image("/sheet/alice.png?rig=ours");
    Decoded hat = ask_image("/hat/alice.png?" HAT "&canvas=16&anchor=8,10&scale=2");
    ck_assert(image_holds(&sheet, 0, 0, &hat));
    decoded_free(&sheet);
    decoded_free(&hat);
}
END_TEST

static const struct {
    const char *map;
    int up; /* the sign of green in a normal that points up; 0 for no normals */
} maps[] = {{"color", 0}, {"mask", 0}, {"normal", 1}, {"normal-dx", -1}};

START_TEST(mirroring_and_turning_move_the_cap_its_cut_and_its_normals) {
    add_sound_rig("ours",
                  GRID("'heads': {'a': {'view': 'right', 'width': 11, 'hair': {'x': -10, "
                       "'y': -10, 'rows': [" ROWS "," ROWS "," ROWS "," ROWS "," ROWS "]}}},"
                       "'frames': [{'head': 'a', 'x': 16, 'y': 16},"
                       "{'head': 'a', 'x': 16, 'y': 16, 'mirror': true},"
                       "{'head': 'a', 'x': 16, 'y': 16, 'turn': 90}]"));
    Decoded sheet = ask_image("/sheet/alice.png?rig=ours&map=%s", maps[_i].map);
    int count = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        const int x = i % SIDE, y = i / SIDE;
        const Rgba pixel = decoded_rgba(&sheet, x, y);
        Rgba mirrored = pixel, turned = pixel;
        if (maps[_i].up != 0 && rgba_alpha(pixel) > 0) {
            const Color was = rgba_color(pixel);
            const int right = 2 * was.r - 255, up = (2 * was.g - 255) * maps[_i].up;
            mirrored = rgba_of(color_clamped((255 - right) / 2, was.g, was.b), 255);
            turned =
                rgba_of(color_clamped((255 + up) / 2, (255 - right * maps[_i].up) / 2, was.b), 255);
        }
        count += rgba_alpha(pixel) > 0;
        EXPECT(decoded_rgba(&sheet, 2 * SIDE - 1 - x, y) == mirrored, "mirrored at %d,%d", x, y);
        EXPECT(decoded_rgba(&sheet, SIDE - 1 - y, SIDE + x) == turned, "turned at %d,%d", x, y);
    }
    ck_assert_int_gt(count, 50);
    decoded_free(&sheet);
}
END_TEST

START_TEST(wide_hair_slopes_away_from_the_rim_and_is_outlined) {
    add_sound_rig(
        "ours",
        GRID("'frames': [{'x': 16, 'y': 16, 'tilt': 0, 'hairOutline': '#010203', " HAIR "}]"));
    Decoded layer = ask_image("/sheet/alice.png?rig=ours");
    Decoded mask = ask_image("/sheet/alice.png?rig=ours&map=mask");
    Decoded bare = ask_image("/sheet/alice.png?rig=ours&hair=keep");
    char picture[256] = "";
    for (int y = MIDDLE - 2; y < MIDDLE + 5; y++) {
        for (int x = MIDDLE - 11; x < MIDDLE - 3; x++) {
            const bool is_outline = decoded_rgba(&layer, x, y) == rgba_of((Color){1, 2, 3}, 255);
            EXPECT(!is_opaque(&mask, x, y) || !is_opaque(&bare, x, y), "the cap is masked");
            EXPECT(!is_outline || is_opaque(&mask, x, y), "the outline is not masked");
            string_append(picture, sizeof picture, "%c",
                          is_outline               ? 'o'
                          : is_opaque(&bare, x, y) ? 'C'
                                                   : ".x"[is_opaque(&mask, x, y)]);
        }
        string_append(picture, sizeof picture, "\n");
    }
    ck_assert_str_eq(picture, ".xxxxCCC\n"
                              ".xxxxCCC\n"
                              ".xxxo.CC\n"
                              ".xxo....\n"
                              ".xo.....\n"
                              ".o......\n"
                              "........\n");
    decoded_free(&layer);
    decoded_free(&mask);
    decoded_free(&bare);
}
END_TEST

START_TEST(what_is_in_front_and_a_doubted_frame_are_left_alone) {
    add_sound_rig("ours",
                  GRID("'heads': {'a': {'hairOutline': 'red', " HAIR "}}, 'frames': ["
                       "{'head': 'a', 'x': 16, 'y': 16, 'front': {'x': -10, 'y': -2, "
                       "'rows': [" ROWS "]}}, {'head': 'a', 'x': 16, 'y': 16, 'doubt': true}]"));
    Image sheet = noisy_sheet(2 * SIDE, SIDE);
    Dressed *dressed = dressed_new("rig=ours&shadow=1", &sheet);
    ck_assert_mem_eq(image_at(&dressed->image, 0, MIDDLE - 2), image_at(&sheet, 0, MIDDLE - 2),
                     (size_t)4 * 2 * SIDE * PIXEL_SIZE);
    ck_assert(image_pixel(&dressed->image, MIDDLE, 13) != image_pixel(&sheet, MIDDLE, 13));
    for (int y = 0; y < SIDE; y++) {
        ck_assert_mem_eq(image_at(&dressed->image, SIDE, y), image_at(&sheet, SIDE, y),
                         (size_t)SIDE * PIXEL_SIZE);
    }
    dressed_free(dressed);
    free(sheet.rgba);
}
END_TEST

static const struct {
    const char *rig, *query;
    Rgba erased;
    int scale;
    bool tucks;
} outfits[] = {
#define WEARER                                                                                     \
    "'frames': [{'x': 16, 'y': 16, 'hairOutline': 'red', " HAIR "}, {'x': 3, 'y': 2, " HAIR "}]"
    {GRID(WEARER), "", 0, 1, true},
    {GRID(WEARER), "&hair=keep", 0, 1, false},
    {GRID(WEARER), "&scale=2&roll=12&style=topu", 0, 2, true},
    {GRID("'backdrop': '#ff00ff', 'enlargement': 3, " WEARER), "", 0xffff00ff, 1, true},
};

START_TEST(the_dressed_sheet_is_the_sheet_less_the_mask_under_the_layer) {
    add_sound_rig("ours", outfits[_i].rig);
    char query[64] = "";
    string_append(query, sizeof query, "rig=ours%s", outfits[_i].query);
    Image sheet = noisy_sheet(2 * SIDE, SIDE);
    Dressed *dressed = dressed_new(query, &sheet);
    Decoded layer = ask_image("/sheet/alice.png?%s", query);
    Decoded mask = ask_image("/sheet/alice.png?%s&map=mask", query);
    int tucked = 0;
    for (int i = 0; i < layer.width * layer.height; i++) {
        const int x = i % layer.width, y = i / layer.width;
        Rgba pixel = image_pixel(&sheet, x / outfits[_i].scale, y / outfits[_i].scale);
        pixel = is_opaque(&mask, x, y) && rgba_alpha(pixel) > 0 ? outfits[_i].erased : pixel;
        pixel = is_opaque(&layer, x, y) ? decoded_rgba(&layer, x, y) : pixel;
        tucked += is_opaque(&mask, x, y);
        EXPECT(image_pixel(&dressed->image, x, y) == pixel, "%d,%d differs", x, y);
    }
    ck_assert_int_eq(tucked > 0, outfits[_i].tucks);
    decoded_free(&layer);
    decoded_free(&mask);
    dressed_free(dressed);
    free(sheet.rgba);
}
END_TEST

START_TEST(a_shadow_darkens_what_it_falls_on) {
    add_sound_rig("ours", GRID("'frames': [{'x': 16, 'y': 16}]"));
    Image sheet = noisy_sheet(2 * SIDE, SIDE);
    Decoded layer = ask_image("/sheet/alice.png?rig=ours&shadow=1");
    const Rect bounds = image_bounds(&layer, (Rect){MIDDLE, 0, 1, SIDE});
    const int y = bounds.y + bounds.h - 1;
    image_set_pixel(&sheet, MIDDLE, y, rgba_of((Color){255, 51, 0}, 255));
    image_set_pixel(&sheet, MIDDLE - 1, y, rgba_of((Color){255, 51, 0}, 51));
    Dressed *dressed = dressed_new("rig=ours&shadow=1", &sheet);
    ck_assert_uint_eq(image_pixel(&dressed->image, MIDDLE, y), rgba_of((Color){175, 35, 0}, 255));
    ck_assert_uint_eq(image_pixel(&dressed->image, MIDDLE - 1, y),
                      rgba_of((Color){78, 16, 0}, 115));
    decoded_free(&layer);
    dressed_free(dressed);
    free(sheet.rgba);
}
END_TEST

static void expect_told(const Dressed *dressed, const char *expected) {
    char told[512] = "";
    dressing_tell_of_cropping(&dressed->dressing, told, sizeof told);
    ck_assert_str_eq(told, expected);
}

START_TEST(a_cropped_cap_is_told_of_and_the_headroom_offered_holds_it) {
    add_sound_rig("ours", GRID("'margin': 1, 'spacing': 2, 'frames': [{'x': 16, 'y': 3}, "
                               "{'x': 16, 'y': 2}, {'x': 16, 'y': 9}, {'x': 16, 'y': 3}]"));
    Decoded hat = ask_image("/hat/alice.png?" HAT "&canvas=32&anchor=16,16");
    const int needed = MIDDLE - image_bounds(&hat, (Rect){0, 0, SIDE, SIDE}).y - 2;
    Image sheet = noisy_sheet(68, 68);
    char text[128] = "";
    string_append(text, sizeof text,
                  "The cap is cropped in row 1 columns 1-2; row 2 column 2. --headroom %d makes "
                  "room above it.",
                  needed);
    Dressed *tight = dressed_new("rig=ours", &sheet);
    expect_told(tight, text);
    ck_assert_mem_eq(tight->image.rgba, sheet.rgba, (size_t)68 * PIXEL_SIZE);

    text[0] = '\0';
    string_append(text, sizeof text, "rig=ours&headroom=%d", needed);
    Dressed *roomy = dressed_new(text, &sheet);
    expect_told(roomy, "");
    ck_assert(!dressing_is_repacked(&roomy->dressing) && roomy->image.height == 68 + 2 * needed);
    ck_assert_uint_eq(rgba_alpha(image_pixel(&roomy->image, 35 + MIDDLE, 1)), 255);
    for (int y = 0; y < 68; y++) {
        const int moved = y + needed * ((y >= 1) + (y >= 35));
        ck_assert_uint_eq(image_pixel(&roomy->image, 2, moved), image_pixel(&sheet, 2, y));
    }
    json_t *told = ask_json("/sheet/alice.json?%s", text);
    const json_t *last = json_array_get(json_at(told, "frames"), 3);
    ck_assert(int_at(last, "y") == 35 + needed && int_at(last, "anchor.y") == 3 + needed);
    ck_assert(int_at(last, "h") == SIDE + needed && int_at(told, "frame.h") == SIDE + needed);
    json_decref(told);
    dressed_free(tight);
    dressed_free(roomy);
    decoded_free(&hat);
    free(sheet.rgba);
}
END_TEST

START_TEST(a_cap_cropped_at_the_side_is_offered_no_headroom) {
    add_sound_rig("ours", GRID("'frames': [null, {'x': 2, 'y': 16}]"));
    Dressed *dressed = dressed_new("rig=ours", NULL);
    expect_told(dressed, "The cap is cropped in row 1 column 2. Move it with \"dx\" and \"dy\" in "
                         "a rig, or give a smaller --width.");
    ck_assert_uint_eq(rgba_alpha(image_pixel(&dressed->image, SIDE - 1, MIDDLE - 1)), 0);
    dressed_free(dressed);
}
END_TEST

START_TEST(a_sheet_of_another_size_is_refused) {
    LoadError error;
    ck_assert(!composite_check(rigs_find(&asked.catalog->rigs, text_of("lpc54")),
                               &(Image){832, 1344, NULL}, &error));
    ck_assert_ptr_nonnull(strstr(error.message, "832x3456 pixels, and this one is 832x1344"));
}
END_TEST

START_TEST(the_metadata_has_the_frames_that_are_dressed) {
    add_sound_rig("ours", path_text("tests/fuzz/rig/every-key.json", NULL));
    json_t *told = ask_json("/sheet/alice.json?rig=ours&scale=2");
    Decoded linked = ask_image("/sheet/%s", string_at(told, "image"));
    ck_assert(linked.width == int_at(told, "size.w") && linked.height == int_at(told, "size.h"));
    const json_t *frames = json_at(told, "frames");
    ck_assert_uint_eq(json_array_size(frames), 4);
    const json_t *first = json_array_get(frames, 0);
    ck_assert_str_eq(string_at(first, "view"), "left");
    ck_assert(int_at(first, "w") == 72 && int_at(first, "tilt") == 10);
    ck_assert(int_at(first, "anchor.x") == 20 && int_at(first, "anchor.y") == 20);
    ck_assert_int_eq(int_at(json_array_get(frames, 2), "index"), 5);
    decoded_free(&linked);
    json_decref(told);
}
END_TEST

static void expect_same_keys(json_t *old, json_t *new) {
    for (void *at = json_object_iter(old); at; at = json_object_iter_next(old, at)) {
        const json_t *value = json_at(new, json_object_iter_key(at));
        ck_assert_int_eq(json_typeof(value), json_typeof(json_object_iter_value(at)));
    }
    ck_assert_uint_eq(json_object_size(old), json_object_size(new));
}

static const char *const shaped[] = {
    GRID("'frames': [{'x': 16, 'y': 16, " HAIR "}]"),
    "{'format': 2, 'size': {'w': 40, 'h': 40}, 'frames': [{'name': 'a', 'x': 16, 'y': 16, "
    "'rect': {'x': 3, 'y': 3, 'w': 32, 'h': 32}}]}"};

START_TEST(the_metadata_has_the_shape_that_format_1_gives_it) {
    add_sound_rig("ours", shaped[_i]);
    json_t *old = ask_json("/sheet/alice.json?rig=lpc");
    json_t *new = ask_json("/sheet/alice.json?rig=ours");
    expect_same_keys(old, new);
    expect_same_keys(json_array_get(json_at(old, "frames"), 0),
                     json_array_get(json_at(new, "frames"), 0));
    json_decref(old);
    json_decref(new);
}
END_TEST

START_TEST(rigs_that_differ_only_in_their_frames_are_cached_apart) {
    add_sound_rig("one", GRID("'frames': [{'x': 16, 'y': 16}]"));
    add_sound_rig("two", GRID("'frames': [{'x': 16, 'y': 17}]"));
    const char *const queries[] = {"rig=one", "rig=two", "rig=one&tilt=20", "rig=one&roll=20"};
    Decoded first = ask_image("/sheet/alice.png?%s", queries[0]);
    for (int i = 1; i < COUNT_OF(queries); i++) {
        Decoded other = ask_image("/sheet/alice.png?%s", queries[i]);
        EXPECT(!images_equal(&first, &other), "%s is as the first", queries[i]);
        decoded_free(&other);
    }
    decoded_free(&first);
}
END_TEST

START_TEST(lpc54_has_a_cap_in_each_frame_and_removes_nothing) {
    json_t *told = ask_json("/sheet/alice.json?rig=lpc54");
    Decoded mask = ask_image("/sheet/alice.png?rig=lpc54&map=mask");
    ck_assert_uint_eq(json_array_size(json_at(told, "frames")), 352);
    const json_t *fallen = json_array_get(json_at(told, "frames"), 177);
    ck_assert(int_at(fallen, "index") == 20 * 13 + 5 && int_at(fallen, "anchor.x") == 35);
    ck_assert(mask.width == 832 && mask.height == 3456);
    ck_assert_int_eq(image_bounds(&mask, (Rect){0, 0, 832, 3456}).w, 0);
    decoded_free(&mask);
    json_decref(told);
}
END_TEST

static bool count_down(void *checks_left) {
    return --*(int *)checks_left >= 0;
}

START_TEST(dressing_can_be_cancelled_at_any_check) {
    add_sound_rig("ours", GRID("'frames': [{'x': 16, 'y': 16}, {'x': 9, 'y': 9, 'view': 'left'}]"));
    SheetJob job = {.sheet = noisy_sheet(2 * SIDE, SIDE)};
    Request request;
    Problem problem;
    ck_assert(
        request_read(text_of("/dress/1.png?rig=ours"), asked.catalog, NULL, &request, &problem));
    request.work.job = &job;
    Renderer *renderer = renderer_new(1 << 20);
    int checks = 0, left = 0;
    renderer->cancel = (CancelCheck){count_down, &left};
    while (!request.kind->run(&request.work, renderer, NULL, &problem)) {
        ck_assert(problem.code == PROBLEM_UNFINISHED && job.dressed.rgba == NULL);
        left = ++checks;
    }
    ck_assert(checks >= 5 && left == 0); /* two caps, the rows and two frames */
    sheet_job_close(&job);
    renderer_free(renderer);
    request_close(&request);
    free(job.sheet.rgba);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("dress");
    TCase *all = add_api_case(suite, "dress");
    tcase_add_loop_test(all, a_frame_is_the_single_hat_in_its_heads_view_and_size, 0,
                        COUNT_OF(looks));
    tcase_add_loop_test(all, an_enlarged_cap_has_pixels_of_that_size, 0, COUNT_OF(enlarged));
    tcase_add_loop_test(all, mirroring_and_turning_move_the_cap_its_cut_and_its_normals, 0,
                        COUNT_OF(maps));
    tcase_add_test(all, wide_hair_slopes_away_from_the_rim_and_is_outlined);
    tcase_add_test(all, what_is_in_front_and_a_doubted_frame_are_left_alone);
    tcase_add_loop_test(all, the_dressed_sheet_is_the_sheet_less_the_mask_under_the_layer, 0,
                        COUNT_OF(outfits));
    tcase_add_test(all, a_shadow_darkens_what_it_falls_on);
    tcase_add_test(all, a_cropped_cap_is_told_of_and_the_headroom_offered_holds_it);
    tcase_add_test(all, a_cap_cropped_at_the_side_is_offered_no_headroom);
    tcase_add_test(all, a_sheet_of_another_size_is_refused);
    tcase_add_test(all, the_metadata_has_the_frames_that_are_dressed);
    tcase_add_loop_test(all, the_metadata_has_the_shape_that_format_1_gives_it, 0,
                        COUNT_OF(shaped));
    tcase_add_test(all, rigs_that_differ_only_in_their_frames_are_cached_apart);
    tcase_add_test(all, lpc54_has_a_cap_in_each_frame_and_removes_nothing);
    tcase_add_test(all, dressing_can_be_cancelled_at_any_check);
    return suite;
}
