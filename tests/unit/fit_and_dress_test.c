/* What `fit` and `dress` promise, from a sheet's pixels to the dressed ones, through the library.
 */
#include <stdlib.h>

#include "core/include/tubeteika.h"
#include "service/image/png_read.h"
#include "tests/support/ask.h"
#include "tests/support/scratch.h"
#include "tests/support/style_text.h"
#include "tests/support/suite.h"

enum { FRAME_WIDTH = 24, FRAME_HEIGHT = 36, MOST_IMAGES = 16 };

static const Rgba MAGENTA = 0xffff00ff;

static Tubeteika *context;
static Image images[MOST_IMAGES];
static int image_count;

static void open_context(void) {
    context = tubeteika_new();
}

static void close_context(void) {
    while (image_count > 0) {
        free(images[--image_count].rgba);
    }
    tubeteika_free(context);
}

static Image *new_image(int width, int height) {
    ck_assert_int_lt(image_count, MOST_IMAGES);
    images[image_count] =
        (Image){width, height, calloc((size_t)width * (size_t)height, PIXEL_SIZE)};
    return &images[image_count++];
}

static Image *kept(const TubeteikaImage *result) {
    ck_assert_msg(result != NULL, "%s", tubeteika_error(context));
    Image *image = new_image(result->width, result->height);
    memcpy(image->rgba, result->rgba, image_size(image));
    return image;
}

static Image *read_sheet(const char *name) {
    char path[64] = "";
    string_append(path, sizeof path, "tests/sheets/%s.png", name);
    PngSource source = {.max_pixels = PNG_MAX_PIXELS};
    source.bytes.bytes = path_text(path, &source.bytes.length);
    LoadError error;
    ck_assert_msg(png_read(source, &images[image_count], &error), "%s", error.message);
    return &images[image_count++];
}

static const char *target_of(const char *start, const char *query) {
    static char target[256];
    target[0] = '\0';
    string_append(target, sizeof target, "%s%s", start, query);
    return target;
}

#define PIXELS(image) (&(TubeteikaImage){(image)->width, (image)->height, (image)->rgba})

static Image *dress(const char *start, const char *query, const Image *sheet, const char *frames) {
    return kept(tubeteika_dress(context, target_of(start, query), PIXELS(sheet), frames));
}

static Image *draw(const char *start, const char *query) {
    return kept(tubeteika_image(context, target_of(start, query)));
}

static void add_rig(const char *name, const char *text) {
    ck_assert_msg(text != NULL && tubeteika_add_rig(context, name, text, strlen(text)) == 0, "%s",
                  tubeteika_error(context));
}

static void fit(const char *name, const char *query, const Image *sheet, const char *frames) {
    add_rig(name, tubeteika_fit(context, target_of("/fit.json?", query), PIXELS(sheet), frames));
}

static bool are_equal(const Image *a, const Image *b) {
    return a->width == b->width && a->height == b->height &&
           memcmp(a->rgba, b->rgba, image_size(a)) == 0;
}

static bool reports(const char *text) {
    return strstr(tubeteika_report(context), text) != NULL;
}

static bool is_drawn(const Image *image, int x, int y) {
    return rgba_alpha(image_pixel(image, x, y)) > 0;
}

/* A drop shadow along the foot of each row, and colours hidden in what is transparent. */
static Image *with_soft_pixels(Image *sheet) {
    for (int y = 0; y < sheet->height; y++) {
        for (int x = 0; x < sheet->width; x++) {
            const unsigned alpha = y % FRAME_HEIGHT == FRAME_HEIGHT - 1 ? 1 + (unsigned)x % 127 : 0;
            if (!is_drawn(sheet, x, y)) {
                image_set_pixel(sheet, x, y, rgba_of((Color){(uint8_t)x, (uint8_t)y, 7}, alpha));
            }
        }
    }
    return sheet;
}

