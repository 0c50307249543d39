#include "core/request/rig_file.h"

#include <stdlib.h>

#include "core/request/sheet.h"
#include "core/request/value.h"
#include "core/request/views.h"
#include "core/sheet/large_json.h"
#include "core/sheet/rig_read.h"

enum { MAX_DECIMAL = 2000 };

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
    Problem problem;
    const bool is_sound =
        query->failed ? refuse_for_memory(&problem)
                      : sheet_check_defaults(rig, (Text){query->bytes, query->length}, &problem);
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

static bool read_view(Reader *reader, const Node *node, Camera *camera) {
    const Parameter *parameter = &parameters[PARAM_VIEW];
    const Text text = {json_string_value(node->json), json_string_length(node->json)};
    Value view;
    if (json_is_string(node->json) && value_read(parameter, text_trimmed(text), &view)) {
        const Camera named = camera_of_view(view.items[0], 0);
        camera->yaw = named.yaw;
        camera->top = named.top;
        return true;
    }
    WordList names = {"one of "};
    for (const Word *word = parameter->words; word->name.length > 0; word++) {
        string_append(names.text, sizeof names.text, word == parameter->words ? "%s" : ", %s",
                      word->name.bytes);
    }
    return reader_expect(reader, node, names.text);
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
    const Node top = {.json = is_named ? large_json_parse(&reader, text, size) : NULL};
    const Node defaults = node_member(&top, "defaults");
    const bool is_loaded = top.json != NULL && rig_read(&reader, &top, read_view, rig) &&
                           read_defaults(&reader, &defaults, rig);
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
