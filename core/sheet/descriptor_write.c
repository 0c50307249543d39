#include "core/sheet/descriptor_write.h"

#include "core/style/reader.h"

bool descriptor_check_rig(const Descriptor *descriptor, const Rig *rig, LoadError *error) {
    Reader reader = {.error = error};
    if (descriptor->frame_count != rig->frame_count) {
        return reader_fail(&reader, NULL, "it has %d frames, and the rig has %d",
                           descriptor->frame_count, rig->frame_count);
    }
    for (int i = 0; i < rig->frame_count; i++) {
        const FramePlace *a = &descriptor->frames[i].place;
        const FramePlace *b = &rig->frames[i].place;
        if (!rect_equals(a->rect, b->rect) || a->rotated != b->rotated || a->left != b->left ||
            a->top != b->top || a->width != b->width || a->height != b->height) {
            return reader_fail(&reader, NULL,
                               "its frame %d, \"%.40s\", is not where the rig has it; fit the "
                               "sheet again",
                               i, descriptor->frames[i].name);
        }
    }
    return true;
}

typedef struct {
    int headroom, scale;
    bool failed; /* for want of memory */
} Editor;

static void set(Editor *editor, json_t *object, const char *key, json_t *value) {
    editor->failed |= json_object_set_new(object, key, value) != 0;
}

/* Moves a number of pixels, if it is there, and then scales it. */
static void adjust(Editor *editor, json_t *object, const char *key, int change) {
    double number = 0;
    if ((change != 0 || editor->scale > 1) &&
        node_number(&(Node){.json = json_object_get(object, key)}, &number) &&
        number >= -RIG_MAX_SIDE && number <= RIG_MAX_SIDE) {
        set(editor, object, key, json_integer(((json_int_t)number + change) * editor->scale));
    }
}

static void adjust_rect(Editor *editor, json_t *object, const char *key, Rect change) {
    json_t *rect = json_object_get(object, key);
    adjust(editor, rect, "x", change.x);
    adjust(editor, rect, "y", change.y);
    adjust(editor, rect, "w", change.w);
    adjust(editor, rect, "h", change.h);
}

/* A pivot is a fraction of the whole frame, which was `height` tall. It stays on its pixel. */
static void adjust_pivot(Editor *editor, json_t *pivot, int height) {
    enum { MILLION = 1000000, MOST = 1000 };
    const json_t *y = json_object_get(pivot, "y");
    const double fraction = json_number_value(y);
    if (editor->headroom > 0 && json_is_number(y) && fraction > -MOST && fraction < MOST) {
        const int64_t rows =
            (int64_t)(fraction * MILLION * height) + (int64_t)editor->headroom * MILLION;
        const int whole = height + editor->headroom;
        const int64_t millionths = (rows + whole / 2) / whole;
        set(editor, pivot, "y", json_real((double)millionths / MILLION));
    }
}

static json_t *rect_json(Rect rect) {
    return json_pack("{sisisisi}", "x", rect.x, "y", rect.y, "w", rect.w, "h", rect.h);
}

static void edit_frame(Editor *editor, json_t *frame, const FramePlace *from,
                       const FramePlace *to) {
    const Rect moved = {to->rect.x - from->rect.x, to->rect.y - from->rect.y,
                        to->rect.w - from->rect.w, to->rect.h - from->rect.h};
    if (!json_is_object(json_object_get(frame, "spriteSourceSize")) && place_is_trimmed(to)) {
        set(editor, frame, "spriteSourceSize", rect_json(place_stored(from)));
    }
    adjust_rect(editor, frame, "frame", moved);
    adjust_rect(editor, frame, "spriteSourceSize",
                (Rect){to->left - from->left, to->top - from->top, moved.w, moved.h});
    adjust_rect(editor, frame, "sourceSize", (Rect){.h = editor->headroom});
    adjust_pivot(editor, json_object_get(frame, "pivot"), from->height);
    adjust_pivot(editor, json_object_get(frame, "anchor"), from->height);
    if (from->rotated != to->rotated) {
        set(editor, frame, "rotated", json_boolean(to->rotated));
    }
    if (place_is_trimmed(from) != place_is_trimmed(to)) {
        set(editor, frame, "trimmed", json_boolean(place_is_trimmed(to)));
    }
    /* A polygon round the bare figure would cut its cap off. */
    json_object_del(frame, "vertices");
    json_object_del(frame, "verticesUV");
    json_object_del(frame, "triangles");
}

