#include "core/sheet/rig_read.h"

#include <stdlib.h>

enum {
    MAX_TITLE = 120,
    MAX_DESCRIPTION = 2000,
    MAX_SPACING = 4096,
    /* Frames may overlap, and each is drawn: this bounds the work. */
    MAX_FRAME_PIXELS = 4 * SHEET_MAX_PIXELS,
};

/* What differs between the formats. */
typedef struct {
    const char *const *keys, *const *frame_keys;
    int least_frame_side, most_frame_side, most_columns, most_frames, most_hats, most_side;
} Rules;

static const Rules RULES[RIG_FORMAT + 1] = {
    [1] = {(const char *const[]){"$schema", "format", "title", "description", "frame", "columns",
                                 "defaults", "frames", NULL},
           (const char *const[]){"view", "yaw", "tilt", "x", "y", NULL}, FRAME_MIN_SIDE,
           FRAME_MAX_SIDE, 256, 4096, 1024, SHEET_MAX_SIDE},
    [2] = {(const char *const[]){"$schema", "format", "title", "description", "size", "enlargement",
                                 "backdrop", "frame", "columns", "margin", "spacing", "defaults",
                                 "heads", "frames", NULL},
           (const char *const[]){"name", "rect", "rotated", "trim", "head", "x", "y", "doubt",
                                 RIG_HEAD_KEYS, NULL},
           1, RIG_MAX_FRAME_SIDE, RIG_MAX_FRAMES, RIG_MAX_FRAMES, RIG_MAX_FRAMES, RIG_MAX_SIDE},
};

typedef struct {
    Reader *reader;
    ViewReader *read_view;
    const Rules *rules;
    Rig *rig;
    const RigHead **heads_by_name;
    RigCaps caps;
} Loader;

static bool read_size(Reader *reader, const Node *node, int least, int most, int *width,
                      int *height) {
    static const char *const KEYS[] = {"w", "h", NULL};
    return read_object(reader, node, KEYS) &&
           read_member_int(reader, node, "w", least, most, width) &&
           read_member_int(reader, node, "h", least, most, height);
}

/* One number for both axes, or one for each. */
static bool read_gap(Reader *reader, const Node *top, const char *key, int most, int *x, int *y) {
    static const char *const KEYS[] = {"x", "y", NULL};
    const Node node = node_member(top, key);
    if (json_is_object(node.json)) {
        return read_object(reader, &node, KEYS) &&
               read_optional_int(reader, &node, "x", 0, most, x) &&
               read_optional_int(reader, &node, "y", 0, most, y);
    }
    return read_optional_int(reader, top, key, 0, most, x) &&
           read_optional_int(reader, top, key, 0, most, y);
}

static bool read_grid(Loader *loader, const Node *top) {
    Reader *reader = loader->reader;
    const Rules *rules = loader->rules;
    Rig *rig = loader->rig;
    const Node frame = node_member(top, "frame");
    if (node_has(top, "size") && frame.json == NULL && !node_has(top, "columns") &&
        !node_has(top, "margin") && !node_has(top, "spacing")) {
        return true;
    }
    return read_size(reader, &frame, rules->least_frame_side, rules->most_frame_side,
                     &rig->frame_width, &rig->frame_height) &&
           read_member_int(reader, top, "columns", 1, rules->most_columns, &rig->columns) &&
           read_gap(reader, top, "margin", RIG_MAX_SIDE, &rig->margin_x, &rig->margin_y) &&
           read_gap(reader, top, "spacing", MAX_SPACING, &rig->spacing_x, &rig->spacing_y);
}

static bool read_sheet_size(Loader *loader, const Node *top, const Node *frames) {
    Rig *rig = loader->rig;
    const Node size = node_member(top, "size");
    if (size.json == NULL) {
        rig_grid_size(rig, &rig->width, &rig->height);
    } else if (!read_size(loader->reader, &size, 1, RIG_MAX_SIDE, &rig->width, &rig->height)) {
        return false;
    }
    const int most = loader->rules->most_side;
    return sheet_fits(rig->width, rig->height, most) ||
           reader_fail(
               loader->reader, size.json != NULL ? &size : frames,
               "the sheet is %dx%d pixels; it may have %d to a side, and as many as %dx%d in all",
               rig->width, rig->height, most, SHEET_MAX_SIDE, SHEET_MAX_PIXELS / SHEET_MAX_SIDE);
}

static int compare_names(const void *a, const void *b) {
    return strcmp((*(const RigHead *const *)a)->name, (*(const RigHead *const *)b)->name);
}

