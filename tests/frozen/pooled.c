#include "tests/frozen/pooled.h"

#include "tests/frozen/draft.h"

void pooled_picks(Ledger *ledger, int rows) {
    static const char *const STYLES[] = {"classic", "Chust", "zardozi", "badam",
                                         "topu",    "bare",  "any"};
    static const int MOST_ODDS[] = {1, 3, 100, 1000000};
    for (int row = 0; row < rows; row++) {
        Draft draft = draft_of("picks", "limit=512", row);
        const int most = MOST_ODDS[row % COUNT_OF(MOST_ODDS)];
        const int sought = draw(&draft, 0, COUNT_OF(STYLES) - 2);
        add(&draft, "&traits=style:%s&style=%s", STYLES[sought], STYLES[sought]);
        if (most > 1) {
            add(&draft, ":%d", draw(&draft, most / 3, most));
        }
        const int others = draw(&draft, 1, COUNT_OF(STYLES) - 1);
        for (int i = 1; i <= others; i++) {
            add(&draft, ",%s", STYLES[(sought + i) % COUNT_OF(STYLES)]);
            if (most > 1) {
                add(&draft, ":%d", draw(&draft, 0, most));
            }
        }
        add(&draft, "&from=%d", draw_hat_number(&draft));
        ledger_answer(ledger, "/search.json?%s", draft.text);
    }
}

static void add_trait_of(Draft *draft, const char *before, const json_t *hat) {
    const json_t *traits = json_at(hat, "traits");
    const int index = draw(draft, 0, (int)json_array_size(traits) - 1);
    add(draft, "%s%s", before, json_string_value(json_array_get(traits, (size_t)index)));
}

void pooled_searches(Ledger *ledger, const char *fixed, int rows) {
    /* What goes before each of three traits. */
    static const char *const FORMS[][3] = {
        {"", "|", "|"}, {"", "|", ",-"}, {"!", ",-", ",!"}, {"", "|-", ","}};
    for (int row = 0; row < rows; row++) {
        Draft draft = draft_of("searches", fixed, row);
        const int first = draw_hat_number(&draft);
        add(&draft, "&from=%d&limit=40&traits=", first);
        for (int i = 0; i < COUNT_OF(*FORMS); i++) {
            json_t *hat = ask_json("/hat/%d.json?%s", first + i, fixed);
            add_trait_of(&draft, FORMS[row % COUNT_OF(FORMS)][i], hat);
            json_decref(hat);
        }
        ledger_answer(ledger, "/search.json?%s", draft.text);
    }
}

void pooled_distinct(Ledger *ledger, const char *fixed, int rows) {
    for (int row = 0; row < rows; row++) {
        Draft draft = draft_of("distinct", fixed, row);
        add(&draft, "&distinct=true&limit=24&from=%d", draw_hat_number(&draft));
        add_number(&draft, "width", MIN_WIDTH, 14);
        add(&draft, "&view=%s", VIEWS[draw(&draft, 0, VIEW_NAMES - 1)]);
        add_color(&draft, "&team=");
        if (one_in(&draft, 2)) {
            add(&draft, "&palette=pico8");
        }
        if (one_in(&draft, 3)) {
            add(&draft, "&traits=shape:domed|shape:square");
        }
        ledger_answer(ledger, "/search.json?%s", draft.text);
    }
}

void pooled_ends(Ledger *ledger) {
    static const char *const QUERIES[] = {
        "style=chust&traits=cloth:pink|cloth:yellow",
        "style=any&traits=cloth:red|cloth:blue,-shape:flat&from=2147483600",
        "style=chust&distinct=true&limit=100&width=8&map=mask",
        "style=any&distinct=true&width=10&cloth=c00&traits=cloth:red,-style:classic",
    };
    for (int i = 0; i < COUNT_OF(QUERIES); i++) {
        ledger_answer(ledger, "/search.json?%s", QUERIES[i]);
    }
}