/* Two characters, whose heads are 12 and 18 pixels wide. */
static Image *two_sizes(void) {
    const Image *small = read_sheet("plain");
    Image *sheet = new_image(8 * 36, 4 * 54);
    for (int y = 0; y < sheet->height; y++) {
        for (int x = 0; x < sheet->width / 2; x++) {
            image_set_pixel(sheet, x, y, image_pixel(small, x * 2 / 3, y * 2 / 3));
            if (x % 36 < FRAME_WIDTH && y % 54 < FRAME_HEIGHT) {
                const Rgba pixel = image_pixel(small, x / 36 * FRAME_WIDTH + x % 36,
                                               y / 54 * FRAME_HEIGHT + y % 54);
                image_set_pixel(sheet, sheet->width / 2 + x + 6, y + 18, pixel ^ 0x404040);
            }
        }
    }
    return sheet;
}

static const char *const forms[] = {"plain",  "columns", "magenta",     "no-headroom",
                                    "spaced", "staff",   "times-three", "strip"};

START_TEST(only_what_the_layer_and_the_mask_show_is_changed) {
    const bool is_flat = strcmp(forms[_i], "magenta") == 0;
    const Image *sheet = _i == 0 ? with_soft_pixels(read_sheet(forms[_i])) : read_sheet(forms[_i]);
    const char *query = "width=8&style=kalapush"; /* narrow, so that hair is tucked */
    const Image *dressed = dress("/dress/alice.png?", query, sheet, NULL);
    ck_assert_ptr_null(tubeteika_descriptor(context));
    fit("hero", query, sheet, NULL);
    const Image *layer = draw("/sheet/alice.png?rig=hero", "");
    const Image *mask = draw("/sheet/alice.png?rig=hero&map=mask", "");
    ck_assert(are_equal(layer, dress("/dress/alice.png?layer=true&", query, sheet, NULL)));
    ck_assert(are_equal(mask, dress("/dress/alice.png?map=mask&", query, sheet, NULL)));
    const Image *hairy = dress("/dress/alice.png?hair=keep&", query, sheet, NULL);
    int tucked = 0, covered = 0;
    for (int i = 0; i < sheet->width * sheet->height; i++) {
        const int x = i % sheet->width, y = i / sheet->width;
        const Rgba before = image_pixel(sheet, x, y), empty = is_flat ? MAGENTA : 0;
        const bool is_masked = is_drawn(mask, x, y);
        const Rgba after = is_drawn(layer, x, y) ? image_pixel(layer, x, y)
                           : is_masked           ? empty
                                                 : before;
        EXPECT(image_pixel(dressed, x, y) == after, "%d,%d differs", x, y);
        EXPECT(!is_masked || (rgba_alpha(before) > 0 && before != empty), "%d,%d is no hair", x, y);
        EXPECT(image_pixel(hairy, x, y) == (is_masked ? before : after), "%d,%d is not kept", x, y);
        tucked += is_masked;
        covered += is_drawn(layer, x, y);
    }
    ck_assert(tucked >= 16 && covered >= 16 * 30);
}
END_TEST

static const char *const looks[] = {
    "",
    "style=chust:3,topu&team=teal&palette=pico8&shadow=true&scale=2",
    "width=15&pitch=-5&tilt=20&hair=keep&headroom=6&generator=2",
    "height=4&curve=2.5&thread=f00,0f0&hem=123&outline=false&palette=000,fff,f80",
    "map=normal&width=9",
};

START_TEST(dressing_is_fitting_and_then_dressing_with_that_rig) {
    const Image *sheet = two_sizes();
    const Image *dressed = dress("/dress/bob.png?", looks[_i], sheet, NULL);
    fit("styled", looks[_i], sheet, NULL);
    ck_assert(are_equal(dressed, dress("/dress/bob.png?rig=styled", "", sheet, NULL)));
    fit("plain", strstr(looks[_i], "headroom") ? "headroom=6" : "", sheet, NULL);
    ck_assert(are_equal(dressed, dress("/dress/bob.png?rig=plain&", looks[_i], sheet, NULL)));
}
END_TEST

/* Of what is drawn in the columns from `left`. */
static int width_drawn(const Image *layer, int left, int width, int height) {
    int count = 0;
    for (int x = left; x < left + width; x++) {
        bool has_pixel = false;
        for (int y = 0; y < height; y++) {
            has_pixel |= is_drawn(layer, x, y);
        }
        count += has_pixel;
    }
    return count;
}

