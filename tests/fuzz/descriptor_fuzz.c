/* Reads any bytes as a descriptor. Of one that it accepts, it dresses every frame, and checks that
 * the new descriptor finds each frame's pixels again. */
#include <assert.h>
#include <stdlib.h>

#include "core/base/image.h"
#include "core/base/utf8.h"
#include "core/include/tubeteika.h"
#include "core/sheet/descriptor.h"
#include "core/sheet/rig_write.h"

enum { WIDTH = 64, HEIGHT = 48, MOST_SIDE = 256, MOST_FRAMES = 32, OURS = 200 };

/* Each pixel says where it is, and its alpha is one that no cap has. */
static Image numbered_sheet(int width, int height) {
    Image sheet = {width, height, malloc((size_t)width * (size_t)height * PIXEL_SIZE)};
    for (int i = 0; i < width * height; i++) {
        image_set_pixel(&sheet, i % width, i / width, (Rgba)OURS << 24 | (Rgba)i);
    }
    return sheet;
}

static bool add_rig(Tubeteika *context, const Descriptor *descriptor, const Image *sheet) {
    const RigHead head = rig_plain_head();
    RigFrame frames[MOST_FRAMES];
    for (int i = 0; i < descriptor->frame_count; i++) {
        const FramePlace place = descriptor->frames[i].place;
        frames[i] = (RigFrame){descriptor->frames[i].name,
                               place,
                               &head,
                               (int16_t)(place.width / 2),
                               (int16_t)clamp_int(place.top + 1, 0, place.height),
                               false};
    }
    const Rig rig = {.title = "",
                     .description = "",
                     .width = sheet->width,
                     .height = sheet->height,
                     .defaults = "&width=8",
                     .frame_count = descriptor->frame_count,
                     .frames = frames};
    Buffer text;
    buffer_open(&text);
    const bool is_added = rig_write(&rig, &text) &&
                          tubeteika_add_rig(context, "fuzzed", text.bytes, text.length) == 0;
    buffer_close(&text);
    return is_added;
}

static Rgba frame_pixel(const Image *sheet, const FramePlace *place, int x, int y) {
    const Rect stored = place_on_sheet(place, (Rect){x, y, 1, 1});
    return image_pixel(sheet, stored.x, stored.y);
}

static void check_frame(const Image *sheet, const FramePlace *from, const Image *dressed,
                        const FramePlace *to, int headroom) {
    const Rect old = place_stored(from);
    const Rect moved = rect_moved(old, 0, headroom);
    assert(rect_is_empty(old) || rect_equals(rect_intersection(moved, place_stored(to)), moved));
    for (int y = old.y; y < old.y + old.h; y++) {
        for (int x = old.x; x < old.x + old.w; x++) {
            const Rgba pixel = frame_pixel(dressed, to, x, y + headroom);
            assert(rgba_alpha(pixel) == UINT8_MAX || pixel == frame_pixel(sheet, from, x, y));
        }
    }
}

static void check_dressing(const Descriptor *before, const Image *sheet, const char *text,
                           int headroom) {
    Tubeteika *context = tubeteika_new();
    assert(add_rig(context, before, sheet));
    char target[64] = "";
    string_append(target, sizeof target, "/dress/1.png?rig=fuzzed&headroom=%d", headroom);
    const TubeteikaImage *result = tubeteika_dress(
        context, target, &(TubeteikaImage){sheet->width, sheet->height, sheet->rgba}, text);
    assert(result != NULL);
    const Image dressed = {result->width, result->height, (uint8_t *)result->rgba};
    const char *written = tubeteika_descriptor(context);
    Descriptor after;
    LoadError error;
    /* Headroom can take a frame beyond what may be read again. */
    if (descriptor_read(written, strlen(written), &after, &error)) {
        assert(after.frame_count == before->frame_count);
        assert(descriptor_check(&after, dressed.width, dressed.height, &error));
        for (int i = 0; i < after.frame_count; i++) {
            check_frame(sheet, &before->frames[i].place, &dressed, &after.frames[i].place,
                        headroom);
        }
        descriptor_close(&after);
    } else {
        assert(headroom > 0);
    }
    tubeteika_free(context);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = calloc(size + 1, 1);
    memcpy(text, data, size);
    Descriptor descriptor;
    LoadError error;
    if (!descriptor_read(text, strlen(text), &descriptor, &error)) {
        assert(utf8_count_printable(error.message, strlen(error.message)) > 0);
    }
    const int width = descriptor.width > 0 ? min_int(descriptor.width, MOST_SIDE) : WIDTH;
    const int height = descriptor.height > 0 ? min_int(descriptor.height, MOST_SIDE) : HEIGHT;
    if (descriptor.frame_count > 0 && descriptor.frame_count <= MOST_FRAMES &&
        descriptor_check(&descriptor, width, height, &error)) {
        Image sheet = numbered_sheet(width, height);
        check_dressing(&descriptor, &sheet, text, (int)(size % 2) * 3);
        free(sheet.rgba);
    }
    descriptor_close(&descriptor);
    free(text);
    return 0;
}
