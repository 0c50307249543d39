#include "tests/frozen/worn.h"

#include "core/hat/color_name.h"
#include "tests/frozen/draft.h"

void worn_outfits(Ledger *ledger, const char *fixed, int rows) {
    for (int row = 0; row < rows; row++) {
        Draft draft = draft_of("outfits", fixed, row);
        add_seeds(&draft, 8);
        add_views(&draft);
        add_tilt(&draft);
        add_shape(&draft, draw(&draft, MIN_WIDTH, MAX_WIDTH));
        add_dress(&draft);
        add_seating(&draft);
        ledger_answer(ledger, "/atlas.png?%s", draft.text);
    }
}

void worn_icons(Ledger *ledger, const char *fixed, int rows) {
    static const char *const EXTENSIONS[] = {"png", "json", "svg", "gif"};
    for (int row = 0; row < rows; row++) {
        Draft draft = draft_of("icons", fixed, row);
        const char *extension = EXTENSIONS[row % COUNT_OF(EXTENSIONS)];
        const int number = draw_hat_number(&draft);
        add(&draft, "&view=%s", VIEWS[draw(&draft, 0, VIEW_NAMES - 1)]);
        add_tilt(&draft);
        add_dress(&draft);
        if (!one_in(&draft, 4)) {
            add_number(&draft, "size", 12, one_in(&draft, 2) ? 56 : 200);
        }
        if (extension[0] != 'g') {
            add_seating(&draft);
        } else if (one_in(&draft, 2)) {
            add_number(&draft, "frames", 2, 6);
            add_number(&draft, "delay", 20, 500);
        }
        ledger_answer(ledger, "/hat/%d.%s?%s", number, extension, draft.text);
    }
}

void worn_lobbies(Ledger *ledger, const char *fixed, int rows) {
    static const char *const STYLES[] = {"any", "chust", "ikat", "boysun", "ukili", "topu"};
    static const int DIRECTIONS[] = {1, 2, 3, 4, 5, 6, 8, 9, 12, 24};
    enum { PLAYERS = 5 };
    for (int row = 0; row < rows; row++) {
        Draft draft = draft_of("lobbies", fixed, row / 3);
        add_seeds(&draft, PLAYERS);
        for (int i = 0; i < PLAYERS; i++) {
            const char *style = STYLES[draw(&draft, 0, COUNT_OF(STYLES) - 1)];
            add(&draft, "%s%s", i == 0 ? "&styles=" : ",", style);
        }
        add(&draft, "&teams=none");
        for (int i = 1; i < PLAYERS; i++) {
            add_color(&draft, ",");
        }
        add(&draft, "&names=Aziz,Bota,Cholpon,Dilnoza,Erkin");
        add_number(&draft, "width", 10, 32);
        add_tilt(&draft);
        if (row % 3 == 2) {
            ledger_answer(ledger, "/hats.json?%s", draft.text);
        } else {
            const int directions = DIRECTIONS[draw(&draft, 0, COUNT_OF(DIRECTIONS) - 1)];
            ledger_answer(ledger, "/atlas.%s?%s&views=%d", row % 3 == 0 ? "png" : "json",
                          draft.text, directions);
        }
    }
}

void worn_sheets(Ledger *ledger, const char *fixed, int rows) {
    for (int row = 0; row < rows; row++) {
        Draft draft = draft_of("sheets", fixed, row / 2);
        const int number = draw_hat_number(&draft);
        if (row >= 2) { /* the first is as the rig has it */
            add(&draft, "&style=any");
            add_number(&draft, "width", 10, 28);
            add_tilt(&draft);
            add_dress(&draft);
            add_seating(&draft);
        }
        ledger_answer(ledger, "/sheet/%d.%s?%s", number, row % 2 == 0 ? "png" : "json", draft.text);
    }
}

void worn_traits(Ledger *ledger, const char *fixed) {
    Draft draft = draft_of("traits", fixed, 0);
    const int first = draw_hat_number(&draft) / 2;
    ledger_answer(ledger, "/traits.json?%s", fixed);
    ledger_answer(ledger, "/hats.json?%s&width=8&seeds=%d..%d", fixed, first, first + 255);

    json_t *hat = ask_json("/hat/%d.json?%s", first, fixed);
    const json_t *traits = json_at(hat, "traits");
    for (size_t i = 1; i < json_array_size(traits); i++) {
        ledger_answer(ledger, "/search.json?%s&traits=%s,%s&from=%d", fixed,
                      json_string_value(json_array_get(traits, i - 1)),
                      json_string_value(json_array_get(traits, i)), first);
    }
    json_decref(hat);
}

void worn_color_names(Ledger *ledger) {
    Digest digest = DIGEST_EMPTY;
    for (int red = 0; red <= 255; red += 5) {
        for (int green = 0; green <= 255; green += 5) {
            for (int blue = 0; blue <= 255; blue += 5) {
                digest_text(&digest, color_name_word(color_name(color_clamped(red, green, blue))));
            }
        }
    }
    ledger_row(ledger, digest, "the names of colours");
}
