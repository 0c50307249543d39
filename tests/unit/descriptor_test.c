/* Packed sheets: their descriptors, and packing them again. */
#include <stdlib.h>

#include "core/sheet/descriptor_write.h"
#include "tests/support/dressed.h"
#include "tests/support/scratch.h"
#include "tests/support/style_text.h"
#include "tests/support/suite.h"

static LoadError error;

static Descriptor read_sound(const char *text) {
    Descriptor descriptor;
    ck_assert_msg(descriptor_read(text, strlen(text), &descriptor, &error), "%s", error.message);
    return descriptor;
}

static Descriptor read_aseprite(void) {
    return read_sound(path_text("tests/fuzz/descriptor/aseprite.json", NULL));
}

/* The frames of aseprite.json. */
#define PACKED                                                                                     \
    "{'format': 2, 'size': {'w': 40, 'h': 24}, 'defaults': {'width': 8, 'height': 3}, 'frames': [" \
    "{'rect': {'x': 0, 'y': 0, 'w': 12, 'h': 20}, 'trim': {'x': 6, 'y': 10, 'w': 24, 'h': 32}, "   \
    "'x': 1, 'y': 1, 'doubt': true},"                                                              \
    "{'rect': {'x': 13, 'y': 0, 'w': 14, 'h': 22}, 'trim': {'x': 5, 'y': 9, 'w': 24, 'h': 32}, "   \
    "'rotated': true, 'x': 12, 'y': %d, 'view': 'right'},"                                         \
    "{'rect': {'x': 0, 'y': 0, 'w': 12, 'h': 20}, 'trim': {'x': 7, 'y': 11, 'w': 24, 'h': 32}, "   \
    "'x': 13, 'y': %d}, {'name': 'spark', 'rect': {'x': 36, 'y': 0, 'w': 4, 'h': 6}}]}"

static void add_packed_rig(int y) {
    char text[1024] = "";
    string_append(text, sizeof text, PACKED, y, y + 1);
    add_sound_rig("ours", text);
}

START_TEST(frames_keep_their_order_and_take_the_shortest_tag) {
    Descriptor descriptor = read_aseprite();
    const DescriptorFrame *frames = descriptor.frames;
    ck_assert(descriptor.frame_count == 4 && descriptor.width == 40 && descriptor.height == 24);
    ck_assert_str_eq(descriptor.image, "hero.png");
    ck_assert_str_eq(frames[1].name, "walk 0");
    ck_assert_str_eq(frames[1].tag, "walk-left");
    ck_assert_str_eq(frames[2].tag, "all");
    ck_assert_str_eq(frames[3].tag, "");
    ck_assert(!place_is_trimmed(&frames[3].place));
    /* Clockwise: the frame's top left corner is stored at the top right. */
    ck_assert(
        rect_equals(place_on_sheet(&frames[1].place, (Rect){5, 9, 1, 1}), (Rect){34, 0, 1, 1}));
    ck_assert(descriptor_check(&descriptor, 40, 24, &error));
    ck_assert(!descriptor_check(&descriptor, 80, 48, &error) && strstr(error.message, "40x24"));
    descriptor.width = 0;
    ck_assert(!descriptor_check(&descriptor, 34, 24, &error) && strstr(error.message, "walk 0"));
    descriptor_close(&descriptor);

    descriptor = read_sound(path_text("tests/fuzz/descriptor/phaser.json", NULL));
    ck_assert_str_eq(descriptor.frames[1].name, "up");
    ck_assert_int_eq(descriptor.width, 48);
    descriptor_close(&descriptor);
}
END_TEST

static const struct {
    const char *text, *says;
} mistakes[] = {
    {"<TextureAtlas>", "line 1"},
    {"{'meta': {}}", "$.frames: missing; give the frames, as in TexturePacker's"},
    {"{'frames': []}", "$.frames: 0 frames"},
    {"{'frames': [[0, 0, 8, 8]]}", "$.frames[0]: found a list"},
    {"{'frames': {'a': {'x': 0}}}", "$.frames.a.frame: missing"},
    {"{'frames': {'a': {'frame': {'x': 0, 'y': 0, 'w': 513, 'h': 1}}}}", "frame.w: found 513"},
    {"{'frames': {'a': {'rotated': 90}}}", "$.frames.a.rotated: found 90"},
    {"{'textures': [{}, {}]}", "$.textures: 2 sheets"},
};

START_TEST(a_mistake_is_told_with_place_and_cause) {
    const char *text = quoted(mistakes[_i].text);
    Descriptor descriptor;
    ck_assert(!descriptor_read(text, strlen(text), &descriptor, &error));
    ck_assert_msg(strstr(error.message, mistakes[_i].says), "%s", error.message);
}
END_TEST

static Descriptor rewritten(Descriptor *descriptor, const Dressed *dressed) {
    Buffer text;
    buffer_open(&text);
    ck_assert(descriptor_write(descriptor, &dressed->dressing, "out.png", &text));
    buffer_add(&text, "", 1);
    ck_assert_ptr_null(strstr(text.bytes, "0000000"));
    Descriptor after = read_sound(text.bytes);
    ck_assert(descriptor_check(&after, dressed->image.width, dressed->image.height, &error));
    buffer_close(&text);
    return after;
}

