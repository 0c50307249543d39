#include "core/hat/possible.h"

#include "core/base/bits.h"
#include "core/base/fixed.h"
#include "core/hat/color_name.h"
#include "core/hat/dyes.h"

/* A set of the subsets of up to six motif traits: bit s is set if a hat may have subset s. */
typedef uint64_t Subsets;

enum { MOST_MOTIFS = 6, COLORS_BETWEEN_CHECKS = 4096 };

/* Those of the first of `wanted` that are among `traits`. */
static Subsets subset_of(TraitSet traits, TraitSet wanted) {
    int subset = 0;
    for (int i = 0; i < MOST_MOTIFS && wanted != 0; i++) {
        subset |= (int)(traits >> bits_take(&wanted) & 1) << i;
    }
    return (Subsets)1 << subset;
}

static Subsets together(Subsets first, Subsets second) {
    Subsets both = 0;
    while (first != 0) {
        const int subset = bits_take(&first);
        for (Subsets left = second; left != 0;) {
            both |= (Subsets)1 << (subset | bits_take(&left));
        }
    }
    return both;
}

static Subsets labelled(const Terms *terms, Choice motifs, TraitSet wanted) {
    Subsets subsets = 0;
    for (int i = 0; i < motifs.count; i++) {
        TraitSet traits = 0;
        for (int j = 0; terms != NULL && j < terms->label_count; j++) {
            const Label *label = &terms->labels[j];
            traits |= label->motif == UNSET || label->motif == motifs.values[i] ? label->traits : 0;
        }
        subsets |= subset_of(traits, wanted);
    }
    return subsets;
}

/* Takes every condition to be met, which can only add traits.
 * NOLINTNEXTLINE(misc-no-recursion): the loader bounds the depth */
static Subsets offered(const Entry *entry, TraitSet wanted) {
    if (entry->kind == ENTRY_LAYER) {
        const Recipe *recipe = entry->recipe;
        return together(
            labelled(entry->terms, recipe_choice(recipe, offsetof(Layer, motif)), wanted),
            labelled(entry->terms, recipe_choice(recipe, offsetof(Layer, between)), wanted));
    }
    Subsets subsets = 1;
    for (int i = 0; i < entry->count; i++) {
        const Subsets part = offered(&entry->entries[i], wanted);
        subsets = entry->kind == ENTRY_PICK ? subsets | part : together(subsets, part);
    }
    return together(subsets, labelled(entry->terms, (Choice){1, &(int){UNSET}}, wanted));
}

static bool motifs_possible(const Style *style, TraitSet wanted) {
    if ((wanted & ~(style->shown_traits[0] | style->shown_traits[1])) != 0) {
        return false;
    }
    Subsets subsets = 1;
    for (; style != NULL; style = style->base) {
        subsets = together(subsets, offered(&style->band, wanted));
        subsets = together(subsets, offered(&style->crown, wanted));
    }
    return (subsets & subset_of(wanted, wanted)) != 0;
}

static bool shape_possible(const Style *style, uint64_t wanted, uint64_t refused) {
    for (int i = 0; i < style->shape_count; i++) {
        if ((trait_shapes(&style->shapes[i]) & (wanted | refused)) == wanted) {
            return true;
        }
    }
    return false;
}

/* The different values that a channel can take, given the draw for all three. */
typedef struct {
    int count;
    uint8_t values[2 * STYLE_MAX_JITTER + 1];
} Shades;

static Shades shades_of(int channel, int all, int jitter) {
    Shades shades = {0};
    for (int own = -jitter; own <= jitter; own++) {
        const uint8_t value = (uint8_t)min_int(dyes_jittered(channel, all, own), 255);
        if (shades.count == 0 || shades.values[shades.count - 1] != value) {
            shades.values[shades.count++] = value;
        }
    }
    return shades;
}

/* Schemes share their dyes, so the last few answers are kept. */
typedef struct {
    int jitter;
    uint64_t wanted;
    bool takes_any; /* one of `wanted` counts as all */
    Effort *effort;
    int count, colors[32];
    uint64_t names[32];
} Namer;

