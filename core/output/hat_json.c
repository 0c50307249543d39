/* The metadata of single hats. */
#include "core/hat/traits.h"
#include "core/output/members.h"
#include "core/output/scene_writer.h"
#include "core/scene/compose.h"

static Rect bounds_of(const Extent *columns, int count) {
    int left = count;
    int right = 0;
    Extent rows = {INT32_MAX, 0};
    for (int x = 0; x < count; x++) {
        if (columns[x].rim > 0) {
            left = min_int(left, x);
            right = x + 1;
            rows = (Extent){min_int(rows.top, columns[x].top), max_int(rows.rim, columns[x].rim)};
        }
    }
    return right > 0 ? (Rect){left, rows.top, right - left, rows.rim - rows.top} : (Rect){0};
}

static void write_placement(Buffer *out, const Scene *scene, const Pose *pose,
                            const Extent *columns) {
    write_size(out, "canvas", pose->x.size, pose->y.size);
    if (placement_is_fitted(scene->look.placement)) {
        write_point(out, "inset", pose->x.inset, pose->y.inset);
    }
    write_rect(out, "bounds", bounds_of(columns, pose->x.size));
    write_point(out, "anchor", pose->x.anchor, pose->y.anchor);
    write_pivot(out, "pivot", &scene->layout, pose);
}

static void write_shape(Buffer *out, const Shape *shape) {
    write_start(out, "shape", "{");
    write_int(out, "width", shape->width);
    write_int(out, "depth", shape->depth);
    write_int(out, "height", shape->height);
    write_int(out, "band", shape->band);
    write_ratio(out, "curve", shape->curve, 4);
    write_ratio(out, "corners", shape->corners, 4);
    write_end(out, "}");
}

static void write_each_color(Buffer *out, const Color *colors, int count) {
    for (int i = 0; i < count; i++) {
        write_color(out, NULL, colors[i]);
    }
}

static void write_colors(Buffer *out, Renderer *renderer, const Hat *hat) {
    write_color(out, "cloth", hat->cloth);
    write_color(out, "hem", hat->hem);
    write_start(out, "threads", "[");
    write_each_color(out, hat->threads, hat->thread_count);
    write_end(out, "]");
    write_start(out, "palette", "[");
    write_each_color(out, renderer->colors, renderer_mix_colors(renderer));
    if (renderer->scene->look.shadow) {
        write_color(out, NULL, rgba_color(compose_shadow(renderer)));
    }
    write_end(out, "]");
}

static void write_columns(Buffer *out, const Extent *columns, int count) {
    write_start(out, "heightmap", "[");
    for (int x = 0; x < count; x++) {
        write_int(out, NULL, columns[x].rim - columns[x].top);
    }
    write_end(out, "]");
    write_start(out, "rim", "[");
    for (int x = 0; x < count; x++) {
        write_int(out, NULL, columns[x].rim);
    }
    write_end(out, "]");
}

static void write_traits(Buffer *out, const Scene *scene, const SceneHat *hat) {
    const Overrides overrides = scene_overrides(scene, hat);
    Traits traits;
    char name[HAT_NAME_SIZE];
    traits_of(hat->style, hat->number, &overrides, &traits, name);
    write_text(out, "name", text_of(name));
    write_start(out, "traits", "[");
    for (char trait[TRAIT_SIZE]; traits_take(&traits, trait);) {
        write_text(out, NULL, text_of(trait));
    }
    write_end(out, "]");
}

static bool write_hat_members(Buffer *out, Renderer *renderer, int index) {
    const Scene *scene = renderer->scene;
    Pose pose;
    if (!pose_frame(renderer, index, &pose)) {
        return false;
    }
    const int width = pose.x.size;
    Extent columns[FRAME_MAX_SIDE];
    for (int x = 0; x < width; x++) {
        columns[x] = pose_column(&pose, x);
    }
    write_seed(out, pose.source);
    write_int(out, "generator", scene->look.generator);
    write_text(out, "style", text_of(pose.hat->style->name));
    write_traits(out, scene, pose.source);
    write_view(out, pose.view);
    write_int(out, "scale", pose.scale);
    write_image_link(out, scene, pose.source);
    write_placement(out, scene, &pose, columns);
    write_shape(out, &pose.hat->shape);
    write_colors(out, renderer, pose.hat);
    write_columns(out, columns, width);
    return !out->failed;
}

bool hat_json_write(Renderer *renderer, Buffer *out) {
    write_open(out);
    return write_hat_members(out, renderer, 0) && write_close(out);
}

bool hats_json_write(Renderer *renderer, Buffer *out) {
    write_open(out);
    write_start(out, "hats", "[");
    for (int i = 0; i < renderer->scene->frame_count; i++) {
        write_start(out, NULL, "{");

        if (!write_hat_members(out, renderer, i)) {
            return false;
        }
        write_end(out, "}");
    }
    write_end(out, "]");
    return write_close(out);
}
