#include "core/sheet/rig_write.h"

#include <stdlib.h>

#include "core/base/json_text.h"
#include "core/sheet/rig_heads.h"

/* Starts a member of an object that is written on one line. */
static void add_key(Buffer *out, const char *key) {
    const bool is_first = out->bytes[out->length - 1] == '{';
    buffer_add_format(out, "%s\"%s\": ", is_first ? "" : ", ", key);
}

static void add_quoted(Buffer *out, Text text) {
    buffer_add_string(out, "\"");
    write_escaped(out, text);
    buffer_add_string(out, "\"");
}

static void add_color(Buffer *out, Color color) {
    char text[COLOR_TEXT_SIZE];
    color_format(color, text);
    add_quoted(out, text_of(text));
}

static void add_int(Buffer *out, const char *key, int value) {
    add_key(out, key);
    buffer_add_int(out, value);
}

static void add_int_unless(Buffer *out, const char *key, int value, int implied) {
    if (value != implied) {
        add_int(out, key, value);
    }
}

static void add_flag_unless(Buffer *out, const char *key, bool value, bool implied) {
    if (value != implied) {
        add_key(out, key);
        buffer_add_string(out, value ? "true" : "false");
    }
}

static void add_rect(Buffer *out, const char *key, Rect rect) {
    add_key(out, key);
    buffer_add_format(out, "{\"x\": %d, \"y\": %d, \"w\": %d, \"h\": %d}", rect.x, rect.y, rect.w,
                      rect.h);
}

static void add_mask_unless(Buffer *out, const char *key, const RigMask *mask,
                            const RigMask *implied) {
    const Rect box = mask->box;
    const size_t size = (size_t)box.w * (size_t)box.h;
    if (size == 0 ? rect_is_empty(implied->box)
                  : rect_equals(box, implied->box) && !memcmp(mask->cells, implied->cells, size)) {
        return;
    }
    add_key(out, key);
    if (size == 0) {
        buffer_add_string(out, "{}");
        return;
    }
    buffer_add_format(out, "{\"x\": %d, \"y\": %d, \"rows\": [", box.x, box.y);
    for (int y = 0; y < box.h; y++) {
        buffer_add_string(out, y > 0 ? ",\n      \"" : "\n      \"");
        for (int x = 0; x < box.w; x++) {
            buffer_add(out, &(char){mask->cells[y * box.w + x] ? MASK_IN : MASK_OUT}, 1);
        }
        buffer_add_string(out, "\"");
    }
    buffer_add_string(out, "]}");
}

static void add_direction(Buffer *out, Camera camera, const Camera *implied) {
    if (implied != NULL && camera.yaw == implied->yaw && camera.top == implied->top) {
        return;
    }
    const char *name = view_name(&camera);
    if (name != NULL) {
        add_key(out, "view");
        add_quoted(out, text_of(name));
    }
    if (name == NULL || (camera.top && camera.yaw != 0)) {
        add_int(out, "yaw", camera.yaw);
    }
}

/* What differs from `base`, which may be NULL. */
static void add_head(Buffer *out, const RigHead *head, const RigHead *base) {
    const RigHead from = base != NULL ? *base : rig_plain_head();
    const RigCap *cap = &head->cap;
    add_direction(out, cap->camera, base != NULL ? &from.cap.camera : NULL);
    add_int_unless(out, "tilt", cap->camera.tilt, from.cap.camera.tilt);
    add_int_unless(out, "pitch", cap->camera.pitch, from.cap.camera.pitch);
    add_int_unless(out, "roll", cap->camera.roll, from.cap.camera.roll);
    add_int_unless(out, "width", cap->width, from.cap.width);
    add_int_unless(out, "depth", cap->depth, from.cap.depth);
    add_int_unless(out, "height", cap->height, from.cap.height);
    add_int_unless(out, "scale", cap->scale, from.cap.scale);
    add_flag_unless(out, "mirror", head->mirror, from.mirror);
    add_int_unless(out, "turn", head->turn * RIGHT_ANGLE, from.turn * RIGHT_ANGLE);
    add_int_unless(out, "dx", head->dx - from.dx, 0);
    add_int_unless(out, "dy", head->dy - from.dy, 0);
    if (head->has_outline &&
        (!from.has_outline || color_to_rgb(head->outline) != color_to_rgb(from.outline))) {
        add_key(out, "hairOutline");
        add_color(out, head->outline);
    }
    add_mask_unless(out, "hair", &head->hair, &from.hair);
    add_mask_unless(out, "front", &head->front, &from.front);
}

/* The named head that a frame's is written as a change of, if any: keys can change what that head
 * has, but not take it away. */
static const RigHead *base_of(const RigHead *head) {
    const RigHead *base = head->name != NULL ? head : head->base;
    if (base == NULL) {
        return NULL;
    }
    const RigCap *cap = &head->cap;
    const RigCap *from = &base->cap;
    const bool takes_away =
        (cap->camera.tilt == UNSET && from->camera.tilt != UNSET) ||
        (from->camera.top && view_name(&cap->camera) == NULL) ||
        (cap->width == 0 && from->width != 0) || (cap->depth == 0 && from->depth != 0) ||
        (cap->height == 0 && from->height != 0) || (!head->has_outline && base->has_outline);
    return takes_away ? NULL : base;
}

static void add_place(Buffer *out, const Rig *rig, int index) {
    const FramePlace *place = &rig->frames[index].place;
    if (rig->columns == 0 || !rect_equals(place->rect, rig_cell(rig, index)) || place->rotated ||
        place_is_trimmed(place)) {
        add_rect(out, "rect", place->rect);
    }
    add_flag_unless(out, "rotated", place->rotated, false);
    if (place_is_trimmed(place)) {
        add_rect(out, "trim", (Rect){place->left, place->top, place->width, place->height});
    }
}

