#include "core/sheet/build.h"

#include "core/base/fixed.h"

Build build_measure(const Cutout *cutout, int head_top) {
    Build build = {0};
    int64_t moment = 0;
    for (int y = 0; y < cutout->h; y++) {
        for (int x = 0; x < cutout->w; x++) {
            const Rgba pixel = cutout->pixels[y * cutout->w + x];
            uint16_t *bin = &build.bins[color_key(pixel) * 0x9e3779b1U >> 24];
            if (pixel != 0 && *bin < UINT16_MAX) {
                ++*bin;
                build.mass++;
                moment += y - head_top;
            }
        }
    }
    build.height = max_int((int)(16 * moment / max_int(build.mass, 1)), 1);
    return build;
}

int build_overlap(const Build *a, const Build *b) {
    int overlap = 0;
    for (int i = 0; i < BUILD_BINS; i++) {
        overlap += min_int(a->bins[i], b->bins[i]);
    }
    return overlap;
}
