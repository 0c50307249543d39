/* The public interface: the service's own way from a target to its answer, without the server. */
#include "core/include/tubeteika.h"

#include <stdlib.h>

#include "core/output/pixels.h"
#include "core/request/request.h"

enum {
    PROJECTION_BUDGET = 8 << 20,
    /* jansson reads a level deeper in the stack for each, and no file has use for 20. */
    MAX_NESTING = 100,
};

struct Tubeteika {
    Catalog *catalog;
    Renderer *renderer;
    Buffer result;
    TubeteikaImage image;
    Problem problem; /* its detail is empty unless the last call failed */
    Cel cel;
};

Tubeteika *tubeteika_new(void) {
    Tubeteika *context = malloc(sizeof *context);
    if (context == NULL) {
        return NULL;
    }
    LoadError error;
    context->catalog = catalog_new_lazy(&error);
    context->renderer = renderer_new(PROJECTION_BUDGET);
    context->problem.detail[0] = '\0';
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
        renderer_free(context->renderer);
        catalog_free(context->catalog);
        free(context);
    }
}

static bool write_image(Tubeteika *context, Request *request, Problem *problem) {
    const Layout *layout = &request->work.scene.layout;
    const size_t size = (size_t)layout->width * (size_t)layout->height * PIXEL_SIZE;
    if (!buffer_grow(&context->result, size)) {
        return refuse_for_memory(problem);
    }
    unsigned char *rgba = (unsigned char *)context->result.bytes;
    context->image = (TubeteikaImage){layout->width, layout->height, rgba};
    renderer_begin(context->renderer, &request->work.scene);
    const bool is_written = pixels_write(context->renderer, &context->cel, rgba);
    renderer_end(context->renderer);
    return is_written || refuse_for_memory(problem);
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

static bool write_result(Tubeteika *context, Request *request, bool wants_image, Problem *problem) {
    buffer_close(&context->result);
    buffer_open(&context->result);
    return (wants_image ? write_image : write_text)(context, request, problem);
}

/* Most games never ask for a rig, so the rigs are loaded once a target turns out to need them. */
static bool read_target(Catalog *catalog, Text target, Request *request, Problem *problem) {
    const bool is_read = request_read(target, catalog, NULL, request, problem);
    if (request->route != ROUTE_RIGS && !parameter_suits(PARAM_RIG, request->route)) {
        return is_read;
    }
    const int known = catalog->rigs.count;
    LoadError error;
    if (!catalog_load_rigs(catalog, &error)) {
        return refuse_for_memory(problem);
    }
    if (catalog->rigs.count == known) {
        return is_read;
    }
    request_close(request);
    return request_read(target, catalog, NULL, request, problem);
}

/* `target` may point into the last result or error, so those stay until it has been read. */
static bool answer(Tubeteika *context, const char *target, bool wants_image) {
    if (context == NULL) {
        return false;
    }
    if (target == NULL) {
        return refuse_with(&context->problem, 400,
                           "The target is NULL. Give one such as /hat/42.png.");
    }
    Request request;
    Problem problem;
    const bool is_answered = read_target(context->catalog, text_of(target), &request, &problem) &&
                             check_format(request.route, wants_image, &problem) &&
                             write_result(context, &request, wants_image, &problem);
    request_close(&request);
    if (is_answered) {
        context->problem.detail[0] = '\0';
    } else {
        context->problem = problem;
    }
    return is_answered;
}

const TubeteikaImage *tubeteika_image(Tubeteika *context, const char *target) {
    return answer(context, target, true) ? &context->image : NULL;
}

const char *tubeteika_text(Tubeteika *context, const char *target) {
    return answer(context, target, false) ? context->result.bytes : NULL;
}

const char *tubeteika_error(const Tubeteika *context) {
    return context != NULL ? context->problem.detail
                           : "The context is NULL, as tubeteika_new() gives when memory runs out.";
}

static bool nests_too_deep(const char *json, size_t size) {
    int depth = 0;
    bool in_string = false;
    for (size_t i = 0; i < size && depth <= MAX_NESTING; i++) {
        if (in_string) {
            in_string = json[i] != '"';
            i += json[i] == '\\';
        } else {
            in_string = json[i] == '"';
            depth += (json[i] == '[' || json[i] == '{') - (json[i] == ']' || json[i] == '}');
        }
    }
    return depth > MAX_NESTING;
}

typedef bool FileAdder(Catalog *catalog, const char *name, const char *text, size_t size,
                       LoadError *error);

static bool add_file(Tubeteika *context, FileAdder *add, const char *name, const char *json,
                     size_t size) {
    if (context == NULL) {
        return false;
    }
    if (name == NULL || json == NULL) {
        return refuse_with(&context->problem, 400, "The %s is NULL.",
                           name == NULL ? "name" : "file's text");
    }
    if (size > 0 && size <= STYLE_MAX_FILE_SIZE && json[size - 1] == '\0') {
        size--; /* as sizeof counts a string */
    }
    if (size <= STYLE_MAX_FILE_SIZE && nests_too_deep(json, size)) {
        return refuse_with(&context->problem, 400, "Lists and objects nest more than %d deep.",
                           MAX_NESTING);
    }
    LoadError error;
    if (!add(context->catalog, name, json, size, &error)) {
        return refuse_with(&context->problem, 400, "%s", error.message);
    }
    context->problem.detail[0] = '\0';
    return true;
}

int tubeteika_add_style(Tubeteika *context, const char *name, const char *json, size_t size) {
    return add_file(context, catalog_add_style, name, json, size) ? 0 : -1;
}

int tubeteika_add_rig(Tubeteika *context, const char *name, const char *json, size_t size) {
    return add_file(context, catalog_add_rig, name, json, size) ? 0 : -1;
}

const char *tubeteika_version(void) {
    return TUBETEIKA_VERSION;
}
