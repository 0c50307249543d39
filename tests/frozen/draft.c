#include "tests/frozen/draft.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

const char *const VIEWS[VIEW_NAMES] = {"front",      "front-right", "right",
                                       "back-right", "back",        "back-left",
                                       "left",       "front-left",  "top"};

void add(Draft *draft, const char *format, ...) {
    const size_t length = strlen(draft->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(draft->text + length, sizeof draft->text - length, format, arguments);
    va_end(arguments);
}

Draft draft_of(const char *kind, const char *fixed, int row) {
    Draft draft = {DIGEST_EMPTY, ""};
    add(&draft, "%d %s %s", row, kind, fixed);
    digest_text(&draft.state, draft.text);
    snprintf(draft.text, sizeof draft.text, "%s", fixed);
    return draft;
}

/* By Knuth's 64-bit congruence. */
int draw(Draft *draft, int low, int high) {
    draft->state = draft->state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return low + (int)((draft->state >> 32) * (uint64_t)(high - low + 1) >> 32);
}

bool one_in(Draft *draft, int times) {
    return draw(draft, 1, times) == 1;
}

void add_number(Draft *draft, const char *name, int low, int high) {
    add(draft, "&%s=%d", name, draw(draft, low, high));
}

static void add_quarters(Draft *draft, const char *name, int low, int high) {
    const int quarters = draw(draft, low, high);
    add(draft, "&%s=%d.%02d", name, quarters / 4, quarters % 4 * 25);
}

/* Greys and full channels, where shading has its special cases, come often. */
void add_color(Draft *draft, const char *before) {
    add(draft, "%s", before);
    if (one_in(draft, 6)) {
        add(draft, "%06x", draw(draft, 0, 255) * 0x010101);
        return;
    }
    for (int channel = 0; channel < 3; channel++) {
        add(draft, "%02x", one_in(draft, 4) ? draw(draft, 0, 1) * 255 : draw(draft, 0, 255));
    }
}

int draw_hat_number(Draft *draft) {
    return draw(draft, 0, one_in(draft, 2) ? 99999 : INT32_MAX - 64);
}

void add_seeds(Draft *draft, int count) {
    const int first = draw_hat_number(draft);
    add(draft, "&seeds=%d..%d", first, first + count - 1);
}

void add_views(Draft *draft) {
    const int square = 2 * draw(draft, 0, 3);
    const int oblique = 2 * draw(draft, 0, 3) + 1;
    const int other = (square + 2 * draw(draft, 1, 3)) % 8;
    add(draft, "&views=%s,%s,%s,top", VIEWS[square], VIEWS[oblique], VIEWS[other]);
}

void add_tilt(Draft *draft) {
    if (!one_in(draft, 4)) {
        add_number(draft, "tilt", 1, 30);
    }
}

void add_shape(Draft *draft, int width) {
    const int depth = one_in(draft, 3) ? draw(draft, MIN_WIDTH, MAX_WIDTH) : 0;
    const int longer = depth > width ? depth : width;
    add(draft, "&width=%d", width);
    if (depth != 0) {
        add(draft, "&depth=%d", depth);
    }
    if (one_in(draft, 3)) {
        add_number(draft, "height", 3, 26);
    }
    if (one_in(draft, 3)) {
        add_quarters(draft, "curve", 4, 24);
    }
    if (one_in(draft, 3)) { /* sharper corners would leave the canvas, and be refused */
        add_quarters(draft, "corners", 8, longer <= 38 ? 24 : longer <= 43 ? 14 : 9);
    }
}

void add_colors(Draft *draft) {
    static const char *const MAPS[] = {"color", "color", "color", "flat", "normal", "normal-dx"};
    const char *map = MAPS[draw(draft, 0, COUNT_OF(MAPS) - 1)];
    add(draft, "&map=%s", map);
    if (one_in(draft, 2)) {
        add_color(draft, "&cloth=");
    }
    const int threads = one_in(draft, 2) ? draw(draft, 1, 6) : 0;
    for (int i = 0; i < threads; i++) {
        add_color(draft, i == 0 ? "&thread=" : ",");
    }
    if (map[0] != 'n' && one_in(draft, 4)) {
        add_color(draft, "&background=");
    }
    if (one_in(draft, 4)) {
        add(draft, "&outline=false");
    } else if (one_in(draft, 4)) {
        add_color(draft, "&outline=");
    }
}

static void add_frame(Draft *draft) {
    int width = 55;
    int height = 55;
    if (one_in(draft, 2)) {
        width = draw(draft, 8, 72);
        height = draw(draft, 8, 72);
        add(draft, "&canvas=%dx%d", width, height);
    }
    if (one_in(draft, 4)) {
        add(draft, "&anchor=center");
    } else if (one_in(draft, 4)) {
        add_number(draft, "anchor", 0, width);
        add(draft, ",%d", draw(draft, 0, height));
    }
    if (one_in(draft, 4)) {
        add_number(draft, "scale", 2, 3);
    }
    if (one_in(draft, 4)) {
        add(draft, "&format=rgba");
    }
}

void add_anything(Draft *draft) {
    add_shape(draft, draw(draft, MIN_WIDTH, MAX_WIDTH));
    add_tilt(draft);
    add_colors(draft);
    add_frame(draft);
}

static void add_palette(Draft *draft) {
    static const char *const NAMED[] = {"pico8", "db32", "endesga32"};
    if (!one_in(draft, 3)) {
        add(draft, "&palette=%s", NAMED[draw(draft, 0, COUNT_OF(NAMED) - 1)]);
        return;
    }
    add(draft, "&palette=102030,f0e0d0");
    for (int more = draw(draft, 0, 14); more > 0; more--) {
        add_color(draft, ",");
    }
}

void add_dress(Draft *draft) {
    if (one_in(draft, 2)) {
        add_color(draft, "&team=");
    }
    if (one_in(draft, 4)) {
        add_color(draft, "&hem=");
    }
    if (one_in(draft, 6)) {
        add_color(draft, "&cloth=");
    }
    if (one_in(draft, 6)) {
        add_color(draft, "&thread=");
    }
    if (one_in(draft, 2)) {
        add_palette(draft);
    }
    if (one_in(draft, 6)) {
        add(draft, "&outline=false");
    }
}

void add_seating(Draft *draft) {
    if (one_in(draft, 6)) {
        add(draft, "&map=mask");
    } else if (one_in(draft, 3)) {
        add(draft, "&shadow=true");
        if (one_in(draft, 3)) {
            add_color(draft, "&background=");
        }
    }
}

void add_lean(Draft *draft) {
    const int axes = draw(draft, 1, 3);
    if (axes & 1) {
        add_number(draft, "pitch", -20, 20);
    }
    if (axes & 2) {
        add_number(draft, "roll", -20, 20);
    }
}
