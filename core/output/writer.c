#include "core/output/writer.h"

void write_open(Buffer *out) {
    buffer_add_string(out, "{");
}

bool write_close(Buffer *out) {
    write_end(out, "}\n");
    return !out->failed;
}

void write_text(Buffer *out, const char *key, Text text) {
    write_start(out, key, "\"");
    write_escaped(out, text);
    write_end(out, "\"");
}

void write_bool(Buffer *out, const char *key, bool value) {
    write_start(out, key, value ? "true" : "false");
}

void write_ratio(Buffer *out, const char *key, int numerator, int denominator) {
    write_start(out, key, "");
    buffer_add_ratio(out, numerator, denominator);
}

void write_color(Buffer *out, const char *key, Color color) {
    char text[COLOR_TEXT_SIZE];
    color_format(color, text);
    write_start(out, key, "\"");
    buffer_add(out, text, sizeof text - 1);
    write_end(out, "\"");
}

void write_point(Buffer *out, const char *key, int x, int y) {
    write_start(out, key, "{");
    write_int(out, "x", x);
    write_int(out, "y", y);
    write_end(out, "}");
}

void write_size(Buffer *out, const char *key, int width, int height) {
    write_start(out, key, "{");
    write_int(out, "w", width);
    write_int(out, "h", height);
    write_end(out, "}");
}

void write_rect_members(Buffer *out, Rect rect) {
    write_int(out, "x", rect.x);
    write_int(out, "y", rect.y);
    write_int(out, "w", rect.w);
    write_int(out, "h", rect.h);
}

void write_rect(Buffer *out, const char *key, Rect rect) {
    write_start(out, key, "{");
    write_rect_members(out, rect);
    write_end(out, "}");
}
