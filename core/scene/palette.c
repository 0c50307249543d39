#include "core/scene/palette.h"

#include <limits.h>

#include "core/base/fixed.h"
#include "core/hat/grounds.h"
#include "core/scene/palette_swatch.h"

/* The hat's range of lightness is shrunk to the palette's, and each slot takes the colour of least
 * cost, in this order:
 *
 *   bases        cloth, hem, threads, fixed inks. The cost is the squared error in lightness, the
 *                hue cost of palette_swatch.h, and the contrast lost against dyes already matched
 *   shades       a ramp at a time. Each is a step out from the matched base, near both to that and
 *                to the original shade, and clear of the dyes beside it; or the ramp stays flat
 *   the outline  is the dark colour nearest to the original, and darker than the cloth if any is
 *
 * Stored hats depend on every number here. */

enum {
    /* Contrasts. Two dyes with less than the first are one to begin with. */
    LEAST_VISIBLE = 40,
    FAINT_CONTRAST = 120,
    AMPLE_CONTRAST = 360,
    AMPLE_SHADE_CONTRAST = 180,
    /* Differences of lightness. */
    SHADOW_RANGE = 300,        /* by which a shadow may be too dark */
    STRANGE_SHADOW_STEP = 100, /* that a shadow needs if it is of another hue */
    OUTLINE_RANGE = 170,       /* from the darkest colour */
    /* Costs. */
    NO_ROOM_FOR_OUTLINE = 12000,
    FLAT_CLOTH = 55000,
    FLAT_SHADE = 12000,
    SHADE_LIKE_RIVAL = 2000,
    FORBIDDEN = 50000000,
};

/* How much it matters that two dyes stay apart. */
typedef struct {
    int weight;     /* of the contrast that they lack, squared */
    int merge_cost; /* of having the very same colour; a sixteenth if faintly different */
} Rivalry;

static const Rivalry NO_RIVALRY = {0, 0};
static const Rivalry SIDE_BY_SIDE = {1, 0};
static const Rivalry ON_THREAD = {2, 150000};
static const Rivalry ON_HEM = {2, FORBIDDEN / 10};
static const Rivalry ON_CLOTH = {4, FORBIDDEN};

typedef struct {
    const Swatch *ramp; /* its matches */
    Rivalry rivalry;
    int contrast; /* that the two had, in the palette's range */
    int faint;    /* less than this is as good as none */
} Rival;

typedef struct {
    int count;
    Rival all[MAX_DYES];
} Rivals;

/* A palette as the eye sees it. */
typedef struct {
    int count;
    Swatch all[PALETTE_MAX_COLORS];
    int darkest, lightest;
} Offers;

/* A hat part of the way through being matched. */
typedef struct {
    Offers offers;
    int matched; /* how many dyes have matches */
    bool grounds[MAX_DYES];
    Swatch own[MAX_DYES][SHADE_COUNT], matches[MAX_DYES][SHADE_COUNT];
} Matching;

typedef struct {
    Swatch swatch;
    int cost;
} Best;

/* A tie goes to the lower RGB, so that the palette's order does not count. */
static void consider(Best *best, const Swatch *swatch, int cost) {
    if (cost < best->cost || (cost == best->cost && swatch->rgb < best->swatch.rgb)) {
        *best = (Best){*swatch, cost};
    }
}

static int squared(int value) {
    return value * value;
}

static void open_offers(const Palette *palette, Offers *offers) {
    offers->count = palette->count;
    offers->darkest = OKLAB_WHITE;
    offers->lightest = OKLAB_BLACK;
    for (int i = 0; i < palette->count; i++) {
        offers->all[i] = swatch_of(palette->colors[i]);
        offers->darkest = min_int(offers->darkest, offers->all[i].seen.lightness);
        offers->lightest = max_int(offers->lightest, offers->all[i].seen.lightness);
    }
}

/* A difference of lightness, shrunk as the palette's range is from black and white's. */
static int in_range(const Offers *offers, int difference) {
    return difference * (offers->lightest - offers->darkest) / (OKLAB_WHITE - OKLAB_BLACK);
}

static int lightness_in_range(const Offers *offers, const Swatch *swatch) {
    return offers->darkest + in_range(offers, swatch->seen.lightness - OKLAB_BLACK);
}

/* For each offer, what is lost if it stands in for `wanted`: 0 for the very colour. */
static void find_losses(const Offers *offers, const Swatch *wanted,
                        int losses[PALETTE_MAX_COLORS]) {
    bool has_kin = false;
    for (int i = 0; i < offers->count && !has_kin; i++) {
        has_kin = swatch_is_kin(wanted, &offers->all[i]);
    }
    const int lightness = lightness_in_range(offers, wanted);
    for (int i = 0; i < offers->count; i++) {
        const Swatch *offer = &offers->all[i];
        /* Where every hue is wrong, lightness decides. */
        const int hue = swatch_hue_cost(wanted, offer) / (has_kin ? 1 : 8);
        losses[i] =
            offer->rgb == wanted->rgb ? 0 : 1 + squared(offer->seen.lightness - lightness) + hue;
    }
}

