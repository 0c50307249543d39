/* Where an atlas has its frames, in TexturePacker's "JSON hash" layout. */
#include "core/output/members.h"
#include "core/output/scene_writer.h"

static void add_hat_name(Buffer *out, const SceneHat *hat) {
    if (hat->name.length > 0) {
        write_escaped(out, hat->name);
    } else {
        add_seed(out, hat);
    }
}

static void write_frame_name(Buffer *out, const char *key, const Scene *scene, int index) {
    const Frame *frame = &scene->frames[index];
    write_start(out, key, "\"");
    write_escaped(out, scene->prefix);
    add_hat_name(out, &scene->hats[frame->hat]);
    buffer_add_string(out, "/");
    buffer_add_text(out, scene->views[frame->view].name);
    write_end(out, "\"");
}

static bool write_frames(Buffer *out, Renderer *renderer) {
    const Scene *scene = renderer->scene;
    write_start(out, "frames", "{");
    for (int i = 0; i < scene->frame_count; i++) {
        const Rect rect = layout_frame(&scene->layout, i);
        Pose pose;
        if (!pose_frame(renderer, i, &pose)) {
            return false;
        }
        write_frame_name(out, NULL, scene, i);
        buffer_add_string(out, ":{");
        write_rect(out, "frame", rect);
        write_bool(out, "rotated", false);
        write_bool(out, "trimmed", false);
        write_rect(out, "spriteSourceSize", (Rect){0, 0, rect.w, rect.h});
        write_size(out, "sourceSize", rect.w, rect.h);
        write_pivot(out, "anchor", &scene->layout, &pose);
        write_pivot(out, "pivot", &scene->layout, &pose);
        write_end(out, "}");
    }
    write_end(out, "}");
    return true;
}

static void write_animations(Buffer *out, const Scene *scene) {
    write_start(out, "animations", "{");
    for (int hat = 0; hat < scene->hat_count; hat++) {
        write_start(out, NULL, "\"");
        add_hat_name(out, &scene->hats[hat]);
        buffer_add_string(out, "\":[");
        for (int view = 0; view < scene->view_count; view++) {
            write_frame_name(out, NULL, scene, hat * scene->view_count + view);
        }
        write_end(out, "]");
    }
    write_end(out, "}");
}

static void write_sprites(Buffer *out, const Scene *scene) {
    write_start(out, "sprites", "[");
    for (int i = 0; i < scene->frame_count; i++) {
        const View *view = &scene->views[scene->frames[i].view];
        write_start(out, NULL, "{");
        write_frame_name(out, "name", scene, i);
        write_seed(out, &scene->hats[scene->frames[i].hat]);
        write_text(out, "view", view->name);
        write_int(out, "yaw", view->camera.yaw);
        write_rect_members(out, layout_frame(&scene->layout, i));
        write_end(out, "}");
    }
    write_end(out, "]");
}

bool atlas_json_write(Renderer *renderer, Buffer *out) {
    const Scene *scene = renderer->scene;
    write_open(out);
    if (!write_frames(out, renderer)) {
        return false;
    }
    write_animations(out, scene);
    write_sprites(out, scene);
    write_start(out, "meta", "{");
    write_text(out, "app", text_of("tubeteika"));
    write_int(out, "generator", scene->look.generator);
    /* PixiJS appends the descriptor's query to this name, and shrinks sprites by `scale`. */
    write_text(out, "image", text_of("atlas.png"));
    write_text(out, "format", text_of("RGBA8888"));
    write_size(out, "size", scene->layout.width, scene->layout.height);
    write_text(out, "scale", text_of("1"));
    write_end(out, "}");
    return write_close(out);
}
