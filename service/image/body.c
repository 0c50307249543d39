#include "service/image/body.h"

#include "core/request/scene_work.h"

#define BY_CORE(writer)
#define BY_WORK(kind)
#define BY_HOST
#define ROUTE(id, path, scope, answerer, ...) answerer
#define BY_SERVICE(writer) SceneWriter writer;
#include "core/request/routes.def"
#undef BY_CORE
#undef BY_WORK
#undef BY_HOST
#undef ROUTE
#undef BY_SERVICE

static SceneWriter *const ENCODERS[ROUTE_COUNT] = {
#define BY_CORE(writer) NULL
#define BY_WORK(kind) NULL
#define BY_HOST NULL
#define ROUTE(id, path, scope, answerer, ...) [ROUTE_##id] = answerer,
#define BY_SERVICE(writer) writer
#include "core/request/routes.def"
};

bool body_write(Request *request, Renderer *renderer, Buffer *out, Problem *problem) {
    SceneWriter *encoder = ENCODERS[request->route];
    return encoder != NULL ? scene_work_write(&request->work, encoder, renderer, out, problem)
                           : request->kind->run(&request->work, renderer, out, problem);
}
