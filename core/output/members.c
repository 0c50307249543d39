#include "core/output/members.h"

void add_seed(Buffer *out, const SceneHat *hat) {
    if (hat->seed.length > 0) {
        write_escaped(out, hat->seed);
    } else {
        buffer_add_int(out, hat->number);
    }
}

void write_seed(Buffer *out, const SceneHat *hat) {
    write_start(out, "seed", "\"");
    add_seed(out, hat);
    write_end(out, "\"");
    write_int(out, "number", hat->number);
}

void write_view(Buffer *out, const View *view) {
    write_text(out, "view", view->name);
    write_int(out, "yaw", view->camera.yaw);
    write_int(out, "tilt", view->camera.tilt);
    if (view->camera.pitch != 0 || view->camera.roll != 0) {
        write_int(out, "pitch", view->camera.pitch);
        write_int(out, "roll", view->camera.roll);
    }
}

/* By number, which needs no escaping and is a file name in any client. */
void write_image_link(Buffer *out, const Scene *scene, const SceneHat *hat) {
    const ImageLink *link = &scene->image;
    write_start(out, "image", "\"");
    buffer_add_string(out, link->folder);
    buffer_add_int(out, hat->number);
    buffer_add_string(out, ".png");
    const size_t query = out->length;
    buffer_add_text(out, link->before_style);
    if (strcmp(hat->style->name, link->implied_style) != 0) {
        buffer_add_string(out, "&style=");
        buffer_add_string(out, hat->style->name);
    }
    buffer_add_text(out, link->after_style);
    if (hat->team != NO_COLOR) {
        buffer_add_format(out, "&team=%06x", (unsigned)hat->team);
    }
    if (out->length > query) {
        out->bytes[query] = '?';
    }
    write_end(out, "\"");
}

void write_pivot(Buffer *out, const char *key, const Layout *layout, const Pose *pose) {
    write_start(out, key, "{");
    write_ratio(out, "x", pose->x.inset + pose->x.anchor * pose->scale, layout->frame_width);
    write_ratio(out, "y", pose->y.inset + pose->y.anchor * pose->scale, layout->frame_height);
    write_end(out, "}");
}
