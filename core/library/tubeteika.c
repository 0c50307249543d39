/* The public interface: the service's own way from a target to its answer, without the server. */
#include "core/include/tubeteika.h"

#include <stdlib.h>

#include "core/base/json_text.h"
#include "core/output/pixels.h"
#include "core/request/request.h"
#include "core/request/scene_work.h"

enum { DRAWING_BUDGET = 8 << 20 };

struct Tubeteika {
    Catalog *catalog;
    Renderer *renderer;
    Buffer result;
    TubeteikaImage image;
    Problem problem; /* its detail is empty unless the last call failed */
    SheetJob job;    /* the last one, unless another call has given a result since */
};

Tubeteika *tubeteika_new(void) {
    Tubeteika *context = malloc(sizeof *context);
    if (context == NULL) {
        return NULL;
    }
    LoadError error;
    context->catalog = catalog_new_lazy(&error);
    context->renderer = renderer_new(DRAWING_BUDGET);
    context->problem.detail[0] = '\0';
    context->job = (SheetJob){0};
    buffer_open(&context->result);
    if (context->catalog == NULL || context->renderer == NULL) {
        tubeteika_free(context);
        return NULL;
    }
    return context;
}

void tubeteika_free(Tubeteika *context) {
    if (context != NULL) {
        buffer_close(&context->result);
        sheet_job_close(&context->job);
        renderer_free(context->renderer);
        catalog_free(context->catalog);
        free(context);
    }
}

static bool write_image(Tubeteika *context, Request *request, Problem *problem) {
    const Layout *layout = &request->work.scene.layout;
    Buffer *pixels = &context->result;
    if (!scene_work_write(&request->work, pixels_append, context->renderer, pixels, problem)) {
        return false;
    }
    context->image = (TubeteikaImage){layout->width, layout->height, (uint8_t *)pixels->bytes};
    return true;
}

static bool write_text(Tubeteika *context, Request *request, Problem *problem) {
    if (!request->kind->run(&request->work, context->renderer, &context->result, problem)) {
        return false;
    }
    buffer_add(&context->result, "", 1);
    return !context->result.failed || refuse_for_memory(problem);
}

static bool check_format(Route route, bool wants_image, Problem *problem) {
    const Format *format = &routes[route].format;
    if (format->is_binary && !format->is_bitmap) {
        return refuse_with(problem, 404,
                           "Only a server can answer %s. Ask for a .png; an animation's frames are "
                           "/atlas.png with views=24.",
                           route_name(route));
    }
    return format->is_bitmap == wants_image ||
           refuse_with(problem, 400,
                       wants_image ? "%s is text: ask tubeteika_text() for it."
                                   : "%s is an image: ask tubeteika_image() for it.",
                       route_name(route));
}

static void drop_results(Tubeteika *context) {
    buffer_close(&context->result);
    buffer_open(&context->result);
    sheet_job_close(&context->job);
    context->job.report[0] = '\0';
}

/* A route that needs a sheet says so when it is run, whatever it would give. */
static bool write_result(Tubeteika *context, Request *request, bool wants_image, Problem *problem) {
    if (routes[request->route].source == SOURCE_UPLOAD) {
        return write_text(context, request, problem);
    }
    if (!check_format(request->route, wants_image, problem)) {
        return false;
    }
    drop_results(context);
    return (wants_image ? write_image : write_text)(context, request, problem);
}

/* The job's sheet and descriptor may be the last results, so those stay until it is done. */
static bool run_job(Tubeteika *context, Request *request, SheetJob *job, bool wants_image,
                    Problem *problem) {
    if (request->route != (wants_image ? ROUTE_DRESS_PNG : ROUTE_FIT)) {
        return refuse_with(problem, 400, "tubeteika_%s() takes the target %s, and not %s.",
                           wants_image ? "dress" : "fit",
                           route_name(wants_image ? ROUTE_DRESS_PNG : ROUTE_FIT),
                           route_name(request->route));
    }
    Buffer text;
    buffer_open(&text);
    request->work.job = job;
    const bool is_done = request->kind->run(&request->work, context->renderer, &text, problem);
    if (is_done) {
        drop_results(context);
        context->job = *job;
        context->image =
            (TubeteikaImage){job->dressed.width, job->dressed.height, job->dressed.rgba};
        buffer_add(&context->result, text.bytes, text.length);
        buffer_add(&context->result, "", 1);
    }
    buffer_close(&text);
    return is_done && (!context->result.failed || refuse_for_memory(problem));
}

