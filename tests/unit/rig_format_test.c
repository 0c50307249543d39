/* Rig files of format 2, read and written. */
#include "core/request/rig_file.h"
#include "core/sheet/rig_write.h"
#include "tests/support/ask.h"
#include "tests/support/scratch.h"
#include "tests/support/style_text.h"
#include "tests/support/suite.h"

#define EVERY_KEY "tests/fuzz/rig/every-key.json"

static LoadError error;

static Rig *load(const char *text) {
    return rig_load("ours", text, strlen(text), &error);
}

static Rig *load_sound(const char *text) {
    Rig *rig = load(text);
    ck_assert_msg(rig != NULL, "%s", error.message);
    return rig;
}

static const char *written(const Rig *rig, Buffer *text) {
    buffer_open(text);
    ck_assert(rig_write(rig, text));
    buffer_add(text, "", 1);
    return text->bytes;
}

START_TEST(a_tidy_file_is_written_back_byte_for_byte) {
    Rig *rig = load_sound(path_text(EVERY_KEY, NULL));
    Buffer text;
    ck_assert_msg(strcmp(written(rig, &text), path_text(EVERY_KEY, NULL)) == 0, "%s", text.bytes);
    buffer_close(&text);
    rig_free(rig);
}
END_TEST

START_TEST(a_frame_changes_its_head_and_adds_to_its_nudge) {
    Rig *rig = load_sound(path_text(EVERY_KEY, NULL));
    const RigFrame *frames = rig->frames;
    ck_assert_ptr_eq(frames[0].head, &rig->heads[0]);
    ck_assert(rect_equals(frames[4].place.rect, (Rect){41, 44, 36, 40}));
    ck_assert(frames[3].head->cap.camera.top && frames[3].head->cap.camera.pitch == 3);
    ck_assert(frames[3].head->dx == -2 && frames[3].head->dy == 2);
    ck_assert(rect_is_empty(frames[3].head->hair.box));
    ck_assert(rig_mask_has(&frames[4].head->hair, -6, -3) && frames[4].doubt);
    ck_assert(!rig_mask_has(&frames[4].head->hair, -7, -3));
    ck_assert(rig_mask_has(&frames[4].head->front, 1, -4));
    ck_assert(frames[5].head->turn == 3 && frames[5].place.top == 8);
    ck_assert(frames[6].head == NULL && strcmp(frames[6].name, "empty") == 0);
    rig_free(rig);
}
END_TEST

START_TEST(a_head_that_lacks_what_its_base_has_is_written_whole) {
    Rig *rig = load_sound(path_text(EVERY_KEY, NULL));
    RigHead *head = (RigHead *)rig->frames[4].head;
    head->has_outline = false;
    Buffer text;
    Rig *again = load_sound(written(rig, &text));
    const RigHead *read = again->frames[4].head;
    ck_assert(!read->has_outline && read->dx == 1 && read->cap.camera.yaw == 270);
    ck_assert(rect_equals(read->hair.box, head->hair.box));
    buffer_close(&text);
    rig_free(again);
    rig_free(rig);
}
END_TEST

#define GRID "'format': 2, 'frame': {'w': 24, 'h': 20}, 'columns': 3"
#define FRAME(keys)                                                                                \
    "{" GRID ", 'heads': {'a': {}, 'b': {}}, 'frames': [{'x': 1, 'y': 1, " keys "}]}"
#define HAIR(rows) FRAME("'hair': {'x': 0, 'y': 0, 'rows': [" rows "]}")

