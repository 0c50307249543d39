/* Chooses the layers of a hat's band or crown from its style's tree of entries. */
#pragma once

#include "core/hat/hat_data.h"
#include "core/hat/random.h"

/* A number's draws so far, and what they have chosen. */
typedef struct {
    Random random;
    TraitSet traits;
    MotifSet motifs;
    uint8_t trait_inks[STYLE_MAX_TRAITS]; /* for each of `traits`, its first layer's colour */
} DrawState;

/* Where each base of a style began on one stack, by Style.base_count. A style inherits layers by
 * making its base's draws again from there. */
typedef struct {
    bool on_crown;
    DrawState starts[STYLE_MAX_BASES];
} BaseStarts;

/* Makes the draws of `style` itself for that stack. Unless `stack` is NULL, adds to it the layers
 * for a cap of that `width`. */
void ornament_choose(const Style *style, const BaseStarts *bases, DrawState *state, int width,
                     Stack *stack);

/* The same for a stack of a small cut, which inherits nothing. */
void ornament_choose_small(const Entry *root, DrawState *state, int width, Stack *stack);
