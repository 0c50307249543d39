#include "core/request/rig_file.h"

#include <stdlib.h>

#include "core/request/parser.h"
#include "core/request/value.h"
#include "core/style/reader.h"

enum { MAX_TITLE = 120, MAX_DESCRIPTION = 2000, MAX_YAW = 10 * FULL_TURN, MAX_DECIMAL = 2000 };

/* A default is written as it would stand in a URL, and read like one. */
static bool add_scalar(Reader *reader, const Node *node, Buffer *query) {
    const json_t *json = node->json;
    const double number = json_number_value(json);
    if (json_is_string(json)) {
        for (size_t i = 0; i < json_string_length(json); i++) {
            buffer_add_format(query, "%%%02x", (unsigned char)json_string_value(json)[i]);
        }
    } else if (json_is_boolean(json)) {
        buffer_add_string(query, json_is_true(json) ? "true" : "false");
    } else if (json_is_integer(json) && number > -MAX_DECIMAL && number < MAX_DECIMAL) {
        buffer_add_int(query, (int)number);
    } else if (json_is_real(json) && number > -MAX_DECIMAL && number < MAX_DECIMAL) {
        buffer_add_ratio(query, (int)(number * 1000), 1000);
    } else {
        return reader_expect(reader, node,
                             "the parameter's value, such as 20, true or \"#a8232f\"");
    }
    return true;
}

static bool add_default(Reader *reader, const Node *node, Buffer *query) {
    buffer_add_format(query, "&%s=", node->key);
    for (size_t i = 0; i < node_choice_count(node); i++) {
        const Node item = node_choice(node, i);
        buffer_add_string(query, i > 0 ? "," : "");
        if (!add_scalar(reader, &item, query)) {
            return false;
        }
    }
    return true;
}

/* `node` is the default that was added last. A style may be one that is loaded later. */
static bool check_defaults(Reader *reader, const Node *node, const Rig *rig, const Buffer *query) {
    Arena memory = {0};
    Problem problem;
    Parser parser = {.route = ROUTE_SHEET_PNG,
                     .scope = SCOPE_SHEET,
                     .scene = &(Scene){.format = FORMAT_PNG, .rig = rig},
                     .memory = &memory,
                     .problem = &problem};
    const bool is_sound = !query->failed
                              ? query_read((Text){query->bytes, query->length}, parser.route,
                                           &memory, &parser.query, &problem) &&
                                    parse_look(&parser) && lay_out_sheet(&parser)
                              : refuse_for_memory(&problem);
    arena_free(&memory);
    return is_sound || reader_fail(reader, node, "%s", problem.detail);
}

static bool read_defaults(Reader *reader, const Node *defaults, Rig *rig) {
    const char *keys[PARAM_COUNT + 1] = {0};
    int count = 0;
    for (ParameterId id = 0; id < PARAM_COUNT; id++) {
        if (parameter_suits(id, ROUTE_SHEET_PNG) && id != PARAM_RIG) {
            keys[count++] = parameters[id].name.bytes;
        }
    }
    Buffer query;
    buffer_open(&query);
    bool is_read = defaults->json == NULL || read_object(reader, defaults, keys);
    for (int i = 0; is_read && i < count; i++) {
        const Node node = node_member(defaults, keys[i]);
        is_read = node.json == NULL || (add_default(reader, &node, &query) &&
                                        check_defaults(reader, &node, rig, &query));
    }
    rig->defaults = is_read ? arena_copy(&rig->memory, query.bytes, query.length) : NULL;
    buffer_close(&query);
    return is_read && (rig->defaults != NULL || load_out_of_memory(reader->error));
}

static bool read_view(Reader *reader, const Node *node, Value *view) {
    const Parameter *parameter = &parameters[PARAM_VIEW];
    const Text text = {json_string_value(node->json), json_string_length(node->json)};
    if (node->json == NULL ||
        (json_is_string(node->json) && value_read(parameter, text_trimmed(text), view))) {
        return true;
    }
    WordList names = {"one of "};
    for (const Word *word = parameter->words; word->name.length > 0; word++) {
        string_append(names.text, sizeof names.text, word == parameter->words ? "%s" : ", %s",
                      word->name.bytes);
    }
    return reader_expect(reader, node, names.text);
}

static bool read_camera(Reader *reader, const Node *frame, Camera *camera) {
    const Node view_node = node_member(frame, "view");
    Value view = {0};
    int tilt = UNSET;
    if (!read_view(reader, &view_node, &view) ||
        !read_optional_int(reader, frame, "tilt", 0, CAMERA_MAX_TILT, &tilt)) {
        return false;
    }
    *camera = camera_of_view(view.items[0], tilt);
    int yaw = camera->yaw;
    if (!read_optional_int(reader, frame, "yaw", -MAX_YAW, MAX_YAW, &yaw)) {
        return false;
    }
    if (view_node.json != NULL && !camera->top && wrap_int(yaw, FULL_TURN) != camera->yaw) {
        return reader_fail(reader, frame,
                           "yaw %d contradicts the view, which is yaw %d; give one of them", yaw,
                           camera->yaw);
    }
    camera->yaw = wrap_int(yaw, FULL_TURN);
    return true;
}

