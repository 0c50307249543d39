#include "core/hat/team.h"

#include <limits.h>

#include "core/base/fixed.h"
#include "core/base/oklab.h"
#include "core/hat/grounds.h"

/* The cloth is the team's colour, and the other dyes come from TONES of its hue, dark to pale:
 *
 *   the hem       is a darker tone, or a lighter one on black
 *   the accent    is the first thread that is no ground, and leaves the hue: for gold if it was
 *                 colourful and the cloth takes gold, or else for ivory or ink
 *   other threads take the tone that stands out from the new cloth as they did from the old, unless
 *                 that crowds a dye already chosen
 *
 * Lightness and contrast are oklab.h's. Stored hats depend on every number here. */

enum {
    TONES = 15,
    /* In channel values. */
    DARKEST_TONE = 36,
    TONE_STEP = 12,
    /* Lightnesses of cloth. */
    NEAR_BLACK = 290,
    LIGHT = 640,
    PALE = 770,
    NEAR_WHITE = 920,
    /* How far a thread should be from the cloth in lightness, and from other dyes in contrast. */
    FROM_CLOTH = 220,
    GROUND_FROM_PALE_CLOTH = 180,
    STITCH_FROM_STITCH = 140,
    STITCH_FROM_GROUND = 250,
    GROUND_FROM_GROUND = 160,
    /* How much a lack of that counts, squared. */
    CLOTH_WEIGHT = 40,
    DYE_WEIGHT = 12,
    SAME_THREAD_COST = 10000000,
};

static const Color GOLD = {0xf6, 0xc4, 0x45};
static const Color OLD_GOLD = {0xc4, 0x8a, 0x1c};
static const Color IVORY = {0xfb, 0xf7, 0xee};
static const Color INK = {0x26, 0x24, 0x2c};

typedef struct {
    Color color;
    Oklab seen;
} Yarn;

/* A hat part of the way through being dressed. */
typedef struct {
    Yarn tones[TONES];
    bool grounds[MAX_DYES], chosen[MAX_DYES];
    Yarn dyes[MAX_DYES];
} Outfit;

static Yarn yarn_of(Color color) {
    return (Yarn){color, oklab_of(color)};
}

/* The team's hue, with its strongest and weakest channels either side of `middle`. */
static Color tone_of(Color team, int middle) {
    const int top = max_int(team.r, max_int(team.g, team.b));
    const int bottom = min_int(team.r, min_int(team.g, team.b));
    const int span = max_int(top - bottom, 1);
    const int r = (team.r - bottom) * 256 / span;
    const int b = (team.b - bottom) * 256 / span;
    int g = (team.g - bottom) * 256 / span;

    /* Pale red is pink, pale blue lilac and dark yellow olive, unless green is moved a little. */
    const int rise = middle - (top + bottom) / 2;
    if (rise > 0) {
        g += max_int(128 - g, 0) * min_int(rise, 100) / 330;
    } else if (b == 0 && g > 128 && r > 224) {
        g -= (g - 128) * min_int(-rise, 30) / 48;
    }

    /* A greyish team has greyish tones, and a green as vivid as the other hues would glare. */
    const int vivid = clamp_int(top, 70, 130);
    const int percent =
        (g > r && g > b && middle < 170 ? 72 : 90) * min_int(top - bottom, vivid) / vivid;
    const int reach = min_int(middle, 255 - middle) * percent / 100;
    return color_clamped(middle + reach * (r - 128) / 128, middle + reach * (g - 128) / 128,
                         middle + reach * (b - 128) / 128);
}

static int squared(int value) {
    return value * value;
}

static int lack(int needed, int found) {
    return squared(max_int(needed - found, 0));
}

/* How much it counts that the thread `dye` stands out from the hem or another thread. */
static int weight_of(const Outfit *outfit, int dye, int other) {
    if (other == DYE_HEM) {
        return outfit->grounds[DYE_HEM] ? DYE_WEIGHT : 1;
    }
    return dye == DYE_THREADS ? DYE_WEIGHT / 3 : DYE_WEIGHT; /* the main thread gives way least */
}

/* How badly that colour, as the thread `dye`, would be lost among the dyes already chosen. */
static int crowding(const Outfit *outfit, Oklab seen, int dye) {
    static const int NEEDED[] = {STITCH_FROM_STITCH, STITCH_FROM_GROUND, GROUND_FROM_GROUND};
    const int cloth = outfit->dyes[DYE_CLOTH].seen.lightness;
    const int from_cloth =
        outfit->grounds[dye] && cloth >= PALE ? GROUND_FROM_PALE_CLOTH : FROM_CLOTH;
    int sum = CLOTH_WEIGHT * lack(from_cloth, abs(seen.lightness - cloth));
    for (int other = DYE_HEM; other < DYE_THREADS + HAT_MAX_THREADS; other++) {
        if (outfit->chosen[other]) {
            const int contrast = oklab_contrast(seen, outfit->dyes[other].seen);
            const int needed = NEEDED[outfit->grounds[dye] + outfit->grounds[other]];
            sum += weight_of(outfit, dye, other) * lack(needed, contrast);
            sum += contrast == 0 && other != DYE_HEM ? SAME_THREAD_COST : 0;
        }
    }
    return sum;
}

