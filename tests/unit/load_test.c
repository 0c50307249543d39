/* The style loader: what it forgives, and how it tells of each mistake. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/base/buffer.h"
#include "core/base/utf8.h"
#include "core/hat/wardrobe.h"
#include "core/style/load.h"
#include "tests/support/drawn.h"
#include "tests/support/style_text.h"
#include "tests/support/styles.h"
#include "tests/support/suite.h"

/* Files are written with ' for ", to be readable here. */
#define SHAPES "'shapes': [{'height': 20, 'band': 7}]"
#define SCHEMES "'schemes': [{'cloth': '#123', 'threads': ['#fff', '#fc0']}]"
#define WITH(more) "{'format': 1, " SHAPES ", " SCHEMES ", " more "}"
#define ON_TAHYA(more) "{'format': 2, 'extends': 'tahya@1', " more "}"
#define PLAIN WITH("'band': []")
#define FOUR(text) text text text text
#define STRIPES_12 FOUR("{'type': 'stripe'}, {'type': 'stripe'}, {'type': 'stripe'}, ")

static LoadError error;

static Style *load(const char *text) {
    return style_from(text, &error);
}

static void assert_says(const char *words) {
    ck_assert_msg(strstr(error.message, quoted(words)) != NULL, "\"%s\" lacks \"%s\"",
                  error.message, words);
}