Color palette_nearest(const Palette *palette, Color color) {
    Offers offers;
    open_offers(palette, &offers);
    const Swatch wanted = swatch_of(color);
    int losses[PALETTE_MAX_COLORS];
    find_losses(&offers, &wanted, losses);
    Best best = {.cost = INT_MAX};
    for (int i = 0; i < offers.count; i++) {
        consider(&best, &offers.all[i], losses[i]);
    }
    return swatch_color(&best.swatch);
}

static Rivalry rivalry_of(const bool grounds[MAX_DYES], int lower, int upper) {
    if (lower == DYE_CLOTH) {
        return upper == DYE_HEM ? SIDE_BY_SIDE : ON_CLOTH;
    }
    if (lower == DYE_HEM) {
        return grounds[DYE_HEM] ? ON_HEM : NO_RIVALRY;
    }
    return grounds[lower] || grounds[upper] ? ON_THREAD : SIDE_BY_SIDE;
}

static void find_rivals(const Matching *matching, int dye, Rivals *rivals) {
    const Offers *offers = &matching->offers;
    rivals->count = 0;
    for (int other = 0; other < matching->matched; other++) {
        const int contrast = oklab_contrast(matching->own[dye][SHADE_BASE].seen,
                                            matching->own[other][SHADE_BASE].seen);
        const Rivalry rivalry =
            rivalry_of(matching->grounds, min_int(dye, other), max_int(dye, other));
        if (contrast >= LEAST_VISIBLE && rivalry.weight > 0) {
            rivals->all[rivals->count++] =
                (Rival){matching->matches[other], rivalry, in_range(offers, contrast),
                        in_range(offers, min_int(contrast / 2, FAINT_CONTRAST))};
        }
    }
}

/* Of putting `offer` beside that shade of a rival, where they should have `needed` contrast. */
static int rival_cost(const Rival *rival, Shade shade, const Swatch *offer, int needed) {
    const int contrast = oklab_contrast(offer->seen, rival->ramp[shade].seen);
    const int lack = rival->rivalry.weight * squared(max_int(needed - contrast, 0));
    if (offer->rgb == rival->ramp[shade].rgb) {
        return lack + rival->rivalry.merge_cost;
    }
    return lack + (contrast < rival->faint ? rival->rivalry.merge_cost / 16 : 0);
}

/* Gives the dye a flat ramp. */
static void match_base(Matching *matching, int dye) {
    const Offers *offers = &matching->offers;
    Rivals rivals;
    find_rivals(matching, dye, &rivals);
    int losses[PALETTE_MAX_COLORS];
    find_losses(offers, &matching->own[dye][SHADE_BASE], losses);
    Best best = {.cost = INT_MAX};
    for (int i = 0; i < offers->count; i++) {
        const Swatch *offer = &offers->all[i];
        int cost = losses[i];
        if (dye == DYE_CLOTH && cost > 0 && offer->seen.lightness == offers->darkest) {
            cost += NO_ROOM_FOR_OUTLINE;
        }
        for (int j = 0; j < rivals.count && cost <= best.cost; j++) {
            const Rival *rival = &rivals.all[j];
            cost += rival_cost(rival, SHADE_BASE, offer,
                               min_int(rival->contrast * 7 / 8, AMPLE_CONTRAST));
        }
        consider(&best, offer, cost);
    }
    for (int shade = 0; shade < SHADE_COUNT; shade++) {
        matching->matches[dye][shade] = best.swatch;
    }
}

/* A shade must not meet a rival in the same light. In the deepest, threads show their dark. */
static int shade_rivalry_cost(const Rivals *rivals, Shade shade, const Swatch *offer) {
    const Shade beside = shade == SHADE_DEEP ? SHADE_DARK : shade;
    int cost = 0;
    for (const Rival *rival = rivals->all; rival < rivals->all + rivals->count; rival++) {
        if (rival->rivalry.merge_cost == 0) {
            continue;
        }
        if (beside == SHADE_DARK && offer->rgb == rival->ramp[SHADE_DEEP].rgb) {
            cost += rival->rivalry.merge_cost;
        }
        cost +=
            rival_cost(rival, beside, offer, min_int(rival->contrast / 2, AMPLE_SHADE_CONTRAST));
        cost += offer->rgb == rival->ramp[SHADE_BASE].rgb ? SHADE_LIKE_RIVAL * rival->rivalry.weight
                                                          : 0;
    }
    return cost;
}

