#include "core/scene/backdrop.h"

#include "core/base/oklab.h"
#include "core/hat/random.h"

/* Steps round Oklab's hues at three lightnesses. All are softer than a hat's dyes, and far enough
 * from white and black to show as a shape on a light page and on a dark one. */
/* clang-format off */
static const int32_t BACKDROPS[] = {
    0xf8bcbf, 0xfac3a5, 0xf7d69a, 0xe7e293, 0xbce1a9, 0xa9e3c9,
    0x9edfde, 0xa5d6ed, 0xb1c8f2, 0xccbef0, 0xebbde0, 0xe2d2bb,

    0xec8684, 0xf39c66, 0xecb84e, 0xa8c06e, 0x79bd8c, 0x5dbfaf,
    0x5dbed1, 0x6dabdf, 0x8f98df, 0xb992d6, 0xe18cb5, 0x8fa4ba,

    0xb8504f, 0x3d8560, 0x24808f, 0x456fb3, 0x7760b0, 0xa85286,
};
/* clang-format on */

enum {
    BACKDROP_COUNT = sizeof BACKDROPS / sizeof *BACKDROPS,
    /* Contrasts that are enough. A dark line shows on less than a whole cap does. */
    FROM_CLOTH = 350,
    FROM_EDGE = 180,
};

/* Each is prime to the count, so it reaches every colour. With just one, a hat that passes over a
 * colour would always land on the same next one. */
static const uint8_t STRIDES[] = {1, 7, 11, 13, 17, 19, 23, 29};

_Static_assert(BACKDROP_COUNT == 30, "the strides are prime to it");

/* Goes through the colours in the number's own order, to the first that stands out enough from both
 * the cloth and the edge. If none does, it takes the first that comes nearest. */
Color backdrop_pick(int32_t number, Color cloth, Color edge, const Palette *palette) {
    const Oklab seen_cloth = oklab_of(cloth);
    const Oklab seen_edge = oklab_of(edge);
    const int draw = random_mix(random_mix(number)); /* one mix picks the style */
    const int stride = STRIDES[(size_t)draw / BACKDROP_COUNT % sizeof STRIDES];
    Color best = {0};
    int least_lack = INT32_MAX;
    for (int i = 0; i < BACKDROP_COUNT && least_lack > 0; i++) {
        const int place = (draw % BACKDROP_COUNT + i * stride) % BACKDROP_COUNT;
        const Color own = color_from_rgb(BACKDROPS[place]);
        const Color color = palette != NULL ? palette_nearest(palette, own) : own;
        const Oklab seen = oklab_of(color);
        const int lack = max_int(FROM_CLOTH - oklab_contrast(seen, seen_cloth),
                                 FROM_EDGE - oklab_contrast(seen, seen_edge));
        if (lack < least_lack) {
            best = color;
            least_lack = lack;
        }
    }
    return best;
}
