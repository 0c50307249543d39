/* The artist's commands: import-motif, import-palette, preview, and check-style's warnings. */
#include <png.h>
#include <string.h>

#include "tests/support/client.h"
#include "tests/support/decode.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#define RUN(...) program_run((Launch){.arguments = LIST(__VA_ARGS__)})

/* A digit is that much red, w is white and a dot is transparent. */
static const char *write_png(const char *name, const char *const *rows, int scale, int format) {
    int height = 0;
    while (rows[height]) {
        height++;
    }
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = strlen(rows[0]) * scale,
                       .height = height * scale,
                       .format = format};
    const size_t size = PNG_IMAGE_PIXEL_SIZE(format);
    uint8_t *pixels = test_memory((size_t)image.width * image.height * size);
    for (size_t i = 0; i < (size_t)image.width * image.height; i++) {
        const char letter = rows[i / image.width / scale][i % image.width / scale];
        const uint8_t rest = letter == 'w' ? 255 : 0;
        const uint8_t rgba[] = {rest | (uint8_t)(letter << 4), rest, rest, letter == '.' ? 0 : 255};
        memcpy(pixels + i * size, rgba, size);
    }
    const char *path = scratch_path(name);
    ck_assert(png_image_write_to_file(&image, path, 0, pixels, 0, NULL));
    return path;
}

static const char BADGE[] = "{\n"
                            "  \"inks\": {\"A\": \"#900000\", \"B\": \"#100000\"},\n"
                            "  \"motifs\": {\n"
                            "    \"badge\": [\n"
                            "      [\".A.\",\n"
                            "       \"ABB\"]\n"
                            "    ]\n"
                            "  }\n"
                            "}\n";

START_TEST(a_picture_gives_one_drawing_however_it_was_exported) {
    const char *const *clear = LIST("......", "..9...", ".911..", "......");
    const char *const *opaque = LIST("wwww", "w9ww", "911w");
    ck_assert_str_eq(RUN("import-motif", write_png("badge.png", clear, 1, PNG_FORMAT_RGBA)).out,
                     BADGE);
    Outcome enlarged =
        RUN("import-motif", "--name=badge", write_png("x16.png", clear, 16, PNG_FORMAT_RGBA));
    ck_assert_str_eq(enlarged.out, BADGE);
    ASSERT_HOLDS(enlarged.err, "16x16");
    ck_assert_str_eq(RUN("import-motif", write_png("badge.PNG", opaque, 1, PNG_FORMAT_RGB),
                         "--background", "white")
                         .out,
                     BADGE);
}
END_TEST

START_TEST(a_palette_is_printed_from_a_file_or_from_swatches) {
    const char *const files[] = {
        write_png("plain.png", LIST("91w"), 1, PNG_FORMAT_RGB),
        write_png("large.png", LIST("9.1", "1w."), 32, PNG_FORMAT_RGBA),
        scratch_write("a.gpl", "GIMP Palette\r\n144 0 0 A\r\n16 0 0 B\r\n255 255 255 C\r\n")};
    for (size_t i = 0; i < sizeof files / sizeof *files; i++) {
        ck_assert_str_eq(RUN("import-palette", files[i]).out, "900000,100000,ffffff\n");
    }
    const char *const REFUSED[][2] = {
        {write_png("one.png", LIST("11."), 1, PNG_FORMAT_RGBA), "the picture has 1"},
        {scratch_write("b.gpl", "GIMP Palette\n1 2\n"), "b.gpl: Line 2"},
        {scratch_path("missing.hex"), "No such file"},
        {scratch_directory(), "directory"},
        {"/dev/zero", "up to 16 MB"}};
    for (size_t i = 0; i < sizeof REFUSED / sizeof *REFUSED; i++) {
        Outcome outcome = RUN("import-palette", REFUSED[i][0]);
        ASSERT_HOLDS(outcome.err, REFUSED[i][1]);
        ck_assert_int_eq(outcome.status, 1);
        ck_assert_str_eq(outcome.out, "");
    }
}
END_TEST