/* `target` may point into the last result or error, so those stay until it has been read. `job` is
 * NULL if the call has no sheet. */
static bool answer(Tubeteika *context, const char *target, SheetJob *job, bool wants_image) {
    if (context == NULL) {
        return false;
    }
    if (target == NULL) {
        return refuse_with(&context->problem, 400,
                           "The target is NULL. Give one such as /hat/42.png.");
    }
    Request request;
    Problem problem;
    const bool is_answered =
        request_read_lazily(text_of(target), context->catalog, NULL, &request, &problem) &&
        (job != NULL ? run_job(context, &request, job, wants_image, &problem)
                     : write_result(context, &request, wants_image, &problem));
    request_close(&request);
    if (is_answered) {
        context->problem.detail[0] = '\0';
    } else {
        context->problem = problem;
    }
    return is_answered;
}

const TubeteikaImage *tubeteika_image(Tubeteika *context, const char *target) {
    return answer(context, target, NULL, true) ? &context->image : NULL;
}

const char *tubeteika_text(Tubeteika *context, const char *target) {
    return answer(context, target, NULL, false) ? context->result.bytes : NULL;
}

static SheetJob job_of(const TubeteikaImage *sheet, const char *descriptor) {
    SheetJob job = {.descriptor = descriptor != NULL ? text_of(descriptor) : (Text){0}};
    if (sheet != NULL) {
        job.sheet = (Image){sheet->width, sheet->height, (uint8_t *)sheet->rgba};
    }
    return job;
}

const char *tubeteika_fit(Tubeteika *context, const char *target, const TubeteikaImage *sheet,
                          const char *descriptor) {
    SheetJob job = job_of(sheet, descriptor);
    return answer(context, target, &job, false) ? context->result.bytes : NULL;
}

const TubeteikaImage *tubeteika_dress(Tubeteika *context, const char *target,
                                      const TubeteikaImage *sheet, const char *descriptor) {
    SheetJob job = job_of(sheet, descriptor);
    return answer(context, target, &job, true) ? &context->image : NULL;
}

const char *tubeteika_report(const Tubeteika *context) {
    return context != NULL && context->problem.detail[0] == '\0' ? context->job.report : "";
}

const char *tubeteika_descriptor(const Tubeteika *context) {
    return context != NULL && context->problem.detail[0] == '\0' ? context->job.new_descriptor
                                                                 : NULL;
}

const char *tubeteika_error(const Tubeteika *context) {
    return context != NULL ? context->problem.detail
                           : "The context is NULL, as tubeteika_new() gives when memory runs out.";
}

typedef bool FileAdder(Catalog *catalog, const char *name, const char *text, size_t size,
                       LoadError *error);

static bool add_file(Tubeteika *context, FileAdder *add, size_t most, const char *name,
                     const char *json, size_t size) {
    if (context == NULL) {
        return false;
    }
    if (name == NULL || json == NULL) {
        return refuse_with(&context->problem, 400, "The %s is NULL.",
                           name == NULL ? "name" : "file's text");
    }
    if (size > 0 && size <= most && json[size - 1] == '\0') {
        size--; /* as sizeof counts a string */
    }
    if (size <= most && json_measure((Text){json, size}).depth > JSON_MAX_DEPTH) {
        return refuse_with(&context->problem, 400, "Lists and objects nest more than %d deep.",
                           JSON_MAX_DEPTH);
    }
    LoadError error;
    if (!add(context->catalog, name, json, size, &error)) {
        return refuse_with(&context->problem, 400, "%s", error.message);
    }
    context->problem.detail[0] = '\0';
    return true;
}

int tubeteika_add_style(Tubeteika *context, const char *name, const char *json, size_t size) {
    return add_file(context, catalog_add_style, STYLE_MAX_FILE_SIZE, name, json, size) ? 0 : -1;
}

int tubeteika_add_rig(Tubeteika *context, const char *name, const char *json, size_t size) {
    return add_file(context, catalog_add_rig, RIG_MAX_FILE_SIZE, name, json, size) ? 0 : -1;
}

const char *tubeteika_version(void) {
    return TUBETEIKA_VERSION;
}