START_TEST(a_width_scales_the_measurements_of_every_head) {
    add_rig("two", quoted("{'format': 2, 'frame': {'w': 40, 'h': 30}, 'columns': 2, 'defaults': "
                          "{'width': 10, 'outline': false}, 'frames': [{'x': 20, 'y': 25}, "
                          "{'x': 20, 'y': 25, 'width': 20}]}"));
    const Image *usual = draw("/sheet/1.png?rig=two", "");
    const Image *wider = draw("/sheet/1.png?rig=two&width=12", "");
    ck_assert(width_drawn(usual, 0, 40, 30) == 10 && width_drawn(usual, 40, 40, 30) == 20);
    ck_assert(width_drawn(wider, 0, 40, 30) == 12 && width_drawn(wider, 40, 40, 30) == 24);
}
END_TEST

START_TEST(a_fitted_rig_is_cut_to_be_worn) {
    const char *text = tubeteika_fit(context, "/fit.json", PIXELS(read_sheet("plain")), NULL);
    json_t *rig = json_loads(text, 0, NULL);
    ck_assert_str_eq(string_at(rig, "defaults.style"), "any");
    ck_assert(int_at(rig, "defaults.generator") == 3 && int_at(rig, "defaults.pitch") > 0);
    json_decref(rig);
}
END_TEST

START_TEST(a_staff_stays_whole_and_in_front) {
    const Image *plain = read_sheet("plain"), *sheet = read_sheet("staff");
    const Image *cap = dress("/dress/alice.png?layer=true", "", plain, NULL);
    const Image *dressed = dress("/dress/alice.png", "", sheet, NULL);
    int over_the_cap = 0;
    for (int i = 0; i < sheet->width * sheet->height; i++) {
        const int x = i % sheet->width, y = i / sheet->width;
        if (image_pixel(sheet, x, y) != image_pixel(plain, x, y)) {
            EXPECT(image_pixel(dressed, x, y) == image_pixel(sheet, x, y), "%d,%d is lost", x, y);
            over_the_cap += is_drawn(cap, x, y);
        }
    }
    ck_assert_int_gt(over_the_cap, 10);
}
END_TEST

START_TEST(enlarged_art_is_the_dressed_art_enlarged) {
    const Image *large = dress("/dress/alice.png", "", read_sheet("times-three"), NULL);
    ck_assert(are_equal(large, dress("/dress/alice.png?scale=3", "", read_sheet("plain"), NULL)));
}
END_TEST

START_TEST(without_headroom_every_cap_is_whole_and_headroom_is_offered) {
    const Image *sheet = read_sheet("no-headroom");
    fit("low", "", sheet, NULL);
    const char *offer = strstr(tubeteika_report(context), "--headroom ");
    ck_assert_ptr_nonnull(offer);
    char query[32] = "";
    string_append(query, sizeof query, "headroom=%ld", strtol(strchr(offer, ' '), NULL, 10));
    dress("/dress/alice.png?", query, sheet, NULL);
    ck_assert(!reports("--headroom") && !reports("cropped") && reports("frames are now 24x3"));
    for (int number = 0; number < 100; number++) {
        char target[64] = "";
        string_append(target, sizeof target, "/dress/%d.png?rig=low", number);
        EXPECT(tubeteika_dress(context, target, PIXELS(sheet), NULL) && !reports("cropped"),
               "hat %d: %s", number, tubeteika_report(context));
    }
    dress("/dress/alice.png?height=12", "", sheet, NULL);
    ck_assert(reports("cropped in row 1 columns 1-4; row 2") && reports("makes room above it"));
}
END_TEST

/* As an engine would show it. */
static Rgba packed_pixel(const Image *sheet, const json_t *frame, int x, int y) {
    x -= int_at(frame, "spriteSourceSize.x");
    y -= int_at(frame, "spriteSourceSize.y");
    ck_assert(!json_is_true(json_object_get(frame, "rotated")));
    return x < 0 || y < 0 || x >= int_at(frame, "frame.w") || y >= int_at(frame, "frame.h")
               ? 0
               : image_pixel(sheet, int_at(frame, "frame.x") + x, int_at(frame, "frame.y") + y);
}

