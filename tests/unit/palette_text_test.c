/* Palettes as people paste and save them. */
#include <string.h>

#include "core/request/palette_text.h"
#include "tests/support/ask.h"
#include "tests/support/suite.h"

#define CLEAN "1b1426,e89648,0000ff"

static const struct {
    const char *text, *list;
} READ[] = {
    {"1b1426 e89648  0000ff", CLEAN},
    {"#1B1426, #E89648,\n#00F,\n", CLEAN},
    {"1b1426\r\ne89648\r\n0000ff\r\n", CLEAN},
    {"1b1426,,\n\ne89648;\tblue", CLEAN},
    {"[\"#1b1426\", 'rgb(232, 150, 72)', 0x0000ff]", CLEAN},
    {"rgb(27 20 38) rgb(232,\n150, 72) rgb(0 0 255 / 100%)", CLEAN},
    {"#1b1426ff #e89648ff #0000ffff", CLEAN},
    {"1b1426ff\ne89648ff\n0000ffff", CLEAN},
    {"FF1B1426\nFFE89648\nFF0000FF", CLEAN},
    {"; paint.net Palette File\n;Colors: 3, or so\nFF1B1426\n00FFFFFF\nFFE89648 ; orange\n"
     "80FF0000\nFF0000FF\n",
     CLEAN},
    {";\nFF0000FF\nFFFF00FF", "0000ff,ff00ff"},
    {"ff0000ff,ffff00ff", "ff0000,ffff00"},
    {"GIMP Palette\nName: A, B\nColumns: 4\n#\n# 1 2 3\n 27  20  38\tUntitled\n"
     "232\t150\t72\te89648\n\n  0   0 255 100 Blue,, (deep\n",
     CLEAN},
    {"GIMP Palette\nChannels: RGBA\n#\n  0   0   0   0\tTransparent\n 27  20  38 255\tA\n"
     "232 150  72 255\n  0   0 255 255\tB\n",
     CLEAN},
    {"JASC-PAL\n0100\n3\n27 20 38\n232 150 72\n0 0 255\n", CLEAN},
    {"JASC-PAL\n0100\n4\n27 20 38 255\n9 9 9 0\n232 150 72 255\n0 0 255 255", CLEAN},
    {"orange red,blue violet", "ff4500,8a2be2"},
    {"orange red\nblue violet", "ff4500,8a2be2"},
    {"light blue dark red tan pale violet red", "add8e6,8b0000,d2b48c,db7093"},
    {"111 222 333 444 555 666", "111111,222222,333333,444444,555555,666666"},
};

/* `form` has a bit each for a byte order mark, CR, no LF after it, and capitals. */
static Text saved_again(const char *text, int form, Buffer *out) {
    buffer_add_string(out, form & 1 ? "\xef\xbb\xbf" : "");
    for (; *text != '\0'; text++) {
        const char letter = (char)(form & 8 && *text >= 'a' && *text <= 'z' ? *text - 32 : *text);
        if (letter == '\n' && form & 2) {
            buffer_add_string(out, form & 4 ? "\r" : "\r\n");
        } else {
            buffer_add(out, &letter, 1);
        }
    }
    return (Text){out->bytes, out->length};
}

static void expect_same_answer(const char *route, Text text, const char *list) {
    Buffer escaped;
    buffer_open(&escaped);
    for (size_t i = 0; i < text.length; i++) {
        buffer_add_format(&escaped, "%%%02x", (unsigned char)text.bytes[i]);
    }
    Answer pasted = ask("%s&palette=%.*s", route, (int)escaped.length, escaped.bytes);
    EXPECT(pasted.status == 200, "%s: %s", list, asked.api->problem.detail);
    Answer clean = ask("%s&palette=%s", route, list);
    EXPECT(same_bytes(pasted.body, clean.body), "%.*s", (int)text.length, text.bytes);
    blob_release(pasted.body);
    blob_release(clean.body);
    buffer_close(&escaped);
}

