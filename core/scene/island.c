#include "core/scene/island.h"

#include <assert.h>
#include <string.h>

static uint64_t widened(uint64_t row) {
    return row | row << 1 | row >> 1;
}

void island_take(Mask *rest, int first, Island *island) {
    assert(first > 0 && rest->rows[first] != 0);
    uint64_t *rows = island->pixels.rows;
    memset(&island->pixels, 0, sizeof island->pixels);
    uint64_t columns = rows[first] = UINT64_C(1) << bits_lowest(rest->rows[first]);
    rest->rows[first] ^= columns;
    int last = first;
    for (bool grew = true; grew;) {
        grew = false;
        for (int y = first; y <= last + 1 && y < CANVAS_SIZE; y++) {
            const uint64_t added = widened(rows[y - 1] | rows[y] | rows[y + 1]) & rest->rows[y];
            if (added != 0) {
                rows[y] |= added;
                rest->rows[y] ^= added;
                columns |= added;
                last = max_int(last, y);
                grew = true;
            }
        }
    }
    const int x = bits_lowest(columns);
    island->bounds = (Rect){x, first, bits_highest(columns) + 1 - x, last + 1 - first};
}

bool island_is_round(const Island *island) {
    const Rect box = island->bounds;
    bool is_even = box.w == box.h;
    for (int i = 0; is_even && i < box.w * box.h; i++) {
        const int x = i % box.w, y = i / box.w;
        is_even = mask_has(&island->pixels, box.x + x, box.y + y) ==
                  mask_has(&island->pixels, box.x + box.w - 1 - y, box.y + x);
    }
    return is_even;
}