START_TEST(a_packed_sheet_is_packed_again_and_shows_what_the_plain_one_does) {
    const Image *plain = dress("/dress/alice.png", "", read_sheet("plain"), NULL);
    const Image *sheet = read_sheet("packed");
    const char *frames = path_text("tests/sheets/packed.json", NULL);
    const Image *dressed = dress("/dress/alice.png", "", sheet, frames);
    ck_assert(reports("packed again"));
    json_t *descriptor = json_loads(tubeteika_descriptor(context), 0, NULL);
    ck_assert_int_eq(int_at(descriptor, "meta.size.h"), dressed->height);
    json_t *list = json_at(descriptor, "frames");
    int index = 0;
    for (void *at = json_object_iter(list); at; at = json_object_iter_next(list, at), index++) {
        for (int i = 0; i < FRAME_WIDTH * FRAME_HEIGHT; i++) {
            const int x = i % FRAME_WIDTH, y = i / FRAME_WIDTH;
            EXPECT(
                packed_pixel(dressed, json_object_iter_value(at), x, y) ==
                    image_pixel(plain, index % 4 * FRAME_WIDTH + x, index / 4 * FRAME_HEIGHT + y),
                "frame %d differs at %d,%d", index, x, y);
        }
    }
    ck_assert_int_eq(index, 16);
    fit("packed", "", sheet, frames);
    ck_assert(are_equal(dressed, dress("/dress/alice.png?rig=packed", "", sheet, frames)));
    ck_assert(are_equal(draw("/sheet/alice.png?rig=packed", ""),
                        dress("/dress/alice.png?layer=true", "", sheet, frames)));
    json_decref(descriptor);
}
END_TEST

START_TEST(frames_in_doubt_are_bare_and_named) {
#define BARE "{'x': 9, 'y': 9, 'doubt': true}"
#define SURE "{'x': 9, 'y': 9}"
    add_rig("unsure",
            quoted("{'format': 2, 'frame': {'w': 24, 'h': 36}, 'columns': 4, 'defaults': {'width': "
                   "8, 'height': 4}, 'frames': [" SURE "," BARE "," BARE "," BARE "," BARE "," SURE
                   "," BARE ", {'name': 'a\\nb', 'x': 9, 'y': 9, 'doubt': true}]}"));
    const Image *sheet = new_image(4 * FRAME_WIDTH, 2 * FRAME_HEIGHT);
    const Image *dressed = dress("/dress/1.png?rig=unsure", "", sheet, NULL);
    ck_assert_str_eq(tubeteika_report(context), "Left bare for \"doubt\" in the rig: row 1 columns "
                                                "2-4; row 2 column 1; row 2 column 3; a b.");
    ck_assert_int_eq(width_drawn(dressed, 0, sheet->width, FRAME_HEIGHT), 10);
    ck_assert_int_eq(width_drawn(dressed, 0, sheet->width, sheet->height), 20);
}
END_TEST

START_TEST(a_rig_of_format_1_dresses_with_its_layer_and_removes_nothing) {
    const Image *sheet = new_image(832, 1344);
    const Image *layer = draw("/sheet/7.png?rig=lpc&style=ukili", "");
    ck_assert(
        are_equal(layer, dress("/dress/7.png?rig=lpc&style=ukili", "&layer=true", sheet, NULL)));
    const Image *mask = dress("/dress/7.png?rig=lpc&map=mask", "", sheet, NULL);
    ck_assert_int_eq(width_drawn(mask, 0, mask->width, mask->height), 0);
    ck_assert_ptr_null(tubeteika_image(context, "/sheet/7.png?rig=lpc&map=mask&hair=tuck"));
    ck_assert_ptr_nonnull(strstr(tubeteika_error(context), "hair needs a rig of format 2"));
}
END_TEST