static bool read_named_head(Loader *loader, const Node *node, RigHead *head) {
    static const char *const KEYS[] = {RIG_HEAD_KEYS, NULL};
    Reader *reader = loader->reader;
    if (strlen(node->key) > RIG_MAX_NAME) {
        return reader_fail(reader, node, "a name of %zu bytes; the limit is %d", strlen(node->key),
                           RIG_MAX_NAME);
    }
    *head = rig_plain_head();
    head->name = reader_copy_text(reader, node->key);
    return head->name != NULL && read_object(reader, node, KEYS) &&
           rig_read_head(reader, node, loader->read_view, head);
}

static bool read_heads(Loader *loader, const Node *top) {
    Reader *reader = loader->reader;
    Rig *rig = loader->rig;
    const Node names = node_member(top, "heads");
    if (!read_names(reader, &names, RIG_MAX_FRAMES, "heads")) {
        return false;
    }
    const size_t room = json_object_size(names.json) + 1;
    RigHead *heads = reader_allocate(reader, room, sizeof *heads);
    loader->heads_by_name = reader_allocate(reader, room, sizeof(const RigHead *));
    if (heads == NULL || loader->heads_by_name == NULL) {
        return false;
    }
    rig->heads = heads;
    for (void *at = json_object_iter(names.json); at; at = json_object_iter_next(names.json, at)) {
        const Node node = node_member(&names, json_object_iter_key(at));
        if (strcmp(node.key, "comment") == 0) {
            continue;
        }
        loader->heads_by_name[rig->head_count] = &heads[rig->head_count];
        if (!read_named_head(loader, &node, &heads[rig->head_count++])) {
            return false;
        }
    }
    qsort(loader->heads_by_name, (size_t)rig->head_count, sizeof(const RigHead *), compare_names);
    return true;
}

static const RigHead *find_head(Loader *loader, const Node *name) {
    const Rig *rig = loader->rig;
    const RigHead *wanted = &(RigHead){.name = json_string_value(name->json)};
    const RigHead *const *found =
        wanted->name != NULL ? bsearch(&wanted, loader->heads_by_name, (size_t)rig->head_count,
                                       sizeof(const RigHead *), compare_names)
                             : NULL;
    if (found != NULL) {
        return *found;
    }
    WordList names = {""};
    for (int i = 0; i < rig->head_count; i++) {
        word_list_add(&names, rig->heads[i].name);
    }
    char expected[sizeof names.text + 32] = "";
    string_append(expected, sizeof expected, "a name in \"heads\": %s", word_list_text(&names));
    reader_expect(loader->reader, name, expected);
    return NULL;
}

static const RigHead *read_head_of(Loader *loader, const Node *frame) {
    const Node name = node_member(frame, "head");
    const RigHead *base = name.json != NULL ? find_head(loader, &name) : NULL;
    if (name.json != NULL && (base == NULL || !rig_has_head_keys(frame))) {
        return base;
    }
    RigHead head = base != NULL ? *base : rig_plain_head();
    head.name = NULL;
    head.base = base;
    return rig_read_head(loader->reader, frame, loader->read_view, &head)
               ? reader_copy(loader->reader, &head, 1, sizeof head)
               : NULL;
}

static bool read_rect(Reader *reader, const Node *node, int least, int most, Rect *rect) {
    static const char *const KEYS[] = {"x", "y", "w", "h", NULL};
    return read_object(reader, node, KEYS) &&
           read_member_int(reader, node, "x", least, most, &rect->x) &&
           read_member_int(reader, node, "y", least, most, &rect->y) &&
           read_member_int(reader, node, "w", 0, RIG_MAX_FRAME_SIDE, &rect->w) &&
           read_member_int(reader, node, "h", 0, RIG_MAX_FRAME_SIDE, &rect->h);
}

