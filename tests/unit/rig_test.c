/* Rig files, and the sheets that they give. */
#include <stdlib.h>

#include "core/request/sheet.h"
#include "tests/support/ask.h"
#include "tests/support/images.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

static LoadError error;

/* The texts here have ' for ". */
static bool add_rig(const char *name, const char *text) {
    char *json = strdup(text);
    for (char *at = json; (at = strchr(at, '\'')) != NULL;) {
        *at = '"';
    }
    const bool is_added = catalog_add_rig(asked.catalog, name, json, strlen(json), &error);
    free(json);
    return is_added;
}

#define GRID "'format': 1, 'frame': {'w': 24, 'h': 20}, 'columns': 3"
#define FRAMES(frames) "{" GRID ", 'frames': [" frames "]}"
#define DEFAULTS(defaults) "{" GRID ", 'defaults': {" defaults "}, 'frames': [{'x': 1, 'y': 1}]}"

static const char ours[] = "{" GRID ", 'defaults': {'width': 14, 'tilt': 10, 'style': 'chust', "
                           "'curve': 2.5, 'shadow': true, 'thread': ['#fff', 'gold']},"
                           "'frames': [{'view': 'Back_Left', 'x': 12, 'y': 14}, null, {'yaw': -30, "
                           "'x': 0, 'y': 20, 'tilt': 30},"
                           "{'view': 'top', 'yaw': 20, 'x': 24, 'y': 0}, {'x': 11, 'y': 5, 'view': "
                           "null}, {'yaw': 225, 'x': 13, 'y': 15}, {'x': 11, 'y': 9}]}";

#define OURS "width=14&style=chust&curve=2.5&shadow=1&thread=fff,gold"

static const struct {
    const char *sheet, *single;
    int tilt, frame_count;
} sheets[] = {
    {"rig=ours", OURS, 10, 6},
    {"rig=ours&scale=3&format=rgba&tilt=0&background=123", OURS "&scale=3&background=123", 0, 6},
    {"rig=ours&width=43&style=classic&shadow=0&generator=2",
     "curve=2.5&thread=fff,gold&generator=2", 10, 6},
    {"rig=ours&map=mask&scale=2", OURS "&map=mask&scale=2", 10, 6},
    {"rig=ours&map=normal", OURS "&map=normal", 10, 6},
    {"rig=lpc&style=any&team=blue", "generator=2&width=20&style=any&team=blue", 15, 178},
};

static void expect_frame(const Decoded *sheet, const json_t *frame, int scale, const char *single) {
    const bool top = strcmp(string_at(frame, "view"), "top") == 0;
    Decoded hat = ask_image("/hat/alice.png?%s&canvas=%dx%d&anchor=%d,%d&%syaw=%d&tilt=%d", single,
                            int_at(frame, "w") / scale, int_at(frame, "h") / scale,
                            int_at(frame, "anchor.x"), int_at(frame, "anchor.y"),
                            top ? "view=top&" : "", int_at(frame, "yaw"), int_at(frame, "tilt"));
    EXPECT(image_holds(sheet, int_at(frame, "x"), int_at(frame, "y"), &hat), "frame %d differs",
           int_at(frame, "index"));
    decoded_free(&hat);
}

START_TEST(each_frame_of_a_sheet_is_the_single_hat_and_the_rest_is_empty) {
    ck_assert_msg(add_rig("Ours", ours), "%s", error.message);
    json_t *described = ask_json("/sheet/alice.json?%s", sheets[_i].sheet);
    Decoded sheet = ask_image("/sheet/alice.png?%s", sheets[_i].sheet);
    Decoded linked = ask_image("/sheet/%s", string_at(described, "image"));
    ck_assert(images_equal(&sheet, &linked));
    const json_t *frames = json_at(described, "frames");
    const int width = int_at(described, "frame.w"), height = int_at(described, "frame.h");
    const int columns = int_at(described, "columns");
    ck_assert_int_eq(sheet.width, columns * width);
    ck_assert_int_eq(sheet.height, int_at(described, "rows") * height);
    ck_assert_int_eq(json_array_size(frames), sheets[_i].frame_count);
    ck_assert_int_eq(int_at(json_array_get(frames, 0), "tilt"), sheets[_i].tilt);
    for (int index = 0, next = 0; index < columns * int_at(described, "rows"); index++) {
        const json_t *frame = json_array_get(frames, next);
        const Rect area = {index % columns * width, index / columns * height, width, height};
        if (frame != NULL && int_at(frame, "index") == index) {
            EXPECT(int_at(frame, "x") == area.x && int_at(frame, "y") == area.y,
                   "frame %d is misplaced", index);
            expect_frame(&sheet, frame, int_at(described, "scale"), sheets[_i].single);
            next++;
        } else if (strstr(sheets[_i].sheet, "background") == NULL) {
            EXPECT(image_bounds(&sheet, area).w == 0, "frame %d is not empty", index);
        }
    }
    json_decref(described);
    decoded_free(&sheet);
    decoded_free(&linked);
}
END_TEST

