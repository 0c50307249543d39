#include "core/base/json_text.h"

#include <stdio.h>

void write_escaped(Buffer *out, Text text) {
    size_t written = 0;
    for (size_t i = 0; i < text.length; i++) {
        unsigned char byte = (unsigned char)text.bytes[i];
        if (byte < ' ' || byte == '"' || byte == '\\') {
            char escape[sizeof "\\u0000"];
            snprintf(escape, sizeof escape, byte < ' ' ? "\\u%04x" : "\\%c", byte);
            buffer_add(out, text.bytes + written, i - written);
            buffer_add_string(out, escape);
            written = i + 1;
        }
    }
    buffer_add_text(out, text_after(text, written));
}

JsonSize json_measure(Text text) {
    JsonSize size = {0};
    int depth = 0;
    bool in_string = false;
    for (size_t i = 0; i < text.length; i++) {
        const char byte = text.bytes[i];
        if (in_string) {
            in_string = byte != '"';
            i += byte == '\\';
            continue;
        }
        const bool opens = byte == '[' || byte == '{';
        in_string = byte == '"';
        depth += opens - (byte == ']' || byte == '}');
        size.depth = depth > size.depth ? depth : size.depth;
        size.containers += opens;
        size.separators += byte == ',' || byte == ':';
    }
    return size;
}
