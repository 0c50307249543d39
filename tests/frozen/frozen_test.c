/* Games store seeds for years, so what a release has drawn must never change. Each group below has
 * a file in digests/. Lists, like the files, may only grow at the end. See docs/stability.md. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "service/ops/catalog_disk.h"
#include "tests/frozen/avatars.h"
#include "tests/frozen/fitted.h"
#include "tests/frozen/listed.h"
#include "tests/frozen/loaded.h"
#include "tests/frozen/pooled.h"
#include "tests/frozen/rigged.h"
#include "tests/frozen/seeded.h"
#include "tests/frozen/worn.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

enum { GENERATORS = 3 };

static const char *const FOUNDING[] = {"classic", "ikat",     "mosaic", "chust", "iroqi", "zardozi",
                                       "boysun",  "kalapush", "taqiya", "tahya", "pamiri"};

/* A new built-in style goes at the end. Its rows come last in each group that has them. */
static const char *const LATER[] = {"badam", "ukili", "topu"};

/* Operators' styles, in a folder of styles/ for each format. A base comes before what extends it.
 */
static const char *const FIXTURES[] = {"bare",     "defaults", "choices",
                                       "drawings", "crowded",  "limits"};
static const char *const FIXTURES_2[] = {"trimmed", "recoloured", "relayered"};
static const char *const FIXTURES_3[] = {"cut", "recut", "restacked", "snug", "tight", "uncut"};

/* In rigs/2/. */
static const char *const RIGS_2[] = {"grid", "packed", "roomy"};

typedef struct {
    char text[64];
} Given;

static Given in_style(const char *name, int generator) {
    Given fixed;
    snprintf(fixed.text, sizeof fixed.text, generator == 1 ? "style=%s" : "style=%s&generator=%d",
             name, generator);
    return fixed;
}

static const char *style_path(int format, const char *name) {
    return test_format("tests/frozen/styles/%d/%s.json", format, name);
}

static void add_file(FileType type, const char *path) {
    FileFault fault;
    EXPECT(catalog_disk_add(asked.catalog, type, path, &fault), "%s", fault.text);
}

static void add_fixture(int format, const char *name) {
    add_file(FILE_STYLE, style_path(format, name));
}

/* The same layers under format 2's rules. */
static void add_fixture_as_format_2(const char *name) {
    static const char FORMAT_1[] = "\"format\": 1";
    const char *first = path_text(style_path(1, name), NULL);
    const char *format = strstr(first, FORMAT_1);
    EXPECT(format, "%s has no %s", name, FORMAT_1);
    const char *text =
        test_format("%.*s\"format\": 2%s", (int)(format - first), first, format + strlen(FORMAT_1));
    LoadError error = {0};
    EXPECT(catalog_add_style(asked.catalog, name, text, strlen(text), &error), "%s: %s", name,
           error.message);
}

/* All that is asked of one style: about 2,000 frames for each unit of `effort`. */
static void list_style(Ledger *ledger, const char *name, int generator, int effort) {
    const Given fixed = in_style(name, generator);
    loaded_style(ledger, name, generator);
    seeded_shapes(ledger, fixed.text, 40 * effort);
    seeded_crowds(ledger, fixed.text, 9 * effort);
    seeded_atlases(ledger, fixed.text, 6 * effort);
    seeded_hats(ledger, fixed.text, 30 * effort);
}

static void list_golden(Ledger *ledger) {
    for (int i = 0; i < COUNT_OF(FOUNDING); i++) {
        listed_grid(ledger, in_style(FOUNDING[i], 1).text);
    }
    listed_grid(ledger, "style=any");
}

static void list_founding(Ledger *ledger) {
    for (int i = 0; i < COUNT_OF(FOUNDING); i++) {
        list_style(ledger, FOUNDING[i], 1, 1);
    }
    seeded_route(ledger, "hat", "png", "style=any", 100);
    listed_seeds(ledger);
}

static void list_format_1(Ledger *ledger) {
    for (int i = 0; i < COUNT_OF(FIXTURES); i++) {
        add_fixture(1, FIXTURES[i]);
        list_style(ledger, FIXTURES[i], 1, strcmp(FIXTURES[i], "bare") == 0 ? 1 : 2);
    }
}

static void list_generator_2(Ledger *ledger) {
    for (int i = 0; i < COUNT_OF(FOUNDING); i++) {
        list_style(ledger, FOUNDING[i], 2, 1);
    }
    seeded_route(ledger, "hat", "png", "style=any&generator=2", 100);
}

static void list_later_styles(Ledger *ledger) {
    for (int i = 0; i < COUNT_OF(LATER); i++) {
        list_style(ledger, LATER[i], 1, 1);
        seeded_shapes(ledger, in_style(LATER[i], 2).text, 10);
    }
}

