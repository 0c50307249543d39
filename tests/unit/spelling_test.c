/* URLs as libraries, trackers and people write them give the clean URL's answer. */
#include "tests/support/ask.h"
#include "tests/support/suite.h"

#define HAT "/hat/42.png?scale=2"

/* The first of each row is the clean one. */
static const char *const spellings[][20] = {
    /* What others append */
    {HAT, HAT "&utm_source=x&UTM_Medium=a%20b", HAT "&fbclid=IwAR-_x", HAT "&gclid=1",
     HAT "&msclkid=1", HAT "&version=1.0.0", HAT "&cb=0.5&time=9&v2&V1.0.3",
     HAT "&_ga=2.1-3&_gl=1*a", HAT "&cache_buster=%", HAT "&1696345678", HAT "&0.430138115484334",
     HAT "&9f86d081=", "/hat/42.png?1696345678&scale=2", "/hat/42.png?t=1&amp;scale=2",
     "/hat/42.png?t=1&amp;amp;scale=2&amp;", "/hat/42.png?t=1&amp%3Bscale=2"},
    {"/styles.json", "/styles.json?utm_source=x&1696345678"},
    {"/hat/42.png", "/hat/42.png\r\n", " /hat/42.png ", "/hat/42.png?scale=1\n"},
    /* Lists */
    {"/hats.json?seeds=1,2,1", "/hats.json?seeds=1&seeds=2&seeds=1",
     "/hats.json?seeds[]=1&seeds[]=2&seeds[]=1", "/hats.json?seeds%5B%5D=1&seeds%5b%5d=2,1",
     "/hats.json?seeds[0]=1&seeds[1]=2&seeds[2]=1", "/hats.json?seeds[0]=1&seeds[10]=1&seeds[2]=2",
     "/hats.json?seeds=1..2&tilt=0&seeds=1&teams[]="},
    {"/hats.json?seeds=1", "/hats.json?seeds[]=1", "/hats.json?seed=1",
     "/hats.json?seeds=&seeds=1&seeds="},
    {"/atlas.json?seeds=1", "/atlas.json?seeds=1&seeds=1"},
    {"/atlas.json?seeds=1,2", "/atlas.json?seeds=1,2&names=null&styles=None"},
    {"/hats.json?seeds=1,1", "/hats.json?seeds=1&seeds=1", "/hats.json?seeds=1&seeds=&seeds=1",
     "/hats.json?seeds[]=1&seeds[]=1", "/hats.json?seeds=1&seeds=1&styles=classic&styles=classic"},
    {"/atlas.json?seeds=1&views=front,back", "/atlas.json?seeds=1&views=front&views=back",
     "/atlas.json?seeds=1&views[1]=back&views[0]=front"},
    {"/hat/1.png?thread=fff,f00", "/hat/1.png?thread=white&thread=red",
     "/hat/1.png?thread[]=fff&thread[]=f00", "/hat/1.png?thread=rgb(255,255,255),rgb(255,+0,+0)"},
    {"/hat/1.png?thread=fff", "/hat/1.png?thread=fff&thread=FFFFFF"},
    /* Seeds */
    {"/hat/Doe%2C%20Jane.png", "/hat/Doe,%20Jane.png", "/hat/doe,+jane.png",
     "/hat/Doe%2C%20Jane%0D%0A.png"},
    {"/atlas.png?seed=Doe%2C+Jane", "/atlas.png?seed=doe,%20jane%09"},
    {"/hat/42.json", "/hat/42%0A.json", "/hat/%0942.json"},
    {"/hats.json?seeds=7,alice", "/hats.json?seeds=7%0A,alice%0D%0A"},
    /* Colours */
    {"/hat/1.png?cloth=ff0000", "/hat/1.png?cloth=ff0000ff", "/hat/1.png?cloth=%23F00F",
     "/hat/1.png?cloth=0xff0000", "/hat/1.png?cloth=rgb(255,%200,%200)",
     "/hat/1.png?cloth=RGBA(255,0,0,1.0)", "/hat/1.png?cloth=rgb(255+0+0+%2F+100%25)",
     "/hat/1.png?cloth=rgb(100%25,0%25,0%25)", "/hat/1.png?cloth=rgb(254.6,0.4,0)",
     "/hat/1.png?cloth=Red"},
    {"/hat/1.png?cloth=2f4f4f", "/hat/1.png?cloth=DarkSlateGray",
     "/hat/1.png?cloth=dark+slate+grey"},
    {"/hat/1.png?palette=pico8", "/hat/1.png?palette=PICO-8"},
    /* Words, and values that are missing */
    {"/hat/1.png", "/hat/1.png?background=none", "/hat/1.png?background=00000000",
     "/hat/1.png?background=rgba(0,0,0,0)", "/hat/1.png?outline=yes&shadow=no",
     "/hat/1.png?outline=ON&shadow=off", "/hat/1.png?format=png",
     "/hat/1.png?style=undefined&view=null&tilt=None&cloth=undefined&thread=null&outline=undefined",
     "/hat/1.png?size=null&scale=undefined&team=none&palette=None&width=nil"},
    {"/atlas.png?seeds=1",
     "/atlas.png?seeds=1&views=undefined&gap=null&styles=null&names=undefined&teams=None"},
    {"/sheet/1.png?rig=lpc", "/SHEET/1.png?rig=LPC&style=undefined&width=null"},
    {"/hat/1.png?outline=false", "/hat/1.png?outline=no", "/hat/1.png?outline=Off"},
    {"/hat/1.png?shadow=true", "/hat/1.png?shadow=yes", "/hat/1.png?shadow=1.0"},
    {"/hat/1.png?view=front-left", "/hat/1.png?view=front_left", "/hat/1.png?view=frontLeft",
     "/hat/1.png?view=FRONT+LEFT"},
    {"/hat/1.png?view=back-left", "/hat/1.png?view=north-west", "/hat/1.png?view=NorthWest"},
    {"/atlas.png?seeds=1&views=front,back,right", "/atlas.png?seeds=1&views=down,up,east"},
    {"/hat/1.png?map=normal-dx", "/hat/1.png?map=NORMAL_DX"},
    {"/hat/1.png?size=64", "/hat/1.png?s=64", "/hat/1.png?S=64&size=64"},
};