static const struct {
    const char *text, *place, *cause;
} MISTAKES[] = {
    {"", "line 1", "strict JSON"},
    {"[]", "$:", "expected an object"},
    {"{'format': 1,\n}", "line 2, column 1", "strict JSON"},
    {WITH("\n'format': 1"), "line 2", "give each key once"},
    {WITH("'title': 'caf\xe9'"), "line 1", "save the file as UTF-8"},
    {WITH("'title': 'a\\u0000'"), "line 1", "take it out"},
    {"{" SHAPES "}", "$.format", "missing"},
    {"{'format': 4, 'novelty': 1}", "$.format", "found 4; expected 1 or 2 or 3"},
    {WITH("'crwon': []"), "$:", "unknown key 'crwon'; allowed here: $schema, format"},
    {WITH("'a\\nb': 1"), "$:", "unknown key 'a?b'"},
    {WITH("'hemRows': 1.5"), "$.hemRows", "a whole number from 1 to 6"},
    {"{'format': 1, 'shapes': [{'height': 9, 'band': 9}]}", "$.shapes[0].band", "from 2 to 8"},
    {"{'format': 1, 'shapes': [{'height': 9, 'band': 3, 'curve': 'two'}]}", ".curve",
     "from 1 to 6"},
    {"{'format': 1, " SHAPES "}", "$.schemes", "missing; give a list of schemes"},
    {"{'format': 1, " SHAPES ", 'dyes': {'gold': '#fc0'}, 'schemes': [{'cloth': 'glod'}]}",
     "$.schemes[0].cloth", "unknown colour 'glod'; give #rrggbb, #rgb or one of the dyes: gold"},
    {WITH("'dyes': {'gold': ['#fc0', 'yelow']}"), "$.dyes.gold[1]", "found the text 'yelow'"},
    {WITH("'inks': {'ab': 'hem'}"), "$.inks.ab", "one letter"},
    {WITH("'motifs': {'m': [['###', '##']]}"), "$.motifs.m[0][1]", "ragged drawing"},
    {WITH("'motifs': {'m': [['#3#']]}"), "$.motifs.m[0][0]", "unknown colour '3' at character 2"},
    {WITH("'motifs': {'m': [['#\xc2\xb7']]}"), "$.motifs.m[0][0]", "unknown colour '\xc2\xb7'"},
    {WITH("'motifs': {'m': [['" FOUR("########") "']]}"), "$.motifs.m[0][0]", "32 wide"},
    {WITH("'motifs': {'m': [[" FOUR(FOUR("'#', '#', ")) "'#']]}"), "$.motifs.m[0]", "33 rows"},
    {WITH("'motifs': {'m': ['###']}"), "$.motifs.m[0]", "a list of rows"},
    {WITH("'band': [{'type': 'strip'}]"), "$.band[0].type", "one of plain, stripe, walk"},
    {WITH("'band': [{'type': 'stripe', 'count': 4}]"), "$.band[0]", "unknown key 'count'"},
    {WITH("'band': [{'type': 'stripe', 'color': 'thread3'}]"), ".color", "thread1 to thread2"},
    {WITH("'band': [{'type': 'stripe', 'rows': []}]"), "$.band[0].rows", "give 1 to 64"},
    {WITH("'band': [{'type': 'border'}]"), "$.band[0].motif", "missing"},
    {WITH("'motifs': {'m': [['#']]}, 'crown': [{'pick': [[{'type': 'border', 'motif': 'n'}]]}]"),
     "$.crown[0].pick[0][0].motif", "unknown motif 'n'; there are: m"},
    {WITH("'motifs': {'m': [['#']]}, 'band': [{'type': 'medallion', 'motif': 'm'}]"), "$.band[0]",
     "belongs on the crown"},
    {WITH("'band': [" STRIPES_12 "{'pick': [[" STRIPES_12 "{'type': 'plain'}]]}]"),
     "$.band:", "25 layers here; the limit is 20"},
    {WITH("'band': [" FOUR("{'pick': [[") "{'pick': [[]]}" FOUR("]]}") "]"), ".pick", "limit is 4"},
    {WITH("'dyes': {'gold': '#ffcc0080'}"), "$.dyes.gold", "leave the alpha out"},
    {WITH("'motifs': {'Bud': [['#']], 'BUD': [['#']]}, 'band': [{'type': 'border', 'motif': "
          "'bud'}]"),
     "$.band[0].motif", "could be the motif 'Bud' or 'BUD'"},
    {WITH("'extends': 'chust'"), "$.extends", "needs 'format': 2"},
    {WITH("'motifs': {'m': [{'rows': ['#']}]}"), "$.motifs.m[0]", "needs 'format': 2"},
    {WITH("'band': [{'layers': []}]"), "$.band[0].layers", "needs 'format': 2"},
    {WITH("'traits': ['x'], 'band': [{'type': 'stripe', 'when': 'x'}]"), ".when",
     "needs 'format': 2"},
    {WITH("'inks': {'w': '#fff'}"), "$.inks.w", "in format 2 a fixed one"},
    {WITH("'band': [{'inherit': 'all'}]"), "$.band[0].inherit", "without 'extends'"},
    {WITH("'traits': ['smallRam']"), "$.traits[0]", "such as 'rams-horn'"},
    {WITH("'traits': ['x', {'name': 'x'}]"), "$.traits[1]", "listed twice"},
    {WITH("'traits': ['x'], 'band': [{'type': 'stripe', 'trait': 'y'}]"), ".trait",
     "'traits' lists: x"},
    {"{'format': 2, 'extends': 'any'}", "$.extends", "chust, classic"},
    {"{'format': 2, 'extends': 'chust@4'}", "$.extends", "@1, @2 or @3"},
    {"{'format': 2, 'extends': 'chust@3'}", "$.extends", "needs 'format': 3"},
    {ON_TAHYA("'small': {}"), "$.small", "needs 'format': 3"},
    {"{'format': 3, 'extends': 'chust', 'small': {'hemRows': 1}}", "$.small", "shapes, hem, band"},
    {"{'format': 3, 'extends': 'chust', 'small': {'hem': 'thread4'}}", "$.small.hem", "thread"},
    {"{'format': 3, 'extends': 'chust@2', 'small': {'band': [{'inherit': 'all'}]}}",
     "$.small.band[0].inherit", "has no small band"},
    {"{'format': 3, 'extends': 'chust', 'small': {'band': [{'layers': [], 'trait': 'pepper'}]}}",
     "$.small.band[0]", "belongs outside 'small'"},
    {ON_TAHYA("'shapes': [{}, {}]"), "$.shapes", "2 shapes; give one for each"},
    {ON_TAHYA("'shapes': {'height': 8}"), "$.shapes.band",
     "missing; give a whole number from 2 to 7"},
    {ON_TAHYA("'jitter': 0"), "$.jitter", "give 'schemes' too"},
    {ON_TAHYA("'dyes': {'ivory': ['#fff', '#eee']}"), "$.dyes.ivory", "2 colours for the base"},
    {ON_TAHYA("'schemes': [{'cloth': 'navy', 'threads': ['gold']}]"), ".threads",
     "tahya is stitched in 2 threads; give 2 to 6"},
    {ON_TAHYA("'inks': {'A': 'gold'}"), "$.inks.A", "this dye has 2"},
    {ON_TAHYA("'inks': {'A': ['111', '222', '333', '444', '555', '666', '777', '888', '999']}"),
     "$.inks.A[8]", "too many fixed colours; the limit is 8"},
    {ON_TAHYA("'motifs': {'new': {'inherit': true}}"), "$.motifs.new.inherit",
     "no style with a motif"},
    {ON_TAHYA("'band': [{'inherit': 'rays'}]"), "$.band[0].inherit", "keeps no layer"},
    {ON_TAHYA("'band': [{'inherit': 'all', 'set': {'type': 'plain'}}]"), ".set",
     "unknown key 'type'"},
    {ON_TAHYA("'band': [{'type': 'stripe', 'unless': 'sow'}]"), ".unless",
     "unknown trait or motif 'sow'"},
    {ON_TAHYA("'crown': [{'inherit': 'all'}, {'inherit': 'all'}, {'inherit': 'all'}]"), "$.crown",
     "42 layers here; the limit is 32"},
};

