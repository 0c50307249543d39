/* /search.json and /traits.json, against the metadata of the hats themselves. */
#include <stdio.h>
#include <string.h>

#include "core/hat/search.h"
#include "tests/support/ask.h"
#include "tests/support/suite.h"

static bool has_trait(const json_t *hat, Text trait) {
    const json_t *traits = json_at(hat, "traits");
    for (size_t i = 0; i < json_array_size(traits); i++) {
        if (text_equals(text_of(json_string_value(json_array_get(traits, i))), trait)) {
            return true;
        }
    }
    return false;
}

static bool has_traits(const json_t *hat, const char *list) {
    Text trait;
    for (Text rest = text_of(list); rest.length > 0;) {
        text_cut(&rest, ',', &trait);
        if (!has_trait(hat, trait)) {
            return false;
        }
    }
    return true;
}

/* The numbers from `first` to `last` that pages of four give. */
static json_t *searched(const char *style, const char *traits, int first, int last) {
    json_t *found = json_array();
    for (int from = first; from >= 0 && from <= last;) {
        json_t *page =
            ask_json("/search.json?style=%s&traits=%s&from=%d&limit=4", style, traits, from);
        const json_t *numbers = json_at(page, "numbers");
        for (size_t i = 0; i < json_array_size(numbers); i++) {
            if (json_integer_value(json_array_get(numbers, i)) <= last) {
                json_array_append(found, json_array_get(numbers, i));
            }
        }
        from = int_at(page, "next");
        json_decref(page);
    }
    return found;
}

static const struct {
    const char *style, *traits;
    int first;
} QUERIES[] = {
    {"any", "style:boysun,cloth:red", 0},
    {"any", "motif:tulip,thread:gold,shape:flat", 123456},
    {"topu:3,any:2,badam", "thread:gold,shape:round", 0},
    {"taqiya", "motif:rams-horn,motif:wave", 0},
    {"mosaic", "shape:square,thread:red", INT32_MAX - 599},
};

START_TEST(pages_hold_exactly_the_hats_with_those_traits) {
    const int first = QUERIES[_i].first;
    json_t *list = ask_json("/hats.json?style=%s&seeds=%d..%d&generator=2&width=14&view=top",
                            QUERIES[_i].style, first, first + 599);
    const json_t *hats = json_at(list, "hats");
    json_t *expected = json_array();
    for (size_t i = 0; i < json_array_size(hats); i++) {
        if (has_traits(json_array_get(hats, i), QUERIES[_i].traits)) {
            json_array_append(expected, json_at(json_array_get(hats, i), "number"));
        }
    }
    json_t *found = searched(QUERIES[_i].style, QUERIES[_i].traits, first, first + 599);
    ck_assert_uint_gt(json_array_size(expected), 4);
    ck_assert(json_equal(found, expected));
    json_decref(found);
    json_decref(expected);
    json_decref(list);
}
END_TEST

START_TEST(every_trait_of_a_hat_is_listed_with_a_share) {
    json_t *census = ask_json("/traits.json?style=any");
    json_t *list = ask_json("/hats.json?style=any&seeds=0..499");
    const json_t *rows = json_at(census, "traits");
    const json_t *hats = json_at(list, "hats");
    size_t unlisted = 0;
    for (size_t i = 0; i < json_array_size(hats); i++) {
        unlisted += json_array_size(json_at(json_array_get(hats, i), "traits"));
    }
    for (size_t row = 0; row < json_array_size(rows); row++) {
        const char *name = string_at(json_array_get(rows, row), "name");
        size_t count = 0;
        for (size_t i = 0; i < json_array_size(hats); i++) {
            count += has_trait(json_array_get(hats, i), text_of(name));
        }
        ck_assert_double_eq_tol(real_at(json_array_get(rows, row), "share"), (double)count / 500,
                                0.07);
        unlisted -= count;
    }
    ck_assert_uint_eq(unlisted, 0);
    json_decref(census);
    json_decref(list);
}
END_TEST

START_TEST(spelling_and_order_do_not_matter) {
    static const char *const SPELLINGS[] = {"traits=Motif%3ARams_Horn,+cloth:NAVY",
                                            "traits=cloth:navy&traits=motif:rams+horns",
                                            "traits[]=rams-horn&traits[]=cloth:navy"};
    json_t *plain = ask_json("/search.json?style=any&traits=cloth:navy,motif:rams-horn");
    ck_assert_uint_eq(json_array_size(json_at(plain, "numbers")), 20);
    for (int i = 0; i < COUNT_OF(SPELLINGS); i++) {
        json_t *typed = ask_json("/search.json?style=any&%s", SPELLINGS[i]);
        EXPECT(json_equal(plain, typed), "%s", SPELLINGS[i]);
        json_decref(typed);
    }
    json_decref(plain);
}
END_TEST

