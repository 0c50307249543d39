/* Writes a rig file from a layer on which the brow is dotted in each frame. */
#include <stdlib.h>

#include "core/request/rig_file.h"
#include "core/request/value.h"
#include "core/request/views.h"
#include "service/cli/input.h"
#include "service/cli/invocation.h"
#include "service/cli/output.h"
#include "service/image/markers.h"
#include "service/ops/complain.h"

typedef struct {
    const char *path;
    Text views; /* of the rows, over and over */
    Image layer;
    Layout layout;
} Marking;

static bool read_layout(Marking *marking, const Value *frame) {
    const Image *layer = &marking->layer;
    const int width = frame->items[0];
    const int height = frame->items[1];
    if (layer->width % width != 0 || layer->height % height != 0) {
        return complain("%s: its %dx%d pixels do not divide into frames of %dx%d; export the layer "
                        "at the sheet's own size, with no margin or spacing",
                        marking->path, layer->width, layer->height, width, height);
    }
    const int columns = layer->width / width;
    marking->layout = layout_make(width, height, 0, columns * (layer->height / height), columns);
    return true;
}

/* Takes the next row's view from `rest`, and starts that again when it has run out. */
static const Word *take_view(const Marking *marking, Text *rest) {
    Text name;
    int view;
    Problem problem;
    *rest = text_cut(rest, ',', &name) ? *rest : marking->views;
    if (!view_read("--views", text_trimmed(name), &view, &problem)) {
        complain("%s", problem.detail);
        return NULL;
    }
    return parameter_word(&parameters[PARAM_VIEW], view);
}

/* All of them, since the sheet may have too few rows to reach a mistake. */
static bool check_views(const Marking *marking) {
    Text rest = marking->views;
    do {
        if (take_view(marking, &rest) == NULL) {
            return false;
        }
    } while (rest.bytes != marking->views.bytes);
    return true;
}

static bool check_markers(const Marking *marking, int index, const Markers *markers) {
    const Rect frame = layout_frame(&marking->layout, index);
    const Rect *dots = markers->dots;
    char place[64] = "";
    string_append(place, sizeof place, "frame %d (row %d, column %d, counted from 0)", index,
                  index / marking->layout.columns, index % marking->layout.columns);
    if (markers->count > 0 && max_int(dots[0].w, dots[0].h) > MARKER_MAX_SIDE) {
        return complain("%s: %s has a mark of %dx%d pixels, and a dot is at most %d across; export "
                        "the layer of dots without the character",
                        marking->path, place, dots[0].w, dots[0].h, MARKER_MAX_SIDE);
    }
    return markers->count < 2 ||
           complain("%s: %s has two dots, near %d,%d and %d,%d of the image; erase all but one",
                    marking->path, place, frame.x + dots[0].x, frame.y + dots[0].y,
                    frame.x + dots[1].x, frame.y + dots[1].y);
}

static bool write_frames(const Marking *marking, Buffer *out) {
    const Layout *layout = &marking->layout;
    const Rgba backdrop = markers_backdrop(&marking->layer);
    Text views = marking->views;
    const Word *view = NULL;
    int dots = 0;
    for (int i = 0; i < layout->count; i++) {
        const bool starts_row = i % layout->columns == 0;
        const Markers markers = markers_find(&marking->layer, backdrop, layout_frame(layout, i));
        view = starts_row ? take_view(marking, &views) : view;
        if (view == NULL || !check_markers(marking, i, &markers)) {
            return false;
        }
        buffer_add_string(out, i == 0 ? "" : starts_row ? ",\n\n" : ",\n");
        const Rect dot = markers.dots[0];
        if (markers.count == 0) {
            buffer_add_string(out, "    null");
        } else {
            buffer_add_format(out, "    {\"view\": \"%s\", \"x\": %d, \"y\": %d}", view->name.bytes,
                              dot.x + dot.w / 2, dot.y + dot.h / 2);
        }
        dots += markers.count;
    }
    return dots > 0 ||
           complain("%s: it has no dots; put one on the brow in each frame", marking->path);
}

static bool write_rig(const Marking *marking, Buffer *out) {
    const Layout *layout = &marking->layout;
    /* Heads are most often about a third as wide as their frames. */
    const int width = clamp_int(layout->frame_width * 5 / 32 * 2, 10, SHAPE_DEFAULT_WIDTH);
    buffer_add_format(
        out,
        "{\n  \"format\": 1,\n  \"frame\": {\"w\": %d, \"h\": %d},\n  \"columns\": %d,\n"
        "  \"defaults\": {\"generator\": 2, \"width\": %d, \"tilt\": 15},\n  \"frames\": [\n",
        layout->frame_width, layout->frame_height, layout->columns, width);
    if (!write_frames(marking, out)) {
        return false;
    }
    buffer_add_string(out, "\n  ]\n}\n");
    LoadError error = {.code = LOAD_OUT_OF_MEMORY, .message = "out of memory"};
    Rig *rig = out->failed ? NULL : rig_load("marked", out->bytes, out->length, &error);
    const bool loads = rig != NULL;
    rig_free(rig);
    return loads || complain("%s: its rig would not load: %s", marking->path, error.message);
}

static bool read_frame_size(const char *size, Value *frame) {
    if (size != NULL && value_read(&parameters[PARAM_CANVAS], text_trimmed(text_of(size)), frame)) {
        return true;
    }
    complain("rig needs the size of one frame, as in --frame 64x64, with each side from %d to %d",
             FRAME_MIN_SIDE, FRAME_MAX_SIDE);
    return false;
}

CommandResult command_rig(const Invocation *invocation) {
    const char *views = invocation_flag(invocation, "--views");
    const char *path = invocation_flag(invocation, "-o");
    Marking marking = {.path = invocation->operands[0],
                       .views = text_of(views != NULL ? views : "front")};
    Value frame = {0};
    if (!read_frame_size(invocation_flag(invocation, "--frame"), &frame) ||
        !check_views(&marking) || !output_spares(path, marking.path)) {
        return COMMAND_MISUSED;
    }
    if (!input_read_png(marking.path, (PngSource){.max_pixels = PNG_MAX_PIXELS}, &marking.layer)) {
        return COMMAND_FAILED;
    }
    Buffer out;
    buffer_open(&out);
    const bool is_written = read_layout(&marking, &frame) && write_rig(&marking, &out) &&
                            output_write(&(Output){path, {out.bytes, out.length}, false}, 1);
    buffer_close(&out);
    free(marking.layer.rgba);
    return command_result(is_written);
}
