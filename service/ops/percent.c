#include "service/ops/percent.h"

void percent_encode(Buffer *out, Text text, const char *reserved) {
    for (size_t i = 0; i < text.length; i++) {
        const unsigned char byte = (unsigned char)text.bytes[i];
        if (byte < ' ' || byte > '~' || byte == '%' || strchr(reserved, byte) != NULL) {
            buffer_add_format(out, "%%%02X", byte);
        } else {
            buffer_add(out, &byte, 1);
        }
    }
}