START_TEST(an_unknown_trait_is_refused_and_an_impossible_mix_is_not) {
    Answer refusal = ask("/search.json?style=any&traits=cloth:red,motif:tulpi");
    json_t *problem = answer_json(&refusal);
    ck_assert_int_eq(refusal.status, 400);
    ck_assert_ptr_nonnull(strstr(string_at(problem, "detail"), "Did you mean motif:tulip"));
    json_t *page = ask_json("/search.json?style=any&traits=style:chust,cloth:pink");
    ck_assert_uint_eq(json_array_size(json_at(page, "numbers")), 0);
    ck_assert_int_eq(int_at(page, "next"), -1);
    json_decref(page);
    json_decref(problem);
    blob_release(refusal.body);
}
END_TEST

START_TEST(a_mix_that_no_hat_can_meet_says_so_and_has_no_next_page) {
    static const char *const QUERIES[] = {
        "style=chust&traits=cloth:pink|cloth:yellow",
        "style=any&traits=cloth:red|blue,cloth:green",
        "style=chust&traits=almond-pepper|seeded-pepper,ribbed-pepper",
        "style=any&traits=-shape:round,-shape:square",
        "style=chust&traits=-cloth:black,-cloth:green",
        "style=any&traits=cloth:red|blue,-cloth:red,-cloth:blue",
        "style=any&traits=motif:dot,-motif:dot",
        "style=any&traits=-cloth:red|-motif:dot,cloth:red,motif:dot"};
    for (int i = 0; i < COUNT_OF(QUERIES); i++) {
        json_t *page = ask_json("/search.json?%s", QUERIES[i]);
        EXPECT(json_array_size(json_at(page, "numbers")) == 0 && int_at(page, "next") == -1,
               "%s goes on", QUERIES[i]);
        ck_assert_ptr_nonnull(strstr(string_at(page, "note"), "No hat of the style can have"));
        json_decref(page);
    }
    /* This one is so rare that the search asks whether it can be. */
    json_t *page = ask_json("/search.json?style=chust:100000,iroqi&traits=cloth:pink|motif:rose");
    ck_assert_int_eq(int_at(page, "next"), SEARCH_MAX_SCAN);
    ck_assert_ptr_nonnull(strstr(string_at(page, "note"), "rare in the style, or impossible"));
    json_decref(page);
}
END_TEST

static void add_style(const char *name, const char *trait) {
    char text[256];
    snprintf(text, sizeof text,
             "{\"format\": 2, \"extends\": \"taqiya\", \"traits\": [\"%s\"], "
             "\"band\": [{\"type\": \"stripe\", \"trait\": \"%s\"}]}",
             trait, trait);
    LoadError error;
    EXPECT(catalog_add_style(asked.catalog, name, text, strlen(text), &error), "%s", error.message);
    asked.api->revision++;
}

START_TEST(an_operators_traits_leave_a_search_of_built_in_styles_alone) {
    static const char *const TRAITS[] = {"motif:tulips", "flat", "-tulips", "red-caps|flat"};
    Answer before[COUNT_OF(TRAITS) - 1];
    for (int i = 0; i < COUNT_OF(before); i++) {
        before[i] = ask("/search.json?style=any&limit=3&traits=%s", TRAITS[i]);
    }
    ck_assert(text_find((Text){(char *)before[0].body->bytes, before[0].body->size}, "[27,52,66]"));
    add_style("guild", "tulips");
    add_style("tulips", "flat");
    add_style("third", "red-caps");
    for (int i = 0; i < COUNT_OF(before); i++) {
        Answer after = ask("/search.json?style=any&limit=3&traits=%s", TRAITS[i]);
        EXPECT(same_bytes(before[i].body, after.body), "%s", TRAITS[i]);
        ck_assert_ptr_nonnull(strstr(after.cache_control, "immutable"));
        blob_release(before[i].body);
        blob_release(after.body);
    }
    /* This one is refused where the style is not loaded, so it is not permanent. */
    for (int time = 0; time < 2; time++) {
        Answer own = ask("/search.json?style=any&limit=3&traits=%s", TRAITS[COUNT_OF(before)]);
        ck_assert_int_eq(own.status, 200);
        ck_assert_str_eq(own.cache_control, "max-age=300");
        blob_release(own.body);
    }
}
END_TEST