static void list_format_2(Ledger *ledger) {
    for (int i = 0; i < COUNT_OF(FIXTURES); i++) {
        add_fixture_as_format_2(FIXTURES[i]);
        list_style(ledger, FIXTURES[i], 1, 1);
    }
    for (int i = 0; i < COUNT_OF(FIXTURES_2); i++) {
        add_fixture(2, FIXTURES_2[i]);
        list_style(ledger, FIXTURES_2[i], 1, 1);
        worn_outfits(ledger, in_style(FIXTURES_2[i], 1).text, 10);
        worn_traits(ledger, in_style(FIXTURES_2[i], 1).text);
    }
}

static void list_worn(Ledger *ledger) {
    for (int generator = 1; generator <= 2; generator++) {
        const Given any = in_style("any", generator);
        worn_outfits(ledger, any.text, 150);
        worn_icons(ledger, any.text, 160);
        worn_lobbies(ledger, generator == 1 ? "generator=1" : "generator=2", 30);
    }
    for (int i = 0; i < COUNT_OF(LATER); i++) {
        worn_outfits(ledger, in_style(LATER[i], 1).text, 20);
        worn_icons(ledger, in_style(LATER[i], 1).text, 20);
    }
}

static void list_sheets(Ledger *ledger) {
    worn_sheets(ledger, "rig=lpc", 16);
    add_file(FILE_RIG, "tests/frozen/rigs/1/varied.json");
    worn_sheets(ledger, "rig=varied", 40);
}

static void list_traits(Ledger *ledger) {
    worn_color_names(ledger);
    worn_traits(ledger, "style=any");
    for (int i = 0; i < COUNT_OF(FOUNDING); i++) {
        worn_traits(ledger, in_style(FOUNDING[i], 1).text);
    }
    add_fixture(1, "choices");
    worn_traits(ledger, "style=choices");
    for (int i = 0; i < COUNT_OF(LATER); i++) {
        worn_traits(ledger, in_style(LATER[i], 1).text);
    }
}

/* All that is asked of a style of format 3. */
static void list_small_style(Ledger *ledger, const char *name, int generator) {
    const Given fixed = in_style(name, generator);
    loaded_style(ledger, name, generator);
    fitted_widths(ledger, fixed.text, 3);
    fitted_leans(ledger, fixed.text, 6);
    seeded_atlases(ledger, fixed.text, 4);
    seeded_hats(ledger, fixed.text, 10);
}

static void list_format_3(Ledger *ledger) {
    add_fixture(1, "choices");
    add_fixture(2, "trimmed");
    for (int i = 0; i < COUNT_OF(FIXTURES_3); i++) {
        add_fixture(3, FIXTURES_3[i]);
        list_small_style(ledger, FIXTURES_3[i], 1);
    }
    fitted_hems(ledger, "style=cut", 16);
    worn_icons(ledger, "style=cut", 40);
    worn_traits(ledger, "style=recut");
}

static void list_lean(Ledger *ledger) {
    static const char *const LEANS[] = {"style=any&pitch=20", "style=any&generator=2&roll=-20",
                                        "style=ukili&pitch=-9&roll=14"};
    fitted_leans(ledger, "style=any", 120);
    fitted_leans(ledger, "style=any&generator=2", 120);
    for (int i = 0; i < COUNT_OF(LATER); i++) {
        fitted_leans(ledger, in_style(LATER[i], 1).text, 20);
    }
    add_fixture(1, "choices");
    fitted_leans(ledger, "style=choices", 40);
    add_fixture(2, "trimmed");
    fitted_leans(ledger, "style=trimmed", 40);
    for (int i = 0; i < COUNT_OF(LEANS); i++) {
        seeded_atlases(ledger, LEANS[i], 10);
        seeded_hats(ledger, LEANS[i], 40);
        worn_icons(ledger, LEANS[i], 20);
    }
    worn_sheets(ledger, "rig=lpc&pitch=12&roll=-5", 1);
}

static void list_pools(Ledger *ledger) {
    add_fixture(1, "bare");
    pooled_picks(ledger, 40);
    worn_traits(ledger, "style=chust:70,topu:25,bare:4,any:1");
    worn_outfits(ledger, "style=ikat,badam:2,any&generator=2", 4);
    worn_sheets(ledger, "rig=lpc&generator=2&style=ukili,topu", 1);
}

static void list_searches(Ledger *ledger) {
    pooled_searches(ledger, "style=any", 24);
    pooled_searches(ledger, "style=boysun:3,ukili", 12);
    pooled_distinct(ledger, "style=any&generator=2", 8);
    pooled_distinct(ledger, "style=chust,ikat", 8);
    pooled_ends(ledger);
}

