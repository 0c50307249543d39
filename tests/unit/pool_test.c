/* Pools of styles: their odds, and who moves when one changes. */
#include <string.h>

#include "core/hat/pool.h"
#include "tests/support/ask.h"
#include "tests/support/suite.h"

enum { NUMBERS = 200000 };

static PoolEntry entry(const char *name, int odds) {
    return pool_entry(text_of(name), wardrobe_index(asked.wardrobe, text_of(name)), odds);
}

START_TEST(numbers_follow_the_odds) {
    PoolEntry entries[] = {entry("chust", 7000), entry("topu", 2490), entry("zardozi", 500),
                           entry("ukili", 10)};
    int hats[WARDROBE_MAX_STYLES] = {0};
    for (int i = 0; i < NUMBERS; i++) {
        hats[pool_pick(&(Pool){.count = COUNT_OF(entries), .entries = entries},
                       _i ? INT32_MAX - i : i)]++;
    }
    for (int i = 0; i < COUNT_OF(entries); i++) {
        const long expected = NUMBERS / 10000 * entries[i].odds;
        const long off = hats[entries[i].style] - expected;
        EXPECT(off * off < 16 * expected, "entry %d is %ld off: over four deviations", i, off);
    }
}
END_TEST

START_TEST(only_the_hats_that_get_a_new_style_move) {
    PoolEntry before[] = {entry("chust", 70), entry("topu", 25), entry("zardozi", 5)};
    PoolEntry reordered[] = {entry("Zardozi", 50000), entry("chust", 700000),
                             entry("TOPU", 250000)};
    PoolEntry after[] = {before[1], entry("badam", 25), before[2], before[0]};
    int moved = 0;
    for (int number = 0; number < NUMBERS / 4; number++) {
        const int old = pool_pick(&(Pool){.count = 3, .entries = before}, number);
        const int now = pool_pick(&(Pool){.count = 4, .entries = after}, number);
        EXPECT(old == pool_pick(&(Pool){.count = 3, .entries = reordered}, number),
               "%d depends on the order", number);
        EXPECT(now == old || now == after[1].style, "%d moved to an old style", number);
        moved += now != old;
    }
    ck_assert_double_eq_tol((double)moved / (NUMBERS / 4.0), 0.2, 0.01);
}
END_TEST

START_TEST(the_hat_is_the_one_that_naming_its_style_gives) {
    json_t *list = ask_json("/hats.json?seeds=0..39&style=chust:3,topu,any:2");
    int styles[3] = {0};
    for (int number = 0; number < 40; number++) {
        const json_t *hat = json_array_get(json_at(list, "hats"), number);
        const char *style = string_at(hat, "style");
        json_t *named = ask_json("/hats.json?seeds=%d&style=%s", number, style);
        json_t *any = ask_json("/hat/%d.json?style=any", number);
        ck_assert(json_equal(hat, json_array_get(json_at(named, "hats"), 0)));
        const int kind = strcmp(style, "chust") == 0 ? 0 : strcmp(style, "topu") == 0 ? 1 : 2;
        ck_assert(kind < 2 || strcmp(style, string_at(any, "style")) == 0);
        styles[kind]++;
        json_decref(named);
        json_decref(any);
    }
    ck_assert(styles[0] > 0 && styles[1] > 0 && styles[2] > 0);
    json_decref(list);
}
END_TEST

START_TEST(a_pool_may_be_spelt_as_people_type_it) {
    static const char *const SPELLINGS[] = {"topu:1,chust:3", "Chust+:+75%25,+TOPU:25%25",
                                            "chust:3.0,topu,ikat:0", "chust%3A3%2Ctopu"};
    Answer plain = ask("/atlas.png?seeds=0..31&style=chust:3,topu");
    for (int i = 0; i < COUNT_OF(SPELLINGS); i++) {
        Answer typed = ask("/atlas.png?seeds=0..31&style=%s", SPELLINGS[i]);
        EXPECT(typed.cache_hit && same_bytes(plain.body, typed.body), "%s", SPELLINGS[i]);
        blob_release(typed.body);
    }
    blob_release(plain.body);
}
END_TEST

START_TEST(a_bad_pool_is_refused_with_its_cause) {
    static const char *const POOLS[][2] = {{"chust:0.5,topu", "give 995 and 5"},
                                           {"chust:-1,topu", "odds of chust"},
                                           {"chust:1000001", "to 1000000"},
                                           {"chust:,topu", "odds of chust"},
                                           {"chust:1,Chust:2", "Chust twice"},
                                           {"chust,", "no name"},
                                           {"chust=70,topu=30", "style=chust:70,topu:30"},
                                           {"chust:0", "odds of 0"},
                                           {"chust:1,topi:2", "Did you mean topu?"}};
    for (int i = 0; i < COUNT_OF(POOLS); i++) {
        Answer answer = ask("/hat/1.png?style=%s", POOLS[i][0]);
        EXPECT(answer.status == 400 && strstr(asked.api->problem.detail, POOLS[i][1]), "%s: %s",
               POOLS[i][0], asked.api->problem.detail);
        blob_release(answer.body);
    }
}
END_TEST

START_TEST(shares_follow_the_odds_of_an_operators_style_too) {
    static const char GUILD[] = "{\"format\": 2, \"extends\": \"taqiya\"}";
    ck_assert(catalog_add_style(asked.catalog, "guild", GUILD, strlen(GUILD), &(LoadError){0}));
    json_t *census = ask_json("/traits.json?style=chust:95,guild:5");
    const json_t *guild = json_array_get(json_at(census, "traits"), 1);
    ck_assert_str_eq(string_at(guild, "name"), "style:guild");
    ck_assert_double_eq_tol(real_at(guild, "share"), 0.05, 0.004);
    json_decref(census);
    Answer hat = ask("/hat/1.png?style=chust:1000000,guild");
    ck_assert_str_eq(hat.cache_control, "max-age=300");
    blob_release(hat.body);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("pool");
    TCase *tests = add_api_case(suite, "pool");
    tcase_add_loop_test(tests, numbers_follow_the_odds, 0, 2);
    tcase_add_test(tests, only_the_hats_that_get_a_new_style_move);
    tcase_add_test(tests, the_hat_is_the_one_that_naming_its_style_gives);
    tcase_add_test(tests, a_pool_may_be_spelt_as_people_type_it);
    tcase_add_test(tests, a_bad_pool_is_refused_with_its_cause);
    tcase_add_test(tests, shares_follow_the_odds_of_an_operators_style_too);
    return suite;
}
