#include "service/image/body.h"

#include "core/scene/compose.h"
#include "service/image/gif.h"
#include "service/image/png.h"

typedef bool Writer(Renderer *renderer, Buffer *out);

static bool compose(void *renderer, int index, Cel *cel) {
    return compose_frame(renderer, index, cel);
}

static bool write_png(Renderer *renderer, Buffer *out) {
    const Scene *scene = renderer->scene;
    const PngFormat true_color = map_is_normals(scene->look.map) ? PNG_NORMALS : PNG_RGBA;
    const PngImage image = {scene->layout, scene->look.indexed ? PNG_INDEXED : true_color, compose,
                            renderer};
    return png_write(&image, out);
}

static Writer *writer_of(Route route) {
    static Writer *const ENCODERS[FORMAT_COUNT] = {
        [FORMAT_PNG] = write_png, [FORMAT_GIF] = gif_write};
    return routes[route].write != NULL ? routes[route].write : ENCODERS[routes[route].format];
}

bool body_is_of_scene(Route route) {
    return writer_of(route) != NULL;
}

bool body_write(Renderer *renderer, const Request *request, Buffer *out) {
    renderer_begin(renderer, &request->scene);
    const bool is_written = writer_of(request->route)(renderer, out);
    renderer_end(renderer);
    return is_written;
}