static void list_rig_2(Ledger *ledger) {
    for (int i = 0; i < COUNT_OF(RIGS_2); i++) {
        const char *path = test_format("tests/frozen/rigs/2/%s.json", RIGS_2[i]);
        add_file(FILE_RIG, path);
        rigged_layers(ledger, test_format("rig=%s", RIGS_2[i]), 90);
        rigged_dress(ledger, path, NULL, 24);
    }
    rigged_dress(ledger, "tests/frozen/rigs/2/packed.json", "tests/frozen/descriptors/packed.json",
                 12);
    rigged_dress(ledger, "tests/frozen/rigs/1/varied.json", NULL, 8);
}

static void list_third_edition(Ledger *ledger, const char *name) {
    const Given fixed = in_style(name, 3);
    list_small_style(ledger, name, 3);
    seeded_crowds(ledger, fixed.text, 1);
    worn_outfits(ledger, fixed.text, 2);
    worn_icons(ledger, fixed.text, 4);
    ledger_answer(ledger, "/hats.json?%s&width=12&seeds=0..63", fixed.text);
}

static void list_generator_3(Ledger *ledger) {
    add_fixture(3, "guild");
    list_small_style(ledger, "guild", 1);
    worn_traits(ledger, "style=any&generator=3");
    worn_lobbies(ledger, "generator=3", 12);
    fitted_hems(ledger, "style=any&generator=3", 4);
    pooled_distinct(ledger, "style=any&generator=3", 4);
    for (int i = 0; i < COUNT_OF(FOUNDING); i++) {
        list_third_edition(ledger, FOUNDING[i]);
    }
    for (int i = 0; i < COUNT_OF(LATER); i++) {
        list_third_edition(ledger, LATER[i]);
    }
}

static void list_avatars(Ledger *ledger) {
    avatars_sizes(ledger);
    avatars_dressed(ledger, "style=any", 120);
    avatars_dressed(ledger, "style=badam,ukili:2,topu", 80);
    avatars_dressed(ledger, "generator=1", 20);
    avatars_dressed(ledger, "generator=2", 20);
    avatars_crowds(ledger, "style=any", 16);
}

static void list_lpc54(Ledger *ledger) {
    rigged_layers(ledger, "rig=lpc54", 3);
    ledger_answer(ledger, "/sheet/alice.png?rig=lpc54&style=ukili&width=22&headroom=4&pitch=0");
}

static const Group GROUPS[] = {
    {"founding", list_founding, "release-1"},
    {"format-1", list_format_1, "release-1"},
    {"golden", list_golden, "release-1"},
    {"generator-2", list_generator_2, "release-2"},
    {"later-styles", list_later_styles, "release-2"},
    {"format-2", list_format_2, "release-2"},
    {"worn", list_worn, "release-2"},
    {"sheets", list_sheets, "release-2-sheet"},
    {"traits", list_traits, "release-2"},
    {"format-3", list_format_3, "release-3"},
    {"lean", list_lean, "release-3"},
    {"pools", list_pools, "release-3"},
    {"searches", list_searches, "release-3"},
    {"spellings", listed_spellings, "release-3"},
    {"rig-2", list_rig_2, "release-3-sheet"},
    {"generator-3", list_generator_3, "release-3"},
    {"avatars", list_avatars, "release-3"},
    {"lpc54", list_lpc54, "release-3-sheet"},
};

START_TEST(every_row_keeps_its_digest) {
    ledger_check(&GROUPS[_i], getenv("FROZEN_RECORD") != NULL);
}
END_TEST

static bool is_recorded(const char *style, int generator) {
    char part[128];
    snprintf(part, sizeof part, "\t/atlas.png?%s&seeds=", in_style(style, generator).text);
    bool found = false;
    for (int i = 0; i < COUNT_OF(GROUPS) && !found; i++) {
        found = ledger_mentions(&GROUPS[i], part);
    }
    return found;
}

START_TEST(every_built_in_style_is_recorded) {
    json_t *listing = ask_json("/styles.json");
    const json_t *styles = json_at(listing, "styles");
    for (size_t i = 0; i < json_array_size(styles); i++) {
        const char *name = string_at(json_array_get(styles, i), "name");
        for (int generator = 1; generator <= GENERATORS; generator++) {
            EXPECT(is_recorded(name, generator), "no group has the hats of %s under generator %d",
                   name, generator);
        }
    }
    json_decref(listing);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("frozen");
    for (int i = 0; i < COUNT_OF(GROUPS); i++) {
        tcase_add_loop_test(add_api_case(suite, GROUPS[i].name), every_row_keeps_its_digest, i,
                            i + 1);
    }
    tcase_add_test(add_api_case(suite, "styles"), every_built_in_style_is_recorded);
    return suite;
}