START_TEST(a_mistake_is_told_with_place_and_cause) {
    ck_assert_ptr_null(load(MISTAKES[_i].text));
    assert_says(MISTAKES[_i].place);
    assert_says(MISTAKES[_i].cause);
}
END_TEST

START_TEST(utf16_is_told_to_save_as_utf8) {
    static const char *const FILES[] = {"\xff\xfe{\0}\0", "\xfe\xff\0{\0}", "{\0 \0}\0"};
    ck_assert_ptr_null(style_load("test", FILES[_i], 6, NULL, &error));
    assert_says("save the file as UTF-8");
}
END_TEST

START_TEST(the_size_limit_is_exact) {
    char *text = malloc(STYLE_MAX_FILE_SIZE + 2);
    ck_assert_ptr_nonnull(text);
    snprintf(text, STYLE_MAX_FILE_SIZE + 2, "%-*s", STYLE_MAX_FILE_SIZE + 1, quoted(PLAIN));
    Style *style = style_load("test", text, STYLE_MAX_FILE_SIZE, NULL, &error);
    ck_assert_ptr_nonnull(style);
    style_free(style);
    ck_assert_ptr_null(style_load("test", text, STYLE_MAX_FILE_SIZE + 1, NULL, &error));
    assert_says("256 KiB");
    free(text);
}
END_TEST

/* Notepad's mark and line ends, sorted keys, 4.0 for 4, comments, and other spellings of colours.
 */
START_TEST(the_way_a_file_is_saved_changes_no_hat) {
    Style *clean = load(WITH("'inks': {'b': ['hem', 'thread2'], 'a': ['thread1', 'none']},"
                             "'motifs': {'y': [['ab#']], 'x': [['b', 'a']]},"
                             "'band': [{'type': 'border', 'motif': ['x', 'y'], 'gap': [1, 4]}]"));
    Style *saved = load(
        "\xef\xbb\xbf{\r\n'band': [{'gap': [1, 4.0], 'motif': ['x', 'y'],\r\n"
        "'type': 'border', 'comment': 'hi'}], 'format': 1.0,\r\n"
        "'inks': {'a': ['thread1', 'none'], 'b': ['hem', 'thread2']},\r\n"
        "'motifs': {'x': [['b', 'a']], 'y': [['ab#']]},\r\n"
        "'schemes': [{'cloth': '112233', 'threads': ['#FFF', ['#ffcc00']]}],\r\n" SHAPES "}\r\n");
    ck_assert_msg(clean != NULL && saved != NULL, "%s", error.message);
    for (int number = 0; number < 50; number++) {
        Drawn a;
        Drawn b;
        draw_hat(clean, number, (Overrides){0}, (Camera){0}, false, &a);
        draw_hat(saved, number, (Overrides){0}, (Camera){0}, false, &b);
        ck_assert_mem_eq(&a.sprite, &b.sprite, sizeof a.sprite);
        ck_assert_mem_eq(a.hat.threads, b.hat.threads, 2 * sizeof(Color));
        ck_assert_mem_eq(&a.hat.cloth, &b.hat.cloth, sizeof(Color));
    }
    style_free(clean);
    style_free(saved);
}
END_TEST

