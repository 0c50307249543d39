#include "core/hat/ornament.h"

#include <assert.h>
#include <string.h>

#include "core/base/bits.h"
#include "core/base/lanes.h"
#include "core/hat/choose.h"

/* The order of the draws below is part of the stored format. No draw depends on the width. */

typedef struct {
    const Stack *base;
    DrawState *state;
    int width;
} Chooser;

static void choose_layer(Random *random, const Recipe *recipe, Layer *layer) {
    *layer = recipe->layer;
    for (int i = 0; i < recipe->variable_count; i++) {
        int value = choose(random, &recipe->variables[i].choice);
        memcpy((char *)layer + recipe->variables[i].offset, &value, sizeof value);
    }
}

/* A walk that will not be painted needs only to use up its draws. */
HOT_LOOP static void choose_walk(Random *random, bool is_wanted, Layer *layer) {
    int32_t samples[2 + WALK_TURNS];
    random_fill(random, 2 + WALK_TURNS, samples);
    if (!is_wanted) {
        return;
    }
    layer->start = random_scaled(samples[0], 2);
    uint32_t climbs = (uint32_t)random_scaled(samples[1], 2);
    /* Two times in three it goes on across its track, which makes a long, bold stroke. */
    uint32_t crossings = 0;
    for (int turn = 0; turn < WALK_TURNS; turn++) {
        crossings |= (uint32_t)(random_scaled(samples[2 + turn], 3) != 0) << turn;
    }
    /* Each crossing reverses all the turns from there on. */
    climbs ^= crossings;
    for (int reach = 1; reach < WALK_TURNS; reach *= 2) {
        climbs ^= climbs << reach;
    }
    layer->climbs = climbs;
}

static Layer *add_layer(Stack *stack, const Layer *layer) {
    assert(stack->count < STYLE_MAX_LAYERS);
    stack->layers[stack->count] = *layer;
    return &stack->layers[stack->count++];
}

static void inherit(const Chooser *chooser, const Inheritance *inheritance, Stack *stack) {
    int values[STYLE_MAX_CHANGES];
    for (int i = 0; i < inheritance->change_count; i++) {
        values[i] = choose(&chooser->state->random, &inheritance->changes[i].variable.choice);
    }
    for (int index = 0; stack != NULL && index < chooser->base->count; index++) {
        const Layer *old = &chooser->base->layers[index];
        if (!selector_has(&inheritance->kept, old) || selector_has(&inheritance->except, old)) {
            continue;
        }
        Layer *layer = add_layer(stack, old);
        for (int i = 0; i < inheritance->change_count; i++) {
            const Change *change = &inheritance->changes[i];
            if (change->types >> layer->type & 1) {
                memcpy((char *)layer + change->variable.offset, &values[i], sizeof(int));
            }
        }
    }
}

static bool meets(const DrawState *state, const Condition *condition) {
    uint64_t shared = state->traits & condition->traits;
    for (int i = 0; i < STYLE_MAX_MOTIFS / 64; i++) {
        shared |= state->motifs.bits[i] & condition->motifs.bits[i];
    }
    return shared != 0;
}

static inline bool applies(const DrawState *state, const Entry *entry) {
    const Terms *terms = entry->terms;
    return terms == NULL || ((terms->when == NULL || meets(state, terms->when)) &&
                             (terms->unless == NULL || !meets(state, terms->unless)));
}

/* `layer` is NULL for an entry of another kind. */
static void add_labels(DrawState *state, const Terms *terms, const Layer *layer) {
    for (int i = 0; terms != NULL && i < terms->label_count; i++) {
        const Label *label = &terms->labels[i];
        if (label->motif != UNSET &&
            (layer == NULL || (label->motif != layer->motif && label->motif != layer->between))) {
            continue;
        }
        TraitSet fresh = label->traits & ~state->traits;
        state->traits |= fresh;
        while (fresh != 0) {
            state->trait_inks[bits_take(&fresh)] =
                (uint8_t)(layer != NULL ? layer->color : INK_THREADS + TONE_PLAIN);
        }
    }
}

/* NULL if no option applies. */
static const Entry *choose_option(DrawState *state, const Entry *pick) {
    int count = 0;
    for (int i = 0; i < pick->count; i++) {
        count += applies(state, &pick->entries[i]);
    }
    int left = choose_index(&state->random, count);
    for (int i = 0; i < pick->count; i++) {
        if (applies(state, &pick->entries[i]) && left-- == 0) {
            return &pick->entries[i];
        }
    }
    return NULL;
}

/* NOLINTNEXTLINE(misc-no-recursion): the loader bounds the depth */
static void choose_entry(const Chooser *chooser, const Entry *entry, Stack *stack) {
    DrawState *state = chooser->state;
    const Terms *terms = entry->terms;
    if (!applies(state, entry)) {
        return;
    }
    if (terms != NULL && (chooser->width < terms->min_width || chooser->width > terms->max_width)) {
        stack = NULL;
    }
    if (entry->kind == ENTRY_LAYER) {
        Layer layer;
        choose_layer(&state->random, entry->recipe, &layer);
        if (layer.type == LAYER_WALK) {
            choose_walk(&state->random, stack != NULL, &layer);
        }
        motif_set_add(&state->motifs, layer.motif);
        motif_set_add(&state->motifs, layer.between);
        add_labels(state, terms, &layer);
        if (stack != NULL) {
            add_layer(stack, &layer);
        }
        return;
    }
    add_labels(state, terms, NULL);
    if (entry->kind == ENTRY_INHERIT) {
        inherit(chooser, entry->inheritance, stack);
    } else if (entry->kind == ENTRY_PICK) {
        const Entry *option = choose_option(state, entry);
        if (option != NULL) {
            choose_entry(chooser, option, stack);
        }
    } else {
        for (int i = 0; i < entry->count; i++) {
            choose_entry(chooser, &entry->entries[i], stack);
        }
    }
}

void ornament_choose(const Entry *root, const Stack *base, DrawState *state, int width,
                     Stack *stack) {
    choose_entry(&(Chooser){base, state, width}, root, stack);
}
