/* The colours of a hat. */
#pragma once

#include "core/hat/hat_data.h"
#include "core/hat/random.h"

/* A channel, perhaps past 255, after the draws for all channels and for its own. Each is within the
 * style's jitter of 0. */
static inline int dyes_jittered(int channel, int all, int own) {
    return channel + channel * (2 * all + own) / 300;
}

/* Sets the cloth, the hem and the threads from the schemes of `style`. A hem that the scheme leaves
 * out is made from the cloth that the hat will have. */
void dyes_choose(Random *random, const Style *style, const Overrides *overrides, Hat *hat);

/* Puts a request's colours in their place. It comes after the layers, which a team looks at. */
void dyes_override(const Overrides *overrides, Hat *hat);