START_TEST(a_frame_keeps_its_own_view_and_tilt) {
    ck_assert(add_rig("ours", ours));
    json_t *described = ask_json("/sheet/1.json?rig=ours&tilt=5");
    json_t *expected = json_loads("{\"index\":2,\"x\":48,\"y\":0,\"w\":24,\"h\":20,\"view\":"
                                  "\"custom\",\"yaw\":330,\"tilt\":30,"
                                  "\"anchor\":{\"x\":0,\"y\":20}}",
                                  0, NULL);
    ck_assert(json_equal(json_array_get(json_at(described, "frames"), 1), expected));
    ck_assert_str_eq(string_at(json_array_get(json_at(described, "frames"), 0), "view"),
                     "back-left");
    ck_assert_int_eq(rigs_find(&asked.catalog->rigs, text_of("ours"))->view_count, 4);
    json_decref(expected);
    json_decref(described);
}
END_TEST

START_TEST(rigs_are_listed_and_only_the_built_in_one_is_permanent) {
    ck_assert(add_rig("ours", ours));
    json_t *list = ask_json("/rigs.json");
    const json_t *lpc = json_array_get(json_at(list, "rigs"), 0);
    ck_assert_uint_eq(json_array_size(json_at(list, "rigs")), 3);
    ck_assert_str_eq(string_at(lpc, "name"), "lpc");
    ck_assert(json_is_true(json_at(lpc, "builtin")) && int_at(lpc, "columns") == 13 &&
              int_at(lpc, "rows") == 21);
    Answer own = ask("/sheet/1.png?rig=ours");
    Answer builtin = ask("/sheet/1.png?rig=lpc");
    ck_assert_str_eq(own.cache_control, "max-age=300");
    ck_assert_ptr_nonnull(strstr(builtin.cache_control, "immutable"));
    ck_assert_int_eq(builtin.hat_number, 1);
    blob_release(own.body);
    blob_release(builtin.body);
    json_decref(list);
}
END_TEST

START_TEST(background_none_wins_over_a_rigs_own) {
    ck_assert(add_rig("ours", DEFAULTS("'background': 'red'")));
    json_t *cleared = ask_json("/sheet/1.json?rig=ours&background=none");
    json_t *kept = ask_json("/sheet/1.json?rig=ours&background=null");
    ck_assert_ptr_nonnull(strstr(string_at(cleared, "image"), "background=transparent"));
    ck_assert_ptr_nonnull(strstr(string_at(kept, "image"), "background=ff0000"));
    json_decref(cleared);
    json_decref(kept);
}
END_TEST

static const struct {
    const char *rig, *query;
    bool is_to_blame;
} clashes[] = {
    {DEFAULTS("'background': 'red'"), "map=normal", true},
    {DEFAULTS("'background': 'red'"), "map=normal&background=blue", false},
    {DEFAULTS("'width': 20, 'corners': 6"), "width=47", true},
    {DEFAULTS("'style': 'unloaded'"), "style=undefined", true},
};

START_TEST(a_refusal_says_if_the_value_was_the_rigs) {
    ck_assert(add_rig("ours", clashes[_i].rig));
    Answer answer = ask("/sheet/1.png?rig=ours&%s", clashes[_i].query);
    json_t *problem = answer_json(&answer);
    ck_assert_int_eq(strstr(string_at(problem, "detail"), "default of the rig ours") != NULL,
                     clashes[_i].is_to_blame);
    json_decref(problem);
    blob_release(answer.body);
}
END_TEST

