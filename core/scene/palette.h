/* A game's own colours, and hats kept to them. */
#pragma once

#include "core/base/text.h"
#include "core/paint/sprite.h"

enum { PALETTE_MIN_COLORS = 2, PALETTE_MAX_COLORS = 256 };

/* Neither the order of the colours nor a repeat changes any result. */
typedef struct {
    int count;
    Color colors[PALETTE_MAX_COLORS];
} Palette;

/* The names that palette_named() knows, for messages. */
#define PALETTE_NAMES "pico8, db32, endesga32"

typedef struct {
    const char *name;
    const Palette *palette;
} NamedPalette;

/* Letter case, dashes, underscores and spaces aside, as in PICO-8. NULL if there is none. */
const NamedPalette *palette_named(Text name);

/* The one that would best stand in for `color` on its own: itself, if the palette has it. */
Color palette_nearest(const Palette *palette, Color color);

/* Replaces the `count` slots that sprite_palette() gave for `hat` with colours of `palette`. */
void palette_apply(const Palette *palette, const Hat *hat, Color slots[SLOT_COUNT], int count);
