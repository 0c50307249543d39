#include "core/sheet/cap_sprite.h"

#include "core/scene/compose.h"
#include "core/scene/pose.h"

/* Round the sprite's canvas, so that nothing is cropped from the cel. */
enum { MARGIN = 2, FRAME_SIDE = SPRITE_SIZE + 2 * MARGIN };

static void resize(Overrides *size, RigCap own) {
    const RigCap asked = rig_cap_resized(
        (RigCap){.width = size->width, .depth = size->depth, .height = size->height}, own.width,
        size->width);
    size->width = asked.width;
    size->depth = own.depth != 0 ? own.depth : asked.depth;
    size->height = own.height != 0 ? own.height : asked.height;
    if (size->corners != 0) {
        const int depth = size->depth != 0 ? size->depth : shape_default_depth(size->width);
        size->corners = shape_fit_corners(size->width, depth, size->corners);
    }
}

/* A wall that leans out ends above the rim's line, which goes on beneath it. */
static void trace_rim(const Projection *projection, bool has_outline, CapSprite *sprite) {
    const Silhouette *cloth = &projection->cloth;
    const Silhouette *cap = has_outline ? &projection->outlined : cloth;
    sprite->left = cap->bounds.x;
    sprite->width = cap->bounds.w;
    for (int x = sprite->left; x < sprite->left + sprite->width; x++) {
        const int inner = clamp_int(x, cloth->bounds.x, cloth->bounds.x + cloth->bounds.w - 1);
        sprite->rim[x] = (uint8_t)max_int(cap->rim[x], projection->feet[inner]);
    }
}

bool cap_sprite_draw(Renderer *renderer, const Scene *scene, const RigCap *cap, CapSprite *sprite) {
    View view = {.camera = rig_camera(cap, &scene->camera)};
    sprite->is_from_top = view.camera.top;
    sprite->anchor_y = view.camera.top ? SPRITE_TOP_ANCHOR_Y : SPRITE_ANCHOR_Y;
    sprite->has_shadow = scene->look.shadow && !view.camera.top;
    Frame frame = {0, 0, MARGIN + SPRITE_ANCHOR_X, (int16_t)(MARGIN + sprite->anchor_y)};
    Scene alone = *scene;
    alone.view_count = alone.frame_count = 1;
    alone.views = &view;
    alone.frames = &frame;
    alone.layout = layout_make(FRAME_SIDE, FRAME_SIDE, 0, 1, 1);
    alone.look.scale = 1;
    alone.look.placement = PLACE_ANCHORED;
    resize(&alone.look.overrides,
           rig_cap_resized(*cap, scene->look.overrides.width, scene->rig_width));

    Pose pose;
    renderer_begin(renderer, &alone);
    const bool is_drawn = (scene->is_metadata || compose_frame(renderer, 0, &sprite->cel)) &&
                          pose_frame(renderer, 0, &pose);
    if (is_drawn) {
        sprite->silhouette = pose.silhouette;
        trace_rim(pose.projection, scene->look.outline, sprite);
    }
    renderer_end(renderer);
    return is_drawn;
}

bool cap_sprite_shades(const CapSprite *sprite, int x, int y) {
    const Rect bounds = sprite->silhouette.bounds;
    return sprite->has_shadow && x >= bounds.x && x < bounds.x + bounds.w &&
           y == sprite->silhouette.rim[x] &&
           sprite->cel.slots[y + 1 - bounds.y][x + 1 - bounds.x] != SLOT_EMPTY;
}
