/* Each bad request gets an error that names the cause. */
#include <stdio.h>
#include <string.h>

#include "tests/support/ask.h"
#include "tests/support/suite.h"

typedef struct {
    const char *target;
    int status;
    const char *parameter, *says;
} Refusal;

#define SHA256 "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08"

static const Refusal refusals[] = {
    /* Paths */
    {"", 404, NULL, "starts with a slash"},
    {"hat/42.png", 404, NULL, "ask for /hat/42.png"},
    {"/hat/42", 404, NULL, "/hat/42.png or /hat/42.json"},
    {"/hat/42.jpeg?scale=4", 404, NULL, "/hat/42.png or /hat/42.json"},
    {"/hat/john.doe", 404, NULL, "/hat/john.doe.png"},
    {"/hat/", 404, NULL, "/hat/<seed>.png"},
    {"/hat/a/b.png", 404, NULL, "ask for /hat/a%2Fb.png"},
    {"/hat/42.png/", 404, NULL, "ask for /hat/42.png or"},
    {"/hat//42.png", 404, NULL, "ask for /hat/42.png or"},
    {"/hat/42.png%20", 404, NULL, "ask for /hat/42.png or"},
    {"/hat/Tom%26Jo%20%231%25", 404, NULL, "ask for /hat/Tom%26Jo%20%231%25.png or"},
    {"/hat/" SHA256, 404, NULL, "/hat/" SHA256 ".png or /hat/" SHA256 ".json."},
    {"/hat/" SHA256 SHA256 "0", 404, NULL, "ask for /hat/<seed>.png or"},
    {"/hat/42.png%00x", 404, NULL, ".png or .json"},
    {"/hat/42.png%3Fscale%3D4", 404, NULL, "not the whole URL"},
    {"/hats/42.png", 404, NULL, "Did you mean /hat/42.png?"},
    {"/api/hat/bob.json", 404, NULL, "Did you mean /hat/bob.json?"},
    {"/api/v1/atlas.png/?seeds=1", 404, NULL, "Did you mean /atlas.png or /atlas.json?"},
    {"/hat/42.png&scale=4", 404, NULL, "starts with ?"},
    {"/hat/42.gif&frames=4", 404, NULL, "starts with ?"},
    {"/hat/42.SVG&size=64", 404, NULL, "starts with ?"},
    {"/sheets/42.png?rig=lpc", 404, NULL, "Did you mean /sheet/42.png?"},
    {"/api/sheet/bob.json?rig=lpc", 404, NULL, "Did you mean /sheet/bob.json?"},
    {"/sheet.png?rig=lpc", 404, NULL, "Did you mean /sheet/<seed>.png?"},
    {"/hat%2F42.png", 404, NULL, "/hat/<seed>.png"},
    {"/atlas?seeds=1", 404, NULL, "Did you mean /atlas.png or /atlas.json?"},
    {"/random.gif", 404, NULL, "Did you mean /random.png or /random.json?"},
    {"/hats.png", 404, NULL, "Did you mean /hats.json?"},
    {"/health", 404, NULL, "Did you mean /healthz?"},
    {"/favicon.ico", 404, NULL, "/openapi.json lists every route"},
    {"/\x1b[31m\xff\"\\", 404, NULL, "/%1B[31m%FF\"\\"},
    {"/avatar/alice", 404, NULL, "ask for /avatar/alice.png or /avatar/alice.svg."},
    {"/avatar/alice.jpg?s=80", 404, NULL, "ask for /avatar/alice.png or"},
    {"/avatars/alice.png", 404, NULL, "Did you mean /avatar/alice.png?"},
    /* Avatars */
    {"/avatar/1.png?s=15", 400, "size", "from 16 to 1024"},
    {"/avatar/1.svg?size=1025", 400, "size", "from 16 to 1024"},
    {"/avatar/1.png?s=80&size=64", 400, "size", "twice"},
    {"/avatar/1.png?width=80", 400, "width", "Did you mean size?"},
    {"/avatar/1.png?scale=2", 400, "scale", "Did you mean size?"},
    {"/avatar/1.png?map=mask", 400, "map", "It is for /hat/"},
    {"/hat/1.png?background=auto", 400, "background", "cannot be"},
    /* Seeds */
    {"/hat/.png", 400, "seed", "empty"},
    {"/hat/%20+.png", 400, "seed", "empty"},
    {"/hat/7.6561198e+16.json", 400, "seed", "lost digits"},
    {"/hat/a%00b.png", 400, "seed", "\"a%00b\" has to be UTF-8"},
    {"/hat/caf%E9.png", 400, "seed", "UTF-8"},
    {"/hat/100%.png", 400, "seed", "%25"},
    {"/hat/1,2.png", 400, "seed", "/atlas.png?seeds=1,2"},
    {"/hat/1%2c2.json", 400, "seed", "/atlas.png?seeds=1,2"},
    {"/hat/C%23,R%26D.png", 400, "seed", "/atlas.png?seeds=C%23,R%26D or"},
    {"/hat/1..9.png", 400, "seed", "/atlas.png?seeds=1..9"},
    {"/hats.json", 400, "seeds", "missing"},
    {"/atlas.png?seeds=", 400, "seeds", "missing"},
    {"/hats.json?seeds=1,,2", 400, "seeds", "item 2"},
    {"/hats.json?seeds=1,2,", 400, "seeds", "item 3"},
    {"/hats.json?seeds=7.6561198e+16", 400, "seeds", "lost digits"},
    {"/hats.json?seeds=9..1", 400, "seeds", "upward"},
    {"/hats.json?seeds=-5..5", 400, "seeds", "from 0 to 2147483647"},
    {"/hats.json?seeds=1...5", 400, "seeds", "range"},
    {"/hats.json?seeds=2147483647..2147483648", 400, "seeds", "from 0 to 2147483647"},
    /* Names */
    {"/hat/1.png?scael=4", 400, "scael", "Did you mean scale?"},
    {"/hat/1.png?color=f00", 400, "color", "Did you mean cloth?"},
    {"/hat/1.png?=4", 400, NULL, "no parameter \"\""},
    {"/hat/1.png?views=8", 400, "views", "Did you mean view?"},
    {"/hat/1.png?gap=2", 400, "gap", "It is for /atlas.png"},
    {"/hats.json?seeds=1&prefix=a", 400, "prefix", "It is for /atlas.png"},
    {"/hat/1.png?scale%00=4", 400, "scale%00", "Did you mean scale?"},
    {"/random.png?seed=1", 400, "seed", "goes in the path"},
    {"/atlas.png?seeds=1&view=side", 400, "view", "Did you mean views?"},
    {"/atlas.png?seeds=1&yaw=10", 400, "yaw", "Did you mean views?"},
    {"/styles.json?style=any", 400, "style", "takes none"},
    {"/hat/1.png?scale=4?view=side", 400, NULL, "second ?"},
    {"/atlas.png?seeds=1&prefix=a/atlas.png?seeds=1", 400, NULL, "second ?"},
    {"/hat/1.png?scale=2&SCALE=3", 400, "scale", "twice, as \"2\" and as \"3\""},
    {"/hat/1.png?cloth=%f", 400, "cloth", "%25"},
    {"/hat/1.png?t=%00", 400, "t", "NUL"},
    /* Values */
    {"/hat/1.png?view=rigth", 400, "view", "or south-west. Did you mean right?"},
    {"/hat/1.png?view=side&yaw=45", 400, "yaw", "view=side, which is yaw 90"},
    {"/hat/1.png?view=front&yaw=90", 400, "yaw", "contradicts"},
    {"/hat/1.png?yaw=22.5", 400, "yaw", "whole number of degrees"},
    {"/hat/1.png?yaw=1,000", 400, "yaw", "whole number"},
    {"/hat/1.png?yaw=NaN", 400, "yaw", "whole number"},
    {"/hat/1.png?tilt=-1", 400, "tilt", "0 to 30"},
    {"/hat/1.png?view=top&tilt=31", 400, "tilt", "0 to 30"},
    {"/hat/1.png?scale=0", 400, "scale", "1 to 32"},
    {"/hat/1.png?scale=33", 400, "scale", "1 to 32"},
    {"/hat/1.png?scale=4x", 400, "scale", "\"4x\""},
    {"/hat/1.png?scale=4.0001", 400, "scale", "whole number"},
    {"/hat/1.png?scale=4%00", 400, "scale", "\"4%00\""},
    {"/hat/1.png?scale=18446744073709551620", 400, "scale", "1 to 32"},
    {"/hat/1.png?style=clasic", 400, "style", "Did you mean classic?"},
    {"/hat/1.png?style=classic%00", 400, "style", "/styles.json"},
    {"/hat/1.png?width=7", 400, "width", "8 to 47"},
    {"/hat/1.png?depth=48", 400, "depth", "8 to 47"},
    {"/hat/1.png?height=27", 400, "height", "3 to 26"},
    {"/hat/1.png?curve=0.99", 400, "curve", "1 to 6"},
    {"/hat/1.png?curve=6.00001", 400, "curve", "1 to 6"},
    {"/hat/1.png?corners=1", 400, "corners", "2 to 6"},
    {"/hat/1.png?corners=6&width=47&depth=47", 400, "corners", "maximum at that size is 2.5."},
    {"/hat/1.png?cloth=rde", 400, "cloth", "It takes a colour"},
    {"/hat/1.png?cloth=ff000080", 400, "cloth", "It takes a colour"},
    {"/hat/1.png?cloth=1", 400, "cloth", "It takes a colour"},
    {"/hats.json?seeds=1&seeds=&seeds=2", 400, "seeds", "nothing as item 2"},
    {"/hats.json?seeds[]=&seeds[]=1", 400, "seeds", "nothing as item 1"},
    {"/hats.json?seeds[1]=&seeds[0]=1", 400, "seeds", "nothing as item 2"},
    {"/hats.json?seeds=1,2&teams=red&teams=", 400, "teams", "nothing as item 2"},
    {"/hat/1.png?thread=&thread=fff&thread=000", 400, "thread", "nothing as item 1"},
    {"/hat/1.png?thread=fff,,000", 400, "thread", "nothing as item 2"},
    {"/hat/1.png?thread=fff,000,+", 400, "thread", "nothing as item 3"},
    {"/atlas.png?seeds=1&views=front,side,", 400, "views", "nothing as item 3"},
    {"/hat/1.png?thread=111,222,333,444,555,666,bad7", 400, "thread", "It takes colours"},
    {"/hat/1.png?background=fff&map=normal", 400, "background", "normal map"},
    {"/hat/1.png?outline=2", 400, "outline", "on, off or a colour"},
    {"/hat/1.png?canvas=7", 400, "canvas", "8 to 256"},
    {"/hat/1.png?canvas=64x257", 400, "canvas", "8 to 256"},
    {"/hat/1.png?canvas=64x", 400, "canvas", "WxH"},
    {"/hat/1.png?canvas=64,32", 400, "canvas", "WxH"},
    {"/hat/1.png?anchor=32", 400, "anchor", "x,y"},
    {"/hat/1.png?anchor=32,22,0", 400, "anchor", "x,y"},
    {"/hat/1.png?anchor=0.5,0.5", 400, "anchor", "whole pixels"},
    {"/hat/1.png?anchor=centre", 400, "anchor", "Did you mean center?"},
    {"/hat/1.png?anchor=8,33&canvas=64x32", 400, "anchor", "0,0 to 64,32"},
    {"/hat/1.png?map=colour", 400, "map", "Did you mean color?"},
    {"/atlas.png?seeds=1&views=7", 400, "views", "divides 360: 1, 2, 3, 4, 5, 6, 8, 9"},
    {"/atlas.png?seeds=1&views=front,bak", 400, "views", "Did you mean back?"},
    {"/atlas.png?seeds=1&columns=0", 400, "columns", "1 to 1024"},
    {"/atlas.png?seeds=1&gap=9", 400, "gap", "0 to 8"},
    {"/atlas.json?seeds=1&prefix=123456789012345678901234567890123", 400, "prefix", "up to 32"},
    {"/atlas.json?seeds=1&prefix=%0A", 400, "prefix", "control"},
    {"/hat/1.png?cloth=ff000080", 400, "cloth", "is not opaque"},
    {"/hat/1.png?background=rgba(0,0,0,.5)", 400, "background", "is not opaque"},
    {"/hat/1.png?thread=fff,0xff0000ff", 400, "thread", "first or the last of eight digits"},
    {"/hat/1.png?cloth=rgb(256,0,0)", 400, "cloth", "It takes a colour"},
    {"/hat/1.png?cloth=rgb(1,2)", 400, "cloth", "It takes a colour"},
    {"/hat/1.png?cloth=0xf00", 400, "cloth", "It takes a colour"},
    {"/hat/1.png?outline=none", 400, "outline", "give outline=0"},
    {"/hat/1.png?outline=-1", 400, "outline", "It takes true"},
    {"/hat/1.png?shadow=2", 400, "shadow", "It takes true"},
    {"/hat/1.png?generator=4", 400, "generator", "1 to 3"},
    {"/hat/1.png?palette=pico9", 400, "palette", "pico8, db32, endesga32, or 2 to 256"},
    {"/hat/1.png?palette=PICO-8&palette=db32", 400, "palette", "has pico8 and more"},
    {"/hat/1.png?palette=fff", 400, "palette", "2 to 256"},
    {"/hat/1.png?palette=fff,blak", 400, "palette", "item 2"},
    {"/hat/1.png?size=11", 400, "size", "12 to 1024"},
    {"/hat/1.png?size=64&scale=1", 400, "size", "with scale"},
    {"/hat/1.png?s=64&canvas=64", 400, "size", "with canvas"},
    {"/hat/1.png?size=64&anchor=center", 400, "size", "with anchor"},
    {"/hat/1.png?size=32&width=31", 400, "size", "a size of 33"},
    {"/hat/1.gif?frames=7", 400, "frames", "divides 360"},
    {"/hat/1.gif?delay=10", 400, "delay", "20 to 60000"},
    {"/hat/1.gif?map=normal", 400, "map", "256 colours"},
    {"/hat/1.gif?shadow=1", 400, "shadow", "needs a background"},
    {"/hat/1.png?frames=8", 400, "frames", "It is for /hat/{seed}.gif."},
    /* Typos stay refused */
    {"/hat/1.png?side", 400, "side", "no parameter"},
    {"/hat/1.png?face", 400, "face", "no parameter"},
    {"/hat/1.png?4=4", 400, "4", "no parameter"},
    {"/hat/1.png?scale[]=4", 400, "scale[]", "Did you mean scale?"},
    {"/hat/1.png?view=front--left", 400, "view", "Did you mean front-left?"},
    {"/hat/alice,bob.png", 400, "seed", "written %2C"},
    {"/hat/1,%202.png", 400, "seed", "not a list"},
    {"/hats.json?seeds=1.5..3", 400, "seeds", "range"},
    {"/hats.json?seeds[0]=1&seeds[0]=2", 400, "seeds", "seeds[0] is given twice"},
    {"/hats.json?seeds[x]=1", 400, "seeds[x]", "no parameter"},
    {"/hats.json?seed=1&seed=2", 400, "seed", "twice"},
    {"/hats.json?seed=1&seeds=2", 400, "seed", "one of them"},
    /* Crowds and sheets */
    {"/hats.json?seeds=1..3&styles=chust,ikat", 400, "styles", "styles has 2, and seeds has 3"},
    {"/atlas.png?seeds=1&teams=red,blue", 400, "teams", "teams has 2, and seeds has 1"},
    {"/atlas.png?seeds=1,2&styles=ikat,chsut", 400, "styles", "Did you mean chust? It is item 2"},
    {"/atlas.png?seeds=1,2&teams=red,bleu", 400, "teams", "item 2"},
    {"/atlas.png?seeds=1,2&names=a,b%00", 400, "names", "control"},
    {"/atlas.json?seeds=1&names=Doe%2C+Jane", 400, "names", "cannot hold a comma"},
    {"/atlas.json?seeds=7,7&styles=ikat,chust", 400, "seeds", "Hat 2 of the list repeats"},
    {"/atlas.json?seeds=1,2&names=a,a", 400, "names", "named \"a\""},
    {"/atlas.json?seeds=7,7&teams=red,blue", 400, "seeds", "Give names"},
    {"/sheet/1.png", 400, "rig", "It takes lpc"},
    {"/sheet/1.png?rig=lcp", 400, "rig", "see /rigs.json"},
    {"/sheet/1.png?rig=lpc&view=side", 400, "view", "no parameter"},
    {"/sheet/1.gif?rig=lpc", 404, NULL, "/sheet/1.png or /sheet/1.json"},
    {"/search.json?from=-1", 400, "from", "0 to 2147483647"},
    {"/search.json?from=2147483648", 400, "from", "0 to 2147483647"},
    {"/search.json?limit=1025", 400, "limit", "1 to 1024"},
    /* Sizes */
    {"/sheet/1.png?rig=lpc&scale=6", 400, "scale", "a scale of up to 5"},
    {"/hat/1.gif?scale=32&frames=30", 400, "frames", "holds 24"},
    {"/hat/1.png?canvas=129x8&scale=32", 400, "scale", "scale of up to 31"},
    {"/hats.json?seeds=0..1024", 400, "seeds", "1025 hats"},
    {"/atlas.png?seeds=0..2147483647,0..2147483647", 400, "seeds", "into 4194304 or more"},
    {"/atlas.png?seeds=1..129&views=8", 400, "seeds", "2 requests of up to 128 seeds"},
    {"/atlas.json?seeds=1..100&views=8&scale=4", 400, "seeds", "3 requests of up to 40 seeds"},
    {"/atlas.png?seeds=1&views=8&scale=32", 400, "seeds", "one seed and up to 4 views"},
    {"/atlas.png?seeds=1..100&columns=100", 400, "columns", "give 2 to 71"},
    {"/atlas.png?seeds=1..100&columns=1", 400, "columns", "55x5698"},
};

