/* JSON written front to back. Answers have a fixed layout, so building a tree would be waste.
 *
 * Each function writes one value, after a comma where one is due. `key` names the value inside an
 * object, needs no escaping, and is NULL elsewhere. */
#pragma once

#include "core/base/color.h"
#include "core/base/json_text.h"
#include "core/geometry/projection.h"

/* A document is one object, in an open buffer. Closing it is false if memory has run out. */
void write_open(Buffer *out);
bool write_close(Buffer *out);

/* Starts a value that the caller writes: it may be "{" or "[", and is then ended with write_end. */
static inline void write_start(Buffer *out, const char *key, const char *opening) {
    int last = (unsigned char)out->bytes[out->length - 1];
    if (last != '[' && last != '{') {
        buffer_add_string(out, ",");
    }
    if (key != NULL) {
        buffer_add_string(out, "\"");
        buffer_add_string(out, key);
        buffer_add_string(out, "\":");
    }
    buffer_add_string(out, opening);
}

static inline void write_end(Buffer *out, const char *closing) {
    buffer_add_string(out, closing);
}

static inline void write_int(Buffer *out, const char *key, int value) {
    write_start(out, key, "");
    buffer_add_int(out, value);
}

void write_text(Buffer *out, const char *key, Text text);
void write_bool(Buffer *out, const char *key, bool value);
void write_ratio(Buffer *out, const char *key, int numerator, int denominator);
void write_color(Buffer *out, const char *key, Color color);
void write_point(Buffer *out, const char *key, int x, int y);
void write_size(Buffer *out, const char *key, int width, int height);
void write_rect(Buffer *out, const char *key, Rect rect);
void write_rect_members(Buffer *out, Rect rect);
