#include "tests/support/drawn.h"

#include <stdlib.h>
#include <string.h>

Projection *projection_new(const Shape *shape, const Camera *camera) {
    static Survey survey;
    Projection *projection = malloc(PROJECTION_MAX_SIZE);
    if (projection == NULL) {
        abort();
    }
    projection_make(shape, camera, &survey, projection);
    return projection;
}

/* Making a projection is most of the work, and a style has few shapes. */
static const Projection *recent_projection(const Shape *shape, const Camera *camera) {
    enum { KEPT = 256 };
    static Projection *kept[KEPT];
    static int next;
    for (int i = 0; i < KEPT && kept[i] != NULL; i++) {
        if (camera_equals(&kept[i]->camera, camera) &&
            memcmp(&kept[i]->shape, shape, sizeof *shape) == 0) {
            return kept[i];
        }
    }
    Projection **place = &kept[next++ % KEPT];
    free(*place);
    return *place = projection_new(shape, camera);
}

void draw_hat(const Style *style, int32_t number, Overrides overrides, Camera camera, bool flat,
              Drawn *drawn) {
    hat_make(style, number, &overrides, &drawn->hat);
    const Projection *projection = recent_projection(&drawn->hat.shape, &camera);
    sprite_draw(&drawn->hat, projection, &(SpriteOptions){.outline = true, .flat = flat},
                &drawn->sprite);
    sprite_silhouette(&drawn->hat, projection, false, &drawn->cloth);
    sprite_silhouette(&drawn->hat, projection, true, &drawn->outlined);
}

static bool covers(const Silhouette *silhouette, int x, int y) {
    return y < silhouette->rim[x] && y >= silhouette->rim[x] - silhouette->height[x];
}

bool drawn_keeps_to_its_cloth(const Drawn *drawn) {
    const int slots = sprite_palette(&drawn->hat, (Color[SLOT_COUNT]){{0}});
    for (int y = 0; y < SPRITE_SIZE; y++) {
        for (int x = 0; x < SPRITE_SIZE; x++) {
            const int slot = drawn->sprite.slots[y][x];
            const int bare = covers(&drawn->outlined, x, y) ? SLOT_OUTLINE : SLOT_EMPTY;
            if (covers(&drawn->cloth, x, y) ? slot < SLOT_CLOTH || slot >= slots : slot != bare) {
                return false;
            }
        }
    }
    return true;
}

int drawn_count(const Drawn *drawn, int first, int limit) {
    int count = 0;
    for (int y = 0; y < SPRITE_SIZE; y++) {
        for (int x = 0; x < SPRITE_SIZE; x++) {
            count += drawn->sprite.slots[y][x] >= first && drawn->sprite.slots[y][x] < limit;
        }
    }
    return count;
}