static void expect_refusal(const Refusal *refusal) {
    Answer answer = ask("%s", refusal->target);
    ck_assert_msg(answer.status == refusal->status, "%.200s: %d", refusal->target, answer.status);
    ck_assert_str_eq(answer.content_type, "application/problem+json");
    ck_assert_str_eq(answer.cache_control, "no-store");
    ck_assert(!answer.deterministic && answer.hat_number == -1);

    json_t *problem = answer_json(&answer);
    const char *detail = string_at(problem, "detail");
    ck_assert_msg(strstr(detail, refusal->says), "%.200s: %s", refusal->target, detail);
    ck_assert_int_eq(int_at(problem, "status"), refusal->status);
    ck_assert_str_ne(string_at(problem, "title"), "Error");
    ck_assert_pstr_eq(json_string_value(json_object_get(problem, "parameter")), refusal->parameter);
    json_decref(problem);
    blob_release(answer.body);
}

static void expect_success(const char *target) {
    Answer answer = ask("%s", target);
    ck_assert_msg(answer.status == 200, "%.200s: %d", target, answer.status);
    blob_release(answer.body);
}

START_TEST(each_mistake_is_named_and_the_next_request_works) {
    for (int i = 0; i < COUNT_OF(refusals); i++) {
        expect_refusal(&refusals[i]);
        ck_assert_uint_le(cache_stats(asked.cache).entries, 1);
        expect_success("/hat/1.png");
    }
}
END_TEST

