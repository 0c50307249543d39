#include "core/scene/renderer.h"

#include <stdlib.h>
#include <string.h>

#include "core/paint/tracing.h"
#include "core/scene/backdrop.h"

Renderer *renderer_new(size_t budget) {
    Renderer *renderer = malloc(sizeof *renderer);
    if (renderer == NULL) {
        return NULL;
    }
    renderer->cancel = (CancelCheck){0};
    renderer->projections = projection_cache_new(budget / 4 * 3);
    renderer->tracings = tracing_cache_new(budget / 4);
    memset(&renderer->survey.tables, 0, sizeof renderer->survey.tables);
    if (renderer->projections == NULL || renderer->tracings == NULL) {
        renderer_free(renderer);
        return NULL;
    }
    return renderer;
}

void renderer_free(Renderer *renderer) {
    if (renderer != NULL) {
        ring_cache_free(renderer->projections);
        ring_cache_free(renderer->tracings);
        free(renderer);
    }
}

void renderer_begin(Renderer *renderer, const Scene *scene) {
    renderer->scene = scene;
    renderer->made = NULL;
    renderer->shared_fit.scale = 0;
    renderer->drawn_views = NULL;
}

void renderer_end(Renderer *renderer) {
    free(renderer->drawn_views);
}

/* A measurement that is left to the hat, as 0, stays so. */
static int in_proportion(int measurement, int part, int whole, int least) {
    return measurement != 0 ? max_int(div_round(measurement * part, whole), least) : 0;
}

const Hat *renderer_make_hat(Renderer *renderer, const SceneHat *source, int width) {
    if (source == renderer->made && width == renderer->made_width) {
        return &renderer->hat;
    }
    Overrides overrides = scene_overrides(renderer->scene, source);
    if (width != overrides.width) {
        overrides.depth = in_proportion(overrides.depth, width, overrides.width, SHAPE_MIN_WIDTH);
        overrides.height =
            in_proportion(overrides.height, width, overrides.width, SHAPE_MIN_HEIGHT);
        overrides.width = max_int(width, SHAPE_MIN_WIDTH);
    }
    hat_make(style_edition(source->style, renderer->scene->look.generator), source->number,
             &overrides, &renderer->hat);
    renderer->made = source;
    renderer->made_width = width;
    renderer->color_count = 0;
    renderer->seen = NULL;
    return &renderer->hat;
}

static Color allowed_color(const Scene *scene, int32_t rgb) {
    const Color color = color_from_rgb(rgb);
    return scene->palette != NULL ? palette_nearest(scene->palette, color) : color;
}

int renderer_mix_colors(Renderer *renderer) {
    const Scene *scene = renderer->scene;
    Color *colors = renderer->colors;
    if (renderer->color_count > 0) {
        return renderer->color_count;
    }
    renderer->color_count = sprite_palette(&renderer->hat, colors);
    if (scene->palette != NULL) {
        palette_apply(scene->palette, &renderer->hat, colors, renderer->color_count);
    }
    if (scene->look.outline_color != NO_COLOR) {
        colors[SLOT_EMPTY] = colors[SLOT_OUTLINE] = allowed_color(scene, scene->look.outline_color);
    }
    if (scene->look.background == BACKGROUND_PICKED) {
        const Color cloth = colors[SLOT_CLOTH + SHADE_BASE];
        const Color edge = scene->look.outline ? colors[SLOT_OUTLINE] : cloth;
        colors[SLOT_EMPTY] = backdrop_pick(renderer->hat.number, cloth, edge, scene->palette);
    } else if (scene->look.background != NO_COLOR) {
        colors[SLOT_EMPTY] = allowed_color(scene, scene->look.background);
    }
    return renderer->color_count;
}
