#include "core/output/catalog_json.h"

#include "core/output/writer.h"

static void write_heading(Buffer *out, const char *name, const char *title, const char *description,
                          bool builtin) {
    write_text(out, "name", text_of(name));
    write_text(out, "title", text_of(title));
    write_text(out, "description", text_of(description));
    write_bool(out, "builtin", builtin);
}

bool styles_json_write(const Wardrobe *wardrobe, Buffer *out) {
    write_open(out);
    write_start(out, "styles", "[");
    for (size_t i = 0; i < wardrobe_count(wardrobe); i++) {
        const Style *style = wardrobe_at(wardrobe, i);
        write_start(out, NULL, "{");
        write_heading(out, style->name, style->title, style->description, style->builtin);
        write_end(out, "}");
    }
    write_end(out, "]");
    return write_close(out);
}

bool rigs_json_write(const Rigs *rigs, Buffer *out) {
    write_open(out);
    write_start(out, "rigs", "[");
    for (int i = 0; i < rigs->count; i++) {
        const Rig *rig = rigs->items[i];
        write_start(out, NULL, "{");
        write_heading(out, rig->name, rig->title, rig->description, rig->builtin);
        const RigGrid grid = rig_grid(rig);
        write_size(out, "frame", grid.frame_width, grid.frame_height);
        write_int(out, "columns", grid.columns);
        write_int(out, "rows", grid.rows);
        if (rig->format > 1) {
            write_int(out, "format", rig->format);
            write_size(out, "size", rig->width, rig->height);
        }
        if (rig->has_backdrop) {
            write_color(out, "backdrop", rig->backdrop);
        }
        write_end(out, "}");
    }
    write_end(out, "]");
    return write_close(out);
}