/* Metadata has the list in its link. */
START_TEST(each_form_gives_the_answer_of_the_clean_list) {
    for (int i = 0; i < COUNT_OF(READ); i++) {
        for (int form = 0; form < 16; form++) {
            Buffer saved;
            buffer_open(&saved);
            expect_same_answer(form % 3 ? "/hat/7.json?style=any" : "/hat/7.png?style=any",
                               saved_again(READ[i].text, form, &saved), READ[i].list);
            buffer_close(&saved);
        }
    }
}
END_TEST

START_TEST(what_is_unclear_or_broken_is_refused_with_its_cause) {
    static const struct {
        Text text;
        const char *cause;
    } REFUSED[] = {
        {TEXT("FF0000FF\nFFFF00FF"), "first, as in paint.net, or last"},
        {TEXT("FF1B1426,FFE89648"), "comes last as in CSS"},
        {TEXT("red blue violet"), "\"blue violet\" could be one colour or two"},
        {TEXT("orange red"), "one colour or two"},
        {TEXT("255 255 255\n000 128 128"), "in decimal"},
        {TEXT("255 255 255 255\n128 128 128 255"), "in decimal"},
        {TEXT("27,20,38,232,150,72"), "in decimal"},
        {TEXT("000,,fff"), "nothing as item 2"},
        {TEXT("000 blak fff"), "\"blak\""},
        {TEXT("000 PICO 8"), "has pico8 and more"},
        {TEXT("000,"), "has one colour"},
        {TEXT(" ,\n"), "has no colours"},
        {TEXT("GIMP Palette 0 0 0 255 255 255"), "a line for each"},
        {TEXT("GIMP Palette\r\n\r\n0 0 0\r\n0 256 0"), "Line 4 of palette is \"0 256 0\""},
        {TEXT("GIMP Palette\nChannels: RGBA\n0 0 0 Black"), "and alpha"},
        {TEXT("JASC-PAL\n0100\n3\n0 0 0\n9 9 9"), "has 3 colours, and has 2"},
        {TEXT("JASC-PAL\n0 0 0\n9 9 9"), "the count"},
        {TEXT(";\nFF000000\nFF00000"), "Line 3"},
        {TEXT("RIFF\x10\x04\0\0PAL data"), "binary"},
    };
    for (int i = 0; i < COUNT_OF(REFUSED); i++) {
        Palette palette;
        Problem problem;
        EXPECT(!palette_read(REFUSED[i].text, &palette, &problem), "%s", REFUSED[i].text.bytes);
        EXPECT(strstr(problem.detail, REFUSED[i].cause), "%s", problem.detail);
    }
}
END_TEST

START_TEST(a_file_may_have_256_colours_and_no_more) {
    Buffer file;
    Palette palette;
    Problem problem;
    buffer_open(&file);
    buffer_add_string(&file, "GIMP Palette\n");
    for (int i = 0; i < PALETTE_MAX_COLORS; i++) {
        buffer_add_format(&file, "%3d 0 0\tIndex %d\n", i, i);
    }
    ck_assert(palette_read((Text){file.bytes, file.length}, &palette, &problem));
    ck_assert_int_eq(palette.count, 256);
    ck_assert_int_eq(palette.colors[255].r, 255);
    buffer_add_string(&file, "1 1 1");
    ck_assert(!palette_read((Text){file.bytes, file.length}, &palette, &problem));
    ck_assert_ptr_nonnull(strstr(problem.detail, "2 to 256"));
    buffer_close(&file);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("palette_text");
    TCase *tests = add_api_case(suite, "palette_text");
    tcase_add_test(tests, each_form_gives_the_answer_of_the_clean_list);
    tcase_add_test(tests, what_is_unclear_or_broken_is_refused_with_its_cause);
    tcase_add_test(tests, a_file_may_have_256_colours_and_no_more);
    return suite;
}
