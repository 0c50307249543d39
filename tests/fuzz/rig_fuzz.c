/* Loads any bytes as a rig file, and of what it accepts, draws the layer and
 * dresses a sheet. */
#include <assert.h>
#include <jansson.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "core/base/utf8.h"
#include "core/include/tubeteika.h"
#include "core/request/rig_file.h"

enum { MOST_PIXELS_DRAWN = 1 << 18 };

static json_int_t side_of(const json_t *sheet, const char *key) {
    return json_integer_value(json_object_get(json_object_get(sheet, "size"), key));
}

static void check_dressing(Tubeteika *context, const Rig *rig, const json_t *sheet) {
    uint8_t *pixels = calloc((size_t)rig->width * (size_t)rig->height, 4);
    const TubeteikaImage bare = {rig->width, rig->height, pixels};
    const TubeteikaImage *image = tubeteika_dress(context, "/dress/1.png?rig=fuzzed", &bare, NULL);
    assert(image != NULL && image->width == side_of(sheet, "w") &&
           image->height == side_of(sheet, "h"));
    free(pixels);
}

static void check_sheet(Tubeteika *context, const Rig *rig, const char *text) {
    json_t *sheet = json_loads(text, JSON_REJECT_DUPLICATES, NULL);
    assert(json_is_array(json_object_get(sheet, "frames")));
    if (side_of(sheet, "w") * side_of(sheet, "h") <= MOST_PIXELS_DRAWN &&
        rig->width * rig->height <= MOST_PIXELS_DRAWN) {
        json_t *link =
            json_sprintf("/sheet/%s", json_string_value(json_object_get(sheet, "image")));
        const TubeteikaImage *image = tubeteika_image(context, json_string_value(link));
        assert(image != NULL && image->width == side_of(sheet, "w") &&
               image->height == side_of(sheet, "h"));
        json_decref(link);
        check_dressing(context, rig, sheet);
    }
    json_decref(sheet);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    LoadError refusal;
    Rig *rig = rig_load("fuzzed", (const char *)data, size, &refusal);
    if (rig == NULL) { /* told before a context is made, which takes far longer */
        assert(utf8_count_printable(refusal.message, strlen(refusal.message)) > 0);
        return 0;
    }
    Tubeteika *context = tubeteika_new();
    /* A default style or scale can still be refused when it is used. */
    const char *text = tubeteika_add_rig(context, "fuzzed", (const char *)data, size) == 0
                           ? tubeteika_text(context, "/sheet/1.json?rig=fuzzed")
                           : NULL;
    const char *error = tubeteika_error(context);
    assert((text == NULL) == (utf8_count_printable(error, strlen(error)) > 0));
    if (text != NULL) {
        check_sheet(context, rig, text);
    }
    tubeteika_free(context);
    rig_free(rig);
    return 0;
}