static void assert_same_hats(const char *first, const char *second) {
    Style *a = load(first);
    ck_assert_msg(a != NULL, "%s", error.message);
    Style *b = load(second);
    ck_assert_msg(b != NULL, "%s", error.message);
    for (int number = 0; number < 20; number++) {
        Drawn drawn[2];
        draw_hat(a, number, (Overrides){0}, (Camera){0}, false, &drawn[0]);
        draw_hat(b, number, (Overrides){0}, (Camera){0}, false, &drawn[1]);
        ck_assert_mem_eq(&drawn[0].sprite, &drawn[1].sprite, sizeof(Sprite));
        ck_assert_mem_eq(&drawn[0].hat.cloth, &drawn[1].hat.cloth, sizeof(Color));
    }
    style_free(a);
    style_free(b);
}

#define BUDS "'motifs': {'bud': [['#']], 'Leaf': [['##']], 'leaf': [['###']]}, "
#define CLOTH(dyes, cloth)                                                                         \
    "{'format': 1, " SHAPES ", 'dyes': {" dyes "}, 'schemes': [{'cloth': '" cloth                  \
    "', 'threads': ['#fff']}]}"

static const char *const SPELLINGS[][2] = {
    {PLAIN, "{'format': '1', 'title': null, 'hemRows': null, 'dyes': null, 'band': null, "
            "'shapes': [{'height': '20', 'band': 7, 'curve': null}], " SCHEMES "}"},
    {WITH(BUDS "'band': [{'type': 'border', 'motif': 'bud', 'color': 'thread2 dark'}]"),
     WITH(BUDS "'band': [{'type': 'Border', 'motif': ' BUD ', 'color': 'Thread2 Dark', 'rows': "
               "null, 'between': null, 'trait': null}]")},
    {WITH(BUDS "'band': [{'type': 'border', 'motif': 'Leaf'}]"),
     WITH("'motifs': {'x': [['##']]}, 'band': [{'type': 'border', 'motif': 'x'}]")},
    {WITH("'band': [{'pick': [[{'type': 'zigzag'}], []]}]"),
     WITH("'traits': ['z'], 'band': [{'pick': [[{'type': 'zigzag', 'trait': 'z'}], []]}]")},
    {CLOTH("", "#ffd700"), CLOTH("", "gold")},
    {CLOTH("", "#ffd700"), CLOTH("'x': 'rgb(255, 215, 0)'", "x")},
    {CLOTH("", "#123"), CLOTH("'gold': '#123'", "Gold")},
    {CLOTH("", "#fab"), CLOTH("'fab': '#123'", "FAB")},
};

START_TEST(another_spelling_gives_the_same_hats) {
    assert_same_hats(SPELLINGS[_i][0], SPELLINGS[_i][1]);
}
END_TEST

START_TEST(a_message_never_cuts_a_character) {
    static const char *const FORMS[] = {
        WITH("'%s': 1"), WITH("'hemRows': '%s'"), WITH("'dyes': {'%s': 1}"),
        WITH("'band': [{'type': 'border', 'motif': '%s'}]"), "{'a' '%s'}"};
    for (int shift = 0; shift < 3; shift++) {
        char name[128];
        char text[512];
        snprintf(name, sizeof name, "%.*s%s", shift, "aa", FOUR(FOUR("\xe5\xb8\xbd\xe5\xad\x90")));
        snprintf(text, sizeof text, FORMS[_i], name);
        ck_assert_ptr_null(load(text));
        ck_assert_int_gt(utf8_count_printable(error.message, strlen(error.message)), 0);
    }
}
END_TEST

/* `motifs` with `drawing` as often as is allowed, then as many of `layer` as fit in a file. */
static Style *load_stuffed(const char *drawing, const char *layer) {
    Buffer file;
    buffer_open(&file);
    buffer_add_format(&file, "{'format': 1, " SHAPES ", " SCHEMES ", 'motifs': {'m': [['#']]");
    for (int i = 0; drawing != NULL && i < 127 * 3 * 16; i++) {
        static const char *const LISTS[] = {"drawings", "squashed", "diagonal"};
        if (i % 48 == 0) {
            buffer_add_format(&file, ",'%d':{", i / 48);
        }
        if (i % 16 == 0) {
            buffer_add_format(&file, "'%s':[", LISTS[i / 16 % 3]);
        }
        buffer_add_format(&file, "%s%s", drawing, i % 48 == 47 ? "]}" : i % 16 == 15 ? "]," : ",");
    }
    buffer_add_format(&file, "}, 'band': [{'pick': [[{'pick': [[");
    for (int i = 1; file.length < STYLE_MAX_FILE_SIZE - 200; i++) {
        buffer_add_format(&file, "%s%s", layer,
                          i % 1280 == 0 ? "]]}],[{'pick':[["
                          : i % 20 == 0 ? "],["
                                        : ",");
    }
    buffer_add_format(&file, "%s]]}]]}]}", layer);
    for (size_t i = 0; i < file.length; i++) {
        file.bytes[i] = (char)(file.bytes[i] == '\'' ? '"' : file.bytes[i]);
    }
    Style *style = style_load("test", file.bytes, file.length, NULL, &error);
    ck_assert_msg(style != NULL, "%s", error.message);
    buffer_close(&file);
    return style;
}

