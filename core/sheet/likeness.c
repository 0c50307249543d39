#include "core/sheet/likeness.h"

/* Pixel art is tried at every pixel. A larger head is sought in strides, and then closed in on. */
enum { RADIUS_TO_A_STRIDE = 20 };

int likeness_sample_room(Disc disc) {
    const int radius = disc_radius(disc) + 1;
    return min_int((2 * radius + 1) * (radius + radius / 2 + 1), MOST_SAMPLES);
}

void likeness_take_samples(HeadLook *look) {
    enum { PRIME = 1000003 }; /* a stride that visits every pixel once, and scatters the first */
    const int radius = disc_radius(look->disc) + 1;
    const int w = 2 * radius + 1;
    const int count = w * (radius + radius / 2 + 1);
    look->sample_count = 0;
    for (int i = 0; i < count && look->sample_count < MOST_SAMPLES; i++) {
        const int at = (int)((int64_t)i * PRIME % count);
        const int dx = at % w - radius;
        const int dy = at / w - radius;
        if (disc_distance(dx, dy) < look->disc.reach + DISC_DIAGONAL_STEP) {
            const int x = look->disc.x + dx;
            const int y = look->disc.y + dy;
            look->samples[look->sample_count++] =
                (Sample){(int16_t)x, (int16_t)y, cutout_at(&look->picture, x, y)};
        }
    }
}

/* Gives up, with 0, once the samples so far fall well short of `least`. */
static int likeness_at(const HeadLook *look, const Cutout *cutout, int x, int y, int least) {
    enum { ALLOWED_MISSES = 5, ALLOWED_PERCENT = 12 };
    const int rate = 100 - least + ALLOWED_PERCENT;
    int misses = 0;
    for (int i = 0; i < look->sample_count; i++) {
        const Sample sample = look->samples[i];
        if (!pixels_alike(sample.color, cutout_at(cutout, x + sample.x, y + sample.y)) &&
            100 * (++misses - ALLOWED_MISSES) > rate * i) {
            return 0;
        }
    }
    const int likeness = percent(look->sample_count - misses, look->sample_count);
    return likeness >= least ? likeness : 0;
}

static LookMatch scan(const HeadLook *look, const Cutout *cutout, Rect area, int stride,
                      int least) {
    LookMatch best = {0};
    for (int y = area.y; y < area.y + area.h; y += stride) {
        for (int x = area.x; x < area.x + area.w; x += stride) {
            const LookMatch here = {x - look->disc.x, y - look->disc.y, 0};
            const int likeness =
                cutout_at(cutout, x, y) == 0
                    ? 0
                    : likeness_at(look, cutout, here.x, here.y, max_int(least, best.likeness + 1));
            if (likeness > 0) {
                best = (LookMatch){here.x, here.y, likeness};
            }
        }
    }
    return best;
}

LookMatch likeness_search(const HeadLook *look, const Cutout *cutout, Rect area, int least) {
    const int stride = 1 + disc_radius(look->disc) / RADIUS_TO_A_STRIDE;
    if (stride == 1 || area.w <= 2 * stride + 1) {
        return scan(look, cutout, area, 1, least);
    }
    const LookMatch rough = scan(look, cutout, area, stride, least - 15);
    const Rect near = {rough.x + look->disc.x - stride, rough.y + look->disc.y - stride,
                       2 * stride + 1, 2 * stride + 1};
    return rough.likeness > 0 ? scan(look, cutout, near, 1, least) : rough;
}

int likeness_of_colors(const HeadLook *look, const ColorSet *colors) {
    int drawn = 0;
    int shared = 0;
    for (int i = 0; i < look->sample_count; i++) {
        const Rgba color = look->samples[i].color;
        drawn += color != 0;
        shared += color != 0 && color_set_has(colors, color);
    }
    return percent(shared, drawn);
}
