#include "service/cli/hooked_wheels.h"

#include <stdlib.h>

#include "core/scene/renderer.h"
#include "core/scene/whirl.h"

enum {
    NUMBERS = 64,
    MOST_WORK = 100000, /* in built-in hats: a costly style gets fewer numbers */
};

static bool shows_wheel(Renderer *renderer, int yaw) {
    const Hat *hat = &renderer->hat;
    const Camera camera = whirl_free_camera(hat, (Camera){.yaw = yaw, .top = true},
                                            renderer->projections, &renderer->survey);
    return whirl_shows_wheel(hat, projection_cache_get(renderer->projections, &hat->shape, &camera,
                                                       false, &renderer->survey));
}

static HookedWheel first_wheel(Renderer *renderer, const Style *style) {
    long work = 0;
    for (int32_t number = 0; number < NUMBERS && work <= MOST_WORK; number++) {
        for (int width = SHAPE_MAX_WIDTH; width >= SHAPE_MIN_WIDTH; width--) {
            hat_make(style, number, &(Overrides){.width = width}, &renderer->hat);
            const int last_yaw = width <= WHIRL_MAX_WIDTH ? 45 : 0;
            for (int yaw = 0; yaw <= last_yaw; yaw += 45, work += style->weight) {
                if (shows_wheel(renderer, yaw)) {
                    return (HookedWheel){true, number, width, yaw};
                }
            }
        }
    }
    return (HookedWheel){0};
}

bool find_hooked_wheel(const Style *style, HookedWheel *wheel) {
    Renderer *renderer = renderer_new(RENDERER_BUDGET);
    if (renderer == NULL) {
        return false;
    }
    *wheel = first_wheel(renderer, style);
    renderer_free(renderer);
    return true;
}