static void give(Outfit *outfit, int dye, Yarn yarn) {
    outfit->dyes[dye] = yarn;
    outfit->chosen[dye] = true;
}

/* The tone nearest to that lightness; for a thread, allowing for the dyes already chosen. */
static void give_tone(Outfit *outfit, int dye, int lightness) {
    int best = 0;
    int least = INT_MAX;
    for (int i = 0; i < TONES; i++) {
        const Oklab seen = outfit->tones[i].seen;
        int cost = squared(seen.lightness - lightness);
        cost += dye >= DYE_THREADS && cost < least ? crowding(outfit, seen, dye) : 0;
        if (cost < least) {
            least = cost;
            best = i;
        }
    }
    give(outfit, dye, outfit->tones[best]);
}

/* A hem that is also a ground stays near a light cloth, or the hat would not look light. */
static int hem_lightness(int cloth, bool ground) {
    if (cloth < NEAR_BLACK) {
        return cloth + 100;
    }
    if (ground && cloth >= LIGHT) {
        return cloth - (cloth >= PALE ? 110 : 150);
    }
    return cloth * 5 / 8;
}

/* Where a thread must be to stand out from the new cloth as it did from the old. */
static int thread_lightness(int old_thread, int old_cloth, int cloth, bool ground) {
    const int old_room = (old_cloth < PALE ? OKLAB_WHITE : OKLAB_BLACK) - old_cloth;
    const int room = (cloth < PALE ? OKLAB_WHITE : OKLAB_BLACK + 200) - cloth;
    const int step = (old_thread - old_cloth) * room / old_room;
    return cloth + (!ground ? step : cloth < PALE ? step * 2 / 3 : step / 3);
}

/* The colours outside the team's hue that show on its cloth, gold first if it is `wanted`. Returns
 * how many there are. */
static int list_accents(Oklab cloth, bool gold_wanted, Color accents[2]) {
    const bool pale = cloth.lightness >= PALE;
    const bool takes_gold = pale ? cloth.lightness >= NEAR_WHITE && oklch_of(cloth).chroma < 40
                                 : cloth.lightness < LIGHT;
    const int gold = takes_gold && gold_wanted ? 0 : 1;
    accents[gold] = pale ? OLD_GOLD : GOLD;
    accents[1 - gold] = pale ? INK : IVORY;
    return 1 + takes_gold;
}

/* One thread that is no ground covers less than half of a hat. So do two, if the main thread is
 * a ground, and so has taken the space. */
static void give_accents(Outfit *outfit, const Hat *hat) {
    Color accents[2];
    int count = outfit->grounds[DYE_THREADS] ? 2 : 1;
    int given = 0;
    for (int i = 0; i < hat->thread_count && given < count; i++) {
        if (outfit->grounds[DYE_THREADS + i]) {
            continue;
        }
        if (given == 0) {
            const bool colorful = oklch_of(oklab_of(hat->threads[i])).chroma >= 70;
            count = min_int(count, list_accents(outfit->dyes[DYE_CLOTH].seen, colorful, accents));
        }
        give(outfit, DYE_THREADS + i, yarn_of(accents[given++]));
    }
}

void team_dress(Color team, Hat *hat) {
    Outfit outfit = {0};
    grounds_find(hat, outfit.grounds);
    for (int i = 0; i < TONES; i++) {
        outfit.tones[i] = yarn_of(tone_of(team, DARKEST_TONE + i * TONE_STEP));
    }

    give(&outfit, DYE_CLOTH, yarn_of(team));
    const int cloth = outfit.dyes[DYE_CLOTH].seen.lightness;
    const int old_cloth = oklab_of(hat->cloth).lightness;
    give_tone(&outfit, DYE_HEM, hem_lightness(cloth, outfit.grounds[DYE_HEM]));
    give_accents(&outfit, hat);
    for (int i = 0, dye = DYE_THREADS; i < hat->thread_count; i++, dye++) {
        if (!outfit.chosen[dye]) {
            const int old_thread = oklab_of(hat->threads[i]).lightness;
            give_tone(&outfit, dye,
                      thread_lightness(old_thread, old_cloth, cloth, outfit.grounds[dye]));
        }
        hat->threads[i] = outfit.dyes[dye].color;
    }
    hat->cloth = team;
    hat->hem = outfit.dyes[DYE_HEM].color;
}
