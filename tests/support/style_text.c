#include "tests/support/style_text.h"

#include <check.h>
#include <stdio.h>
#include <string.h>

#include "core/hat/wardrobe.h"

const char *quoted(const char *text) {
    static char json[2048];
    snprintf(json, sizeof json, "%s", text);
    for (char *quote = json; (quote = strchr(quote, '\'')) != NULL;) {
        *quote = '"';
    }
    return json;
}

Style *style_from(const char *text, LoadError *error) {
    static Wardrobe *bases;
    bases = bases != NULL ? bases : wardrobe_new_lazy(error);
    return wardrobe_read(bases, "test", quoted(text), strlen(text), error);
}

Style *sound_style_from(const char *text) {
    LoadError error;
    Style *style = style_from(text, &error);
    ck_assert_msg(style != NULL, "%s", error.message);
    return style;
}
