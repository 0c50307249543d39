/* Style format 2: a file that extends another keeps what the base chose. */
#include <stdio.h>
#include <string.h>

#include "core/hat/hat.h"
#include "core/hat/random.h"
#include "core/style/builtin.h"
#include "core/style/load.h"
#include "tests/support/style_text.h"
#include "tests/support/suite.h"

#define ON(base, more) "{'format': 2, 'extends': '" base "', " more "}"

enum { NUMBERS = 200 };

static Style *style;
static Hat ours, its; /* of one number, in the style and in its base */

static void free_style(void) {
    style_free(style);
}

static void make(int number, int width) {
    hat_make(style, number, &(Overrides){.width = width}, &ours);
    hat_make(style->base, number, &(Overrides){.width = width}, &its);
}

static void assert_same_stack(const Stack *a, const Stack *b) {
    ck_assert_int_eq(a->count, b->count);
    ck_assert(memcmp(a->layers, b->layers, (size_t)a->count * sizeof(Layer)) == 0);
}

static void assert_same_colors(void) {
    ck_assert_mem_eq(&ours.cloth, &its.cloth, sizeof(Color));
    ck_assert_mem_eq(&ours.hem, &its.hem, sizeof(Color));
    ck_assert_mem_eq(ours.threads, its.threads, (size_t)its.thread_count * sizeof(Color));
}

static const char *motif_of(const Layer *layer) {
    return style->motifs[layer->motif].name;
}

START_TEST(a_file_that_changes_nothing_has_its_bases_hats) {
    char name[STYLE_MAX_NAME + 1];
    for (size_t i = 0; builtin_name(i, name); i++) {
        char text[128];
        snprintf(text, sizeof text, ON("%s@%d", "'title': 'Copy'"), name, _i);
        style_free(style);
        style = sound_style_from(text);
        for (int number = 0; number < 40; number++) {
            make(number, SHAPE_MIN_WIDTH + number);
            assert_same_colors();
            assert_same_stack(&ours.band, &its.band);
            assert_same_stack(&ours.crown, &its.crown);
            ck_assert_mem_eq(ours.inks, its.inks, sizeof ours.inks);
            ck_assert_uint_eq(ours.traits, its.traits);
        }
    }
}
END_TEST

START_TEST(a_second_edition_keeps_a_numbers_colours_and_traits) {
    char name[STYLE_MAX_NAME + 1];
    for (size_t i = 0; builtin_name(i, name); i++) {
        style_free(style);
        style = NULL;
        ck_assert(builtin_load(name, 2, &style, &(LoadError){0}));
        for (int number = 0; number < NUMBERS; number++) {
            hat_make(style, number, &(Overrides){0}, &its);
            hat_make(style_edition(style, 2), number, &(Overrides){0}, &ours);
            assert_same_colors();
            ck_assert_uint_eq(ours.traits, its.traits);
        }
    }
}
END_TEST

START_TEST(built_in_styles_leave_room_for_imported_inks) {
    char name[STYLE_MAX_NAME + 1];
    for (size_t i = 0; builtin_name(i, name); i++) {
        style_free(style);
        style = NULL;
        ck_assert(builtin_load(name, 2, &style, &(LoadError){0}));
        for (int letter = 0; letter < STYLE_MAX_FIXED; letter++) {
            ck_assert_msg(style_edition(style, 2)->letters[26 + letter].count == 0,
                          "%s has the ink %c, which import-motif gives out", name, 'A' + letter);
        }
    }
}
END_TEST

START_TEST(a_name_alone_is_the_second_edition) {
    style = sound_style_from(ON(" Chust", "'title': null"));
    ck_assert_int_eq(style->base_count, 2);
    ck_assert_str_eq(style->title, "test");
    ck_assert(!style->builtin);
}
END_TEST

START_TEST(a_dye_is_replaced_one_for_one) {
    style = sound_style_from(ON("chust@1", "'dyes': {'black': ['#400', '#500']}"));
    int changed = 0;
    for (int number = 0; number < NUMBERS; number++) {
        make(number, 0);
        const int old = color_to_rgb(its.cloth);
        const int expected = old == 0x22212e || old == 0x232328 ? 0x440000
                             : old == 0x1d2233                  ? 0x550000
                                                                : old;
        ck_assert_int_eq(color_to_rgb(ours.cloth), expected);
        ck_assert_mem_eq(ours.threads, its.threads, 3 * sizeof(Color));
        assert_same_stack(&ours.crown, &its.crown);
        changed += expected != old;
    }
    ck_assert_int_gt(changed, NUMBERS / 5);
}
END_TEST

START_TEST(new_colours_inks_and_shapes_move_none_of_the_bases_draws) {
    style = sound_style_from(ON("classic@1",
                                "'jitter': 0, 'schemes': [{'cloth': ['#111', '#222'], 'threads': "
                                "['#fff', 'sky', 'gold', 'red']}],"
                                "'inks': {'A': ['hem', '#f0f light']}, 'shapes': {'curve': 6}"));
    for (int number = 0; number < NUMBERS; number++) {
        make(number, 0);
        assert_same_stack(&ours.band, &its.band);
        assert_same_stack(&ours.crown, &its.crown);
        ck_assert_int_eq(ours.inks[INK_LETTERS], its.inks[INK_LETTERS]);
        ck_assert(ours.cloth.r == 0x11 || ours.cloth.r == 0x22);
        ck_assert_int_eq(ours.shape.height, its.shape.height);
        ck_assert_int_eq(ours.shape.curve, 24);
    }
    ck_assert_int_eq(style->letters[26].values[1], INK_FIXED + TONE_LIGHT);
    ck_assert_int_eq(color_to_rgb(style->fixed[0]), 0xff00ff);
}
END_TEST

