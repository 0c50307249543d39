#include "core/hat/dyes.h"

#include "core/base/oklab.h"
#include "core/hat/choose.h"
#include "core/hat/team.h"

/* The order of the draws below is part of the stored format. No draw depends on an override. */

/* One batch of a dye: a little lighter or darker, and a little off its hue. */
static Color dye(Random *random, int rgb, int jitter) {
    int channels[3] = {rgb >> 16, rgb >> 8 & 255, rgb & 255};
    if (jitter > 0) {
        int all = random_between(random, -jitter, jitter + 1);
        for (int i = 0; i < 3; i++) {
            int own = random_between(random, -jitter, jitter + 1);
            channels[i] = dyes_jittered(channels[i], all, own);
        }
    }
    return color_clamped(channels[0], channels[1], channels[2]);
}

static bool is_among(int value, const int *values, int count) {
    for (int i = 0; i < count; i++) {
        if (values[i] == value) {
            return true;
        }
    }
    return false;
}

/* Moves on from a dye that the hat already has to the next that it has not, if there is one. */
static int choose_new_dye(Random *random, const Choice *choice, const int *used, int used_count) {
    int first = choose_index(random, choice->count);
    for (int i = 0; i < choice->count; i++) {
        int rgb = choice->values[(first + i) % choice->count];
        if (!is_among(rgb, used, used_count)) {
            return rgb;
        }
    }
    return choice->values[first];
}

void dyes_choose(Random *random, const Style *style, const Overrides *overrides, Hat *hat) {
    const Scheme *scheme = &style->schemes[choose_index(random, style->scheme_count)];

    int used[1 + HAT_MAX_THREADS] = {choose(random, &scheme->cloth)};
    hat->cloth = dye(random, used[0], style->jitter);

    if (scheme->hem.count > 0) {
        hat->hem = dye(random, choose(random, &scheme->hem), 0);
    } else {
        hat->hem = color_hem(overrides->has_cloth ? overrides->cloth : hat->cloth);
    }

    hat->thread_count = scheme->thread_count;
    for (int i = 0; i < scheme->thread_count; i++) {
        used[1 + i] = choose_new_dye(random, &scheme->threads[i], used, 1 + i);
        hat->threads[i] = dye(random, used[1 + i], style->jitter);
    }
}

static Color color_of_ink(const Hat *hat, int ink) {
    static const Shade SHADES[TONE_COUNT] = {
        [TONE_DARK] = SHADE_DARK, [TONE_PLAIN] = SHADE_BASE, [TONE_LIGHT] = SHADE_LIGHT};
    Color ramp[SHADE_COUNT];
    color_ramp(hat_dye_of(hat, ink), ramp);
    return ramp[SHADES[(ink - INK_CLOTH) % TONE_COUNT]];
}

/* A hem that is nearly black, or much like the outline, would make one slab with it. It gives way
 * to the cloth, or on a pale cap to the main thread, and failing that to the cloth's light shade.
 */
static int visible_hem_ink(const Hat *hat, bool has_team) {
    enum { LEAST_LIGHTNESS = 290, LEAST_CONTRAST = 100, PALE = 700 };
    /* A team's main thread may be outside its hue. */
    const bool takes_thread = !has_team && oklab_of(hat->cloth).lightness >= PALE;
    const int inks[] = {hat->hem_ink, (takes_thread ? INK_THREADS : INK_CLOTH) + TONE_PLAIN};
    Color cloth[SHADE_COUNT];
    color_ramp(hat->cloth, cloth);
    const Oklab outline = oklab_of(cloth[SHADE_DEEP]);
    for (size_t i = 0; i < sizeof inks / sizeof *inks; i++) {
        const Oklab seen = inks[i] != INK_NONE ? oklab_of(color_of_ink(hat, inks[i])) : outline;
        if (seen.lightness >= LEAST_LIGHTNESS && oklab_contrast(seen, outline) >= LEAST_CONTRAST) {
            return inks[i];
        }
    }
    return INK_CLOTH + TONE_LIGHT;
}

void dyes_override(const Overrides *overrides, Hat *hat) {
    if (overrides->has_team) {
        team_dress(overrides->team, hat);
    }
    hat->cloth = overrides->has_cloth ? overrides->cloth : hat->cloth;
    hat->hem = overrides->has_hem ? overrides->hem : hat->hem;
    for (int i = 0; i < overrides->thread_count && i < hat->thread_count; i++) {
        hat->threads[i] = overrides->threads[i];
    }
    if (shape_follows(&hat->shape, RULE_THIN_HEM)) {
        hat->hem_ink =
            overrides->has_hem ? INK_HEM + TONE_PLAIN : visible_hem_ink(hat, overrides->has_team);
    }
}
