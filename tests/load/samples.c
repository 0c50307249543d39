#include "tests/load/samples.h"

#include <err.h>
#include <stdio.h>
#include <stdlib.h>

#include "core/request/request.h"
#include "core/scene/compose.h"

static const char *const cameras[] = {
    "yaw=0", "yaw=90", "yaw=0", "yaw=45&tilt=20", "yaw=90", "yaw=225", "view=top", "tilt=20",
};

static void draw(const Catalog *catalog, Renderer *renderer, const char *target, Cel *cel) {
    Request request;
    Problem problem;
    if (!request_read(text_of(target), catalog, NULL, &request, &problem)) {
        errx(EXIT_FAILURE, "%s: %s", target, problem.detail);
    }
    renderer_begin(renderer, &request.work.scene);
    if (!compose_frame(renderer, 0, cel)) {
        errx(EXIT_FAILURE, "out of memory");
    }
    renderer_end(renderer);
    request_close(&request);
}

void samples_draw(PngFormat format, int32_t first_number, bool mixed_widths, Cel *cels, int count) {
    LoadError error;
    Catalog *catalog = catalog_new(&error);
    Renderer *renderer = renderer_new(RENDERER_BUDGET);
    if (!catalog || !renderer) {
        errx(EXIT_FAILURE, "the built-in styles do not load");
    }
    int views = sizeof cameras / sizeof *cameras;
    for (int i = 0; i < count; i++) {
        bool is_small = mixed_widths && i / views % 4 == 3;
        char target[128];
        snprintf(target, sizeof target, "/hat/%d.png?style=any&%s&width=%d&map=%s",
                 first_number + i, cameras[i % views], is_small ? 10 + i % 15 : SHAPE_DEFAULT_WIDTH,
                 format == PNG_NORMALS ? "normal" : "color");
        draw(catalog, renderer, target, &cels[i]);
    }
    renderer_free(renderer);
    catalog_free(catalog);
}

Frames samples_lay_out(PngFormat format, Cel *cels, int count, int columns, int scale) {
    for (Cel *cel = cels; cel < cels + count; cel++) {
        cel->x = cel->x / cel->scale * scale;
        cel->y = cel->y / cel->scale * scale;
        cel->scale = scale;
    }
    return (Frames){layout_make(SPRITE_SIZE * scale, SPRITE_SIZE * scale, 2, count, columns),
                    format, cels};
}
