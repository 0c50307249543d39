#include "core/sheet/rig_heads.h"

enum { MAX_YAW = 10 * FULL_TURN, MAX_OFFSET = RIG_MAX_FRAME_SIDE };

bool read_member_int(Reader *reader, const Node *object, const char *key, int low, int high,
                     int *value) {
    const Node node = node_member(object, key);
    return read_int(reader, &node, low, high, value);
}

bool read_optional_flag(Reader *reader, const Node *object, const char *key, bool *flag) {
    static const char *const WORDS[] = {"false", "true", NULL};
    const Node node = node_member(object, key);
    int word = json_is_true(node.json);
    if (node.json == NULL) {
        return true;
    }
    if (!json_is_boolean(node.json) && !read_word(reader, &node, WORDS, &word)) {
        return false;
    }
    *flag = word;
    return true;
}

bool read_optional_color(Reader *reader, const Node *object, const char *key, bool *is_given,
                         Color *color) {
    const Node node = node_member(object, key);
    if (node.json == NULL) {
        return true;
    }
    *is_given = true;
    return (json_is_string(node.json) &&
            color_parse(json_string_value(node.json), json_string_length(node.json), color)) ||
           reader_expect(reader, &node, "a colour in quotes, such as \"#2b1b17\"");
}

static bool read_direction(Reader *reader, const Node *object, ViewReader *read_view,
                           Camera *camera) {
    const Node view = node_member(object, "view");
    if (view.json != NULL && !read_view(reader, &view, camera)) {
        return false;
    }
    int yaw = camera->yaw;
    if (!read_optional_int(reader, object, "tilt", 0, CAMERA_MAX_TILT, &camera->tilt) ||
        !read_optional_int(reader, object, "yaw", -MAX_YAW, MAX_YAW, &yaw)) {
        return false;
    }
    if (view.json != NULL && !camera->top && wrap_int(yaw, FULL_TURN) != camera->yaw) {
        return reader_fail(reader, object,
                           "yaw %d contradicts the view, which is yaw %d; give one of them", yaw,
                           camera->yaw);
    }
    camera->yaw = wrap_int(yaw, FULL_TURN);
    camera->tilt = camera->top ? UNSET : camera->tilt;
    return true;
}

static bool read_cap(Reader *reader, const Node *object, ViewReader *read_view, RigCap *cap) {
    const int lean = CAMERA_MAX_LEAN;
    return read_direction(reader, object, read_view, &cap->camera) &&
           read_optional_int(reader, object, "pitch", -lean, lean, &cap->camera.pitch) &&
           read_optional_int(reader, object, "roll", -lean, lean, &cap->camera.roll) &&
           read_optional_int(reader, object, "width", SHAPE_MIN_WIDTH, SHAPE_MAX_WIDTH,
                             &cap->width) &&
           read_optional_int(reader, object, "depth", SHAPE_MIN_WIDTH, SHAPE_MAX_WIDTH,
                             &cap->depth) &&
           read_optional_int(reader, object, "height", SHAPE_MIN_HEIGHT, SHAPE_MAX_HEIGHT,
                             &cap->height) &&
           read_optional_int(reader, object, "scale", 1, RIG_MAX_CAP_SCALE, &cap->scale);
}

static bool read_turn(Reader *reader, const Node *object, int *turn) {
    const Node node = node_member(object, "turn");
    int degrees = 0;
    if (node.json == NULL) {
        return true;
    }
    if (!read_int(reader, &node, -FULL_TURN, FULL_TURN, &degrees) || degrees % RIGHT_ANGLE != 0) {
        return reader_expect(reader, &node, "0, 90, 180 or 270 degrees clockwise");
    }
    *turn = wrap_int(degrees, FULL_TURN) / RIGHT_ANGLE;
    return true;
}

static bool add_nudge(Reader *reader, const Node *object, const char *key, int *sum) {
    int nudge = 0;
    const bool is_read = read_optional_int(reader, object, key, -MAX_OFFSET, MAX_OFFSET, &nudge);
    *sum += nudge;
    return is_read;
}

static bool check_row(Reader *reader, const Node *row, size_t width) {
    static const char MARKS[] = {MASK_IN, MASK_OUT, '\0'};
    const size_t length = json_string_length(row->json);
    if (length == 0 || strspn(json_string_value(row->json), MARKS) < length) {
        return reader_expect(reader, row, "a row of # and . in quotes");
    }
    if (length > RIG_MAX_FRAME_SIDE) {
        return reader_fail(reader, row, "%zu pixels; the limit is %d", length, RIG_MAX_FRAME_SIDE);
    }
    return length == width ||
           reader_fail(reader, row, "%zu pixels, and the first row has %zu; make them alike",
                       length, width);
}

static bool read_cells(Reader *reader, const Node *rows, RigMask *mask) {
    const size_t width = json_string_length(json_array_get(rows->json, 0));
    const size_t height = json_array_size(rows->json);
    for (size_t y = 0; y < height; y++) {
        const Node row = node_item(rows, y);
        if (!check_row(reader, &row, width)) {
            return false;
        }
    }
    uint8_t *cells = reader_allocate(reader, width * height + 1, 1);
    for (size_t y = 0; cells != NULL && y < height; y++) {
        const char *marks = json_string_value(json_array_get(rows->json, y));
        for (size_t x = 0; x < width; x++) {
            cells[y * width + x] = marks[x] == MASK_IN;
        }
    }
    mask->box.w = (int)width;
    mask->box.h = (int)height;
    mask->cells = cells;
    return cells != NULL;
}

static bool read_mask(Reader *reader, const Node *object, const char *key, RigMask *mask) {
    static const char *const KEYS[] = {"x", "y", "rows", NULL};
    const Node node = node_member(object, key);
    const Node rows = node_member(&node, "rows");
    if (node.json == NULL) {
        return true;
    }
    *mask = (RigMask){0};
    if (!read_object(reader, &node, KEYS)) {
        return false;
    }
    return json_object_size(node.json) == 0 ||
           (read_member_int(reader, &node, "x", -MAX_OFFSET, MAX_OFFSET, &mask->box.x) &&
            read_member_int(reader, &node, "y", -MAX_OFFSET, MAX_OFFSET, &mask->box.y) &&
            read_list(reader, &rows, 0, RIG_MAX_FRAME_SIDE, "rows") &&
            read_cells(reader, &rows, mask));
}

bool rig_read_head(Reader *reader, const Node *object, ViewReader *read_view, RigHead *head) {
    return read_cap(reader, object, read_view, &head->cap) &&
           read_optional_flag(reader, object, "mirror", &head->mirror) &&
           read_turn(reader, object, &head->turn) && add_nudge(reader, object, "dx", &head->dx) &&
           add_nudge(reader, object, "dy", &head->dy) &&
           read_mask(reader, object, "hair", &head->hair) &&
           read_optional_color(reader, object, "hairOutline", &head->has_outline, &head->outline) &&
           read_mask(reader, object, "front", &head->front);
}

bool rig_has_head_keys(const Node *object) {
    static const char *const KEYS[] = {RIG_HEAD_KEYS, NULL};
    for (const char *const *key = KEYS; *key != NULL; key++) {
        if (node_has(object, *key)) {
            return true;
        }
    }
    return false;
}
