/* A scene as a PNG. */
#include "core/output/scene_writer.h"
#include "core/scene/compose.h"
#include "service/image/layer_png.h"
#include "service/image/png.h"

static bool compose(void *renderer, int index, Cel *cel) {
    return compose_frame(renderer, index, cel);
}

bool scene_png_write(Renderer *renderer, Buffer *out) {
    const Scene *scene = renderer->scene;
    if (scene_is_layer(scene)) {
        return layer_png_write(scene->dressing, out);
    }
    const PngFormat true_color = map_is_normals(scene->look.map) ? PNG_NORMALS : PNG_RGBA;
    const PngImage image = {scene->layout, scene->look.indexed ? PNG_INDEXED : true_color, compose,
                            renderer};
    return png_write(&image, out);
}
