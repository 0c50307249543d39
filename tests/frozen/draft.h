/* A query being drawn at random, the same on every run. The draws are recorded with the digests, so
 * none of these can change. Never draw twice in one expression: compilers disagree on the order. */
#pragma once

#include "tests/frozen/ledger.h"

enum { MIN_WIDTH = 8, MAX_WIDTH = 47, WIDTHS = MAX_WIDTH - MIN_WIDTH + 1, VIEW_NAMES = 9 };

extern const char *const VIEWS[VIEW_NAMES];

typedef struct {
    uint64_t state;
    char text[512];
} Draft;

/* Starts as `fixed`. All three arguments seed its draws. */
Draft draft_of(const char *kind, const char *fixed, int row);

/* From `low` to `high`. */
int draw(Draft *draft, int low, int high);
bool one_in(Draft *draft, int times);
int draw_hat_number(Draft *draft);

PRINTF_LIKE(2) void add(Draft *draft, const char *format, ...);
void add_number(Draft *draft, const char *name, int low, int high);
void add_color(Draft *draft, const char *before);
void add_seeds(Draft *draft, int count);
/* Four different ones. */
void add_views(Draft *draft);
void add_tilt(Draft *draft);
void add_shape(Draft *draft, int width);
/* A pitch, a roll or both. */
void add_lean(Draft *draft);
/* A map, cloth, threads, a background and an outline. */
void add_colors(Draft *draft);
/* A team, a hem, cloth, a thread, a palette and an outline. */
void add_dress(Draft *draft);
/* A mask or a shadow. */
void add_seating(Draft *draft);
/* A shape, a tilt, colours, a map and a canvas. */
void add_anything(Draft *draft);
