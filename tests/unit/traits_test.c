/* Traits and names, and search against brute force. */
#include <stdio.h>
#include <string.h>

#include "core/hat/census.h"
#include "core/hat/color_name.h"
#include "core/hat/possible.h"
#include "core/hat/search_query.h"
#include "core/style/load.h"
#include "tests/support/drawn.h"
#include "tests/support/style_text.h"
#include "tests/support/styles.h"
#include "tests/support/suite.h"

static Wardrobe *wardrobe;
static Arena memory;
static SearchReport report;

static void open_wardrobe(void) {
    wardrobe = wardrobe_new(&(LoadError){0});
}

static void close_wardrobe(void) {
    arena_free(&memory);
    wardrobe_free(wardrobe);
}

typedef struct {
    char name[HAT_NAME_SIZE];
    char traits[1024]; /* each with a comma after it */
} Description;

/* A NULL style is `any`. */
static Description describe(const Style *style, int32_t number, Overrides overrides) {
    Description description = {"", ""};
    Traits traits;
    traits_of(style ? style : wardrobe_any(wardrobe, number), number, &overrides, &traits,
              description.name);
    for (char trait[TRAIT_SIZE]; traits_take(&traits, trait);) {
        string_append(description.traits, sizeof description.traits, "%s,", trait);
    }
    return description;
}

static const Pool *pool_of(const Style *style) {
    static PoolEntry entry = {.odds = 1};
    static const Pool pool = {.count = 1, .entries = &entry};
    entry.style = style ? wardrobe_index(wardrobe, text_of(style->name)) : POOL_ANY;
    return &pool;
}

/* NULL if the traits are refused. */
static Search *prepare(const Style *style, const char *traits) {
    Search *search = search_new(wardrobe, pool_of(style), (CancelCheck){0}, &memory);
    return search_require(search, text_of(traits), &report) == SEARCH_READ ? search : NULL;
}

static Page run(Search *search, int32_t from, int limit) {
    static int32_t numbers[SEARCH_MAX_SCAN];
    Page page = {.numbers = numbers};
    ck_assert_msg(search != NULL, "%s", report.message);
    ck_assert(search_run(search, from, limit, &page));
    return page;
}

#define OWN(more)                                                                                  \
    "{'format': 1, 'shapes': [{'height': 20, 'band': 7}], 'schemes': [{'cloth': '#c22', "          \
    "'threads': ['#f80', '#fff']}], " more "}"
#define STRIPED(more) OWN("'band': [{'type': 'stripe'}], " more)
#define LABELLED(trait) OWN("'traits': [" trait "], 'band': [{'type': 'stripe', 'trait': 'bar'}]")

static const char *const NAMES[][2] = {
    {OWN("'band': []"), "Red test cap"},
    {STRIPED("'title': 'Apricot'"), "Red Apricot cap with orange embroidery"},
    {STRIPED("'title': 'The Guild Hats'"), "Red Guild Hat with orange embroidery"},
    {STRIPED("'title': 'Cap of Night'"), "Red Cap of Night with orange embroidery"},
    {STRIPED("'title': ' Red Desert\\n'"), "Red Desert cap with orange embroidery"},
    {STRIPED("'title': ''"), "Red cap with orange embroidery"},
    {STRIPED("'title': 'Felt', 'noun': 'felt topi'"), "Red felt topi with orange embroidery"},
    {LABELLED("'bar'"), "Red test cap with orange bar"},
    {LABELLED("{'name': 'bar', 'words': 'a bar'}"), "Red test cap with an orange bar"},
    {LABELLED("{'name': 'bar', 'words': 'an arc', 'color': 'thread2'}"),
     "Red test cap with a white arc"},
    {LABELLED("{'name': 'bar', 'words': 'a thin {color} bar'}"),
     "Red test cap with a thin orange bar"},
    {LABELLED("{'name': 'bar', 'words': 'a {color} arc', 'color': 'cloth dark'}"),
     "Red test cap with an arc"},
};

START_TEST(a_name_reads_as_english) {
    Style *style = sound_style_from(NAMES[_i][0]);
    const Description hat = describe(style, 1, (Overrides){0});
    ck_assert_str_eq(hat.name, NAMES[_i][1]);
    style_free(style);
}
END_TEST

START_TEST(traits_follow_overrides_but_not_the_size) {
    Style *style = sound_style_from(STRIPED("'title': 'Unlabelled'"));
    Description hat = describe(style, 1, (Overrides){0});
    ck_assert_str_eq(hat.traits, "style:test,cloth:red,thread:orange,shape:domed,shape:round,");
    hat = describe(style, 1,
                   (Overrides){.has_cloth = true,
                               .cloth = {0, 160, 0},
                               .thread_count = 1,
                               .threads = {{0, 80, 255}},
                               .curve = 4,
                               .corners = 16});
    ck_assert_str_eq(hat.traits, "style:test,cloth:green,thread:blue,shape:pointed,shape:square,");
    style_free(style);
    for (int number = 0; number < 400; number++) {
        const Description usual = describe(NULL, number, (Overrides){0});
        hat =
            describe(NULL, number,
                     (Overrides){.width = 8 + number % 40, .depth = 47, .height = 3 + number % 24});
        ck_assert_mem_eq(&hat, &usual, sizeof hat);
    }
}
END_TEST

