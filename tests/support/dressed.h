/* Sheets dressed in the test's own process, between ask_open() and ask_close(). */
#pragma once

#include "core/sheet/composite.h"
#include "tests/support/ask.h"

/* The text has ' for ". Fails the test if it does not load. */
void add_sound_rig(const char *name, const char *text);

/* Every pixel differs from its neighbours, and alphas of 0, 255 and between all occur. */
Image noisy_sheet(int width, int height);

typedef struct {
    Request request;
    Dressing dressing;
    Image image;
} Dressed;

/* With alice's hat, and the query of /sheet. `sheet` may be NULL, for the layer. */
Dressed *dressed_new(const char *query, const Image *sheet);
void dressed_free(Dressed *dressed);

static inline Rgba decoded_rgba(const Decoded *image, int x, int y) {
    return __builtin_bswap32(decoded_pixel(image, x, y));
}
