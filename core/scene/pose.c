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

/* Where a span starts when it is centred in `room`. An odd pixel goes to the far side. */
static int centred(int span, int room) {
    return (room - span - wrap_int(room - span, 2)) / 2;
}

/* Twice the distance from the middle of `room` to the farther end of a span in it. */
static int reach_of(int start, int end, int room) {
    return max_int(room - 2 * start, 2 * end - room);
}

/* Whether every corner of a centred hat's pixels is within the circle in a frame of that `side`. */
static bool is_in_circle(const Silhouette *hat, int scale, int side) {
    const Rect bounds = hat->bounds;
    const int left = centred(bounds.w * scale, side) - bounds.x * scale;
    const int top = centred(bounds.h * scale, side) - bounds.y * scale;
    const int tallest = reach_of(top + bounds.y * scale, top + (bounds.y + bounds.h) * scale, side);
    for (int i = 0; i < bounds.w; i++) {
        /* From the farthest column inward, until the circle is higher than the whole hat. */
        const int x = i % 2 == 0 ? bounds.x + i / 2 : bounds.x + bounds.w - 1 - i / 2;
        const int rim = top + hat->rim[x] * scale;
        const int across = reach_of(left + x * scale, left + (x + 1) * scale, side);
        const int down = reach_of(rim - hat->height[x] * scale, rim, side);
        if (across * across + tallest * tallest <= side * side) {
            break;
        }
        if (across * across + down * down > side * side && hat->height[x] > 0) {
            return false;
        }
    }
    return true;
}

/* The greatest width at which the cap lies in the circle, without its trimmings. That needs only
 * its shape, so no hat is made for a width that fails. */
static int widest_bare_cap(Renderer *renderer, const Frame *frame, int scale) {
    const Scene *scene = renderer->scene;
    const SceneHat *source = &scene->hats[frame->hat];
    const Style *style = style_edition(source->style, scene->look.generator);
    const int index = hat_shape_index(style, source->number);
    const int side = scene->layout.frame_width;
    Overrides cut = {.width = min_int(side / scale - 2 * scene->look.outline, SHAPE_MAX_WIDTH)};
    for (; cut.width > SHAPE_MIN_WIDTH; cut.width--) {
        const Shape shape = hat_shape(style, index, &cut);
        renderer->seen = NULL; /* its projection was only lent */
        const Projection *cap =
            projection_cache_get(renderer->projections, &shape, &scene->views[frame->view].camera,
                                 false, &renderer->survey);
        if (is_in_circle(scene->look.outline ? &cap->outlined : &cap->cloth, scale, side)) {
            break;
        }
    }
    return cut.width;
}

/* An avatar's size, which is part of the stored format. The scale is the least at which the widest
 * caps fill the circle, so the stitches are as fine as can be, and alike in all avatars of a size.
 */
static IconSize inscribe(Renderer *renderer, const Frame *frame) {
    enum { MOST_PIXELS_ACROSS = 50 };
    const int side = renderer->scene->layout.frame_width;
    IconSize fit = {.scale = div_up(side, MOST_PIXELS_ACROSS)};
    for (fit.width = widest_bare_cap(renderer, frame, fit.scale); fit.width > SHAPE_MIN_WIDTH;
         fit.width--) {
        Pose pose;
        look_at(renderer, frame, fit.width, &pose);
        if (is_in_circle(&pose.silhouette, fit.scale, side)) {
            break;
        }
    }
    return fit;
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
    case PLACE_INSCRIBED:
        return inscribe(renderer, frame);
    default:
        return (IconSize){loosest.width, scene->look.scale};
    }
}

/* What is known of one axis before the hat is placed on it. */
typedef struct {
    int frame_size;          /* in output pixels */
    int start, size, anchor; /* of the hat, on the sprite's own canvas */
    int wanted_anchor;
} Measures;

static FrameAxis place(Placement placement, int scale, Measures hat) {
    FrameAxis axis = {.sprite = hat.wanted_anchor - hat.anchor};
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
