#include "service/api/canonical.h"

#include "service/api/value.h"

/* Every part of a key that varies in length starts with that length, so parts cannot run together.
 */
static void add_tag(Buffer *key, size_t number) {
    uint16_t tag = (uint16_t)number;
    buffer_add(key, &tag, sizeof tag);
}

static void add_spelling(Buffer *key, Text text) {
    add_tag(key, text.length);
    if (text.length > 0) {
        buffer_add_text(key, text);
    }
}

static void add_list(Buffer *key, const List *list, bool is_echoed) {
    add_tag(key, (size_t)list->count);
    for (int i = 0; i < list->count; i++) {
        buffer_add(key, &list->items[i].value, sizeof list->items[i].value);
        if (is_echoed) {
            add_spelling(key, list->items[i].spelling);
        }
    }
}

void canonical_key(const Request *request, Buffer *key) {
    add_tag(key, request->route);
    if (route_scope(request->route) == SCOPE_NONE) {
        return;
    }
    bool is_json = !route_is_png(request->route);
    uintptr_t style = (uintptr_t)request->style;
    buffer_add(key, &style, sizeof style);
    add_list(key, &request->seeds, is_json);
    add_list(key, &request->views, is_json);
    if (is_json) {
        add_spelling(key, request->query.texts[PARAM_PREFIX]);
    }
    for (ParameterId id = 0; id < PARAM_COUNT; id++) {
        const Value *value = &request->query.values[id];
        if (value->count > 0) {
            add_tag(key, id);
            add_tag(key, (size_t)value->count);
            buffer_add(key, value->items, (size_t)value->count * sizeof *value->items);
        }
    }
}

void canonical_query(const Request *request, const Style *style, Buffer *out) {
    const char *joint = "?";
    for (ParameterId id = 0; id < PARAM_COUNT; id++) {
        bool names_style = id == PARAM_STYLE && strcmp(style->name, DEFAULT_STYLE) != 0;
        if (!names_style && !query_has(&request->query, id)) {
            continue;
        }
        buffer_add(out, joint, 1);
        buffer_add_text(out, parameters[id].name);
        buffer_add_string(out, "=");
        if (names_style) {
            buffer_add_string(out, style->name);
        } else {
            value_write(&parameters[id], &request->query.values[id], out);
        }
        joint = "&";
    }
}
