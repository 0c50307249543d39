#include "core/scene/pose.h"

#include "core/scene/whirl.h"

static void look_at(Renderer *renderer, const Frame *frame, int width, Pose *pose) {
    const Scene *scene = renderer->scene;
    pose->source = &scene->hats[frame->hat];
    pose->view = &scene->views[frame->view];
    pose->hat = renderer_make_hat(renderer, pose->source, width);
    if (renderer->seen != pose->view) {
        renderer->seen = pose->view;
        const Camera camera = whirl_free_camera(pose->hat, pose->view->camera,
                                                renderer->projections, &renderer->survey);
        renderer->projection =
            projection_cache_get(renderer->projections, &pose->hat->shape, &camera,
                                 scene_has_normals(scene), &renderer->survey);
        sprite_silhouette(pose->hat, renderer->projection, scene->look.outline,
                          &renderer->silhouette);
    }
    pose->projection = renderer->projection;
    pose->silhouette = renderer->silhouette;
}

/* Lowers `fit` until the frame holds the hat whole: first its scale, and at 1 the hat itself. */
static void tighten(Renderer *renderer, const Frame *frame, IconSize *fit) {
    const int side = renderer->scene->layout.frame_width;
    Pose pose;
    for (;; fit->width--) {
        const Shape *shape =
            &renderer_make_hat(renderer, &renderer->scene->hats[frame->hat], fit->width)->shape;
        if (min_int(shape->width, shape->depth) <= side) {
            look_at(renderer, frame, fit->width, &pose);
            const int scale = side / max_int(pose.silhouette.bounds.w, pose.silhouette.bounds.h);
            if (scale > 0 || fit->width == 1) {
                fit->scale = clamp_int(scale, 1, fit->scale);
                return;
            }
        }
    }
}

static IconSize fit_of(Renderer *renderer, const Frame *frame) {
    const Scene *scene = renderer->scene;
    const IconSize loosest = {scene->look.overrides.width, scene->layout.frame_width};
    IconSize fit = loosest;
    switch (scene->look.placement) {
    case PLACE_FITTED:
        tighten(renderer, frame, &fit);
        return fit;
    case PLACE_FITTED_ALIKE:
        if (renderer->shared_fit.scale == 0) {
            for (int i = 0; i < scene->frame_count; i++) {
                tighten(renderer, &scene->frames[i], &fit);
            }
            renderer->shared_fit = fit;
        }
        return renderer->shared_fit;
    default:
        return (IconSize){loosest.width, scene->look.scale};
    }
}

/* Where a span starts when it is centred in `room`. An odd pixel goes to the far side. */
static int centred(int span, int room) {
    return (room - span - wrap_int(room - span, 2)) / 2;
}

/* What is known of one axis before the hat is placed on it. */
typedef struct {
    int frame_size;          /* in output pixels */
    int start, size, anchor; /* of the hat, on the sprite's own canvas */
    int wanted_anchor;
} Measures;

static Axis place(Placement placement, int scale, Measures hat) {
    Axis axis = {.sprite = hat.wanted_anchor - hat.anchor};
    if (placement == PLACE_CENTERED) {
        axis.sprite = centred(hat.size, hat.frame_size / scale) - hat.start;
    } else if (placement != PLACE_ANCHORED) {
        const int margin = centred(hat.size * scale, hat.frame_size);
        axis.inset = margin % scale;
        axis.sprite = margin / scale - hat.start;
    }
    axis.size = (hat.frame_size - axis.inset) / scale;
    axis.anchor = axis.sprite + hat.anchor;
    return axis;
}

bool pose_frame(Renderer *renderer, int index, Pose *pose) {
    if (!may_continue(renderer->cancel)) {
        return false;
    }
    const Scene *scene = renderer->scene;
    const Frame *frame = &scene->frames[index];
    const IconSize fit = fit_of(renderer, frame);
    look_at(renderer, frame, fit.width, pose);

    const Rect bounds = pose->silhouette.bounds;
    const int anchor_y = pose->view->camera.top ? SPRITE_TOP_ANCHOR_Y : SPRITE_ANCHOR_Y;
    pose->scale = fit.scale;
    pose->x = place(scene->look.placement, fit.scale,
                    (Measures){scene->layout.frame_width, bounds.x, bounds.w, SPRITE_ANCHOR_X,
                               frame->anchor_x});
    pose->y = place(
        scene->look.placement, fit.scale,
        (Measures){scene->layout.frame_height, bounds.y, bounds.h, anchor_y, frame->anchor_y});
    return true;
}

Extent pose_column(const Pose *pose, int x) {
    const int own_x = x - pose->x.sprite;
    if (own_x < 0 || own_x >= SPRITE_SIZE) {
        return (Extent){0, 0};
    }
    const int rim = pose->y.sprite + pose->silhouette.rim[own_x];
    const Extent extent = {max_int(rim - pose->silhouette.height[own_x], 0),
                           min_int(rim, pose->y.size)};
    return extent.top < extent.rim ? extent : (Extent){0, 0};
}
