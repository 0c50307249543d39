/* Loads any bytes as a style file, and draws what it accepts at sizes and angles that they pick. */
#include <stdlib.h>
#include <string.h>

#include "core/base/utf8.h"
#include "core/hat/possible.h"
#include "core/hat/random.h"
#include "core/hat/wardrobe.h"
#include "core/style/load.h"
#include "tests/support/drawn.h"

static void draw_at_random(const Style *style, Random *random) {
    Overrides overrides = {.width = random_between(random, SHAPE_MIN_WIDTH, SHAPE_MAX_WIDTH + 1)};
    if (random_below(random, 2)) {
        overrides.depth = random_between(random, SHAPE_MIN_WIDTH, SHAPE_MAX_WIDTH + 1);
        overrides.height = random_between(random, SHAPE_MIN_HEIGHT, SHAPE_MAX_HEIGHT + 1);
        overrides.curve = random_between(random, SHAPE_MIN_CURVE, SHAPE_MAX_CURVE + 1);
    }
    Camera camera = {.yaw = random_below(random, 24) * 15};
    camera.top = random_below(random, 4) == 0;
    camera.tilt = camera.top ? 0 : random_below(random, CAMERA_MAX_TILT + 1);
    if (random_below(random, 2)) {
        camera.pitch = random_between(random, -CAMERA_MAX_LEAN, CAMERA_MAX_LEAN + 1);
        camera.roll = random_between(random, -CAMERA_MAX_LEAN, CAMERA_MAX_LEAN + 1);
    }
    Drawn drawn;
    draw_hat(style, random_next(random), overrides, camera, false, &drawn);
    if (!drawn_keeps_to_its_cloth(&drawn)) {
        abort();
    }
}

/* A hat's own traits must never be ruled out, or a search would miss it. */
static void describe(const Style *style, int32_t number) {
    Traits traits;
    char name[HAT_NAME_SIZE];
    traits_of(style, number, &(Overrides){0}, &traits, name);
    Effort effort = {.colors = 2000};
    Traits others = traits;
    for (TraitKind kind = 0; kind < TRAIT_KIND_COUNT; kind++) {
        others.values[kind] = ~traits.values[kind];
    }
    if (!traits_possible(&traits, &others, &effort)) {
        abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    LoadError error = {0};
    static Wardrobe *bases;
    bases = bases != NULL ? bases : wardrobe_new(&error);
    Style *style = wardrobe_read(bases, "fuzzed", (const char *)data, size, &error);
    if (style == NULL && (error.message[0] == '\0' ||
                          utf8_count_printable(error.message, strlen(error.message)) < 0)) {
        abort();
    }
    uint32_t sum = 0;
    for (size_t i = 0; i < size; i++) {
        sum = sum * 31 + data[i];
    }
    Random random;
    random_seed(&random, (int32_t)(sum & INT32_MAX));
    for (int i = 0; style != NULL && i < 4; i++) {
        draw_at_random(style, &random);
        describe(style, random_next(&random));
    }
    style_free(style);
    return 0;
}
