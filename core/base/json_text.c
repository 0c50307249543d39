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
