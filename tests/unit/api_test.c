/* What good requests get: spellings, the cache, headers, and the text that JSON echoes. */
#include <string.h>

#include "core/base/embedded.h"
#include "tests/support/ask.h"
#include "tests/support/suite.h"

extern const EmbeddedFile style_files[];

static const char for_ever[] = "public, max-age=31536000, immutable";

/* The requests of a row mean the same, and no two rows do. */
static const char *const meanings[][8] = {
    {"/hat/42.png", "/HAT/042.PNG?", "//hat/+42%2epng?&&", "http://host:80/hat/%2042.0.png",
     "/hat/42.png?scale=&view&_=1&t=%&V=a/b", "/hat/42.png?view=front&yaw=-360&tilt=0&scale=1"},
    {"/hat/43.png", "/hat/43.png?style=Classic&width=43&depth=39&canvas=55x55&anchor=27,40",
     "/hat/43.png?outline=True&background=transparent&map=color&format=indexed",
     "/hat/43.png?outline=1.0"},
    {"/hat/alice.png", "/hat/ALICE%20.png", "/hat/119673831.png"},
    {"/hat/mary%20ann.png", "/hat/Mary+Ann.png", "/hat/mary%2Bann.png", "/hat/mary ann.png"},
    {"/hat/42.png?view=side&scale=4", "/hat/42.png?SCALE=4.0&View=RIGHT",
     "/hat/42.png?yaw=450&scale=4,0", "/hat/42.png?yaw=-270.00&view=side&scale=+4&scale=%2B04",
     "/hat/42.png?yaw=3600000000000000000000090&+scale+=+4+"},
    {"/hat/42.png?yaw=91", "/hat/42.png?yaw=-269"},
    {"/hat/42.png?view=top", "/hat/42.png?view=top&tilt=30&yaw=360&anchor=27,27"},
    {"/hat/42.png?view=top&yaw=90"},
    {"/hat/42.png?view=top&anchor=27,40"},
    {"/hat/42.png?curve=2.5", "/hat/42.png?curve=2,5", "/hat/42.png?curve=2.375",
     "/hat/42.png?curve=2.62499999", "/hat/42.png?curve=2,500"},
    {"/hat/42.png?corners=2.5"},
    {"/hat/42.png?cloth=aa2233", "/hat/42.png?cloth=%23A23", "/hat/42.png?cloth=#a23"},
    {"/hat/42.png?cloth=000"},
    {"/hat/42.png?thread=000"},
    {"/hat/42.png?thread=fff,000", "/hat/42.png?thread=%23FFFFFF%2c+000000"},
    {"/hat/42.png?outline=false", "/hat/42.png?outline=0", "/hat/42.png?outline=0.0"},
    {"/hat/42.png?outline=000"},
    {"/hat/42.png?canvas=64", "/hat/42.png?canvas=64X64", "/hat/42.png?canvas=64.0+x+64",
     "/hat/42.png?canvas=64&anchor=31.0%2C+47"},
    {"/hat/42.png?canvas=55x64"},
    {"/hat/42.png?map=normal", "/hat/42.png?map=normal&format=rgba&background=transparent",
     "/hat/42.png?map=normal&cloth=f00&thread=0f0&outline=00f"},
    {"/hat/42.json", "/hat/%2042.JSON?view=Front"},
    {"/hat/042.json"},
    {"/hat/alice.json"},
    {"/hat/Alice.json"},
    {"/hats.json?seeds=42"},
    {"/hats.json?seeds=1..3", "/hats.json?seeds=1%2C+2,3", "/hats.json?seeds=01+..+3.0"},
    {"/atlas.png?seeds=1..3&views=4", "/atlas.png?seeds=01,2,3,3&views=Front,side,back,left",
     "/atlas.png?seeds=1..3&views=4.0&prefix=p&format=rgba&gap=2&columns=4"},
    {"/atlas.png?seeds=1..3,03&views=4"},
    {"/atlas.json?seeds=1..3&views=4", "/atlas.json?seeds=1,2,3&views=front,right,back,left"},
    {"/atlas.json?seeds=1..3&views=front,side,back,left"},
    {"/atlas.json?seeds=1..3&views=4&prefix=p"},
    {"/atlas.json?seeds=1..3&views=4&prefix=P"},
    {"/", "/?seed=1?%&x", "http://host"},
};