START_TEST(a_bases_traits_go_with_its_layers) {
    Style *style = sound_style_from("{'format': 2, 'extends': 'chust@1', 'crown': []}");
    const Description hat = describe(style, 1, (Overrides){0});
    ck_assert_ptr_nonnull(strstr(hat.traits, "-arch,"));
    ck_assert_ptr_null(strstr(hat.traits, "pepper"));
    style_free(style);
}
END_TEST

START_TEST(a_thousand_numbers_have_many_names) {
    static Description hats[1000];
    int different = 0;
    for (int i = 0; i < 1000; i++) {
        hats[i] = describe(NULL, _i * 700000001 + i, (Overrides){0});
        int first = 0;
        while (strcmp(hats[first].name, hats[i].name) != 0) {
            first++;
        }
        different += first == i;
    }
    ck_assert_int_ge(different, 200);
}
END_TEST

/* The names of the threads that have a pixel in some view. */
static uint64_t threads_seen(const Style *style, int32_t number) {
    static const Camera CAMERAS[] = {{0}, {.yaw = 135, .tilt = 20}, {.top = true}};
    uint64_t names = 0;
    for (size_t view = 0; view < sizeof CAMERAS / sizeof *CAMERAS; view++) {
        Drawn drawn;
        draw_hat(style, number, (Overrides){0}, CAMERAS[view], true, &drawn);
        for (int i = 0; i < drawn.hat.thread_count; i++) {
            const int slot = SLOT_THREADS + i * SHADE_COUNT;
            names |= (uint64_t)(drawn_count(&drawn, slot, slot + SHADE_COUNT) > 0)
                     << color_name(drawn.hat.threads[i]);
        }
    }
    return names;
}

START_TEST(thread_traits_are_the_threads_that_show) {
    for (size_t i = 0; i < wardrobe_count(wardrobe); i++) {
        const Style *style = wardrobe_at(wardrobe, i);
        int wrong = 0;
        for (int number = 0; number < 100; number++) {
            Traits traits;
            traits_of(style, number, &(Overrides){0}, &traits, NULL);
            wrong += traits.values[TRAIT_THREAD] != threads_seen(style, number);
        }
        /* Traits do not look at pixels, so a thread in a small drawing alone can escape them. */
        ck_assert_msg(wrong <= (i < WARDROBE_ANY_COUNT ? 0 : 10), "%s: %d hats of 100 differ",
                      style->name, wrong);
    }
}
END_TEST

START_TEST(each_built_in_style_has_common_and_rare_motifs) {
    for (size_t i = 0; i < wardrobe_count(wardrobe); i++) {
        const Style *style = wardrobe_at(wardrobe, i);
        int hats[STYLE_MAX_TRAITS] = {0};
        for (int number = 0; number < 2000; number++) {
            Hat hat;
            hat_make(style, number, &(Overrides){0}, &hat);
            ck_assert(hat.traits != 0);
            for (int trait = 0; trait < style->trait_count; trait++) {
                hats[trait] += (int)(hat.traits >> trait & 1);
            }
        }
        const Choice counts = {style->trait_count, hats};
        ck_assert_msg(counts.count >= 3 && choice_least(counts) > 0 &&
                          choice_most(counts) > 2 * choice_least(counts),
                      "%s: its traits are on %d to %d hats", style->name, choice_least(counts),
                      choice_most(counts));
    }
}
END_TEST

static bool has_one_of(const Description *hat, Text either) {
    for (Text trait; either.length > 0;) {
        text_cut(&either, '|', &trait);
        const bool is_negated = trait.bytes[0] == '-';
        char item[TRAIT_SIZE + 1];
        snprintf(item, sizeof item, "%.*s,", (int)trait.length - is_negated,
                 trait.bytes + is_negated);
        if ((strstr(hat->traits, item) == NULL) == is_negated) {
            return true;
        }
    }
    return false;
}

static bool has_all(const Description *hat, const char *traits) {
    for (Text rest = text_of(traits), either; rest.length > 0;) {
        text_cut(&rest, ',', &either);
        if (!has_one_of(hat, either)) {
            return false;
        }
    }
    return true;
}