static bool read_place(Loader *loader, const Node *frame, FramePlace *place) {
    Reader *reader = loader->reader;
    const Rig *rig = loader->rig;
    const Node own = node_member(frame, "rect");
    const Node trim = node_member(frame, "trim");
    Rect rect = {0};
    if (own.json == NULL && rig->columns > 0) {
        rect = rig_cell(rig, (int)frame->index);
    } else if (!read_rect(reader, &own, 0, RIG_MAX_SIDE, &rect)) {
        return false;
    }
    Rect whole = {0, 0, rect.w, rect.h};
    if (trim.json != NULL &&
        !read_rect(reader, &trim, -RIG_MAX_FRAME_SIDE, RIG_MAX_FRAME_SIDE, &whole)) {
        return false;
    }
    *place = (FramePlace){rect, false, whole.x, whole.y, whole.w, whole.h};
    if (!read_optional_flag(reader, frame, "rotated", &place->rotated)) {
        return false;
    }
    const Rect taken = place_on_sheet(place, place_stored(place));
    return (taken.x + taken.w <= rig->width && taken.y + taken.h <= rig->height) ||
           reader_fail(reader, frame, "it reaches to %d,%d, and the sheet is %dx%d",
                       taken.x + taken.w, taken.y + taken.h, rig->width, rig->height);
}

static bool read_wearer(Loader *loader, const Node *node, RigFrame *frame) {
    Reader *reader = loader->reader;
    int x;
    int y;
    frame->head = read_head_of(loader, node);
    if (frame->head == NULL || !read_member_int(reader, node, "x", 0, frame->place.width, &x) ||
        !read_member_int(reader, node, "y", 0, frame->place.height, &y) ||
        !read_optional_flag(reader, node, "doubt", &frame->doubt)) {
        return false;
    }
    frame->x = (int16_t)x;
    frame->y = (int16_t)y;
    return rig_caps_add(&loader->caps, &frame->head->cap) != UNSET ||
           reader_fail(reader, node, "too many different views and sizes; the limit is %d",
                       RIG_MAX_VIEWS);
}

/* An empty frame is null, or has only a name and a place. */
static bool read_frame(Loader *loader, const Node *node, RigFrame *frame) {
    Reader *reader = loader->reader;
    if (json_is_null(node->json)) {
        return read_place(loader, node, &frame->place);
    }
    const bool is_empty = (node_has(node, "name") || node_has(node, "rect")) &&
                          !node_has(node, "x") && !node_has(node, "y") && !node_has(node, "head") &&
                          !rig_has_head_keys(node);
    return read_object(reader, node, loader->rules->frame_keys) &&
           read_optional_text(reader, node, "name", RIG_MAX_NAME, &frame->name) &&
           read_place(loader, node, &frame->place) &&
           (is_empty || read_wearer(loader, node, frame));
}

static bool read_frames(Loader *loader, const Node *list) {
    Reader *reader = loader->reader;
    Rig *rig = loader->rig;
    RigFrame *frames = reader_allocate(reader, (size_t)rig->frame_count, sizeof *frames);
    rig->frames = frames;
    int hats = 0;
    int pixels = 0;
    for (int i = 0; i < rig->frame_count; i++) {
        const Node node = node_item(list, (size_t)i);
        if (frames == NULL || !read_frame(loader, &node, &frames[i])) {
            return false;
        }
        hats += frames[i].head != NULL;
        pixels += frames[i].place.rect.w * frames[i].place.rect.h;
        if (pixels > MAX_FRAME_PIXELS) {
            return reader_fail(reader, &node, "the frames so far have over %d pixels, the limit",
                               MAX_FRAME_PIXELS);
        }
    }
    rig->view_count = loader->caps.count;
    return (hats >= 1 && hats <= loader->rules->most_hats) ||
           reader_fail(reader, list, "%d frames that are not null; give 1 to %d", hats,
                       loader->rules->most_hats);
}

bool rig_read(Reader *reader, const Node *top, ViewReader *read_view, Rig *rig) {
    if (!read_format(reader, top, RIG_FORMAT)) {
        return false;
    }
    const Node frames = node_member(top, "frames");
    Loader loader = {reader, read_view, &RULES[reader->format], .rig = rig};
    rig->format = reader->format;
    rig->enlargement = 1;
    rig->frame_count = (int)json_array_size(frames.json);
    return read_object(reader, top, loader.rules->keys) &&
           read_optional_text(reader, top, "title", MAX_TITLE, &rig->title) &&
           read_optional_text(reader, top, "description", MAX_DESCRIPTION, &rig->description) &&
           read_optional_int(reader, top, "enlargement", 1, RIG_MAX_ENLARGEMENT,
                             &rig->enlargement) &&
           read_optional_color(reader, top, "backdrop", &rig->has_backdrop, &rig->backdrop) &&
           read_grid(&loader, top) &&
           read_list(reader, &frames, 1, (size_t)loader.rules->most_frames, "frames") &&
           read_sheet_size(&loader, top, &frames) && read_heads(&loader, top) &&
           read_frames(&loader, &frames);
}