/* Those of `wanted` that name some batch of the dye `rgb`. */
static uint64_t names_near(const Namer *namer, int rgb) {
    const int jitter = namer->jitter;
    const uint64_t wanted = namer->wanted;
    Effort *effort = namer->effort;
    const Color dye = color_from_rgb(rgb);
    uint64_t names = 0;
    for (int all = -jitter; all <= jitter && names != wanted; all++) {
        const Shades r = shades_of(dye.r, all, jitter);
        const Shades g = shades_of(dye.g, all, jitter);
        const Shades b = shades_of(dye.b, all, jitter);
        const int count = r.count * g.count * b.count;
        if (count > effort->colors) {
            return wanted;
        }
        effort->colors -= count;
        for (int i = 0; i < count; i++) {
            if (i % COLORS_BETWEEN_CHECKS == 0 && !may_continue(effort->cancel)) {
                return wanted;
            }
            const Color color = {r.values[i % r.count], g.values[i / r.count % g.count],
                                 b.values[i / r.count / g.count]};
            names |= (uint64_t)1 << color_name(color) & wanted;
        }
        names = namer->takes_any && names != 0 ? wanted : names;
    }
    return names;
}

static uint64_t names_in(Namer *namer, const Choice *choice) {
    uint64_t names = 0;
    for (int i = 0; i < choice->count && names != namer->wanted; i++) {
        int at = 0;
        while (at < namer->count && namer->colors[at] != choice->values[i]) {
            at++;
        }
        if (at == namer->count) {
            at = min_int(at, 31);
            namer->count = at + 1;
            namer->colors[at] = choice->values[i];
            namer->names[at] = names_near(namer, choice->values[i]);
        }
        names |= namer->names[at];
    }
    return names;
}

/* Whether each of `wanted` can be given to another of `count` threads.
 * NOLINTNEXTLINE(misc-no-recursion): once for each thread */
static bool can_share(const uint64_t *names, int count, uint64_t wanted) {
    if (wanted == 0 || count == 0) {
        return wanted == 0;
    }
    for (uint64_t left = names[0] & wanted; left != 0;) {
        if (can_share(names + 1, count - 1, wanted & ~((uint64_t)1 << bits_take(&left)))) {
            return true;
        }
    }
    return (names[0] & wanted) == 0 && can_share(names + 1, count - 1, wanted);
}

/* `cloth` has the names that will do, or is 0 for all. */
static bool colors_possible(const Style *style, uint64_t cloth, uint64_t threads, Effort *effort) {
    Namer of_cloth = {
        .jitter = style->jitter, .wanted = cloth, .takes_any = true, .effort = effort};
    Namer of_threads = {.jitter = style->jitter, .wanted = threads, .effort = effort};
    for (const Scheme *scheme = style->schemes; scheme < style->schemes + style->scheme_count;
         scheme++) {
        if (names_in(&of_cloth, &scheme->cloth) != cloth) {
            continue;
        }
        uint64_t names[STYLE_MAX_THREADS] = {0};
        for (int i = 0; i < scheme->thread_count; i++) {
            names[i] = names_in(&of_threads, &scheme->threads[i]);
        }
        if (can_share(names, scheme->thread_count, threads)) {
            return true;
        }
    }
    return false;
}

/* Any thread or motif may go unused, so refusing one proves nothing. */
bool traits_possible(const Traits *wanted, const Traits *refused, Effort *effort) {
    const Style *style = wanted->style;
    const uint64_t cloth = wanted->values[TRAIT_CLOTH];
    const uint64_t all = traits_named(style).values[TRAIT_CLOTH];
    const uint64_t cloths = (cloth != 0 ? cloth : all) & ~refused->values[TRAIT_CLOTH];
    return (cloth & (cloth - 1)) == 0 && cloths != 0 &&
           shape_possible(style, wanted->values[TRAIT_SHAPE], refused->values[TRAIT_SHAPE]) &&
           motifs_possible(style, wanted->values[TRAIT_MOTIF]) &&
           colors_possible(style, cloths != all ? cloths : 0, wanted->values[TRAIT_THREAD], effort);
}
