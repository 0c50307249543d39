/* `tubeteika rig`, on layers as editors export them. */
#include <jansson.h>
#include <png.h>
#include <stdio.h>

#include "tests/support/client.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#define RUN(...) program_run((Launch){.arguments = LIST(__VA_ARGS__)})

enum { WIDTH = 48, HEIGHT = 30 };

typedef struct {
    char cells[HEIGHT][WIDTH];
} Dots;

/* In frames of 16x10: a pixel, a square, nothing; a cross at a frame's edge; and a corner. */
static Dots usual_dots(void) {
    static const int places[][2] = {{8, 3},  {23, 4}, {24, 4}, {23, 5}, {24, 5}, {0, 10},
                                    {2, 10}, {1, 11}, {0, 12}, {2, 12}, {47, 29}};
    Dots dots = {{{0}}};
    for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
        dots.cells[places[i][1]][places[i][0]] = 1;
    }
    return dots;
}

static const char usual_frames[] =
    "[{\"view\":\"back\",\"x\":8,\"y\":3},{\"view\":\"back\",\"x\":8,\"y\":5},null,"
    "{\"view\":\"front-left\",\"x\":1,\"y\":1},null,null,null,null,{\"view\":\"back\",\"x\":15,"
    "\"y\":9}]";

static const struct {
    int type, depth, interlace;
    bool has_key; /* a tRNS chunk */
    uint16_t ground[4], dot[4];
} kinds[] = {
    {PNG_COLOR_TYPE_RGBA, 8, 0, false, {9, 9, 9, 0}, {255, 0, 255, 255}},
    {PNG_COLOR_TYPE_RGBA, 8, 1, false, {0, 0, 0, 0}, {0, 0, 0, 40}},
    {PNG_COLOR_TYPE_RGBA, 16, 0, false, {65535, 65535, 65535, 65535}, {65535, 0, 0, 65535}},
    {PNG_COLOR_TYPE_RGB, 8, 0, false, {255, 0, 255}, {0, 0, 0}},
    {PNG_COLOR_TYPE_RGB, 8, 0, true, {1, 2, 3}, {0, 255, 0}},
    {PNG_COLOR_TYPE_GRAY, 1, 0, false, {1}, {0}},
    {PNG_COLOR_TYPE_GRAY, 16, 0, false, {0}, {40000}},
    {PNG_COLOR_TYPE_GRAY_ALPHA, 8, 0, false, {0, 0}, {0, 255}},
    {PNG_COLOR_TYPE_PALETTE, 2, 0, true, {0}, {1}},
    {PNG_COLOR_TYPE_PALETTE, 8, 1, false, {1}, {0}},
};

static const char *save(const Dots *dots, int kind) {
    const char *path = scratch_path("markers.png");
    FILE *file = fopen(path, "wb");
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_IHDR(png, info, WIDTH, HEIGHT, kinds[kind].depth, kinds[kind].type,
                 kinds[kind].interlace, 0, 0);
    if (kinds[kind].type == PNG_COLOR_TYPE_PALETTE) {
        png_set_PLTE(png, info, (png_color[]){{0, 0, 0}, {255, 0, 0}}, 2);
    }
    if (kinds[kind].has_key) {
        png_set_tRNS(png, info, &(png_byte){0}, 1,
                     &(png_color_16){.red = 1, .green = 2, .blue = 3});
    }
    png_write_info(png, info);
    png_set_packing(png);
    static png_byte bytes[HEIGHT][WIDTH * 8];
    png_bytep rows[HEIGHT];
    for (int y = 0; y < HEIGHT; y++) {
        png_bytep next = rows[y] = bytes[y];
        for (int i = 0, channels = png_get_channels(png, info); i < WIDTH * channels; i++) {
            const int sample =
                (dots->cells[y][i / channels] ? kinds[kind].dot : kinds[kind].ground)[i % channels];
            if (kinds[kind].depth == 16) {
                *next++ = sample >> 8;
            }
            *next++ = sample & 255;
        }
    }
    png_write_image(png, rows);
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    fclose(file);
    return path;
}

START_TEST(every_kind_of_png_gives_the_same_rig) {
    const Dots dots = usual_dots();
    Outcome made = RUN("rig", save(&dots, _i), "--frame", "16x10", "--views", "Back, front_left");
    ck_assert_str_eq(made.err, "");
    json_t *rig = json_loads(made.out, 0, NULL);
    json_t *frames = json_loads(usual_frames, 0, NULL);
    ck_assert_msg(json_equal(json_object_get(rig, "frames"), frames), "%s", made.out);
    json_decref(frames);
    json_decref(rig);
}
END_TEST

START_TEST(its_rig_can_be_used_at_once) {
    const Dots dots = usual_dots();
    ck_assert_int_eq(
        RUN("rig", save(&dots, 0), "--frame=16X10", "-o", scratch_path("hero.json")).status, 0);
    ck_assert_int_eq(RUN("check-rig", scratch_path("hero.json")).status, 0);
    ASSERT_HOLDS(RUN("get", "--rigs", scratch_directory(), "/sheet/1.json?rig=hero").out,
                 "\"size\":{\"w\":48,\"h\":30}");
}
END_TEST

static void assert_fails(Outcome outcome, const char *cause) {
    ASSERT_HOLDS(outcome.err, cause);
    ck_assert_int_ne(outcome.status, 0);
    ck_assert_str_eq(outcome.out, "");
}

START_TEST(a_mistake_is_named_and_an_old_rig_is_kept) {
    Dots dots = usual_dots();
    const char *path = save(&dots, 0);
    assert_fails(RUN("rig", path), "--frame 64x64");
    assert_fails(RUN("rig", path, "--frame", "16,10"), "--frame 64x64");
    assert_fails(RUN("rig", path, "--frame", "16"),
                 "48x30 pixels do not divide into frames of 16x16");
    assert_fails(RUN("rig", path, "--frame", "16x10", "--views", "back,lfet"),
                 "Did you mean left?");
    assert_fails(RUN("rig", path, "--frame", "16x10", "--views", "back,left,front,rihgt"),
                 "Did you mean right?");
    assert_fails(RUN("rig", "README.md", "--frame", "16"), "README.md: not a PNG file");

    const char *old = scratch_write("old.json", "old");
    dots.cells[18][12] = 1;
    assert_fails(RUN("rig", save(&dots, 0), "--frame", "16x10", "-o", old),
                 "frame 3 (row 1, column 0, counted from 0) has two dots, near 0,10 and 12,18");
    ck_assert_str_eq(path_text(old, NULL), "old");
    memset(dots.cells[3], 1, 9);
    assert_fails(RUN("rig", save(&dots, 0), "--frame", "16x10"), "has a mark of 9x1 pixels");
    assert_fails(RUN("rig", save(&(Dots){{{0}}}, 0), "--frame", "16x10"), "no dots");
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("rig command");
    TCase *all = add_case(suite, "rig command");
    tcase_add_checked_fixture(all, scratch_make, scratch_remove);
    tcase_add_loop_test(all, every_kind_of_png_gives_the_same_rig, 0, sizeof kinds / sizeof *kinds);
    tcase_add_test(all, its_rig_can_be_used_at_once);
    tcase_add_test(all, a_mistake_is_named_and_an_old_rig_is_kept);
    return suite;
}
