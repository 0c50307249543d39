#include "core/scene/scene.h"

#include "core/scene/whirl.h"

/* Measured against a colour sprite. */
enum {
    NORMALS_COST = 2,
    FITTING_COST = 4, /* an icon may try several sizes */
    WHIRL_COST = 2 * WHIRL_MAX_DRAWINGS,
    FRAMES_PER_COST = 8, /* to place and to write */
};

/* Every part of a key that varies in length starts with that length, so none run together. */
static void add_part(Buffer *key, const void *bytes, size_t size) {
    const uint16_t length = (uint16_t)size;
    buffer_add(key, &length, sizeof length);
    if (size > 0) {
        buffer_add(key, bytes, size);
    }
}

static void add_text(Buffer *key, Text text) {
    add_part(key, text.bytes, text.length);
}

static void add_metadata(const Scene *scene, Buffer *key) {
    for (int i = 0; i < scene->hat_count; i++) {
        add_text(key, scene->hats[i].seed);
        add_text(key, scene->hats[i].name);
    }
    for (int i = 0; i < scene->view_count; i++) {
        add_text(key, scene->views[i].name);
    }
    add_text(key, scene->prefix);
    add_text(key, scene->image.before_style);
    add_text(key, scene->image.after_style);
}

static void add_rig(const Scene *scene, Buffer *key) {
    const int angles[] = {scene->camera.tilt, scene->camera.pitch, scene->camera.roll};
    add_text(key, text_of(scene->rig->name));
    buffer_add(key, angles, sizeof angles);
}

void scene_key(const Scene *scene, Buffer *key) {
    const Layout *layout = &scene->layout;
    const int16_t sizes[] = {
        scene->is_metadata,           (int16_t)scene->hat_count,     (int16_t)scene->view_count,
        (int16_t)layout->frame_width, (int16_t)layout->frame_height, (int16_t)layout->gap,
        (int16_t)layout->columns};
    buffer_add(key, sizes, sizeof sizes);
    buffer_add(key, &scene->look, sizeof scene->look);
    for (int i = 0; i < scene->hat_count; i++) {
        buffer_add(key, &scene->hats[i], offsetof(SceneHat, seed));
    }
    for (int i = 0; i < scene->view_count; i++) {
        const Camera *camera = &scene->views[i].camera;
        const int16_t angles[] = {(int16_t)camera->yaw, (int16_t)(camera->top ? 90 : camera->tilt),
                                  (int16_t)camera->pitch, (int16_t)camera->roll};
        buffer_add(key, angles, sizeof angles);
    }
    add_part(key, scene->frames, (size_t)scene->frame_count * sizeof *scene->frames);
    const Palette *palette = scene->palette;
    add_part(key, palette ? palette->colors : NULL,
             palette ? (size_t)palette->count * sizeof(Color) : 0);
    if (scene->rig != NULL) {
        add_rig(scene, key);
    }
    if (scene->is_metadata) {
        add_metadata(scene, key);
    }
}

/* Of painting each hat once. */
static int painting_cost(const Scene *scene) {
    int cost = 0;
    for (int i = 0; i < scene->hat_count; i++) {
        cost += style_edition(scene->hats[i].style, scene->look.generator)->weight;
    }
    return cost;
}

int scene_cost(const Scene *scene) {
    if (scene_is_layer(scene)) {
        const Rig *rig = scene->rig;
        const int pixels = scene->is_metadata ? 0 : scene->layout.width * scene->layout.height;
        const int views = rig->view_count * (1 + WHIRL_COST); /* any may be from the top */
        return painting_cost(scene) * views + rig->frame_count / FRAMES_PER_COST +
               pixels / SHEET_PIXELS_PER_COST;
    }
    const bool is_fitted = placement_is_fitted(scene->look.placement);
    const int least_width = is_fitted ? SHAPE_MIN_WIDTH : scene->look.overrides.width;
    const int painting = painting_cost(scene);
    const int plain = !scene->is_metadata && map_is_colored(scene->look.map)
                          ? painting
                          : scene->hat_count * (scene_has_normals(scene) ? NORMALS_COST : 1);
    int cost = 0;
    for (int i = 0; i < scene->view_count; i++) {
        /* Whatever the format, such a view is painted to see whether it whirls. */
        const bool is_checked = whirl_is_possible(least_width, &scene->views[i].camera);
        cost += plain + (is_checked ? WHIRL_COST * painting : 0);
    }
    return cost * (is_fitted ? FITTING_COST : 1) + scene->frame_count / FRAMES_PER_COST;
}
