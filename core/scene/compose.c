#include "core/scene/compose.h"

#include <stdlib.h>
#include <string.h>

#include "core/scene/pose.h"

enum { OPAQUE = 255, SHADOW_ALPHA = 80, SLOT_MASKED = SLOT_EMPTY + 1 };

static const Color FLAT_NORMAL = {0x80, 0x80, 0xff};
static const Color WHITE = {255, 255, 255};

Rgba compose_shadow(Renderer *renderer) {
    const Scene *scene = renderer->scene;
    if (scene->look.background == NO_COLOR) {
        return rgba_of((Color){0, 0, 0}, SHADOW_ALPHA);
    }
    renderer_mix_colors(renderer);
    const Color ground = renderer->colors[SLOT_EMPTY];
    const int left = OPAQUE - SHADOW_ALPHA;
    const Color shaded =
        color_clamped(div_round(ground.r * left, OPAQUE), div_round(ground.g * left, OPAQUE),
                      div_round(ground.b * left, OPAQUE));
    return rgba_of(scene->palette != NULL ? palette_nearest(scene->palette, shaded) : shaded,
                   OPAQUE);
}

/* The colours for the hat in hand. */
static void set_colors(Renderer *renderer, Cel *cel) {
    const Look *look = &renderer->scene->look;
    const bool is_opaque = look->background != NO_COLOR;
    cel->is_true_color = map_is_normals(look->map);
    if (cel->is_true_color) {
        cel->color_count = 1;
        cel->colors[SLOT_EMPTY] = rgba_of(FLAT_NORMAL, 0);
    } else if (look->map == MAP_MASK) {
        cel->color_count = SLOT_MASKED + 1;
        cel->colors[SLOT_EMPTY] =
            is_opaque ? rgba_of(color_from_rgb(look->background), OPAQUE) : rgba_of(WHITE, 0);
        cel->colors[SLOT_MASKED] = rgba_of(WHITE, OPAQUE);
    } else {
        cel->color_count = renderer_mix_colors(renderer);
        for (int slot = 0; slot < cel->color_count; slot++) {
            cel->colors[slot] = rgba_of(renderer->colors[slot], OPAQUE);
        }
        cel->colors[SLOT_EMPTY] = rgba_of(renderer->colors[SLOT_EMPTY], is_opaque ? OPAQUE : 0);
        if (look->shadow) {
            cel->colors[cel->color_count++] = compose_shadow(renderer);
        }
    }
}

/* The drawing functions below put the corner of the hat's bounds in cell (1, 1). */

static void draw_shadow(const Pose *pose, Cel *cel) {
    const Rect bounds = pose->silhouette.bounds;
    const Rect cloth = pose->projection->cloth.bounds;
    for (int x = cloth.x; x < cloth.x + cloth.w; x++) {
        cel->slots[1 + pose->silhouette.rim[x] - bounds.y][1 + x - bounds.x] =
            (uint8_t)(cel->color_count - 1);
    }
}

static void draw_colors(Renderer *renderer, const Pose *pose, Cel *cel) {
    const Look *look = &renderer->scene->look;
    const Rect bounds = pose->silhouette.bounds;
    const bool has_shadow = look->shadow && !pose->view->camera.top;
    const SpriteOptions options = {look->outline, look->map == MAP_FLAT, renderer->tracings};
    sprite_draw(pose->hat, pose->projection, &options, &renderer->sprite);
    cel_clear(cel, bounds.w + 2, bounds.h + 2 + has_shadow);
    for (int y = 0; y < bounds.h; y++) {
        memcpy(&cel->slots[1 + y][1], &renderer->sprite.slots[bounds.y + y][bounds.x],
               (size_t)bounds.w);
    }
    if (has_shadow) {
        draw_shadow(pose, cel);
    }
}

