#include "core/request/views.h"

#include "core/request/repeats.h"
#include "core/request/value.h"

View view_of(Camera camera) {
    const bool has_name = camera.top || camera.yaw % VIEW_STEP == 0;
    const int word = camera.top ? VIEW_TOP : camera.yaw / VIEW_STEP;
    camera.tilt = camera.top ? 0 : camera.tilt;
    return (View){camera, has_name ? parameter_word(&parameters[PARAM_VIEW], word)->name
                                   : text_of("custom")};
}

Camera camera_of_view(int view, int tilt) {
    const bool top = view == VIEW_TOP;
    return (Camera){.yaw = top ? 0 : view * VIEW_STEP, .tilt = top ? 0 : tilt, .top = top};
}

Camera camera_as_asked(const Query *query, int view) {
    Camera camera = camera_of_view(view, query_get(query, PARAM_TILT));
    camera.pitch = query_get(query, PARAM_PITCH);
    camera.roll = query_get(query, PARAM_ROLL);
    return camera;
}

static bool read_camera(const Query *query, Camera *camera, Problem *problem) {
    *camera = camera_as_asked(query, query_get(query, PARAM_VIEW));
    const int yaw = query_get_or(query, PARAM_YAW, camera->yaw);
    if (query_has(query, PARAM_VIEW) && !camera->top && yaw != camera->yaw) {
        return refuse(problem, "yaw",
                      "yaw=%s contradicts view=%s, which is yaw %d. Give one of them; only "
                      "view=top goes with any yaw.",
                      quote(query->texts[PARAM_YAW]).string, quote(query->texts[PARAM_VIEW]).string,
                      camera->yaw);
    }
    camera->yaw = yaw;
    return true;
}

static bool refuse_directions(ParameterId id, Parser *parser) {
    const char *name = parameters[id].name.bytes;
    refuse(parser->problem, name, "%s cannot be \"%s\". A count of directions divides %d: 1", name,
           quote(parser->query.texts[id]).string, FULL_TURN);
    for (int count = 2; count <= MOST_DIRECTIONS; count++) {
        if (FULL_TURN % count == 0) {
            problem_add(parser->problem, count < MOST_DIRECTIONS ? ", %d" : " or %d.", count);
        }
    }
    return false;
}

/* `count` even directions from `camera` on. `id` is the parameter to blame for that count. */
static bool add_directions(Parser *parser, Camera camera, int count, ParameterId id) {
    if (count < 1 || count > MOST_DIRECTIONS || FULL_TURN % count != 0) {
        return refuse_directions(id, parser);
    }
    Scene *scene = parser->scene;
    scene->view_count = count;
    scene->views = parser_allocate(parser, count, sizeof *scene->views);
    for (int i = 0; scene->views != NULL && i < count; i++) {
        scene->views[i] = view_of(camera);
        camera.yaw = (camera.yaw + FULL_TURN / count) % FULL_TURN;
    }
    return scene->views != NULL;
}

/* In an atlas every view needs a name of its own. */
static bool name_by_yaw(Parser *parser) {
    enum { SIZE = sizeof "yaw359" };
    const Scene *scene = parser->scene;
    char *names = parser_allocate(parser, scene->view_count, SIZE);
    for (int i = 0; names != NULL && i < scene->view_count; i++) {
        View *view = &scene->views[i];
        if (view->camera.yaw % VIEW_STEP != 0) {
            string_append(names + i * SIZE, SIZE, "yaw%d", view->camera.yaw);
            view->name = text_of(names + i * SIZE);
        }
    }
    return names != NULL;
}

/* A view that is spelt alike again appears once. */
static bool drop_repeats(Parser *parser, int count) {
    Scene *scene = parser->scene;
    ListItem *items = parser_allocate(parser, count, sizeof *items);
    if (items == NULL) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        items[i].text = scene->views[i].name;
    }
    repeats_find(items, count);
    for (int i = 0; i < count; i++) {
        scene->views[scene->view_count] = scene->views[i];
        scene->view_count += items[i].first == i;
    }
    return true;
}

bool view_read(const char *list, Text name, int *view, Problem *problem) {
    Value value;
    if (!value_read(&parameters[PARAM_VIEW], name, &value)) {
        value_refuse(&parameters[PARAM_VIEW], list, name, problem);
        return false;
    }
    *view = value.items[0];
    return true;
}

static bool add_named(Parser *parser, Text list) {
    const int count = text_count(list, ',') + 1;
    if (count > SCENE_MAX_FRAMES) {
        return refuse(parser->problem, "views", "views may have up to %d items.", SCENE_MAX_FRAMES);
    }
    parser->scene->views = parser_allocate(parser, count, sizeof(View));
    for (int i = 0; parser->scene->views != NULL && i < count; i++) {
        Text name;
        int view;
        text_cut(&list, ',', &name);
        name = text_trimmed(name);
        if (!view_read("views", name, &view, parser->problem)) {
            return problem_add(parser->problem,
                               " Put commas between names, or give a number alone, such as 8, for "
                               "that many directions.");
        }
        parser->scene->views[i] = (View){camera_as_asked(&parser->query, view), name};
    }
    return parser->scene->views != NULL && drop_repeats(parser, count);
}

bool parse_views(Parser *parser) {
    const Query *query = &parser->query;
    Camera camera;
    if (!read_camera(query, &camera, parser->problem)) {
        return false;
    }
    if (!query_has(query, PARAM_VIEWS)) {
        return add_directions(parser, camera,
                              parser->scope == SCOPE_TURN ? query_get(query, PARAM_FRAMES) : 1,
                              PARAM_FRAMES);
    }
    int32_t count;
    if (value_read_whole(query->texts[PARAM_VIEWS], INT32_MIN, INT32_MAX, &count)) {
        return add_directions(parser, camera, count, PARAM_VIEWS) && name_by_yaw(parser);
    }
    return add_named(parser, query->texts[PARAM_VIEWS]);
}