/* Aseprite measures a slice's centre and pivot from its bounds. */
static void edit_slices(Editor *editor, const json_t *slices) {
    for (size_t i = 0; i < json_array_size(slices); i++) {
        const json_t *keys = json_object_get(json_array_get(slices, i), "keys");
        for (size_t j = 0; j < json_array_size(keys); j++) {
            json_t *key = json_array_get(keys, j);
            adjust_rect(editor, key, "bounds", (Rect){.y = editor->headroom});
            adjust_rect(editor, key, "center", (Rect){0});
            adjust_rect(editor, key, "pivot", (Rect){0});
        }
    }
}

static void edit(Editor *editor, json_t *top, const Dressing *dressing, const char *image) {
    const Rig *rig = dressing->scene->rig;
    json_t *texture = json_array_get(json_object_get(top, "textures"), 0);
    json_t *frames = json_object_get(texture != NULL ? texture : top, "frames");
    void *member = json_object_iter(frames);
    for (int i = 0; i < rig->frame_count; i++) {
        edit_frame(editor,
                   member != NULL ? json_object_iter_value(member)
                                  : json_array_get(frames, (size_t)i),
                   &rig->frames[i].place, &dressing->packing.frames[i].place);
        member = json_object_iter_next(frames, member);
    }
    if (texture == NULL && !json_is_object(json_object_get(top, "meta"))) {
        set(editor, top, "meta", json_object());
    }
    json_t *about = texture != NULL ? texture : json_object_get(top, "meta");
    set(editor, about, "image", json_string(image));
    set(editor, about, "size", json_pack("{sisi}", "w", dressing->width, "h", dressing->height));
    edit_slices(editor, json_object_get(json_object_get(top, "meta"), "slices"));
}

static json_t *describe(const Rig *rig) {
    json_t *frames = json_array();
    for (int i = 0; i < rig->frame_count; i++) {
        const RigFrame *frame = &rig->frames[i];
        const FramePlace *place = &frame->place;
        json_t *name = frame->name != NULL ? json_string(frame->name) : json_sprintf("%d", i);
        json_t *item = json_pack(
            "{sososbsbsos{sisi}}", "filename", name, "frame", rect_json(place->rect), "rotated",
            place->rotated, "trimmed", place_is_trimmed(place), "spriteSourceSize",
            rect_json(place_stored(place)), "sourceSize", "w", place->width, "h", place->height);
        if (json_array_append_new(frames, item) != 0) {
            json_decref(frames);
            return NULL;
        }
    }
    return json_pack("{sos{ss}}", "frames", frames, "meta", "scale", "1");
}

static int add_bytes(const char *bytes, size_t size, void *out) {
    buffer_add(out, bytes, size);
    return 0;
}

bool descriptor_write(Descriptor *descriptor, const Dressing *dressing, const char *image,
                      Buffer *out) {
    enum { STYLE = JSON_INDENT(1) | JSON_REAL_PRECISION(15) };
    json_t *top =
        descriptor != NULL ? json_incref(descriptor->json) : describe(dressing->scene->rig);
    Editor editor = {dressing->packing.headroom, dressing->scene->look.scale, top == NULL};
    if (top != NULL) {
        edit(&editor, top, dressing, image);
    }
    const bool is_written = !editor.failed && json_dump_callback(top, add_bytes, out, STYLE) == 0;
    buffer_add_string(out, "\n");
    json_decref(top);
    return is_written && !out->failed;
}