START_TEST(layers_are_kept_by_width_and_own_draws_are_not) {
    style = sound_style_from(
        ON("classic@1", "'band': [{'inherit': 'all', 'minWidth': 24, 'set': {'gap': [3, 4]}},"
                        "{'maxWidth': 23, 'layers': [{'type': 'walk'}]}], 'crown': [{'type': "
                        "'stripe', 'rows': [1, 2, 3, 4, 5]}]"));
    for (int number = 0; number < NUMBERS; number++) {
        make(number, 24);
        const int rows = ours.crown.layers[0].rows;
        ck_assert_int_eq(ours.band.count, 2);
        ck_assert_int_eq(ours.band.layers[0].motif, its.band.layers[0].motif);
        ck_assert_int_ge(ours.band.layers[0].gap, 3);
        ck_assert_int_eq(ours.band.layers[1].gap, its.band.layers[1].gap); /* a stripe has none */
        make(number, 23);
        ck_assert_int_eq(ours.band.count, 1);
        ck_assert_int_eq(ours.band.layers[0].type, LAYER_WALK);
        ck_assert_int_eq(ours.crown.layers[0].rows, rows);
    }
}
END_TEST

START_TEST(layers_are_kept_by_type_and_by_motif) {
    style = sound_style_from(ON(
        "classic@1", "'band': [{'inherit': 'stripe'}, {'inherit': 'border', 'except': 'rope'}]"));
    for (int number = 0; number < NUMBERS; number++) {
        make(number, 0);
        ck_assert_int_eq(ours.band.layers[0].type, LAYER_STRIPE);
        ck_assert_int_eq(ours.band.count,
                         strcmp(motif_of(&its.band.layers[0]), "rope") == 0 ? 1 : 2);
    }
}
END_TEST

START_TEST(a_condition_follows_what_the_base_chose) {
    style = sound_style_from(ON("taqiya@1",
                                "'band': [{'pick': ["
                                "{'when': 'rams-horn', 'type': 'border', 'motif': 'smallRam'},"
                                "{'when': ['tulipTop'], 'type': 'border', 'motif': 'smallTulip'},"
                                "{'unless': ['motif:rams-horn', 'tulip', 'shield'], 'type': "
                                "'border', 'motif': 'smallDoubleHorn'}]}]"));
    for (int number = 0; number < NUMBERS; number++) {
        make(number, 0);
        const char *chosen = motif_of(&its.crown.layers[1]);
        ck_assert_int_eq(ours.band.count, strcmp(chosen, "smallShield") != 0);
        if (ours.band.count > 0) {
            ck_assert_str_eq(motif_of(&ours.band.layers[0]), chosen);
        }
    }
}
END_TEST

START_TEST(a_motif_is_redrawn_or_added_to) {
    style = sound_style_from(ON("classic@1",
                                "'motifs': {'Rope': [['#']], 'tooth': {'inherit': {'minWidth': 30},"
                                "'drawings': [{'rows': ['###', '###'], 'minWidth': 12}]}}"));
    ck_assert_int_eq(style->motif_count, style->base->motif_count);
    ck_assert_int_eq(style->motifs[1].straight.count, 1);
    const Drawings *tooth = &style->motifs[2].straight;
    static const int MIN_WIDTHS[] = {30, 12, 30, 30}; /* of equals in area, its own comes first */
    ck_assert_int_eq(tooth->count, 4);
    for (int i = 0; i < 4; i++) {
        ck_assert_int_eq(tooth->drawings[i].min_width, MIN_WIDTHS[i]);
    }
}
END_TEST

START_TEST(layers_for_different_widths_do_not_add_up) {
    style =
        sound_style_from(ON("tahya@1", "'crown': [{'inherit': 'all', 'maxWidth': 20},"
                                       "{'inherit': 'all', 'minWidth': 21}, {'inherit': 'all'}]"));
    make(1, 0);
    ck_assert_int_eq(ours.crown.count, 2 * its.crown.count);
}
END_TEST

START_TEST(drawing_many_at_once_is_drawing_each) {
    int32_t samples[200];
    for (int count = 0; count < 200; count++) {
        Random filled;
        random_seed(&filled, random_mix(count));
        random_fill(&filled, count % 7, samples);
        Random drawn = filled;
        random_fill(&filled, count, samples);
        for (int i = 0; i < count; i++) {
            ck_assert_int_eq(samples[i], random_next(&drawn));
        }
        ck_assert_mem_eq(&filled.state[1], &drawn.state[1], sizeof drawn.state - sizeof(int32_t));
        ck_assert_int_eq(random_next(&filled), random_next(&drawn));
    }
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("extends");
    TCase *tests = add_case(suite, "extends");
    tcase_add_checked_fixture(tests, NULL, free_style);
    tcase_add_loop_test(tests, a_file_that_changes_nothing_has_its_bases_hats, 1, 3);
    tcase_add_test(tests, a_second_edition_keeps_a_numbers_colours_and_traits);
    tcase_add_test(tests, built_in_styles_leave_room_for_imported_inks);
    tcase_add_test(tests, a_name_alone_is_the_second_edition);
    tcase_add_test(tests, a_dye_is_replaced_one_for_one);
    tcase_add_test(tests, new_colours_inks_and_shapes_move_none_of_the_bases_draws);
    tcase_add_test(tests, layers_are_kept_by_width_and_own_draws_are_not);
    tcase_add_test(tests, layers_are_kept_by_type_and_by_motif);
    tcase_add_test(tests, a_condition_follows_what_the_base_chose);
    tcase_add_test(tests, a_motif_is_redrawn_or_added_to);
    tcase_add_test(tests, layers_for_different_widths_do_not_add_up);
    tcase_add_test(tests, drawing_many_at_once_is_drawing_each);
    return suite;
}
