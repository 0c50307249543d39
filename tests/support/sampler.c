#include "tests/support/sampler.h"

#include <check.h>
#include <stdio.h>
#include <string.h>

#include "core/style/load.h"

Drawn sampler;

void sampler_draw(int format, const char *rest, int32_t number, Overrides overrides,
                  Camera camera) {
    char text[4096];
    snprintf(
        text, sizeof text,
        "{'format': %d, 'schemes': [{'cloth': '#123', 'threads': ['#fff', '#fc0', '#0cf']}], %s}",
        format, rest);
    for (char *quote = text; (quote = strchr(quote, '\'')) != NULL;) {
        *quote = '"';
    }
    LoadError error;
    Style *style = style_load("test", text, strlen(text), NULL, &error);
    ck_assert_msg(style != NULL, "%s", error.message);
    draw_hat(style, number, overrides, camera, true, &sampler);
    ck_assert(drawn_keeps_to_its_cloth(&sampler));
    style_free(style);
}

char sampler_at(int x, int y) {
    const int slot = sampler.sprite.slots[y][x];
    return " .=123456"[slot < SLOT_CLOTH ? 0 : 1 + (slot - SLOT_CLOTH) / SHADE_COUNT];
}

int sampler_stitches(int thread) {
    const int first = SLOT_THREADS + (thread - 1) * SHADE_COUNT;
    return drawn_count(&sampler, first, first + SHADE_COUNT);
}