START_TEST(a_full_file_keeps_within_its_memory) {
    Style *repeated = load_stuffed(NULL, "{'type':'walk'}");
    Style *worst =
        load_stuffed("['###############################']", "{'type':'walk','rows':[1,2]}");
    ck_assert_uint_lt(repeated->memory.size, 1 << 20);
    ck_assert_uint_lt(worst->memory.size, 7 << 19);
    style_free(repeated);
    style_free(worst);
}
END_TEST

START_TEST(a_costly_style_weighs_more) {
    static const struct {
        const char *text;
        int least, most;
    } STYLES[] = {
        {PLAIN, 1, 1},
        {ON_TAHYA("'title': 'Tahya'"), 1, 3},
        {ON_TAHYA("'crown': [" FOUR(FOUR(
             "{'type': 'scatter', 'motif': 'button', 'spacing': [9, 2]}, ")) "{'type': 'plain'}]"),
         50, 500},
        {ON_TAHYA("'crown': [{'inherit': 'all', 'set': {'motif': 'small pile', 'spacing': 2}}]"), 8,
         100},
    };
    for (size_t i = 0; i < sizeof STYLES / sizeof *STYLES; i++) {
        Style *style = load(STYLES[i].text);
        ck_assert_msg(style != NULL, "%s", error.message);
        ck_assert_int_ge(style->weight, STYLES[i].least);
        ck_assert_int_le(style->weight, STYLES[i].most);
        style_free(style);
    }
}
END_TEST

static bool add(Wardrobe *wardrobe, const char *name) {
    return wardrobe_add(wardrobe, name, quoted(PLAIN), strlen(PLAIN), &error);
}

START_TEST(names_are_checked_and_styles_counted) {
    Wardrobe *wardrobe = wardrobe_new(&error);
    ck_assert(add(wardrobe, "My_Hat-2"));
    ck_assert(!wardrobe_find(wardrobe, "my_hat-2")->builtin);
    ck_assert_str_eq(wardrobe_find(wardrobe, "my_hat-2")->title, "my_hat-2");

    static const char *const REFUSED[][2] = {
        {"MY_HAT-2", "already"}, {"Any", "reserved"}, {"chust", "reserved"},
        {"my hat", "rename"},    {"", "rename"},      {FOUR("12345678") "9", "1 to 32"}};
    for (size_t i = 0; i < sizeof REFUSED / sizeof *REFUSED; i++) {
        ck_assert(!add(wardrobe, REFUSED[i][0]));
        assert_says(REFUSED[i][1]);
    }
    for (int i = 1; i < WARDROBE_MAX_ADDED; i++) {
        char name[16];
        snprintf(name, sizeof name, "s%d", i);
        ck_assert(add(wardrobe, name));
    }
    ck_assert(!add(wardrobe, "last"));
    assert_says("the limit is 256");
    wardrobe_free(wardrobe);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("load");
    TCase *tests = add_case(suite, "load");
    tcase_add_loop_test(tests, a_mistake_is_told_with_place_and_cause, 0,
                        sizeof MISTAKES / sizeof *MISTAKES);
    tcase_add_loop_test(tests, utf16_is_told_to_save_as_utf8, 0, 3);
    tcase_add_test(tests, the_size_limit_is_exact);
    tcase_add_test(tests, the_way_a_file_is_saved_changes_no_hat);
    tcase_add_loop_test(tests, another_spelling_gives_the_same_hats, 0,
                        sizeof SPELLINGS / sizeof *SPELLINGS);
    tcase_add_loop_test(tests, a_message_never_cuts_a_character, 0, 5);
    tcase_add_test(tests, a_full_file_keeps_within_its_memory);
    tcase_add_test(tests, a_costly_style_weighs_more);
    tcase_add_test(tests, names_are_checked_and_styles_counted);
    return suite;
}