START_TEST(requests_share_a_cache_entry_exactly_when_they_mean_the_same) {
    for (int row = 0; row < COUNT_OF(meanings); row++) {
        for (const char *const *target = meanings[row]; *target != NULL; target++) {
            Answer answer = ask("%s", *target);
            ck_assert_msg(answer.status == 200, "%s: %d", *target, answer.status);
            ck_assert_msg(answer.cache_hit == (target != meanings[row]), "%s: hit is %d", *target,
                          answer.cache_hit);
            Answer first = ask("%s", meanings[row][0]);
            ck_assert_msg(same_bytes(answer.body, first.body), "%s has another entry", *target);
            blob_release(first.body);
            blob_release(answer.body);
        }
    }
}
END_TEST

static const struct {
    const char *target, *content_type, *cache_control;
    Route route;
    bool is_one_hat;
} headers[] = {
    {"/hat/7.png", "image/png", for_ever, ROUTE_HAT_PNG, true},
    {"/hat/7.json?style=any", "application/json", for_ever, ROUTE_HAT_JSON, true},
    {"/hat/7.png?style=Ours", "image/png", "max-age=300", ROUTE_HAT_PNG, true},
    {"/hats.json?seeds=7", "application/json", for_ever, ROUTE_HATS_JSON, false},
    {"/atlas.png?seeds=7,8&style=any", "image/png", for_ever, ROUTE_ATLAS_PNG, false},
    {"/atlas.json?seeds=7&style=ours", "application/json", "max-age=300", ROUTE_ATLAS_JSON, false},
    {"/random.png", "image/png", "no-store", ROUTE_RANDOM_PNG, true},
    {"/random.json", "application/json", "no-store", ROUTE_RANDOM_JSON, true},
    {"/styles.json", "application/json", "no-cache", ROUTE_STYLES, false},
    {"/", "text/html; charset=utf-8", "no-cache", ROUTE_PLAYGROUND, false},
    {"/openapi.json", "application/json", "no-cache", ROUTE_OPENAPI, false},
    {"/healthz?t=1", "text/plain; charset=utf-8", "no-store", ROUTE_HEALTH, false},
    {"/readyz", "text/plain; charset=utf-8", "no-store", ROUTE_READY, false},
    {"/metrics", "text/plain; version=0.0.4; charset=utf-8", "no-store", ROUTE_METRICS, false},
};

static void add_our_style(void) {
    LoadError error = {0};
    bool added =
        wardrobe_add(asked.wardrobe, "ours", style_files[0].text, style_files[0].size, &error);
    ck_assert_msg(added, "%s", error.message);
}

START_TEST(each_route_has_its_headers) {
    add_our_style();
    for (int i = 0; i < COUNT_OF(headers); i++) {
        size_t entries = cache_stats(asked.cache).entries;
        Answer answer = ask("%s", headers[i].target);
        ck_assert_msg(answer.status == 200, "%s: %d", headers[i].target, answer.status);
        ck_assert_int_eq(answer.route, headers[i].route);
        ck_assert_str_eq(answer.content_type, headers[i].content_type);
        ck_assert_str_eq(answer.cache_control, headers[i].cache_control);
        ck_assert_int_eq(answer.deterministic, strcmp(answer.cache_control, "no-store") != 0);
        ck_assert_uint_eq(cache_stats(asked.cache).entries, entries + answer.deterministic);
        ck_assert_int_eq(answer.hat_number >= 0, headers[i].is_one_hat);
        ck_assert_int_eq(answer.content_security_policy != NULL, answer.route == ROUTE_PLAYGROUND);
        blob_release(answer.body);
    }
}
END_TEST

START_TEST(only_readiness_fails_while_draining) {
    asked.ready = false;
    Answer ready = ask("/readyz");
    Answer alive = ask("/healthz");
    ck_assert_int_eq(ready.status, 503);
    ck_assert_int_eq(ready.route, ROUTE_READY);
    ck_assert_int_eq(alive.status, 200);
    blob_release(ready.body);
    blob_release(alive.body);
}
END_TEST

START_TEST(styles_are_listed_in_order) {
    add_our_style();
    json_t *json = ask_json("/styles.json");
    const json_t *styles = json_at(json, "styles");
    ck_assert_uint_eq(json_array_size(styles), wardrobe_count(asked.wardrobe));
    for (size_t i = 0; i < json_array_size(styles); i++) {
        const Style *style = wardrobe_at(asked.wardrobe, i);
        const json_t *listed = json_array_get(styles, i);
        ck_assert_str_eq(string_at(listed, "name"), style->name);
        ck_assert_str_eq(string_at(listed, "title"), style->title);
        ck_assert_str_eq(string_at(listed, "description"), style->description);
        ck_assert_int_eq(json_is_true(json_at(listed, "builtin")), i + 1 < json_array_size(styles));
    }
    json_decref(json);
}
END_TEST

