#include "core/scene/rig.h"

void rig_grid_size(const Rig *rig, int *width, int *height) {
    const int rows = div_up(rig->frame_count, rig->columns);
    *width =
        2 * rig->margin_x + rig->columns * (rig->frame_width + rig->spacing_x) - rig->spacing_x;
    *height = 2 * rig->margin_y + rows * (rig->frame_height + rig->spacing_y) - rig->spacing_y;
}

/* Its rows end with the last frame that is in its cell. */
RigGrid rig_grid(const Rig *rig) {
    if (rig->columns == 0) {
        return (RigGrid){rig->width, rig->height, 1, 1};
    }
    int last = rig->frame_count - 1;
    while (last > 0 && !rect_equals(rig->frames[last].place.rect, rig_cell(rig, last))) {
        last--;
    }
    return (RigGrid){rig->frame_width, rig->frame_height, rig->columns, last / rig->columns + 1};
}

int rig_caps_add(RigCaps *caps, const RigCap *cap) {
    for (int i = 0; i < caps->count; i++) {
        const RigCap *other = caps->items[i];
        if (camera_equals(&other->camera, &cap->camera) && other->width == cap->width &&
            other->depth == cap->depth && other->height == cap->height &&
            other->scale == cap->scale) {
            return i;
        }
    }
    if (caps->count == RIG_MAX_VIEWS) {
        return UNSET;
    }
    caps->items[caps->count] = cap;
    return caps->count++;
}

static int in_proportion(int measurement, int part, int whole, int least, int most) {
    return measurement != 0 ? clamp_int(div_round(measurement * part, whole), least, most) : 0;
}

RigCap rig_cap_resized(RigCap cap, int part, int whole) {
    if (part != 0 && whole != 0) {
        cap.width = in_proportion(cap.width, part, whole, SHAPE_MIN_WIDTH, SHAPE_MAX_WIDTH);
        cap.depth = in_proportion(cap.depth, part, whole, SHAPE_MIN_WIDTH, SHAPE_MAX_WIDTH);
        cap.height = in_proportion(cap.height, part, whole, SHAPE_MIN_HEIGHT, SHAPE_MAX_HEIGHT);
    }
    return cap;
}

Camera rig_camera(const RigCap *cap, const Camera *asked) {
    Camera camera = cap->camera;
    camera.tilt = camera.top ? 0 : camera.tilt != UNSET ? camera.tilt : asked->tilt;
    camera.pitch = clamp_int(camera.pitch + asked->pitch, -CAMERA_MAX_LEAN, CAMERA_MAX_LEAN);
    camera.roll = clamp_int(camera.roll + asked->roll, -CAMERA_MAX_LEAN, CAMERA_MAX_LEAN);
    return camera;
}

const char *view_name(const Camera *camera) {
    static const char *const NAMES[] = {"front", "front-right", "right", "back-right",
                                        "back",  "back-left",   "left",  "front-left"};
    const int step = FULL_TURN / (int)(sizeof NAMES / sizeof *NAMES);
    return camera->top ? "top" : camera->yaw % step == 0 ? NAMES[camera->yaw / step] : NULL;
}