static bool looks_the_same(const Decoded *a, const Decoded *b) {
    for (int y = 0; y < a->height; y++) {
        for (int x = 0; x < a->width; x++) {
            const uint32_t first = decoded_pixel(a, x, y), second = decoded_pixel(b, x, y);
            if (first != second && ((first | second) & 0xff) != 0) {
                return false;
            }
        }
    }
    return true;
}

static const char *const SPRITES[] = {
    "style=tahya&generator=2&width=12&team=red&tilt=15",
    "style=chust:3,tahya&width=8&cloth=red&thread=fff,fff,fff&hem=000&outline=false&view=back",
};

START_TEST(a_distinct_page_is_the_first_hat_of_each_picture) {
    enum { LIMIT = 6 };
    json_t *page = ask_json("/search.json?distinct=true&limit=%d&%s", LIMIT, SPRITES[_i]);
    const json_t *numbers = json_at(page, "numbers");
    Decoded seen[LIMIT];
    int count = 0, number = 0;
    for (; count < (int)json_array_size(numbers); number++) {
        seen[count] = ask_image("/hat/%d.png?%s", number, SPRITES[_i]);
        int twin = 0;
        while (!looks_the_same(&seen[twin], &seen[count])) {
            twin++;
        }
        if (twin < count) {
            decoded_free(&seen[count]);
        } else {
            ck_assert_int_eq(json_integer_value(json_array_get(numbers, count++)), number);
        }
    }
    ck_assert_msg(count > 1 && number > count, "no twins came up, so this shows nothing");
    while (count > 0) {
        decoded_free(&seen[--count]);
    }
    json_decref(page);
}
END_TEST

START_TEST(a_distinct_search_ends_when_the_pictures_run_out) {
    json_t *page = ask_json("/search.json?distinct=1&limit=1024&style=chust&width=8&map=mask");
    ck_assert_uint_gt(json_array_size(json_at(page, "numbers")), 0);
    ck_assert_uint_lt(json_array_size(json_at(page, "numbers")), 20);
    ck_assert_int_eq(int_at(page, "next"), -1);
    json_decref(page);
}
END_TEST

START_TEST(traits_follow_the_parameters_of_a_distinct_search) {
    json_t *page = ask_json("/search.json?distinct=1&style=chust&team=ff69b4&traits=cloth:pink");
    ck_assert_uint_eq(json_array_size(json_at(page, "numbers")), 20);
    json_decref(page);
    Answer refusal = ask("/search.json?style=chust&team=pink");
    ck_assert_int_eq(refusal.status, 400);
    ck_assert_ptr_nonnull(strstr(asked.api->problem.detail, "only with distinct=true"));
    blob_release(refusal.body);
}
END_TEST

static bool never(void *calls) {
    ++*(int *)calls;
    return false;
}

START_TEST(long_work_can_be_cancelled) {
    static const char *const TARGETS[] = {"/search.json?style=any&traits=thread:grey,thread:gold",
                                          "/search.json?traits=nonsense", "/traits.json",
                                          "/search.json?distinct=true"};
    int calls = 0;
    asked.api->renderer->cancel = (CancelCheck){never, &calls};
    for (int i = 0; i < COUNT_OF(TARGETS); i++) {
        Answer answer = ask("%s", TARGETS[i]);
        EXPECT(answer.status == 503 && calls > i, "%s", TARGETS[i]);
        blob_release(answer.body);
    }
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("search");
    TCase *tests = add_api_case(suite, "search");
    tcase_add_loop_test(tests, pages_hold_exactly_the_hats_with_those_traits, 0, COUNT_OF(QUERIES));
    tcase_add_test(tests, every_trait_of_a_hat_is_listed_with_a_share);
    tcase_add_test(tests, spelling_and_order_do_not_matter);
    tcase_add_test(tests, an_unknown_trait_is_refused_and_an_impossible_mix_is_not);
    tcase_add_test(tests, a_mix_that_no_hat_can_meet_says_so_and_has_no_next_page);
    tcase_add_test(tests, an_operators_traits_leave_a_search_of_built_in_styles_alone);
    tcase_add_loop_test(tests, a_distinct_page_is_the_first_hat_of_each_picture, 0,
                        COUNT_OF(SPRITES));
    tcase_add_test(tests, a_distinct_search_ends_when_the_pictures_run_out);
    tcase_add_test(tests, traits_follow_the_parameters_of_a_distinct_search);
    tcase_add_test(tests, long_work_can_be_cancelled);
    return suite;
}