/* As an engine would show it. */
static Rgba frame_pixel(const Image *sheet, const FramePlace *place, int x, int y) {
    const Rect pixel = rect_intersection((Rect){x, y, 1, 1}, place_stored(place));
    const Rect stored = place_on_sheet(place, pixel);
    return rect_is_empty(pixel) ? 0 : image_pixel(sheet, stored.x, stored.y);
}

static const struct {
    int anchor_y, headroom, scale;
    bool is_repacked;
} growths[] = {{20, 0, 1, false}, {11, 0, 1, true}, {2, 6, 1, true}, {11, 3, 2, true}};

START_TEST(each_frame_is_the_old_one_under_a_whole_cap) {
    const int headroom = growths[_i].headroom, scale = growths[_i].scale;
    add_packed_rig(growths[_i].anchor_y);
    char query[64] = "";
    string_append(query, sizeof query, "rig=ours&headroom=%d&scale=%d", headroom, scale);
    Image sheet = noisy_sheet(40, 24);
    Dressed *dressed = dressed_new(query, &sheet);
    Descriptor before = read_aseprite();
    ck_assert(descriptor_check_rig(&before, dressed->dressing.scene->rig, &error));
    ck_assert_int_eq(dressing_is_repacked(&dressed->dressing), growths[_i].is_repacked);
    for (int pass = 0; pass < 2; pass++) {
        Descriptor after = rewritten(pass == 0 ? &before : NULL, dressed);
        ck_assert(rect_equals(after.frames[0].place.rect, after.frames[2].place.rect));
        for (int i = 0; i < 4; i++) {
            const FramePlace *place = &after.frames[i].place;
            ck_assert_int_eq(place->height, (before.frames[i].place.height + headroom) * scale);
            Decoded hat = ask_image(
                "/hat/alice.png?width=8&height=3&canvas=24x40&anchor=%d,%d&view=%s", 12 + (i == 2),
                growths[_i].anchor_y + (i == 2) + headroom, i == 1 ? "right" : "front");
            for (int at = 0; at < place->width * place->height; at++) {
                const int x = at % place->width, y = at / place->width;
                const Rgba cap = i < 3 ? decoded_rgba(&hat, x / scale, y / scale) : 0;
                const Rgba old =
                    frame_pixel(&sheet, &before.frames[i].place, x / scale, y / scale - headroom);
                EXPECT(frame_pixel(&dressed->image, place, x, y) == (rgba_alpha(cap) ? cap : old),
                       "frame %d differs at %d,%d", i, x, y);
            }
            decoded_free(&hat);
        }
        descriptor_close(&after);
    }
    descriptor_close(&before);
    dressed_free(dressed);
    free(sheet.rgba);
}
END_TEST

START_TEST(pivots_and_slices_stay_on_their_pixels_and_the_rest_is_kept) {
    add_packed_rig(11);
    Dressed *dressed = dressed_new("rig=ours&headroom=8", NULL);
    Descriptor before = read_aseprite();
    Descriptor edited = read_aseprite();
    Descriptor after = rewritten(&edited, dressed);
    descriptor_close(&edited);
    ck_assert_str_eq(after.image, "out.png");
    ck_assert_str_eq(after.frames[0].name, "walk 1");
    ck_assert(
        json_equal(json_at(after.json, "meta.frameTags"), json_at(before.json, "meta.frameTags")));
    ck_assert_int_eq(int_at(after.json, "frames.idle.duration"), 500);
    ck_assert_double_eq(real_at(after.json, "frames.walk 1.pivot.x"), 0.1);
    ck_assert_double_eq(real_at(after.json, "frames.walk 1.pivot.y"), 0.6);
    ck_assert_ptr_null(json_object_get(json_at(after.json, "frames.walk 0"), "vertices"));
    const json_t *slice = json_array_get(json_at(after.json, "meta.slices"), 0);
    const json_t *key = json_array_get(json_at(slice, "keys"), 0);
    ck_assert(int_at(key, "bounds.y") == 36 && int_at(key, "pivot.y") == 4);
    ck_assert(!descriptor_check_rig(&after, dressed->dressing.scene->rig, &error));
    ck_assert_ptr_nonnull(strstr(error.message, "frame 0, \"walk 1\", is not where the rig"));
    descriptor_close(&after);
    descriptor_close(&before);
    dressed_free(dressed);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("descriptor");
    TCase *all = add_api_case(suite, "descriptor");
    tcase_add_test(all, frames_keep_their_order_and_take_the_shortest_tag);
    tcase_add_loop_test(all, a_mistake_is_told_with_place_and_cause, 0, COUNT_OF(mistakes));
    tcase_add_loop_test(all, each_frame_is_the_old_one_under_a_whole_cap, 0, COUNT_OF(growths));
    tcase_add_test(all, pivots_and_slices_stay_on_their_pixels_and_the_rest_is_kept);
    return suite;
}