static void add_frame(Buffer *out, const Rig *rig, int index) {
    const RigFrame *frame = &rig->frames[index];
    const size_t start = out->length;
    buffer_add_string(out, "{");
    if (frame->name != NULL) {
        add_key(out, "name");
        add_quoted(out, text_of(frame->name));
    }
    add_place(out, rig, index);
    if (frame->head != NULL) {
        const RigHead *base = base_of(frame->head);
        if (base != NULL) {
            add_key(out, "head");
            add_quoted(out, text_of(base->name));
        }
        add_int(out, "x", frame->x);
        add_int(out, "y", frame->y);
        add_flag_unless(out, "doubt", frame->doubt, false);
        add_head(out, frame->head, base);
    }
    const bool is_null = out->length == start + 1;
    out->length -= is_null;
    buffer_add_string(out, is_null ? "null" : "}");
}

/* A row of the grid is a paragraph, and its empty frames share a line. */
static void add_frames(Buffer *out, const Rig *rig) {
    buffer_add_string(out, ",\n  \"frames\": [\n    ");
    for (int i = 0; i < rig->frame_count; i++) {
        const RigFrame *frame = &rig->frames[i];
        if (i > 0 && rig->columns > 1 && i % rig->columns == 0) {
            buffer_add_string(out, ",\n\n    ");
        } else if (i > 0) {
            const bool are_null = frame->head == NULL && out->bytes[out->length - 1] != '}';
            buffer_add_string(out, are_null ? ", " : ",\n    ");
        }
        add_frame(out, rig, i);
    }
    buffer_add_string(out, "\n  ]");
}

static void add_heads(Buffer *out, const Rig *rig) {
    for (int i = 0; i < rig->head_count; i++) {
        buffer_add_string(out, i > 0 ? ",\n    " : ",\n  \"heads\": {\n    ");
        add_quoted(out, text_of(rig->heads[i].name));
        buffer_add_string(out, ": {");
        add_head(out, &rig->heads[i], NULL);
        buffer_add_string(out, i + 1 < rig->head_count ? "}" : "}\n  }");
    }
}

/* Bare, a value must be JSON, and a number that a rig file takes. */
static bool needs_quotes(Text value) {
    enum { MOST_DIGITS = 3 };
    const Text digits = text_after(value, text_starts_with(value, text_of("-")));
    bool is_number = digits.length > 0 && digits.length <= MOST_DIGITS &&
                     (digits.bytes[0] != '0' || value.length == 1);
    for (size_t i = 0; i < digits.length; i++) {
        is_number &= digits.bytes[i] >= '0' && digits.bytes[i] <= '9';
    }
    return !is_number && !text_equals(value, text_of("true")) &&
           !text_equals(value, text_of("false"));
}

static bool add_defaults(Buffer *out, Text query) {
    char *decoded = malloc(query.length + 1);
    if (decoded == NULL) {
        return false;
    }
    char *space = decoded;
    buffer_add_string(out, ",\n  \"defaults\": {");
    for (bool is_first = true; query.length > 0;) {
        Text value;
        Text name;
        text_cut(&query, '&', &value);
        if (text_cut(&value, '=', &name) && text_decode(&value, true, &space)) {
            buffer_add_string(out, is_first ? "" : ", ");
            add_quoted(out, name);
            buffer_add_string(out, ": ");
            (needs_quotes(value) ? add_quoted : buffer_add_text)(out, value);
            is_first = false;
        }
    }
    buffer_add_string(out, "}");
    free(decoded);
    return true;
}

static void add_gap(Buffer *out, const char *key, int x, int y) {
    if (x != y) {
        buffer_add_format(out, ",\n  \"%s\": {\"x\": %d, \"y\": %d}", key, x, y);
    } else if (x != 0) {
        buffer_add_format(out, ",\n  \"%s\": %d", key, x);
    }
}

static void add_sheet(Buffer *out, const Rig *rig) {
    buffer_add_format(out, ",\n  \"size\": {\"w\": %d, \"h\": %d}", rig->width, rig->height);
    if (rig->enlargement > 1) {
        buffer_add_format(out, ",\n  \"enlargement\": %d", rig->enlargement);
    }
    if (rig->has_backdrop) {
        buffer_add_string(out, ",\n  \"backdrop\": ");
        add_color(out, rig->backdrop);
    }
    if (rig->columns > 0) {
        buffer_add_format(out, ",\n  \"frame\": {\"w\": %d, \"h\": %d},\n  \"columns\": %d",
                          rig->frame_width, rig->frame_height, rig->columns);
        add_gap(out, "margin", rig->margin_x, rig->margin_y);
        add_gap(out, "spacing", rig->spacing_x, rig->spacing_y);
    }
}

static void add_text_unless(Buffer *out, const char *key, const char *text, const char *implied) {
    if (text[0] != '\0' && strcmp(text, implied) != 0) {
        buffer_add_format(out, ",\n  \"%s\": ", key);
        add_quoted(out, text_of(text));
    }
}

bool rig_write(const Rig *rig, Buffer *out) {
    buffer_add_format(out, "{\n  \"format\": %d", RIG_FORMAT);
    add_text_unless(out, "title", rig->title, rig->name);
    add_text_unless(out, "description", rig->description, "");
    add_sheet(out, rig);
    if (!add_defaults(out, text_of(rig->defaults))) {
        return false;
    }
    add_heads(out, rig);
    add_frames(out, rig);
    buffer_add_string(out, "\n}\n");
    return !out->failed;
}