static const struct {
    const char *text, *says;
} mistakes[] = {
    {"", "line 1"},
    {"[]", "$: found a list"},
    {"{'format': 3}", "$.format"},
    {"{'format': 1, 'columns': 1, 'frames': []}", "$.frame: missing"},
    {"{'format': 1, 'frame': {'width': 64}}", "$.frame: unknown key \"width\"; allowed here: w, h"},
    {"{'format': 1, 'frame': {'w': 64, 'h': 257}}",
     "$.frame.h: found 257; expected a whole number from 8 to 256"},
    {"{'format': 1, 'frame': {'w': 64, 'h': 64}, 'columns': 0}", "$.columns"},
    {"{'format': 1, 'frame': {'w': 64, 'h': 64}, 'columns': 129, 'frames': [{'x': 1, 'y': 1}]}",
     "8256x64 pixels"},
    {FRAMES(""), "$.frames: 0 frames"},
    {FRAMES("null"), "$.frames: 0 frames that are not null"},
    {FRAMES("null, [1, 2]"), "$.frames[1]: found a list"},
    {FRAMES("{'x': 1}"), "$.frames[0].y: missing"},
    {FRAMES("{'x': 25, 'y': 1}"), "$.frames[0].x: found 25; expected a whole number from 0 to 24"},
    {FRAMES("{'x': 1, 'y': 1.5}"), "$.frames[0].y: found 1.5"},
    {FRAMES("{'x': 1, 'y': 1, 'view': 'over'}"),
     "$.frames[0].view: found the text \"over\"; expected one of front, front-right"},
    {FRAMES("{'x': 1, 'y': 1, 'view': 'back', 'yaw': 90}"), "$.frames[0]: yaw 90 contradicts"},
    {FRAMES("{'x': 1, 'y': 1, 'tilt': 31}"), "$.frames[0].tilt"},
    {DEFAULTS("'widht': 20"), "$.defaults: unknown key \"widht\""},
    {DEFAULTS("'canvas': 64"), "$.defaults: unknown key \"canvas\""},
    {DEFAULTS("'width': 7"), "$.defaults.width: width cannot be \"7\""},
    {DEFAULTS("'width': {}"), "$.defaults.width: found an object"},
    {DEFAULTS("'cloth': 'a&b=%'"), "$.defaults.cloth: cloth cannot be \"a&b=%\""},
    {DEFAULTS("'palette': 'pico9'"), "$.defaults.palette: palette cannot be"},
    {DEFAULTS("'width': 47, 'corners': 6"), "$.defaults.corners"},
    {"{'format': 1, 'frame': {'w': 256, 'h': 256}, 'columns': 1, 'defaults': {'scale': 23}, "
     "'frames': [{'x': 1, 'y': 1}]}",
     "$.defaults.scale: At scale 23 the sheet is 5888x5888"},
};

START_TEST(a_mistake_is_told_with_place_and_cause) {
    ck_assert(!add_rig("ours", mistakes[_i].text));
    ck_assert_msg(strstr(error.message, mistakes[_i].says), "%s", error.message);
    ck_assert_int_eq(asked.catalog->rigs.count, 2);
}
END_TEST

/* `hats` frames in `views` different views, then empty ones up to `count`. */
static bool add_large_rig(int count, int hats, int views) {
    Buffer text;
    buffer_open(&text);
    buffer_add_string(&text,
                      "{'format': 1, 'frame': {'w': 8, 'h': 8}, 'columns': 256, 'frames': [");
    for (int i = 0; i < count; i++) {
        buffer_add_string(&text, i > 0 ? "," : "");
        buffer_add_format(&text, i < hats ? "{'x': 4, 'y': 6, 'yaw': %d}" : "null", i % views);
    }
    buffer_add(&text, "]}", sizeof "]}");
    const bool is_added = add_rig("large", text.bytes);
    buffer_close(&text);
    return is_added;
}

START_TEST(the_limits_are_exact) {
    ck_assert(!add_large_rig(4097, 1, 1) && strstr(error.message, "1 to 4096"));
    ck_assert(!add_large_rig(4096, 1025, 1) && strstr(error.message, "1 to 1024"));
    ck_assert(!add_large_rig(4096, 1024, 257) && strstr(error.message, "the limit is 256"));
    ck_assert_msg(add_large_rig(4096, 1024, 256), "%s", error.message);
    Decoded sheet = ask_image("/sheet/1.png?rig=large&scale=4");
    ck_assert_int_eq(sheet.width, SHEET_MAX_SIDE);
    decoded_free(&sheet);

    ck_assert(!add_rig("LPC", ours) && strstr(error.message, "reserved"));
    ck_assert(!add_rig("Large", ours) && strstr(error.message, "already"));
    ck_assert(!add_rig("my rig", ours) && strstr(error.message, "rename the file"));
    for (int i = 1; i <= RIGS_MAX_ADDED; i++) {
        char name[16] = "";
        string_append(name, sizeof name, "rig%d", i);
        EXPECT(add_rig(name, ours) == (i < RIGS_MAX_ADDED), "rig %d: %s", i, error.message);
    }
}
END_TEST

START_TEST(the_example_in_the_manual_loads) {
    const char *start = strstr(path_text("docs/rigs.md", NULL), "```json\n") + strlen("```json\n");
    ck_assert_msg(
        catalog_add_rig(asked.catalog, "hero", start, strstr(start, "```") - start, &error), "%s",
        error.message);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("rig");
    TCase *all = add_api_case(suite, "rig");
    tcase_add_loop_test(all, each_frame_of_a_sheet_is_the_single_hat_and_the_rest_is_empty, 0,
                        COUNT_OF(sheets));
    tcase_add_test(all, a_frame_keeps_its_own_view_and_tilt);
    tcase_add_test(all, rigs_are_listed_and_only_the_built_in_one_is_permanent);
    tcase_add_loop_test(all, a_mistake_is_told_with_place_and_cause, 0, COUNT_OF(mistakes));
    tcase_add_test(all, background_none_wins_over_a_rigs_own);
    tcase_add_loop_test(all, a_refusal_says_if_the_value_was_the_rigs, 0, COUNT_OF(clashes));
    tcase_add_test(all, the_limits_are_exact);
    tcase_add_test(all, the_example_in_the_manual_loads);
    return suite;
}
