/* Where a sheet's layer has its frames. */
#include "core/output/members.h"
#include "core/output/scene_writer.h"
#include "core/sheet/dress.h"

/* As in a rig file, but in output pixels. */
static void write_packing(Buffer *out, const FramePlace *place, int scale) {
    if (place->rotated) {
        write_bool(out, "rotated", true);
    }
    if (place_is_trimmed(place)) {
        const Rect trim = {place->left, place->top, place->width, place->height};
        write_rect(out, "trim", rect_scaled(trim, scale));
    }
}

static void write_frame(Buffer *out, const Scene *scene, int index) {
    const PackedFrame *packed = &scene->dressing->packing.frames[index];
    const FramePlace *own = &scene->dressing->packing.frames[packed->owner].place;
    const RigFrame *frame = &scene->rig->frames[packed->owner];
    const RigHead *head = frame->head;
    const Camera camera = rig_camera(&head->cap, &scene->camera);
    const char *view = view_name(&camera);
    const int side = scene->rig->enlargement;
    write_start(out, NULL, "{");
    write_int(out, "index", index);
    write_rect_members(out, rect_scaled(packed->place.rect, scene->look.scale));
    write_view(out, &(View){camera, text_of(view != NULL ? view : "custom")});
    write_point(out, "anchor", frame->x + head->dx * side - own->left,
                frame->y + head->dy * side + scene->look.headroom - own->top);
    write_packing(out, &packed->place, scene->look.scale);
    write_end(out, "}");
}

static void write_grid(Buffer *out, const Scene *scene) {
    const Rig *rig = scene->rig;
    const int scale = scene->look.scale;
    const RigGrid grid = rig_grid(rig);
    if (rig->columns > 0) {
        write_size(out, "frame", grid.frame_width * scale,
                   (grid.frame_height + scene->look.headroom) * scale);
    } else {
        write_size(out, "frame", scene->dressing->width, scene->dressing->height);
    }
    write_int(out, "columns", grid.columns);
    write_int(out, "rows", grid.rows);
}

bool sheet_json_write(Renderer *renderer, Buffer *out) {
    const Scene *scene = renderer->scene;
    const Dressing *dressing = scene->dressing;
    write_open(out);
    write_seed(out, scene->hats);
    write_int(out, "generator", scene->look.generator);
    write_text(out, "style", text_of(scene->hats->style->name));
    write_text(out, "rig", text_of(scene->rig->name));
    write_int(out, "scale", scene->look.scale);
    write_image_link(out, scene, scene->hats);
    write_size(out, "size", dressing->width, dressing->height);
    write_grid(out, scene);
    write_start(out, "frames", "[");
    for (int i = 0; i < scene->rig->frame_count; i++) {
        if (rig_frame_is_dressed(&scene->rig->frames[dressing->packing.frames[i].owner])) {
            write_frame(out, scene, i);
        }
    }
    write_end(out, "]");
    return write_close(out);
}