START_TEST(what_is_printed_completes_a_style) {
    Outcome printed = RUN("import-motif", "--name", "the \"badge\"",
                          write_png("a.png", LIST("111", "121", "111"), 1, PNG_FORMAT_RGBA),
                          write_png("b.png", LIST("2"), 1, PNG_FORMAT_RGBA));
    ASSERT_HOLDS(printed.out, "\"AAA\"],\n      [\"B\"]");
    const char *style =
        test_format("{\"format\": 2, \"extends\": \"chust@1\", \"crown\": [{\"type\": "
                    "\"emblem\", \"motif\": \"the \\\"badge\\\"\"}], %s",
                    printed.out + 1);
    ck_assert_str_eq(RUN("check-style", scratch_write("guild.json", style)).err, "");
}
END_TEST

START_TEST(a_picture_that_cannot_be_a_drawing_is_refused) {
    const char *const CASES[][2] = {
        {write_png("empty.png", LIST(".."), 1, PNG_FORMAT_RGBA), "every pixel is transparent"},
        {write_png("many.png", LIST("123456789"), 1, PNG_FORMAT_RGBA),
         "#900000 at (8, 0) is one colour too many"},
        {write_png("wide.png", LIST("12121212121212121212121212121212"), 2, PNG_FORMAT_RGB),
         "32x1 pixels"},
        {scratch_write("text.png", "no picture"), "text.png"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        Outcome outcome = RUN("import-motif", CASES[i][0]);
        ASSERT_HOLDS(outcome.err, CASES[i][1]);
        ck_assert_int_eq(outcome.status, 1);
        ck_assert_str_eq(outcome.out, "");
    }
}
END_TEST

/* Files are written with ' for ". */
#define TAHYA(more) "{'format': 2, 'extends': 'tahya@1', " more "}"
#define TWICE(text) text ", " text
#define TALL "[[" TWICE(TWICE(TWICE(TWICE("'#'")))) "]]"

static const char *const FAULTS[][2] = {
    {TAHYA("'motifs': {'pole': " TALL "}, 'band': [{'type': 'border', 'motif': 'pole'}]"),
     "$.motifs.pole: it never shows"},
    {TAHYA("'motifs': {'saw': " TALL "}"), "$.motifs.saw: it never shows"},
    {TAHYA("'motifs': {'sow': [['#']]}"), "$.motifs.sow: no layer names"},
    {TAHYA("'band': [{'type': 'stripe', 'minWidth': 30, 'maxWidth': 20}]"),
     "$.band[0]: minWidth is 30 and maxWidth is 20"},
    {TAHYA("'band': [{'inherit': 'all', 'minWidth': 30, 'maxWidth': 20}]"),
     "$.band[0]: minWidth is 30"},
    {TAHYA("'crown': [{'type': 'stripe', 'minRoom': 9, 'maxRoom': 8}]"), "minRoom is 9"},
    {TAHYA("'crown': [{'type': 'zigzag', 'share': 0}]"), "no rows and no share"},
    {TAHYA("'band': [{'type': 'border', 'motif': 'saw', 'trait': {'teeth': 'sawtooth'}}]"),
     "which this layer never has"},
    {TAHYA("'schemes': [{'cloth': ['#123', '#fff'], 'threads': ['#fc0', 'white']}]"),
     "$.schemes[0]: thread2 is the cloth's colour, #ffffff"},
    {TAHYA("'dyes': {'glod': '#fff'}"), "$.dyes.glod: nothing uses this dye"},
    {TAHYA("'crown': [{'type': 'rays', 'count': 8, 'phase': 33, 'widths': [50, 50]}]"),
     "may look like a swastika"},
};

START_TEST(faulty_art_gets_one_warning) {
    char *text = (char *)test_format("%s", FAULTS[_i][0]);
    for (char *quote = text; (quote = strchr(quote, '\''));) {
        *quote = '"';
    }
    Outcome outcome = RUN("check-style", scratch_write("guild.json", text));
    ASSERT_HOLDS(outcome.err, FAULTS[_i][1]);
    ASSERT_HOLDS(outcome.out, "ok, with 1 warning\n");
    ck_assert_int_eq(outcome.status, 0);
}
END_TEST

START_TEST(sound_art_gets_none) {
    const char *ikat = scratch_write("a.json", path_text("core/styles/ikat.json", NULL));
    const char *kalapush = scratch_write("b.json", path_text("core/styles/kalapush.json", NULL));
    Outcome outcome = RUN("check-style", ikat, kalapush, "docs/examples/apricot.json",
                          "docs/examples/guild.json");
    ck_assert_str_eq(outcome.err, "");
    ck_assert_int_eq(count_of(": ok\n", outcome.out), 4);
}
END_TEST

START_TEST(a_style_finds_its_base_beside_it_but_not_in_a_circle) {
    const char *officer = scratch_write("a.json", "{\"format\": 3, \"extends\": \"Member\"}");
    ASSERT_HOLDS(RUN("check-style", officer).err, "another of your styles");
    const char *member = scratch_write("member.json", "{\"format\": 3, \"extends\": \"a\"}");
    ASSERT_HOLDS(RUN("check-style", officer).err, "which does not extend this one");
    scratch_write("member.json", "{\"format\": 3, \"extends\": \"ikat\"}");
    ck_assert_int_eq(count_of(": ok\n", RUN("check-style", officer, member).out), 2);
    const char *folder = test_format("%.*s", (int)(strrchr(member, '/') - member), member);
    const Outcome own = RUN("get", "--styles", folder, "/hat/1.png?style=a&width=12");
    const Outcome built_in = RUN("get", "/hat/1.png?style=ikat&width=12&generator=3");
    ck_assert_uint_eq(own.out_size, built_in.out_size);
    ck_assert_mem_eq(own.out, built_in.out, own.out_size);
}
END_TEST

static bool has_color(const Decoded *image, uint32_t color) {
    bool found = false;
    for (int i = 0; i < image->width * image->height; i++) {
        found = found || image->pixels[i] == color;
    }
    return found;
}

START_TEST(a_preview_shows_the_style_on_heads) {
    const char *style = scratch_write(
        "teal.json",
        "{\"format\": 2, \"extends\": \"topu\", \"jitter\": 0, \"schemes\": [{\"cloth\": "
        "\"#108080\", \"threads\": [\"red\", \"gold\", \"white\", \"black\"]}]}");
    const Outcome outcomes[] = {RUN("preview", style), RUN("preview", style, "--width", "8"),
                                RUN("preview", style, "--width=47", "--seed", "2147483647")};
    for (size_t i = 0; i < sizeof outcomes / sizeof *outcomes; i++) {
        Decoded sheet;
        ck_assert_str_eq(outcomes[i].err, "");
        ck_assert(decode_png(outcomes[i].out, outcomes[i].out_size, &sheet));
        ck_assert(has_color(&sheet, 0x108080ff) && has_color(&sheet, 0xf0c49cff));
        decoded_free(&sheet);
    }
    ck_assert_int_eq(RUN("preview", style, "-o", style).status, 2);
}
END_TEST

START_TEST(a_preview_takes_a_built_in_style_and_names_a_mistake) {
    const Outcome first = RUN("preview", "Chust", "--generator", "1");
    ck_assert_int_eq(first.status, 0);
    ck_assert_uint_ne(first.out_size, RUN("preview", "chust").out_size);
    ASSERT_HOLDS(RUN("preview", "chust&scale=4").err, "no built-in style");
    ASSERT_HOLDS(RUN("preview", "missing.json").err, "missing.json");
    const Outcome wide = RUN("preview", "chust", "--width", "48");
    ASSERT_HOLDS(wide.err, "from 8 to 47");
    ck_assert_int_eq(wide.status, 2);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("artist");
    TCase *tests = add_case(suite, "artist");
    tcase_add_checked_fixture(tests, scratch_make, scratch_remove);
    tcase_add_test(tests, a_picture_gives_one_drawing_however_it_was_exported);
    tcase_add_test(tests, a_palette_is_printed_from_a_file_or_from_swatches);
    tcase_add_test(tests, what_is_printed_completes_a_style);
    tcase_add_test(tests, a_picture_that_cannot_be_a_drawing_is_refused);
    tcase_add_loop_test(tests, faulty_art_gets_one_warning, 0, sizeof FAULTS / sizeof *FAULTS);
    tcase_add_test(tests, sound_art_gets_none);
    tcase_add_test(tests, a_style_finds_its_base_beside_it_but_not_in_a_circle);
    tcase_add_test(tests, a_preview_shows_the_style_on_heads);
    tcase_add_test(tests, a_preview_takes_a_built_in_style_and_names_a_mistake);
    return suite;
}