static const struct {
    const char *text, *says;
} mistakes[] = {
    {"{'format': 1, 'size': {'w': 9, 'h': 9}}", "$: unknown key \"size\""},
    {"{'format': 2, 'frames': [null]}", "$.frame: missing"},
    {"{'format': 2, 'frame': {'w': 513, 'h': 1}}", "$.frame.w: found 513; expected a whole number"},
    {"{'format': 2, 'size': {'w': 9, 'h': 9}, 'frames': [{'x': 1, 'y': 1}]}",
     "$.frames[0].rect: missing"},
    {"{'format': 2, 'size': {'w': 8192, 'h': 4097}, 'frames': [null]}",
     "$.size: the sheet is 8192x4097"},
    {"{" GRID ", 'size': {'w': 72, 'h': 20}, 'frames': [null, null, null, null]}",
     "$.frames[3]: it reaches to 24,40, and the sheet is 72x20"},
    {"{" GRID ", 'backdrop': 7}", "$.backdrop: found 7; expected a colour"},
    {"{" GRID ", 'heads': {'a': {'x': 1}}, 'frames': [null]}", "$.heads.a: unknown key \"x\""},
    {"{" GRID ", 'frames': [{'name': 'a', 'view': 'left'}]}", "$.frames[0].x: missing"},
    {FRAME("'head': 'c'"),
     "$.frames[0].head: found the text \"c\"; expected a name in \"heads\": a, b"},
    {FRAME("'turn': 45"), "$.frames[0].turn: found 45; expected 0, 90, 180 or 270"},
    {FRAME("'doubt': 1"), "$.frames[0].doubt: found 1; expected one of false, true"},
    {FRAME("'pitch': 21"), "from -20 to 20"},
    {FRAME("'rect': {'x': 50, 'y': 0, 'w': 8, 'h': 23}, 'rotated': true"), "it reaches to 73,8"},
    {HAIR("'##', '#'"), "$.frames[0].hair.rows[1]: 1 pixels, and the first row has 2"},
    {HAIR("'#x'"), "rows[0]: found the text \"#x\"; expected a row of # and ."},
    {FRAME("'front': {'rows': []}"), "$.frames[0].front.x: missing"},
};

START_TEST(a_number_may_be_in_quotes) {
    Rig *rig = load_sound(quoted(FRAME("'dx': '-2', 'dy': ' 3', 'mirror': 'true'")));
    const RigHead *head = rig->frames[0].head;
    ck_assert(head->dx == -2 && head->dy == 3 && head->mirror);
    rig_free(rig);
}
END_TEST

START_TEST(a_mistake_is_told_with_place_and_cause) {
    ck_assert_ptr_null(load(quoted(mistakes[_i].text)));
    ck_assert_msg(strstr(error.message, mistakes[_i].says), "%s", error.message);
}
END_TEST

static bool loads_with(int count, int side) {
    Buffer text;
    buffer_open(&text);
    buffer_add_string(&text, "{\"format\": 2, \"size\": {\"w\": 512, \"h\": 512}, \"frames\": [");
    for (int i = 0; i < count; i++) {
        buffer_add_format(&text, "%s{\"x\":1,\"y\":1,\"rect\":{\"x\":0,\"y\":0,\"w\":%d,\"h\":%d}}",
                          i > 0 ? "," : "", side, side);
    }
    buffer_add(&text, "]}", sizeof "]}");
    Rig *rig = load(text.bytes);
    const bool is_loaded = rig != NULL;
    buffer_close(&text);
    rig_free(rig);
    return is_loaded;
}

START_TEST(the_limits_are_exact) {
    ck_assert_msg(loads_with(16384, 8), "%s", error.message);
    ck_assert(!loads_with(16385, 8) && strstr(error.message, "1 to 16384"));
    ck_assert_msg(loads_with(512, 512), "%s", error.message);
    ck_assert(!loads_with(513, 512) && strstr(error.message, "$.frames[512]: the frames so far"));
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("rig_format");
    TCase *all = add_case(suite, "rig_format");
    tcase_add_test(all, a_tidy_file_is_written_back_byte_for_byte);
    tcase_add_test(all, a_frame_changes_its_head_and_adds_to_its_nudge);
    tcase_add_test(all, a_head_that_lacks_what_its_base_has_is_written_whole);
    tcase_add_test(all, a_number_may_be_in_quotes);
    tcase_add_loop_test(all, a_mistake_is_told_with_place_and_cause, 0, COUNT_OF(mistakes));
    tcase_add_test(all, the_limits_are_exact);
    return suite;
}
