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

/* Makes the draws of one stack's entries. Unless `stack` is NULL, adds to it the layers for a cap
 * of that `width`, among them those that it inherits from the base's stack, `base`. */
void ornament_choose(const Entry *root, const Stack *base, DrawState *state, int width,
                     Stack *stack);
