/* The scene's one hat, drawn once for all the frames whose heads want it alike. */
#pragma once

#include "core/scene/renderer.h"

/* Its columns and rows are those of a sprite's canvas. */
typedef struct {
    Cel cel;               /* not for metadata */
    Silhouette silhouette; /* all of the hat */
    /* The columns of the cap without its trimmings, and in each the first row under its rim. */
    int left, width;
    uint8_t rim[SPRITE_SIZE];
    int anchor_y;
    bool is_from_top, has_shadow;
} CapSprite;

/* The renderer is not begun on a scene. False if memory runs out or it is cancelled. */
bool cap_sprite_draw(Renderer *renderer, const Scene *scene, const RigCap *cap, CapSprite *sprite);

static inline bool cap_sprite_covers(const CapSprite *sprite, int x, int y) {
    const Silhouette *silhouette = &sprite->silhouette;
    return x >= 0 && x < SPRITE_SIZE && y < silhouette->rim[x] &&
           y >= silhouette->rim[x] - silhouette->height[x];
}

bool cap_sprite_shades(const CapSprite *sprite, int x, int y);

/* Of a pixel that it covers or shades. */
static inline Rgba cap_sprite_pixel(const CapSprite *sprite, int x, int y) {
    return cel_pixel(&sprite->cel, x + 1 - sprite->silhouette.bounds.x,
                     y + 1 - sprite->silhouette.bounds.y);
}

/* What a layer has where there is no hat. */
static inline Rgba cap_sprite_backdrop(const CapSprite *sprite) {
    return sprite->cel.colors[SLOT_EMPTY];
}