/* The outline and the trimmings take the normal of the nearest cloth. */
static void draw_normals(const Renderer *renderer, const Pose *pose, Cel *cel) {
    const Rgba inverted =
        renderer->scene->look.map == MAP_NORMAL_DX ? rgba_of((Color){.g = 255}, 0) : 0;
    const Rect bounds = pose->silhouette.bounds;
    const Silhouette *cloth = &pose->projection->cloth;
    const Color *normals = projection_normals(pose->projection);
    cel_clear(cel, bounds.w + 2, bounds.h + 2);
    for (int x = bounds.x, column = cloth->bounds.x; x < bounds.x + bounds.w; x++) {
        if (x > column && column + 1 < cloth->bounds.x + cloth->bounds.w) {
            normals += cloth->height[column++];
        }
        const int height = cloth->height[column];
        const int top = cloth->rim[column] - height;
        const int rim = pose->silhouette.rim[x];
        for (int y = rim - pose->silhouette.height[x]; y < rim; y++) {
            cel->pixels[1 + y - bounds.y][1 + x - bounds.x] =
                rgba_of(normals[clamp_int(y - top, 0, height - 1)], OPAQUE) ^ inverted;
        }
    }
}

/* Beyond the cap itself, where only a finial can be, the rim line goes on level. */
static void draw_mask(const Renderer *renderer, const Pose *pose, Cel *cel) {
    const Rect bounds = pose->silhouette.bounds;
    const Silhouette *cap =
        renderer->scene->look.outline ? &pose->projection->outlined : &pose->projection->cloth;
    cel_clear(cel, bounds.w + 2, bounds.h + 2);
    for (int column = 0; column < cel->columns; column++) {
        const int x = bounds.x + column - 1;
        const int line = cap->rim[clamp_int(x, cap->bounds.x, cap->bounds.x + cap->bounds.w - 1)];
        const bool is_covered = column > 0 && column <= bounds.w;
        const int rim = is_covered ? max_int(line, pose->silhouette.rim[x]) : line;
        for (int row = 0; row <= min_int(rim - bounds.y, bounds.h); row++) {
            cel->slots[row][column] = SLOT_MASKED;
        }
    }
}

static void draw(Renderer *renderer, const Pose *pose, Cel *cel) {
    set_colors(renderer, cel);
    if (cel->is_true_color) {
        draw_normals(renderer, pose, cel);
    } else if (renderer->scene->look.map == MAP_MASK) {
        draw_mask(renderer, pose, cel);
    } else {
        draw_colors(renderer, pose, cel);
    }
}

/* A sheet shows its one hat in the same few views over and over, and each is drawn once. */
static bool draw_or_recall(Renderer *renderer, const Pose *pose, Cel *cel) {
    const Scene *scene = renderer->scene;
    if (scene->frame_count <= scene->hat_count * scene->view_count) {
        draw(renderer, pose, cel);
        return true;
    }
    if (renderer->drawn_views == NULL) {
        renderer->drawn_views = malloc((size_t)scene->view_count * sizeof *cel);
        if (renderer->drawn_views == NULL) {
            return false;
        }
        memset(renderer->is_drawn, false, sizeof renderer->is_drawn);
    }
    const ptrdiff_t view = pose->view - scene->views;
    Cel *drawn = &renderer->drawn_views[view];
    if (!renderer->is_drawn[view]) {
        draw(renderer, pose, drawn);
        renderer->is_drawn[view] = true;
    }
    cel_copy(cel, drawn);
    return true;
}

static void compose_empty(Renderer *renderer, const Frame *frame, Cel *cel) {
    const Scene *scene = renderer->scene;
    renderer_make_hat(renderer, &scene->hats[frame->hat], scene->look.overrides.width);
    set_colors(renderer, cel);
    cel_clear(cel, 1, 1);
    cel->x = cel->y = 0;
    cel->scale = scene->look.scale;
}

bool compose_frame(Renderer *renderer, int index, Cel *cel) {
    const Scene *scene = renderer->scene;
    if (scene->frames[index].view == UNSET) {
        compose_empty(renderer, &scene->frames[index], cel);
        return true;
    }
    Pose pose;
    if (!pose_frame(renderer, index, &pose) || !draw_or_recall(renderer, &pose, cel)) {
        return false;
    }
    cel->scale = pose.scale;
    cel->x = pose.x.inset + (pose.x.sprite + pose.silhouette.bounds.x - 1) * pose.scale;
    cel->y = pose.y.inset + (pose.y.sprite + pose.silhouette.bounds.y - 1) * pose.scale;
    cel_crop(cel, scene->layout.frame_width, scene->layout.frame_height);
    return true;
}
