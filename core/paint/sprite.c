#include "core/paint/sprite.h"

#include <string.h>

#include "core/paint/layers.h"
#include "core/paint/trim.h"

int sprite_palette(const Hat *hat, Color palette[SLOT_COUNT]) {
    color_ramp(hat->cloth, palette + SLOT_CLOTH);
    color_ramp(hat->hem, palette + SLOT_HEM);
    for (int i = 0; i < hat->thread_count; i++) {
        color_ramp(hat->threads[i], palette + SLOT_THREADS + i * SHADE_COUNT);
    }
    int count = SLOT_THREADS + hat->thread_count * SHADE_COUNT;
    for (int i = 0; i < hat->style->fixed_count; i++, count += SHADE_COUNT) {
        color_ramp(hat->style->fixed[i], palette + count);
    }
    palette[SLOT_EMPTY] = palette[SLOT_OUTLINE] = palette[SLOT_CLOTH + SHADE_DEEP];
    return count;
}

void sprite_silhouette(const Hat *hat, const Projection *projection, bool outline,
                       Silhouette *silhouette) {
    *silhouette = outline ? projection->outlined : projection->cloth;
    trim_silhouette(hat, projection, outline, silhouette);
}

static void draw_bare(const Projection *projection, const SpriteOptions *options, Sprite *sprite) {
    const Rect *bounds = &projection->outlined.bounds;
    uint8_t *slots = (uint8_t *)sprite->slots + bounds->y * SPRITE_SIZE;
    int count = bounds->h * SPRITE_SIZE;
    memset(sprite, SLOT_EMPTY, sizeof *sprite);
    memcpy(slots, projection_bare(projection), (size_t)count);
    for (int i = 0; !options->outline && i < count; i++) {
        slots[i] = slots[i] == SLOT_OUTLINE ? SLOT_EMPTY : slots[i];
    }
    for (int i = 0; options->flat && i < count; i++) {
        slots[i] = slots[i] >= SLOT_CLOTH ? SLOT_CLOTH + SHADE_BASE : slots[i];
    }
}

void sprite_draw(const Hat *hat, const Projection *projection, const SpriteOptions *options,
                 Sprite *sprite) {
    assert(memcmp(&hat->shape, &projection->shape, sizeof hat->shape) == 0);
    draw_bare(projection, options, sprite);
    Canvas canvas;
    canvas_open(&canvas, hat, projection, options->flat, options->tracings, sprite);
    paint_layers(&canvas);
    trim_paint(&canvas, options->outline);
}