/* Pages through `count` numbers, a few matches at a time. */
static void assert_finds_exactly(const Style *style, const char *traits, int32_t from, int count) {
    Search *search = prepare(style, traits);
    Page page = run(search, from, 3);
    int at = 0;
    for (int i = 0; i < count; i++) {
        const Description hat = describe(style, from + i, (Overrides){0});
        if (has_all(&hat, traits)) {
            if (at == page.count && page.next >= 0) {
                page = run(search, page.next, 3);
                at = 0;
            }
            ck_assert_msg(at < page.count && page.numbers[at++] == from + i, "%s: not at %d",
                          traits, from + i);
        }
    }
    ck_assert(at == page.count || page.numbers[at] - from >= count);
}

START_TEST(search_agrees_with_brute_force) {
    static const char *const QUERIES[] = {"",
                                          "cloth:red",
                                          "style:boysun,cloth:red",
                                          "motif:star,thread:gold",
                                          "thread:blue,thread:green,shape:square",
                                          "motif:tulip,motif:vine",
                                          "-cloth:red",
                                          "-thread:gold,-motif:star,-style:ikat",
                                          "cloth:red|motif:star|style:chust",
                                          "thread:gold|-shape:round,motif:tulip|motif:vine",
                                          "-motif:tassel|cloth:red,cloth:blue|-style:boysun"};
    for (size_t i = 0; i < sizeof QUERIES / sizeof *QUERIES; i++) {
        assert_finds_exactly(NULL, QUERIES[i], 0, 2000);
        assert_finds_exactly(NULL, QUERIES[i], INT32_MAX - 999, 1000);
    }
    assert_finds_exactly(wardrobe_find(wardrobe, "classic"), "motif:rope,thread:pink", 77, 2000);
    static const char OWN_STYLE[] =
        "{\"format\": 2, \"extends\": \"classic\", \"jitter\": 30, \"schemes\": [{\"cloth\": "
        "[\"#a33\", \"teal\"], \"threads\": [\"gold\", \"sky\", \"rose\", \"ivory\"]}]}";
    ck_assert(wardrobe_add(wardrobe, "own", OWN_STYLE, strlen(OWN_STYLE), &(LoadError){0}));
    assert_finds_exactly(wardrobe_find(wardrobe, "own"), "cloth:red,motif:daisy", 0, 2000);
}
END_TEST

START_TEST(no_hats_own_traits_are_ruled_out) {
    for (int number = 0; number < 600; number++) {
        Traits traits;
        traits_of(wardrobe_any(wardrobe, number), number, &(Overrides){0}, &traits, NULL);
        traits.values[TRAIT_THREAD] &=
            number % 20 == 0 ? UINT64_MAX : 0; /* they are slow to prove */
        Effort effort = {.colors = INT32_MAX};
        const Traits others = {.values = {[TRAIT_CLOTH] = ~traits.values[TRAIT_CLOTH],
                                          [TRAIT_SHAPE] = ~traits.values[TRAIT_SHAPE]}};
        ck_assert(traits_possible(&(Traits){.style = traits.style}, &others, &effort));
        ck_assert_msg(traits_possible(&traits, &others, &effort), "hat %d", number);
    }
}
END_TEST

START_TEST(an_impossible_mix_ends_at_once) {
    static const char *const MIXES[][2] = {{"any", "cloth:red,cloth:blue"},
                                           {"any", "style:chust,style:ikat"},
                                           {"any", "shape:round,shape:square"},
                                           {"any", "motif:pepper,motif:sun"},
                                           {"any", "motif:rose,motif:aster"},
                                           {"any", "style:tahya,cloth:blue"},
                                           {"chust", "style:ikat"},
                                           {"chust", "motif:rams-horn"},
                                           {"pamiri", "motif:star,motif:ring"},
                                           {"any", "cloth:turquoise"},
                                           {"any", "cloth:red,-cloth:red"},
                                           {"chust", "-style:chust"},
                                           {"chust", "style:ikat|motif:sun"},
                                           {"iroqi", "shape:pointed"},
                                           {"zardozi", "thread:green"},
                                           {"kalapush", "thread:red,thread:turquoise"}};
    for (size_t i = 0; i < sizeof MIXES / sizeof *MIXES; i++) {
        const Page page = run(prepare(wardrobe_find(wardrobe, MIXES[i][0]), MIXES[i][1]), 0, 1);
        ck_assert_msg(page.count == 0 && page.next == -1, "%s goes on", MIXES[i][1]);
    }
}
END_TEST

START_TEST(a_search_stops_at_its_limit_and_at_the_last_number) {
    Page page = run(prepare(NULL, "motif:lotus"), 5, SEARCH_MAX_SCAN);
    ck_assert_int_gt(page.count, 0);
    ck_assert_int_eq(page.next, 5 + SEARCH_MAX_SCAN);
    page = run(prepare(NULL, ""), INT32_MAX - 1, 2);
    ck_assert_int_eq(page.count, 2);
    ck_assert_int_eq(page.next, -1);
}
END_TEST

