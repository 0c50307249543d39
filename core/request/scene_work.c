#include "core/request/scene_work.h"

#include <assert.h>

#include "core/request/crowd.h"
#include "core/request/frames.h"
#include "core/request/link.h"
#include "core/request/look.h"
#include "core/request/seeds.h"
#include "core/request/sheet.h"
#include "core/request/style_pool.h"
#include "core/request/views.h"

static bool parse(Parser *parser, Work *work) {
    if (style_is_left_out(parser, query_text(&parser->query, PARAM_STYLE))) {
        query_drop(&parser->query, PARAM_STYLE); /* for a route's or a rig's default to apply */
    }
    query_fill_for_route(&parser->query, parser->route);
    work->scene.is_metadata = routes[work->route].format.is_metadata;
    const bool is_sheet = parser->scope == SCOPE_SHEET;
    const uint64_t asked = parser->query.given;
    const bool is_parsed =
        (!is_sheet || (parse_rig(parser) && sheet_apply_defaults(parser))) && parse_seeds(parser) &&
        parse_crowd(parser) && parse_look(parser) &&
        (is_sheet ? parse_sheet(parser) : parse_views(parser) && parse_frames(parser)) &&
        (!work->scene.is_metadata || parse_image_link(parser));
    return is_parsed || blame_rig(parser, asked);
}

static void add_key(const Work *work, Buffer *key) {
    scene_key(&work->scene, key);
}

static int cost(const Work *work) {
    const Scene *scene = &work->scene;
    const int pixels_per_cost = routes[work->route].format.pixels_per_cost;
    const int images = scene->frame_count / scene->layout.count; /* many in an animation */
    const int pixels = scene->layout.width * scene->layout.height;
    return scene_cost(scene) + (pixels_per_cost > 0 ? pixels / pixels_per_cost * images : 0);
}

bool scene_work_write(Work *work, SceneWriter *writer, Renderer *renderer, Buffer *out,
                      Problem *problem) {
    Scene *scene = &work->scene;
    Dressing dressing = {0};
    renderer_begin(renderer, scene);
    bool is_written = true;
    if (scene_is_layer(scene) || (scene->rig != NULL && scene->is_metadata)) {
        is_written = sheet_open_dressing(renderer, &dressing, problem);
        scene->dressing = &dressing;
        scene->layout.width = dressing.width;
        scene->layout.height = dressing.height;
    }
    is_written = is_written && (writer(renderer, out) || refuse_for_memory(problem));
    renderer_end(renderer);
    scene->dressing = NULL;
    dressing_close(&dressing);
    return is_written;
}

#define ROUTE(id, path, scope, answerer, ...) answerer
#define BY_CORE(writer) SceneWriter writer;
#define BY_SERVICE(writer)
#define BY_WORK(kind)
#define BY_HOST
#include "core/request/routes.def"
#undef ROUTE
#undef BY_CORE
#undef BY_SERVICE
#undef BY_WORK
#undef BY_HOST

static SceneWriter *const WRITERS[ROUTE_COUNT] = {
#define ROUTE(id, path, scope, answerer, ...) [ROUTE_##id] = answerer,
#define BY_CORE(writer) writer
#define BY_SERVICE(writer) NULL
#define BY_WORK(kind) NULL
#define BY_HOST NULL
#include "core/request/routes.def"
};

static bool run(Work *work, Renderer *renderer, Buffer *out, Problem *problem) {
    assert(WRITERS[work->route] != NULL);
    return scene_work_write(work, WRITERS[work->route], renderer, out, problem);
}

const WorkKind scene_work = {parse, add_key, cost, run};
