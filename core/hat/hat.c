#include "core/hat/hat.h"

#include <assert.h>
#include <string.h>

#include "core/base/bits.h"
#include "core/base/fixed.h"
#include "core/hat/choose.h"
#include "core/hat/dyes.h"
#include "core/hat/ornament.h"

/* The order of the draws below is part of the stored format. No draw depends on an override. */

enum {
    /* Below this width a low cap would let the scalp show, so its height has a floor, unless its
     * shape was made for that size. */
    SMALL_WIDTH = 25,
    SMALL_HEIGHT_PERCENT = 45,
};

static int or_else(int override, int fallback) {
    return override != 0 ? override : fallback;
}

static int scaled_height(const Shape *model, int width, bool is_small_cut) {
    int height = div_round(model->height * width, SHAPE_DEFAULT_WIDTH);
    if (width < SMALL_WIDTH && !is_small_cut) {
        height = max_int(height, (width * SMALL_HEIGHT_PERCENT + 99) / 100);
    }
    return clamp_int(height, SHAPE_MIN_HEIGHT, SHAPE_MAX_HEIGHT);
}

static Shape cut_to_size(const Shape *model, bool is_small_cut, const Overrides *overrides) {
    Shape shape = {0};
    shape.width = or_else(overrides->width, SHAPE_DEFAULT_WIDTH);
    shape.depth = or_else(overrides->depth, shape_default_depth(shape.width));
    shape.height = or_else(overrides->height, scaled_height(model, shape.width, is_small_cut));
    /* The least band is the hem and one row of thread. */
    shape.band =
        clamp_int(div_round(model->band * shape.height, model->height), 2, shape.height - 1);
    shape.curve = or_else(overrides->curve, model->curve);
    shape.corners = overrides->corners != 0
                        ? overrides->corners
                        : shape_fit_corners(shape.width, shape.depth, model->corners);
    return shape;
}

/* NULL unless the style has a cut of its own for that width. */
static const SmallCut *small_cut_of(const Style *style, const Overrides *overrides) {
    return or_else(overrides->width, SHAPE_DEFAULT_WIDTH) <= SHAPE_SMALL_WIDTH ? style->small
                                                                               : NULL;
}

Shape hat_shape(const Style *style, int index, const Overrides *overrides) {
    const SmallCut *small = small_cut_of(style, overrides);
    const Shape *shapes = small != NULL ? small->shapes : style->shapes;
    Shape shape = cut_to_size(&shapes[index], small != NULL, overrides);
    shape.rules = (small != NULL ? &small->manner : &style->manner)->rules;
    return shape;
}

/* Starts the number's draws, of which the first is its shape. */
static int choose_shape(const Style *style, int32_t number, Random *random) {
    random_seed(random, random_mix(number));
    return choose_index(random, style->shape_count);
}

int hat_shape_index(const Style *style, int32_t number) {
    Random random;
    return choose_shape(style, number, &random);
}

static void choose_letters(Random *random, const Style *style, Hat *hat) {
    for (uint64_t left = style->own_letters; left != 0;) {
        const int letter = bits_take(&left);
        hat->inks[INK_LETTERS + letter] = (uint8_t)choose(random, &style->letters[letter]);
    }
}

/* The style whose schemes serve for the draws of `lineage[level]`: the last that redyes them. */
static const Style *dyer_of(const Style *const *lineage, int level, int top) {
    while (level < top && !lineage[level + 1]->draws_colors) {
        level++;
    }
    return lineage[level];
}

/* Gives the hat its shape, and no ornament. `small` may be NULL. */
static void begin(const SmallCut *small, int shape, const Overrides *overrides, Hat *hat) {
    hat->shape = hat_shape(hat->style, shape, overrides);
    hat->motif_method = (small != NULL ? &small->manner : &hat->style->manner)->motif_method;
    hat->hem_ink = INK_HEM + TONE_PLAIN;
    hat->band.count = hat->crown.count = hat->top_crown.count = 0;
    hat->has_top_crown = small != NULL && small->crown != NULL;
    for (int ink = 0; ink < INK_COUNT; ink++) {
        hat->inks[ink] = ink < INK_LAYER ? (uint8_t)ink : INK_NONE;
    }
}