START_TEST(spelling_is_forgiven) {
    static const char *const SAME[][2] = {{"motif:rams-horn", " Motif : Ram's_Horns "},
                                          {"motif:rams-horn", "ramsHorn"},
                                          {"motif:rams-horn", "ram\xe2\x80\x99s horns"},
                                          {"motif:daisy,motif:posy", "daisies,motif:Posies"},
                                          {"motif:leaf", "motif:leaves"},
                                          {"motif:crows-foot", "crow's feet"},
                                          {"cloth:grey", "cloth:gray"},
                                          {"thread:gold,style:ikat", "IKAT,threads:gold,ikat"},
                                          {"motif:square", "motif:squares"},
                                          {"-cloth:red", "! Cloth:red"},
                                          {"-cloth:red", "cloth:-red"},
                                          {"-motif:star", "!stars"},
                                          {"cloth:red|cloth:blue", "cloth:red | blue"},
                                          {"cloth:red|motif:star", "cloth:red|star"}};
    for (size_t i = 0; i < sizeof SAME / sizeof *SAME; i++) {
        int32_t plain[40];
        memcpy(plain, run(prepare(NULL, SAME[i][0]), 0, 40).numbers, sizeof plain);
        const Page typed = run(prepare(NULL, SAME[i][1]), 0, 40);
        ck_assert_msg(memcmp(plain, typed.numbers, sizeof plain) == 0, "%s", SAME[i][1]);
    }
}
END_TEST

START_TEST(an_unknown_trait_gets_the_nearest) {
    static const char *const SLIPS[][2] = {{"cloth:rde", "mean cloth:red?"},
                                           {"colour:red", "cloth:red or thread:red"},
                                           {"red", "needs its kind: cloth:red or thread:red"},
                                           {"motif:ram", "motif:rams-horn"},
                                           {"style:boisun", "style:boysun"},
                                           {"shape:xyzzy", "such as shape:domed"},
                                           {"cloth:", "such as cloth:"},
                                           {"cloth:red|", "is not known"},
                                           {"--cloth:red", "twice"},
                                           {"-cloth:red|blue", "For neither"},
                                           {"\xff\n", "trait '' is not known"}};
    for (size_t i = 0; i < sizeof SLIPS / sizeof *SLIPS; i++) {
        ck_assert_msg(!prepare(NULL, SLIPS[i][0]), "%s", SLIPS[i][0]);
        ck_assert_msg(strstr(report.message, SLIPS[i][1]), "%s", report.message);
    }
}
END_TEST

START_TEST(a_share_is_what_a_search_finds_in_the_sample) {
    Census census;
    ck_assert(census_take(wardrobe, pool_of(NULL), (CancelCheck){0}, &memory, &census));
    int styled = 0;
    for (int i = 0; i < census.count; i++) {
        const CensusRow *row = &census.rows[i];
        char trait[TRAIT_SIZE];
        snprintf(trait, sizeof trait, "%s:%s", trait_kind_word(row->kind), row->value);
        styled += row->kind == TRAIT_STYLE ? row->hats : 0;
        Search *search = prepare(NULL, trait);
        ck_assert_msg(search != NULL, "%s", report.message);
        if (i % 16 == 0) {
            const Page page = run(search, 0, row->hats + 1);
            ck_assert_int_lt(page.numbers[row->hats - 1], CENSUS_SAMPLE);
            ck_assert(page.count == row->hats || page.numbers[row->hats] >= CENSUS_SAMPLE);
        }
    }
    ck_assert_int_eq(styled, CENSUS_SAMPLE);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("traits");
    TCase *tests = add_case(suite, "traits");
    tcase_add_unchecked_fixture(tests, open_wardrobe, close_wardrobe);
    tcase_add_loop_test(tests, a_name_reads_as_english, 0, sizeof NAMES / sizeof *NAMES);
    tcase_add_test(tests, traits_follow_overrides_but_not_the_size);
    tcase_add_test(tests, a_bases_traits_go_with_its_layers);
    tcase_add_loop_test(tests, a_thousand_numbers_have_many_names, 0, 3);
    tcase_add_test(tests, thread_traits_are_the_threads_that_show);
    tcase_add_test(tests, each_built_in_style_has_common_and_rare_motifs);
    tcase_add_test(tests, search_agrees_with_brute_force);
    tcase_add_test(tests, no_hats_own_traits_are_ruled_out);
    tcase_add_test(tests, an_impossible_mix_ends_at_once);
    tcase_add_test(tests, a_search_stops_at_its_limit_and_at_the_last_number);
    tcase_add_test(tests, spelling_is_forgiven);
    tcase_add_test(tests, an_unknown_trait_gets_the_nearest);
    tcase_add_test(tests, a_share_is_what_a_search_finds_in_the_sample);
    return suite;
}
