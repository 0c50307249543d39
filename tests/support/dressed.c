#include "tests/support/dressed.h"

#include <stdlib.h>

#include "tests/support/style_text.h"

void add_sound_rig(const char *name, const char *text) {
    const char *json = quoted(text);
    LoadError error;
    ck_assert_msg(catalog_add_rig(asked.catalog, name, json, strlen(json), &error), "%s",
                  error.message);
}

Image noisy_sheet(int width, int height) {
    static const unsigned ALPHAS[] = {255, 255, 255, 0, 77};
    Image sheet = {width, height, malloc((size_t)width * (size_t)height * PIXEL_SIZE)};
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            const Color color = {(uint8_t)x, (uint8_t)y, 1};
            image_set_pixel(&sheet, x, y, rgba_of(color, ALPHAS[(x + 2 * y) % COUNT_OF(ALPHAS)]));
        }
    }
    return sheet;
}

Dressed *dressed_new(const char *query, const Image *sheet) {
    Dressed *dressed = calloc(1, sizeof *dressed);
    char target[256] = "";
    string_append(target, sizeof target, "/sheet/alice.png?%s", query);
    Problem problem;
    ck_assert_msg(request_read(text_of(target), asked.catalog, NULL, &dressed->request, &problem),
                  "%s", problem.detail);
    Renderer *renderer = renderer_new(1 << 20);
    LoadError error;
    renderer_begin(renderer, &dressed->request.work.scene);
    ck_assert_msg(dressing_open(&dressed->dressing, renderer, &error), "%s", error.message);
    renderer_end(renderer);
    renderer_free(renderer);
    ck_assert(sheet == NULL || composite_check(dressed->dressing.scene->rig, sheet, &error));
    dressed->image = (Image){dressed->dressing.width, dressed->dressing.height, NULL};
    dressed->image.rgba = malloc(image_size(&dressed->image));
    ck_assert(composite_draw(&dressed->dressing, sheet, 0, &dressed->image));
    return dressed;
}

void dressed_free(Dressed *dressed) {
    free(dressed->image.rgba);
    dressing_close(&dressed->dressing);
    request_close(&dressed->request);
    free(dressed);
}
