#include "tests/frozen/avatars.h"

#include <stdio.h>

#include "tests/frozen/draft.h"

enum { LEAST_SIZE = 16, MOST_COMMON_SIZE = 160, MOST_SIZE = 1024, SIZES_TO_A_SCALE = 50 };

void avatars_sizes(Ledger *ledger) {
    ledger_answer(ledger, "/avatar/alice.png");
    ledger_answer(ledger, "/avatar/alice.svg");
    for (int size = LEAST_SIZE; size <= MOST_SIZE; size++) {
        const bool is_common = size <= MOST_COMMON_SIZE;
        if (is_common || size % SIZES_TO_A_SCALE <= 1 || size == MOST_SIZE) {
            ledger_answer(ledger, "/avatar/%d.png?size=%d", size, size);
        }
        if (is_common) {
            ledger_answer(ledger, "/avatar/player-%d.svg?s=%d", size, size);
        }
    }
}

void avatars_dressed(Ledger *ledger, const char *fixed, int rows) {
    for (int row = 0; row < rows; row++) {
        Draft draft = draft_of("avatars", fixed, row);
        const int number = draw_hat_number(&draft);
        add_number(&draft, "size", LEAST_SIZE, one_in(&draft, 2) ? 64 : MOST_COMMON_SIZE);
        if (one_in(&draft, 2)) {
            add(&draft, "&view=%s", VIEWS[draw(&draft, 0, VIEW_NAMES - 1)]);
            add_tilt(&draft);
        }
        if (one_in(&draft, 3)) {
            add_lean(&draft);
        }
        if (one_in(&draft, 6)) {
            add(&draft, "&background=none");
        } else if (one_in(&draft, 6)) {
            add_color(&draft, "&background=");
        }
        add_dress(&draft);
        ledger_answer(ledger, "/avatar/%d.%s?%s", number, row % 2 == 0 ? "png" : "svg", draft.text);
    }
}

void avatars_crowds(Ledger *ledger, const char *fixed, int rows) {
    enum { CROWD = 256 };
    for (int row = 0; row < rows; row++) {
        char text[128];
        Digest digest = DIGEST_EMPTY;
        const int first = row * CROWD;
        const int size = LEAST_SIZE + row;
        for (int number = first; number < first + CROWD; number++) {
            snprintf(text, sizeof text, "/avatar/%d.png?%s&s=%d", number, fixed, size);
            const Digest one = digest_answer(text, NULL);
            digest_add(&digest, (uint32_t)(one ^ one >> 32));
        }
        snprintf(text, sizeof text, "the avatars %d..%d with %s&s=%d", first, first + CROWD - 1,
                 fixed, size);
        ledger_row(ledger, digest, text);
    }
}