/* Makes the draws of `style`, the hat's own or one of its bases, for one stack. A base leaves its
 * layers in `relay` for the next style. `wanted` is the hat's stack, or NULL. */
static void choose_stack(const Hat *hat, const Style *style, StackKind kind, DrawState *state,
                         Stack relay[2], Stack *wanted) {
    const Entry *root = style_stack(style, kind);
    Stack *own = &relay[style->base_count % 2];
    own->count = 0;
    if (root != NULL) {
        ornament_choose(root, &relay[(style->base_count + 1) % 2], state, hat->shape.width,
                        style == hat->style || wanted == NULL ? wanted : own);
    }
}

/* `state` is a copy of where the style's other draws ended, so these move no others. */
static void choose_small(const Style *style, DrawState *state, Stack relays[2][2], Hat *hat) {
    if (style->small->hem.count > 0) {
        hat->hem_ink = hat->inks[choose(&state->random, &style->small->hem)];
    }
    choose_stack(hat, style, STACK_SMALL_BAND, state, relays[0], &hat->band);
    choose_stack(hat, style, STACK_SMALL_CROWN, state, relays[1], &hat->crown);
}

/* `filter` may be NULL. */
static bool make(const Style *style, int32_t number, const Overrides *overrides,
                 const HatFilter *filter, Hat *hat) {
    assert(number >= 0 && style->base_count <= STYLE_MAX_BASES);
    const int top = style->base_count;
    const Style *lineage[STYLE_MAX_BASES + 1];
    lineage[top] = style;
    for (int level = top; level > 0; level--) {
        lineage[level - 1] = lineage[level]->base;
    }
    DrawState state = {.traits = 0};
    Random *random = &state.random;
    hat->style = style;
    hat->number = number;
    const SmallCut *small = small_cut_of(style, overrides);
    begin(small, choose_shape(style, number, random), overrides, hat);

    const bool needs_layers = filter == NULL || filter->needs_layers;
    Stack relays[2][2]; /* for the band and the crown */
    DrawState ends[STYLE_MAX_BASES + 1];
    Stack *const stacks[2] = {small != NULL && small->band != NULL ? NULL : &hat->band,
                              hat->has_top_crown ? &hat->top_crown : &hat->crown};
    for (int level = 0; level <= top; level++) {
        if (lineage[level]->draws_colors) {
            const Style *dyer = dyer_of(lineage, level, top);
            dyes_choose(random, dyer, overrides, hat);
            if (filter != NULL && dyer == style && !filter->accepts(hat, filter->context)) {
                return false;
            }
        }
        choose_letters(random, lineage[level], hat);
        for (StackKind kind = STACK_BAND; kind <= STACK_CROWN; kind++) {
            choose_stack(hat, lineage[level], kind, &state, relays[kind],
                         needs_layers ? stacks[kind] : NULL);
        }
        if (small != NULL && lineage[level]->small != NULL) {
            ends[level] = state;
        }
    }
    hat->traits = state.traits & (style->shown_traits[0] | style->shown_traits[1]);
    memcpy(hat->trait_inks, state.trait_inks, sizeof hat->trait_inks);
    for (int level = 0; small != NULL && level <= top; level++) {
        if (lineage[level]->small != NULL) {
            choose_small(lineage[level], &ends[level], relays, hat);
        }
    }
    dyes_override(overrides, hat);
    return true;
}

void hat_make(const Style *style, int32_t number, const Overrides *overrides, Hat *hat) {
    make(style, number, overrides, NULL, hat);
}

bool hat_make_if(const Style *style, int32_t number, const HatFilter *filter, Hat *hat) {
    return make(style, number, &(Overrides){0}, filter, hat);
}
