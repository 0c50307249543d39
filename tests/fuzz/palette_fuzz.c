/* Reads any bytes as a palette. What it accepts has a plain list that means the same. */
#include <assert.h>

#include "core/base/utf8.h"
#include "core/request/palette_text.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Palette palette;
    Palette again;
    Problem problem;
    if (!palette_read((Text){(const char *)data, size}, &palette, &problem)) {
        assert(problem.status == 400);
        assert(utf8_count_printable(problem.detail, strlen(problem.detail)) > 0);
        return 0;
    }
    Buffer list;
    buffer_open(&list);
    palette_write(&palette, &list);
    const bool is_read = palette_read((Text){list.bytes, list.length}, &again, &problem);
    assert(is_read && again.count == palette.count);
    assert(memcmp(again.colors, palette.colors, (size_t)palette.count * sizeof(Color)) == 0);
    buffer_close(&list);
    return 0;
}
