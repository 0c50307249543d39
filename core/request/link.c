#include "core/request/link.h"

#include "core/base/bits.h"
#include "core/request/frames.h"
#include "core/request/palette_text.h"
#include "core/request/value.h"

/* Leaves `view` wherever a name says it all, and `yaw` only where none does. */
static void name_the_view(Query *query, const Camera *camera) {
    if (camera->top ? camera->yaw == 0 : camera->yaw % VIEW_STEP == 0) {
        query_set(query, PARAM_VIEW, (Value){1, {camera->top ? VIEW_TOP : camera->yaw / VIEW_STEP}},
                  text_of(""));
        query_drop(query, PARAM_YAW);
    }
}

static void drop_defaults(Query *query, const Scene *scene) {
    const Camera *camera = &scene->views[0].camera;
    name_the_view(query, camera);
    const Frame usual = frame_by_default(query, camera->top);
    if (query_item(query, PARAM_ANCHOR, 0) == usual.anchor_x &&
        query_item(query, PARAM_ANCHOR, 1) == usual.anchor_y) {
        query_drop(query, PARAM_ANCHOR);
    }
    for (uint64_t left = query->given; left != 0;) {
        const ParameterId id = (ParameterId)bits_take(&left);
        const Value *value = &query->values[id];
        const int fallback = parameters[id].fallback;
        if (value->count > 0 && value->items[0] == fallback &&
            value->items[value->count - 1] == fallback) {
            query_drop(query, id);
        }
    }
    if (scene->look.overrides.depth == 0) {
        query_drop(query, PARAM_DEPTH);
    }
    if (map_is_normals(scene->look.map)) {
        query_drop(query, PARAM_FORMAT);
    }
    if (camera->top) {
        query_drop(query, PARAM_TILT);
    }
}

static void add_palette(const Palette *palette, const char *name, Buffer *out) {
    buffer_add_string(out, "&palette=");
    if (name != NULL) {
        buffer_add_string(out, name);
    } else {
        palette_write(palette, out);
    }
}

/* Those from `first` to before `limit` that are kept as values, and are the same for all hats. */
static void add_values(const Query *query, ParameterId first, ParameterId limit, Buffer *out) {
    for (ParameterId id = first; id < limit; id++) {
        if (query_has(query, id) && query->values[id].count > 0 && id != PARAM_TEAM) {
            buffer_add_string(out, "&");
            buffer_add_text(out, parameters[id].name);
            buffer_add_string(out, "=");
            value_write(&parameters[id], &query->values[id], out);
        }
    }
}

void link_write_defaults(const Parser *parser, Buffer *out) {
    const Query *query = &parser->query;
    const Text style = query_text(query, PARAM_STYLE);
    buffer_add_string(out, "&style=");
    for (size_t i = 0; i < style.length; i++) {
        buffer_add_format(out, "%%%02x", (unsigned char)style.bytes[i]);
    }
    add_values(query, 0, PARAM_COUNT, out);
    if (query_has(query, PARAM_TEAM)) {
        buffer_add_format(out, "&team=%06x", (unsigned)query_get(query, PARAM_TEAM));
    }
    if (parser->scene->palette != NULL) {
        add_palette(parser->scene->palette, parser->palette_name, out);
    }
}

bool parse_image_link(Parser *parser) {
    Scene *scene = parser->scene;
    ImageLink *link = &scene->image;
    if (parser->scope == SCOPE_ATLAS) {
        return true; /* its image is always atlas.png, with the same query */
    }
    Buffer text;
    buffer_open(&text);
    link->folder = text_has(routes[parser->route].path, '{') ? "" : "hat/";
    /* A rig has defaults of its own, so there nothing goes without saying. */
    link->implied_style = scene->rig != NULL ? "" : DEFAULT_STYLE;
    if (scene->rig != NULL) {
        buffer_add_format(&text, "&rig=%s", scene->rig->name);
    } else {
        drop_defaults(&parser->query, scene);
    }
    add_values(&parser->query, 0, PARAM_STYLE, &text);
    const size_t split = text.length;
    add_values(&parser->query, PARAM_STYLE, PARAM_COUNT, &text);
    if (scene->palette != NULL) {
        add_palette(scene->palette, parser->palette_name, &text);
    }
    const char *kept = text.failed ? NULL : arena_copy(parser->memory, text.bytes, text.length);
    buffer_close(&text);
    if (kept == NULL) {
        return refuse_for_memory(parser->problem);
    }
    link->before_style = (Text){kept, split};
    link->after_style = (Text){kept + split, text.length - split};
    return true;
}