START_TEST(an_own_rig_keeps_its_name_over_a_new_built_in) {
    add_rig("LPC54", quoted("{'format': 1, 'frame': {'w': 9, 'h': 8}, 'columns': 1, "
                            "'frames': [{'x': 4, 'y': 6}]}"));
    ck_assert_int_eq(draw("/sheet/1.png?rig=lpc54", "")->width, 9);
    json_t *list = json_loads(tubeteika_text(context, "/rigs.json"), 0, NULL);
    ck_assert_uint_eq(json_array_size(json_at(list, "rigs")), 2);
    ck_assert(json_is_false(json_at(json_array_get(json_at(list, "rigs"), 1), "builtin")));
    json_decref(list);
}
END_TEST

static const struct {
    const char *target, *descriptor, *says;
} mistakes[] = {
    {"/dress/1.png?rig=lpc54", NULL, "is for a sheet of 832x3456 pixels, and this one is 96x144"},
    {"/dress/1.png?rig=lpc54&views=left", NULL, "views helps to find the heads"},
    {"/dress/1.png?views=left&margin=1", "{}", "margin describes a grid"},
    {"/dress/1.png?views=sideways", NULL, "views cannot be \"sideways\""},
    {"/dress/1.png?background=red", NULL, "keeps its own background"},
    {"/dress/1.png?headroom=129", NULL, "128"},
    {"/dress/1.png", "{", "The descriptor cannot be used: line 1"},
    {"/hat/1.png", NULL, "takes the target /dress/{seed}.png"},
};

START_TEST(a_mistake_is_told_and_leaves_no_report) {
    const Image *sheet = read_sheet("plain");
    dress("/dress/1.png", "", sheet, NULL);
    ck_assert(
        !tubeteika_dress(context, mistakes[_i].target, PIXELS(sheet), mistakes[_i].descriptor));
    ck_assert_msg(strstr(tubeteika_error(context), mistakes[_i].says), "%s",
                  tubeteika_error(context));
    ck_assert_str_eq(tubeteika_report(context), "");
}
END_TEST

START_TEST(a_sheet_that_is_missing_or_too_large_is_refused_unread) {
    ck_assert(!tubeteika_fit(context, "/fit.json", NULL, NULL));
    ck_assert_str_eq(tubeteika_error(context), "The sheet has no pixels.");
    const uint8_t pixel[PIXEL_SIZE] = {0};
    ck_assert(!tubeteika_fit(context, "/fit.json", &(TubeteikaImage){8192, 4097, pixel}, NULL));
    ck_assert_ptr_nonnull(strstr(tubeteika_error(context), "8192x4096 in all"));
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("fit_and_dress");
    TCase *all = add_case(suite, "fit_and_dress");
    tcase_add_checked_fixture(all, open_context, close_context);
    tcase_add_loop_test(all, only_what_the_layer_and_the_mask_show_is_changed, 0, COUNT_OF(forms));
    tcase_add_loop_test(all, dressing_is_fitting_and_then_dressing_with_that_rig, 0,
                        COUNT_OF(looks));
    tcase_add_test(all, a_width_scales_the_measurements_of_every_head);
    tcase_add_test(all, a_fitted_rig_is_cut_to_be_worn);
    tcase_add_test(all, a_staff_stays_whole_and_in_front);
    tcase_add_test(all, enlarged_art_is_the_dressed_art_enlarged);
    tcase_add_test(all, without_headroom_every_cap_is_whole_and_headroom_is_offered);
    tcase_add_test(all, a_packed_sheet_is_packed_again_and_shows_what_the_plain_one_does);
    tcase_add_test(all, frames_in_doubt_are_bare_and_named);
    tcase_add_test(all, a_rig_of_format_1_dresses_with_its_layer_and_removes_nothing);
    tcase_add_test(all, an_own_rig_keeps_its_name_over_a_new_built_in);
    tcase_add_loop_test(all, a_mistake_is_told_and_leaves_no_report, 0, COUNT_OF(mistakes));
    tcase_add_test(all, a_sheet_that_is_missing_or_too_large_is_refused_unread);
    return suite;
}