START_TEST(a_random_hat_is_new_and_can_be_had_again) {
    int32_t bits_seen = 0;
    for (int i = 0; i < 64; i++) {
        Answer random = ask("/random.png?style=any&view=side");
        Answer again = ask("/hat/%d.png?style=any&view=side", random.hat_number);
        ck_assert(same_bytes(random.body, again.body));
        bits_seen |= random.hat_number;
        blob_release(random.body);
        blob_release(again.body);
    }
    ck_assert_int_eq(bits_seen, INT32_MAX);
}
END_TEST

static const struct {
    const char *target, *path, *json;
} members[] = {
    {"/hat/42.json?view=side&scale=4", "image", "\"42.png?view=right&scale=4\""},
    {"/hat/42.json?view=side", "view", "\"right\""},
    {"/hat/42.json?yaw=-45", "view", "\"front-left\""},
    {"/hat/42.json?yaw=-1", "view", "\"custom\""},
    {"/hat/42.json?yaw=-1", "yaw", "359"},
    {"/hat/42.json?view=top&yaw=10&tilt=5", "view", "\"top\""},
    {"/hat/42.json?view=top&yaw=10&tilt=5", "tilt", "0"},
    {"/hat/42.json", "anchor", "{\"x\":27,\"y\":40}"},
    {"/hat/42.json", "pivot", "{\"x\":0.490909,\"y\":0.727273}"},
    {"/hat/42.json?view=top", "anchor", "{\"x\":27,\"y\":27}"},
    {"/hat/42.json?canvas=110x16", "anchor", "{\"x\":54,\"y\":12}"},
    {"/hat/42.json?canvas=64&anchor=64,0", "pivot", "{\"x\":1.0,\"y\":0.0}"},
    {"/hat/42.json?canvas=8&anchor=0,0&outline=0", "bounds", "{\"x\":0,\"y\":0,\"w\":0,\"h\":0}"},
    {"/hat/42.json?curve=2.3", "shape.curve", "2.25"},
    {"/hat/42.json?width=20", "shape.depth", "18"},
    {"/hat/42.json?cloth=A23", "cloth", "\"#aa2233\""},
    {"/hat/%20042.json", "seed", "\"042\""},
    {"/hat/C++.json", "seed", "\"C++\""},
    {"/hat/a..b.json", "seed", "\"a..b\""},
    {"/hat/%22%5C%2F%3F%3Cb%3E%D0%AF.json", "seed", "\"\\\"\\\\/?<b>Я\""},
    {"/hat/Alice.json", "image", "\"119673831.png\""},
};

START_TEST(metadata_has_these_members) {
    for (int i = 0; i < COUNT_OF(members); i++) {
        json_t *json = ask_json("%s", members[i].target);
        json_t *expected = json_loads(members[i].json, JSON_DECODE_ANY, NULL);
        ck_assert_msg(json_equal(json_at(json, members[i].path), expected), "%s: %s is not %s",
                      members[i].target, members[i].path, members[i].json);
        json_decref(expected);
        json_decref(json);
    }
}
END_TEST

START_TEST(a_list_is_the_single_hats_in_order) {
    static const char *const seeds[] = {"7", "Alice", "2147483646", "2147483647", "7", "-1"};
    json_t *list =
        ask_json("/hats.json?seeds=7,+Alice,2147483646..2147483647,7,-1&style=any&yaw=5");
    ck_assert_int_eq(json_array_size(json_at(list, "hats")), COUNT_OF(seeds));
    for (int i = 0; i < COUNT_OF(seeds); i++) {
        json_t *hat = ask_json("/hat/%s.json?style=any&yaw=5", seeds[i]);
        json_object_set_new(hat, "image", json_sprintf("hat/%s", string_at(hat, "image")));
        ck_assert(json_equal(hat, json_array_get(json_at(list, "hats"), i)));
        json_decref(hat);
    }
    json_decref(list);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("api");
    TCase *all = add_api_case(suite, "api");
    tcase_add_test(all, requests_share_a_cache_entry_exactly_when_they_mean_the_same);
    tcase_add_test(all, each_route_has_its_headers);
    tcase_add_test(all, only_readiness_fails_while_draining);
    tcase_add_test(all, styles_are_listed_in_order);
    tcase_add_test(all, a_random_hat_is_new_and_can_be_had_again);
    tcase_add_test(all, metadata_has_these_members);
    tcase_add_test(all, a_list_is_the_single_hats_in_order);
    return suite;
}