/* Whether `offer` can be the next shade out from `inner`. */
static bool can_shade(const Swatch *inner, Shade shade, const Swatch *offer) {
    if (shade == SHADE_LIGHT) {
        return swatch_is_darker(inner, offer) && swatch_is_kin(inner, offer);
    }
    const int step = inner->seen.lightness - offer->seen.lightness;
    return swatch_is_darker(offer, inner) &&
           (step >= STRANGE_SHADOW_STEP || swatch_is_kin(inner, offer) ||
            swatch_is_kin(offer, inner));
}

/* Takes one step out from the matched base, or none if the palette has nothing that will do. */
static void match_shade(Matching *matching, int dye, Shade shade, const Rivals *rivals) {
    const Offers *offers = &matching->offers;
    const Swatch *own = matching->own[dye];
    Swatch *ramp = matching->matches[dye];
    const Swatch *base = &ramp[SHADE_BASE];
    const Swatch *inner = shade == SHADE_DEEP ? &ramp[SHADE_DARK] : base;
    const int lightness =
        base->seen.lightness +
        in_range(offers, own[shade].seen.lightness - own[SHADE_BASE].seen.lightness);

    const int flat = dye == DYE_CLOTH && shade == SHADE_DARK ? FLAT_CLOTH : FLAT_SHADE;
    Best best = {*inner, squared(inner->seen.lightness - lightness) + flat};
    for (int i = 0; i < offers->count; i++) {
        const Swatch *offer = &offers->all[i];
        const int miss = offer->seen.lightness - lightness;
        if (!can_shade(inner, shade, offer) ||
            (shade != SHADE_LIGHT && -miss > in_range(offers, SHADOW_RANGE))) {
            continue;
        }
        /* It should look like the dye's own shade, and belong with the base that was chosen. A
         * shadow that is too dark is still a shadow. */
        const int cost =
            squared(miss) / (shade != SHADE_LIGHT && miss < 0 ? 2 : 1) +
            (2 * swatch_hue_cost(&own[shade], offer) + swatch_hue_cost(base, offer)) / 8;
        if (cost <= best.cost) {
            consider(&best, offer, cost + shade_rivalry_cost(rivals, shade, offer));
        }
    }
    ramp[shade] = best.swatch;
    if (shade == SHADE_DARK) {
        ramp[SHADE_DEEP] = best.swatch;
    }
}

static Color match_outline(const Matching *matching) {
    const Offers *offers = &matching->offers;
    const Swatch *own = &matching->own[DYE_CLOTH][SHADE_DEEP];
    const Swatch *cloth = matching->matches[DYE_CLOTH];
    const int limit = min_int(cloth[SHADE_DEEP].seen.lightness,
                              offers->darkest + in_range(offers, OUTLINE_RANGE));
    const int lightness = lightness_in_range(offers, own);
    Best best = {.cost = INT_MAX};
    for (int i = 0; i < offers->count; i++) {
        const Swatch *offer = &offers->all[i];
        if (offer->seen.lightness <= limit) {
            const int cost =
                squared(offer->seen.lightness - lightness) + swatch_hue_cost(own, offer) / 4;
            consider(&best, offer,
                     swatch_is_darker(offer, &cloth[SHADE_BASE])
                         ? cost
                         : FORBIDDEN + offer->seen.lightness);
        }
    }
    return swatch_color(&best.swatch);
}

void palette_apply(const Palette *palette, const Hat *hat, Color slots[SLOT_COUNT], int count) {
    static const Shade OUTWARD[] = {SHADE_DARK, SHADE_LIGHT, SHADE_DEEP};
    Color *ramps = slots + SLOT_CLOTH;
    const int dyes = (count - SLOT_CLOTH) / SHADE_COUNT;
    Matching matching = {0};
    open_offers(palette, &matching.offers);
    grounds_find(hat, matching.grounds);
    for (int i = 0; i < dyes * SHADE_COUNT; i++) {
        matching.own[i / SHADE_COUNT][i % SHADE_COUNT] = swatch_of(ramps[i]);
    }

    for (; matching.matched < dyes; matching.matched++) {
        match_base(&matching, matching.matched);
    }
    match_base(&matching, DYE_HEM); /* again, in case the threads had no choice but its colour */
    for (int dye = 0; dye < dyes; dye++) {
        Rivals rivals;
        find_rivals(&matching, dye, &rivals);
        for (size_t i = 0; i < sizeof OUTWARD / sizeof *OUTWARD; i++) {
            match_shade(&matching, dye, OUTWARD[i], &rivals);
        }
    }

    for (int i = 0; i < dyes * SHADE_COUNT; i++) {
        ramps[i] = swatch_color(&matching.matches[i / SHADE_COUNT][i % SHADE_COUNT]);
    }
    slots[SLOT_EMPTY] = slots[SLOT_OUTLINE] = match_outline(&matching);
}