/* A target that is allowed with `most` pieces, and refused with one more. */
static const struct {
    const char *start, *piece, *end;
    int most;
    Refusal refusal;
} limits[] = {
    {"/hat/1.png?t=", "x", "", REQUEST_MAX_TARGET - 13, {NULL, 414, NULL, "longer than 8000"}},
    {"/hat/", "%D1%8F", ".json", 256, {NULL, 400, "seed", "514 bytes, and the limit is 512"}},
    {"/hat/1.png?palette=", "123,", "456", 255, {NULL, 400, "palette", "2 to 256"}},
    {"/atlas.json?seeds=1&names=", "x", "", 512, {NULL, 400, "names", "at most 512"}},
    {"/hats.json?seeds=", "a,", "b", 1023, {NULL, 400, "seeds", "1025 hats"}},
    {"/atlas.json?seeds=1&views=", "top,", "top", 1023, {NULL, 400, "views", "up to 1024"}},
    {"/atlas.json?seeds=1&prefix=", "%D1%8F", "", 32, {NULL, 400, "prefix", "up to 32"}},
};

START_TEST(a_limit_is_exact) {
    char target[2 * REQUEST_MAX_TARGET];
    char *end = stpcpy(target, limits[_i].start);
    for (int i = 0; i < limits[_i].most; i++) {
        end = stpcpy(end, limits[_i].piece);
    }
    stpcpy(end, limits[_i].end);
    expect_success(target);

    stpcpy(stpcpy(end, limits[_i].piece), limits[_i].end);
    Refusal refusal = limits[_i].refusal;
    refusal.target = target;
    expect_refusal(&refusal);
}
END_TEST

START_TEST(what_a_refusal_advises_is_allowed) {
    expect_success("/hat/1.png?corners=2.5&width=47&depth=47");
    expect_success("/hat/1.png?canvas=129x8&scale=31");
    expect_success("/hat/1.png?canvas=128x8&scale=32");
    expect_success("/sheet/1.json?rig=lpc&scale=5");
    expect_success("/hat/1.png?size=33&width=31");
    expect_success("/atlas.json?seeds=1..128&views=8");
    expect_success("/atlas.json?seeds=1..40&views=8&scale=4");
    expect_success("/atlas.json?seeds=1&views=4&scale=32");
    expect_success("/atlas.json?seeds=1..100&columns=2");
    expect_success("/atlas.json?seeds=1..100&columns=71");
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("refusal");
    TCase *all = add_api_case(suite, "refusal");
    tcase_add_test(all, each_mistake_is_named_and_the_next_request_works);
    tcase_add_loop_test(all, a_limit_is_exact, 0, COUNT_OF(limits));
    tcase_add_test(all, what_a_refusal_advises_is_allowed);
    return suite;
}