/* Its index, or UNSET if it is new and there is no room. */
static int add_view(Rig *rig, Camera *views, Camera camera) {
    for (int i = 0; i < rig->view_count; i++) {
        if (views[i].yaw == camera.yaw && views[i].tilt == camera.tilt &&
            views[i].top == camera.top) {
            return i;
        }
    }
    if (rig->view_count == RIG_MAX_VIEWS) {
        return UNSET;
    }
    views[rig->view_count] = camera;
    return rig->view_count++;
}

static bool read_frame(Reader *reader, const Node *node, Rig *rig, Camera *views, RigFrame *frame) {
    static const char *const KEYS[] = {"view", "yaw", "tilt", "x", "y", NULL};
    const Node x_node = node_member(node, "x");
    const Node y_node = node_member(node, "y");
    Camera camera;
    int x;
    int y;
    if (!read_object(reader, node, KEYS) || !read_camera(reader, node, &camera) ||
        !read_int(reader, &x_node, 0, rig->frame_width, &x) ||
        !read_int(reader, &y_node, 0, rig->frame_height, &y)) {
        return false;
    }
    *frame =
        (RigFrame){.view = (int16_t)add_view(rig, views, camera), .x = (int16_t)x, .y = (int16_t)y};
    return frame->view != UNSET ||
           reader_fail(reader, node, "too many different views; the limit is %d", RIG_MAX_VIEWS);
}

static bool read_frames(Reader *reader, const Node *list, Rig *rig) {
    if (!read_list(reader, list, 1, RIG_1_MAX_FRAMES, "frames")) {
        return false;
    }
    const size_t count = json_array_size(list->json);
    RigFrame *frames = reader_allocate(reader, count, sizeof *frames);
    Camera *views =
        reader_allocate(reader, count < RIG_MAX_VIEWS ? count : RIG_MAX_VIEWS, sizeof *views);
    if (frames == NULL || views == NULL) {
        return false;
    }
    rig->frames = frames;
    rig->frame_count = (int)count;
    rig->views = views;
    int hats = 0;
    for (size_t i = 0; i < count; i++) {
        const Node node = node_item(list, i);
        const bool is_empty = node.json == NULL || json_is_null(node.json);
        frames[i].view = UNSET;
        if (!is_empty && !read_frame(reader, &node, rig, views, &frames[i])) {
            return false;
        }
        hats += !is_empty;
    }
    return (hats >= 1 && hats <= RIG_MAX_HATS) ||
           reader_fail(reader, list, "%d frames that are not null; give 1 to %d", hats,
                       RIG_MAX_HATS);
}

static bool read_grid(Reader *reader, const Node *top, Rig *rig) {
    static const char *const KEYS[] = {"w", "h", NULL};
    const Node frame = node_member(top, "frame");
    const Node width = node_member(&frame, "w");
    const Node height = node_member(&frame, "h");
    const Node columns = node_member(top, "columns");
    return read_object(reader, &frame, KEYS) &&
           read_int(reader, &width, FRAME_MIN_SIDE, FRAME_MAX_SIDE, &rig->frame_width) &&
           read_int(reader, &height, FRAME_MIN_SIDE, FRAME_MAX_SIDE, &rig->frame_height) &&
           read_int(reader, &columns, 1, RIG_MAX_COLUMNS, &rig->columns);
}

static bool check_size(Reader *reader, const Node *frames, const Rig *rig) {
    const Layout sheet = rig_layout(rig, 1);
    return layout_suits_sheet(&sheet) ||
           reader_fail(
               reader, frames,
               "the sheet is %dx%d pixels; it may have %d to a side, and as many as %dx%d in all",
               sheet.width, sheet.height, SHEET_MAX_SIDE, SHEET_MAX_SIDE,
               SHEET_MAX_PIXELS / SHEET_MAX_SIDE);
}

static bool read_rig(Reader *reader, const Node *top, Rig *rig) {
    static const char *const KEYS[] = {"$schema", "format",   "title",  "description", "frame",
                                       "columns", "defaults", "frames", NULL};
    const Node defaults = node_member(top, "defaults");
    const Node frames = node_member(top, "frames");
    return read_format(reader, top, 1) && read_object(reader, top, KEYS) &&
           read_optional_text(reader, top, "title", MAX_TITLE, &rig->title) &&
           read_optional_text(reader, top, "description", MAX_DESCRIPTION, &rig->description) &&
           read_grid(reader, top, rig) && read_frames(reader, &frames, rig) &&
           check_size(reader, &frames, rig) && read_defaults(reader, &defaults, rig);
}

Rig *rig_load(const char *name, const char *text, size_t size, LoadError *error) {
    Rig *rig = malloc(sizeof *rig);
    Reader reader = {.error = error};
    if (rig == NULL) {
        load_out_of_memory(error);
        return NULL;
    }
    *rig = (Rig){.title = rig->name, .description = ""};
    reader.arena = &rig->memory;
    const bool is_named = read_file_name(&reader, name, "rig", rig->name);
    const Node top = {.json =
                          is_named ? reader_parse(&reader, text, size, STYLE_MAX_FILE_SIZE) : NULL};
    const bool is_loaded = top.json != NULL && read_rig(&reader, &top, rig);
    json_decref(top.json);
    if (!is_loaded) {
        rig_free(rig);
        return NULL;
    }
    return rig;
}

void rig_free(Rig *rig) {
    if (rig != NULL) {
        arena_free(&rig->memory);
        free(rig);
    }
}
