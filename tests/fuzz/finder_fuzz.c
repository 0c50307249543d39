/* Draws a sheet of figures and blots as any bytes say, and checks whatever the finder makes of it.
 */
#include <assert.h>
#include <stdlib.h>

#include "core/request/rig_file.h"
#include "core/sheet/finder.h"
#include "core/sheet/rig_write.h"
#include "tests/support/puppet.h"

enum { MOST_STROKES = 24, MOST_PACKED = 8 };

/* A number from 0 to before `limit`, which is at most 256; 0 once the bytes have run out. */
static int take(Text *bytes, int limit) {
    if (bytes->length == 0) {
        return 0;
    }
    const int value = (uint8_t)bytes->bytes[0] % limit;
    *bytes = text_after(*bytes, 1);
    return value;
}

static Rgba take_color(Text *bytes) {
    static const Rgba alphas[] = {255, 255, 128, 127, 0};
    const Rgba alpha = alphas[take(bytes, 5)];
    return alpha << 24 | ((Rgba)take(bytes, 256) * 0x9e3779 & 0xffffff);
}

/* One thing, repeated across and down. */
static void draw_stroke(Text *bytes, Image *sheet) {
    int at[12];
    for (int i = 0; i < 12; i++) {
        at[i] = take(bytes, 256);
    }
    const Rgba color = take_color(bytes);
    const int columns = 1 + at[4] % 4;
    for (int i = 0; i < columns * (1 + at[5] % 4); i++) {
        const int x = at[0] % sheet->width + i % columns * (at[2] % 64);
        const int y = at[1] % sheet->height + i / columns * (at[3] % 64);
        if (at[6] % 2 == 0) {
            puppet_draw(sheet, x, y, 1 + at[6] / 200,
                        (Puppet){4 + at[7] % 10 * 2, i / columns * 90, color, i, at[8] % 8,
                                 at[9] % 16, at[10] % 4});
        } else {
            sheet_fill(sheet, x, y, 1 + at[7] * at[10] / 256, 1 + at[8] * at[11] / 256, color);
        }
    }
}

static FramePlace take_place(Text *bytes, const Image *sheet) {
    Rect rect = {.x = take(bytes, sheet->width)};
    rect.y = take(bytes, sheet->height);
    rect.w = 1 + take(bytes, sheet->width - rect.x);
    rect.h = 1 + take(bytes, sheet->height - rect.y);
    const bool rotated = take(bytes, 4) == 1;
    FramePlace place = place_of_rect(rotated ? (Rect){rect.x, rect.y, rect.h, rect.w} : rect);
    place.rotated = rotated;
    place.width += place.left = take(bytes, 8);
    place.height += place.top = take(bytes, 8);
    return place;
}

static FindOptions take_options(Text *bytes) {
    static const Camera views[] = {{.yaw = 90}, {.top = true}, {.yaw = 17}};
    const int given = take(bytes, 256);
    FindOptions options = find_default_options();
    if (given & 1) {
        options.frame_width = 1 + take(bytes, 64);
        options.frame_height = 1 + take(bytes, 64);
    }
    options.margin = given & 2 ? take(bytes, 256) : UNSET;
    options.spacing = given & 4 ? take(bytes, 256) : UNSET;
    options.headroom = given & 8 ? take(bytes, RIG_MAX_HEADROOM + 1) : 0;
    options.views = views;
    options.view_count = given & 16 ? 1 + take(bytes, 3) : 0;
    options.views_by = given & 32 ? take(bytes, 8) - 1 : VIEWS_BY_ROW;
    return options;
}

static void check_rig(const Rig *rig, const FindReport *report) {
    assert(report->dressed > 0 && report->dressed + report->doubted <= rig->frame_count);
    Buffer text;
    buffer_open(&text);
    assert(rig_write(rig, &text));
    LoadError error;
    Rig *loaded = rig_load("fuzzed", text.bytes, text.length, &error);
    assert(loaded != NULL && loaded->frame_count == rig->frame_count);
    rig_free(loaded);
    buffer_close(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const names[] = {"", "walk-left-1", "a\nb", "upRight"};
    Text bytes = {(const char *)data, size};
    const int width = 1 + take(&bytes, 160);
    Image sheet = blank_sheet(width, 1 + take(&bytes, 160));
    FindOptions options = take_options(&bytes);
    DescriptorFrame frames[MOST_PACKED];
    Descriptor descriptor = {.frames = frames};
    for (int count = take(&bytes, 256) - (255 - MOST_PACKED); descriptor.frame_count < count;) {
        const char *name = names[take(&bytes, 4)];
        frames[descriptor.frame_count++] = (DescriptorFrame){name, "", take_place(&bytes, &sheet)};
        options.descriptor = &descriptor;
    }
    if (take(&bytes, 4) == 1) {
        sheet_fill(&sheet, 0, 0, sheet.width, sheet.height, take_color(&bytes));
    }
    for (int i = 0; i < MOST_STROKES && bytes.length > 0; i++) {
        draw_stroke(&bytes, &sheet);
    }
    Rig rig;
    FindReport report;
    const FindStatus status = find_heads(&sheet, &options, &rig, &report);
    const char *line_end = strchr(report.text, '\n');
    assert(report.text[0] != '\0' && line_end == strrchr(report.text, '\n'));
    assert(status != FIND_OUT_OF_MEMORY && status != FIND_CANCELLED);
    if (status == FIND_OK) {
        check_rig(&rig, &report);
        arena_free(&rig.memory);
    }
    free(sheet.rgba);
    return 0;
}
