#include "core/scene/backdrop.h"

#include "core/base/oklab.h"
#include "core/hat/random.h"

/* Steps round Oklab's hues at three lightnesses. All are softer than a hat's dyes, and far enough
 * from white and black to show as a shape on a light page and on a dark one. */
/* clang-format off */
static const int32_t BACKDROPS[] = {
    0xf8bcbf, 0xfac3a5, 0xf5d08c, 0xdfd982, 0xb2dd9c, 0x9ce0c1,
    0x9edfde, 0xa5d6ed, 0xb1c8f2, 0xccbef0, 0xebbde0, 0xddc9ab,

    0xec8684, 0xf39c66, 0xecb84e, 0xa8c06e, 0x79bd8c, 0x5dbfaf,
    0x5dbed1, 0x6dabdf, 0x8f98df, 0xb992d6, 0xe18cb5, 0x8fa4ba,

    0xb8504f, 0x3d8560, 0x24808f, 0x456fb3, 0x7760b0, 0xa85286,
};
/* clang-format on */

enum {
    BACKDROP_COUNT = sizeof BACKDROPS / sizeof *BACKDROPS,
    /* Contrasts that are enough. A pale cap has its dark outline to help it. */
    FROM_DARKER_CLOTH = 370,
    FROM_LIGHTER_CLOTH = 240,
    FROM_EDGE = 180,
    /* Green on green is dull, however they differ in lightness. */
    LEAST_HUE_CHROMA = 20,
    FROM_CLOTH_HUE = 50, /* degrees */
};

/* Each is prime to the count, so it reaches every colour. With just one, a hat that passes over a
 * colour would always land on the same next one. */
static const uint8_t STRIDES[] = {1, 7, 11, 13, 17, 19, 23, 29};

_Static_assert(BACKDROP_COUNT == 30, "the strides are prime to it");

/* By how much a background fails to set the hat off: 0 or less if it does. */
static int lack_of(Oklab background, Oklab cloth, Oklab edge) {
    const int needed =
        cloth.lightness < background.lightness ? FROM_DARKER_CLOTH : FROM_LIGHTER_CLOTH;
    const int lack = max_int(needed - oklab_contrast(background, cloth),
                             FROM_EDGE - oklab_contrast(background, edge));
    const Oklch dye = oklch_of(cloth), own = oklch_of(background);
    const int turn = abs(dye.hue - own.hue);
    return min_int(dye.chroma, own.chroma) < LEAST_HUE_CHROMA
               ? lack
               : max_int(lack, FROM_CLOTH_HUE - min_int(turn, 360 - turn));
}

/* Goes through the colours in the number's own order, to the first that sets the hat off. If none
 * does, it takes the first that comes nearest. */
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
        const int lack = lack_of(oklab_of(color), seen_cloth, seen_edge);
        if (lack < least_lack) {
            best = color;
            least_lack = lack;
        }
    }
    return best;
}
