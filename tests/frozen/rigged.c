#include "tests/frozen/rigged.h"

#include <string.h>

#include "core/include/tubeteika.h"
#include "core/request/sheet.h"
#include "tests/frozen/draft.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"

static void add_wearing(Draft *draft) {
    if (one_in(draft, 2)) {
        add_number(draft, "width", MIN_WIDTH, 26);
    }
    if (one_in(draft, 6)) {
        add_number(draft, "depth", MIN_WIDTH, 26);
    }
    if (one_in(draft, 6)) {
        add_number(draft, "height", 3, 12);
    }
    if (one_in(draft, 3)) {
        add_tilt(draft);
        add_lean(draft);
    }
    if (one_in(draft, 3)) {
        add_number(draft, "headroom", 1, 12);
    }
    if (one_in(draft, 5)) {
        add(draft, "&hair=keep");
    }
    if (one_in(draft, 5)) {
        add(draft, "&scale=2");
    }
    add_dress(draft);
}

void rigged_layers(Ledger *ledger, const char *fixed, int rows) {
    static const char *const MAPS[] = {"mask", "normal", "mask", "normal-dx", "flat"};
    for (int row = 0; row < rows; row++) {
        Draft draft = draft_of("layers", fixed, row / 3);
        const int number = draw_hat_number(&draft);
        if (row >= 3) {
            add_wearing(&draft);
        }
        if (row % 3 == 2) {
            add(&draft, "&map=%s", MAPS[row / 3 % COUNT_OF(MAPS)]);
        } else if (row >= 3) {
            add_seating(&draft);
        }
        ledger_answer(ledger, "/sheet/%d.%s?%s", number, row % 3 == 1 ? "json" : "png", draft.text);
    }
}

/* Of the size that the rig is for, with clear, solid and translucent pixels. */
static TubeteikaImage sheet_for(const char *rig_text) {
    static const unsigned char ALPHAS[] = {255, 255, 0, 255, 77, 255, 200};
    LoadError error = {0};
    Catalog *catalog = catalog_new_lazy(&error);
    EXPECT(catalog && catalog_add_rig(catalog, "ours", rig_text, strlen(rig_text), &error), "%s",
           error.message);
    const Rig *rig = rigs_find(&catalog->rigs, text_of("ours"));
    TubeteikaImage sheet = {rig->width, rig->height, NULL};
    catalog_free(catalog);
    unsigned char *pixel = test_memory((size_t)sheet.width * (size_t)sheet.height * 4);
    sheet.rgba = pixel;
    for (int y = 0; y < sheet.height; y++) {
        for (int x = 0; x < sheet.width; x++) {
            *pixel++ = (unsigned char)x;
            *pixel++ = (unsigned char)y;
            *pixel++ = (unsigned char)(x * y);
            *pixel++ = ALPHAS[(x + 3 * y) % COUNT_OF(ALPHAS)];
        }
    }
    return sheet;
}

static Digest digest_of(const TubeteikaImage *image) {
    Digest digest = DIGEST_EMPTY;
    digest_add(&digest, (uint32_t)image->width);
    digest_add(&digest, (uint32_t)image->height);
    for (int i = 0; i < image->width * image->height * 4; i++) {
        digest_add(&digest, image->rgba[i]);
    }
    return digest;
}

void rigged_dress(Ledger *ledger, const char *rig_path, const char *descriptor_path, int rows) {
    static const char *const LOOKS[] = {"", "&shadow=true", "&layer=true",
                                        "", "&map=mask",    "&map=normal"};
    Tubeteika *library = tubeteika_new();
    const char *rig = path_text(rig_path, NULL);
    EXPECT(tubeteika_add_rig(library, "ours", rig, strlen(rig)) == 0, "%s",
           tubeteika_error(library));
    const TubeteikaImage sheet = sheet_for(rig);
    const char *old = descriptor_path != NULL ? path_text(descriptor_path, NULL) : NULL;
    const char *file =
        strstr(old != NULL ? descriptor_path : rig_path, "frozen/") + strlen("frozen/");
    for (int row = 0; row < rows; row++) {
        Draft draft = draft_of(file, "rig=ours", row);
        const int number = draw_hat_number(&draft);
        if (row >= 2) {
            add_wearing(&draft);
        }
        const char *target =
            test_format("/dress/%d.png?%s%s", number, draft.text, LOOKS[row % COUNT_OF(LOOKS)]);
        const TubeteikaImage *dressed = tubeteika_dress(library, target, &sheet, old);
        EXPECT(dressed, "%s: %s", target, tubeteika_error(library));
        ledger_row(ledger, digest_of(dressed), test_format("with %s: %s", file, target));
        const char *text = tubeteika_descriptor(library);
        ledger_row(ledger,
                   text != NULL ? digest_json(json_loads(text, 0, NULL), "release-3-descriptor")
                                : DIGEST_EMPTY,
                   "its descriptor");
    }
    tubeteika_free(library);
}