START_TEST(each_spelling_gives_the_clean_answer) {
    Answer clean = ask("%s", spellings[_i][0]);
    ck_assert_int_eq(clean.status, 200);
    for (const char *const *target = spellings[_i] + 1; *target != NULL; target++) {
        Answer answer = ask("%s", *target);
        ck_assert_msg(answer.status == 200, "%s: %.*s", *target, (int)answer.body->size,
                      answer.body->bytes);
        ck_assert_msg(same_bytes(answer.body, clean.body), "%s differs", *target);
        blob_release(answer.body);
    }
    blob_release(clean.body);
}
END_TEST

static const struct {
    const char *target, *seed;
} whole_seeds[] = {
    {"/hats.json?seed=Doe%2C+Jane", "Doe, Jane"},
    {"/hats.json?seed=1..3", "1..3"},
    {"/hats.json?seed=1,2", "1,2"},
    {"/hats.json?seeds=undefined", "undefined"},
    {"/hats.json?seed=None", "None"},
    {"/hats.json?seeds=0.430138115484334", "0.430138115484334"},
};

START_TEST(these_are_one_seed_as_typed) {
    json_t *list = ask_json("%s", whole_seeds[_i].target);
    ck_assert_uint_eq(json_array_size(json_at(list, "hats")), 1);
    ck_assert_str_eq(string_at(json_array_get(json_at(list, "hats"), 0), "seed"),
                     whole_seeds[_i].seed);
    json_decref(list);
}
END_TEST

START_TEST(a_style_or_a_prefix_may_be_called_none) {
    static const char style[] = "{\"format\": 2, \"extends\": \"ikat\"}";
    LoadError error;
    ck_assert(catalog_add_style(asked.catalog, "none", style, strlen(style), &error));
    json_t *hat = ask_json("/hat/1.json?style=None");
    json_t *list = ask_json("/hats.json?seeds=1&styles=None");
    ck_assert_str_eq(string_at(json_array_get(json_at(list, "hats"), 0), "style"), "none");
    json_decref(list);
    json_t *atlas = ask_json("/atlas.json?seeds=1&prefix=null");
    ck_assert_str_eq(string_at(hat, "style"), "none");
    ck_assert_ptr_nonnull(json_object_get(json_at(atlas, "frames"), "null1/front"));
    json_decref(hat);
    json_decref(atlas);
}
END_TEST

START_TEST(a_lone_player_may_be_called_none) {
    static const char *const NAMES[] = {"None", "null", "nil", "undefined"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        json_t *atlas = ask_json("/atlas.json?seeds=1&names=%s", NAMES[i]);
        EXPECT(json_object_get(json_at(atlas, "animations"), NAMES[i]), "%s is lost", NAMES[i]);
        json_decref(atlas);
    }
}
END_TEST

START_TEST(decimal_channels_are_not_taken_for_short_hex) {
    static const struct {
        const char *palette;
        int status;
    } CASES[] = {{"255,255,255,128,128,128", 400},
                 {"100,+200,+255,101,102,103,250,251,252", 400},
                 {"255,255,255", 200},
                 {"255,255,255,128,128,128,200", 200},
                 {"255,255,255,128,128,333", 200},
                 {"111,222,000,128,128,128", 200}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Answer answer = ask("/hat/1.png?palette=%s", CASES[i].palette);
        EXPECT(answer.status == CASES[i].status, "%s", CASES[i].palette);
        ck_assert(answer.status == 200 || strstr(asked.api->problem.detail, "in decimal"));
        blob_release(answer.body);
    }
}
END_TEST

START_TEST(an_icon_is_narrowed_until_its_corners_fit) {
    static const char *const ICONS[] = {"size=16", "size=44&depth=40", "size=300"};
    for (int i = 0; i < COUNT_OF(ICONS); i++) {
        json_t *hat = ask_json("/hat/1.json?corners=6&%s", ICONS[i]);
        ck_assert_double_eq(real_at(hat, "shape.corners"), 6);
        ck_assert_int_le(int_at(hat, "bounds.w"), int_at(hat, "canvas.w"));
        json_t *linked = ask_json("/hat/1.json%s", strchr(string_at(hat, "image"), '?'));
        ck_assert(json_equal(hat, linked));
        json_decref(linked);
        json_decref(hat);
    }
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("spelling");
    TCase *all = add_api_case(suite, "spelling");
    tcase_add_loop_test(all, each_spelling_gives_the_clean_answer, 0, COUNT_OF(spellings));
    tcase_add_loop_test(all, these_are_one_seed_as_typed, 0, COUNT_OF(whole_seeds));
    tcase_add_test(all, a_style_or_a_prefix_may_be_called_none);
    tcase_add_test(all, a_lone_player_may_be_called_none);
    tcase_add_test(all, decimal_channels_are_not_taken_for_short_hex);
    tcase_add_test(all, an_icon_is_narrowed_until_its_corners_fit);
    return suite;
}
