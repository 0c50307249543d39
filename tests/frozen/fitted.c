#include "tests/frozen/fitted.h"

#include "tests/frozen/draft.h"

enum { FIRST_LARGE_WIDTH = 25, SMALL_WIDTHS = FIRST_LARGE_WIDTH - MIN_WIDTH + 1 };

void fitted_widths(Ledger *ledger, const char *fixed, int rounds) {
    for (int row = 0; row < rounds * SMALL_WIDTHS; row++) {
        Draft draft = draft_of("widths", fixed, row);
        const int width = MIN_WIDTH + row % SMALL_WIDTHS;
        const int kind = row / SMALL_WIDTHS % 3;
        if (kind == 0) {
            add_seeds(&draft, 3);
            for (int view = 0; view < VIEW_NAMES; view++) {
                add(&draft, "%s%s", view == 0 ? "&views=" : ",", VIEWS[view]);
            }
            add(&draft, "&width=%d&canvas=%d&anchor=center", width, width + 8);
        } else if (kind == 1) {
            add_seeds(&draft, 16);
            add(&draft, "&views=front,%s&tilt=10&pitch=8", VIEWS[draw(&draft, 1, 7)]);
            add(&draft, "&width=%d&depth=%d&canvas=%d", width, width, width + 12);
        } else {
            add_seeds(&draft, 4);
            add_views(&draft);
            add_tilt(&draft);
            add_shape(&draft, width);
            if (one_in(&draft, 2)) {
                add_lean(&draft);
            }
            add_dress(&draft);
            add_seating(&draft);
        }
        ledger_answer(ledger, "/atlas.png?%s", draft.text);
    }
}

void fitted_leans(Ledger *ledger, const char *fixed, int rows) {
    for (int row = 0; row < rows; row++) {
        Draft draft = draft_of("leans", fixed, row);
        add_seeds(&draft, 4);
        add_views(&draft);
        add_tilt(&draft);
        add_lean(&draft);
        add_shape(&draft, draw(&draft, MIN_WIDTH, row % 2 == 0 ? MAX_WIDTH : FIRST_LARGE_WIDTH));
        if (one_in(&draft, 2)) {
            add_colors(&draft);
        } else {
            add_seating(&draft);
        }
        ledger_answer(ledger, "/atlas.png?%s", draft.text);
    }
}

void fitted_hems(Ledger *ledger, const char *fixed, int rows) {
    for (int row = 0; row < rows; row++) {
        Draft draft = draft_of("hems", fixed, row);
        add_seeds(&draft, 256);
        if (row % 2 != 0) {
            add(&draft, "&team=%06x", draw(&draft, 0, 0xffffff));
        }
        ledger_answer(ledger, "/atlas.png?%s&width=8&canvas=8", draft.text);
    }
}
