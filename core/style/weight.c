#include "core/style/weight.h"

#include "core/base/fixed.h"

enum {
    BUILTIN_COST = 30000,
    CAP_AREA = 1700, /* pixels, from the top at the greatest width */
    ENTRY_COST = 10,
    LAYER_COST = 3000,
    MOST_COST = 1000000000,
};

/* For a cap of each width. */
typedef struct {
    int at[SHAPE_MAX_WIDTH + 1];
} Costs;

/* To try each of a motif's drawings in one place. */
static int tries_cost(const Style *style, Choice motifs) {
    int most = 0;
    for (int i = 0; i < motifs.count; i++) {
        if (motifs.values[i] != UNSET) {
            const Drawings *drawings = &style->motifs[motifs.values[i]].straight;
            int cost = 0;
            for (int j = 0; j < drawings->count; j++) {
                const Bitmap *bitmap = &drawings->drawings[j].turns[0];
                cost += 20 + bitmap->width * bitmap->height / 16;
            }
            most = max_int(most, cost);
        }
    }
    return most;
}

/* The values that a setting may end with, after each inheritance that the layer passes through. */
typedef struct InheritanceChain {
    const Inheritance *inheritance;
    const struct InheritanceChain *next;
} InheritanceChain;

static Choice setting(const Recipe *recipe, const InheritanceChain *chain, size_t offset) {
    Choice choice = recipe_choice(recipe, offset);
    for (; chain != NULL; chain = chain->next) {
        for (int i = 0; i < chain->inheritance->change_count; i++) {
            const Change *change = &chain->inheritance->changes[i];
            if (change->variable.offset == offset && (change->types >> recipe->layer.type & 1)) {
                choice = change->variable.choice;
            }
        }
    }
    return choice;
}

/* How many times a layer may try its drawings. A panel is nudged about until one fits. */
static int tries(const Recipe *recipe, const InheritanceChain *chain) {
    if (recipe->layer.type == LAYER_SCATTER) {
        const int half = choice_least(setting(recipe, chain, offsetof(Layer, spacing))) / 2;
        return CAP_AREA / (2 * half * half);
    }
    if (recipe->layer.type == LAYER_PANELS) {
        return 16 * choice_most(setting(recipe, chain, offsetof(Layer, count)));
    }
    return 16;
}

static void layer_costs(const Style *style, const Recipe *recipe, const InheritanceChain *chain,
                        Costs *costs) {
    const int drawings =
        max_int(tries_cost(style, setting(recipe, chain, offsetof(Layer, motif))),
                tries_cost(style, setting(recipe, chain, offsetof(Layer, between))));
    const int cost =
        recipe->layer.type == LAYER_PLAIN ? 0 : LAYER_COST + tries(recipe, chain) * drawings;
    const int last = choice_most(setting(recipe, chain, offsetof(Layer, max_width)));
    for (int width = choice_least(setting(recipe, chain, offsetof(Layer, min_width)));
         width <= last; width++) {
        costs->at[width] = cost;
    }
}

/* `source` is the style that the entry is in: `style`, or one of its bases.
 * NOLINTNEXTLINE(misc-no-recursion): the loader bounds the depth */
static void entry_costs(const Style *style, const Style *source, StackKind kind, const Entry *entry,
                        const InheritanceChain *chain, Costs *costs) {
    *costs = (Costs){{0}};
    if (entry->kind == ENTRY_LAYER) {
        layer_costs(style, entry->recipe, chain, costs);
    } else if (entry->kind == ENTRY_INHERIT) {
        const Style *base = source->base;
        entry_costs(style, base, kind, style_stack(base, kind),
                    &(InheritanceChain){entry->inheritance, chain}, costs);
    }
    for (int i = 0; i < entry->count; i++) {
        Costs part;
        entry_costs(style, source, kind, &entry->entries[i], chain, &part);
        for (int width = 0; width <= SHAPE_MAX_WIDTH; width++) {
            const int sum = min_int(costs->at[width] + part.at[width] + ENTRY_COST, MOST_COST);
            costs->at[width] =
                entry->kind == ENTRY_PICK ? max_int(costs->at[width], part.at[width]) : sum;
        }
    }
}

static int most_cost(const Style *style, StackKind band_kind, StackKind crown_kind, int widest) {
    Costs band;
    Costs crown;
    entry_costs(style, style, band_kind, style_stack(style, band_kind), NULL, &band);
    entry_costs(style, style, crown_kind, style_stack(style, crown_kind), NULL, &crown);
    int most = 0;
    for (int width = SHAPE_MIN_WIDTH; width <= widest; width++) {
        most = max_int(most, band.at[width] + crown.at[width]);
    }
    return most;
}

int style_weight(const Style *style) {
    const SmallCut *small = style->small;
    int most = most_cost(style, STACK_BAND, STACK_CROWN, SHAPE_MAX_WIDTH);
    if (small != NULL) {
        most = max_int(most, most_cost(style, small->band != NULL ? STACK_SMALL_BAND : STACK_BAND,
                                       small->crown != NULL ? STACK_SMALL_CROWN : STACK_CROWN,
                                       SHAPE_SMALL_WIDTH));
    }
    return 1 + most / BUILTIN_COST;
}
