#include "core/style/layer_counts.h"

#include "core/base/fixed.h"

void counts_fill(LayerCounts *counts, int layers) {
    for (int width = 0; width <= SHAPE_MAX_WIDTH; width++) {
        counts->at[width] = (uint16_t)layers;
    }
}

int counts_add(LayerCounts *counts, EntryKind kind, const LayerCounts *part) {
    int most = 0;
    for (int width = SHAPE_MIN_WIDTH; width <= SHAPE_MAX_WIDTH; width++) {
        const int layers = kind == ENTRY_PICK ? max_int(counts->at[width], part->at[width])
                                              : counts->at[width] + part->at[width];
        counts->at[width] = (uint16_t)layers;
        most = max_int(most, layers);
    }
    return most;
}

void counts_narrow(LayerCounts *counts, const Terms *terms) {
    for (int width = 0; terms != NULL && width <= SHAPE_MAX_WIDTH; width++) {
        if (width < terms->min_width || width > terms->max_width) {
            counts->at[width] = 0;
        }
    }
}

static bool may_keep(const Inheritance *inheritance, const Recipe *recipe) {
    Layer layer = recipe->layer;
    const Choice motifs = recipe_choice(recipe, offsetof(Layer, motif));
    for (int i = 0; i < motifs.count; i++) {
        layer.motif = motifs.values[i];
        if (selector_has(&inheritance->kept, &layer) &&
            !selector_has(&inheritance->except, &layer)) {
            return true;
        }
    }
    return false;
}

/* Counts the layers that `inheritance` may keep of an entry of `style`. Those that the entry
 * itself inherits may have had their motif changed, so they all count.
 * NOLINTNEXTLINE(misc-no-recursion): no deeper than the bases' files */
static void count_kept(const Style *style, StackKind kind, const Entry *entry,
                       const Inheritance *inheritance, LayerCounts *counts) {
    counts_fill(counts, entry->kind == ENTRY_LAYER && may_keep(inheritance, entry->recipe));
    if (entry->kind == ENTRY_INHERIT) {
        count_kept(style->base, kind, style_stack(style->base, kind), entry->inheritance, counts);
    }
    for (int i = 0; i < entry->count; i++) {
        LayerCounts part;
        count_kept(style, kind, &entry->entries[i], inheritance, &part);
        counts_add(counts, entry->kind, &part);
    }
    counts_narrow(counts, entry->terms);
}

void counts_inherited(const Style *base, StackKind kind, const Inheritance *inheritance,
                      LayerCounts *counts) {
    count_kept(base, kind, style_stack(base, kind), inheritance, counts);
}
