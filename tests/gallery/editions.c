#include "tests/gallery/editions.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/hat/hat.h"
#include "core/hat/wardrobe.h"
#include "core/style/load.h"
#include "tests/support/styles.h"

static void give_up(const char *name, const char *why) {
    fprintf(stderr, "%s: %s\n", name, why);
    exit(EXIT_FAILURE);
}

static const Style *load_builtin(const char *name) {
    static const Wardrobe *wardrobe;
    LoadError error;
    if (wardrobe == NULL && (wardrobe = wardrobe_new(&error)) == NULL) {
        give_up(name, error.message);
    }
    const Style *style = wardrobe_find(wardrobe, name);
    if (style == NULL) {
        give_up(name, "no such built-in style; a file's name ends in .json");
    }
    return style_edition(style, LATEST_GENERATOR);
}

static const Style *load_file(const char *path) {
    static char text[STYLE_MAX_FILE_SIZE + 1];
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    const size_t size = fread(text, 1, sizeof text, file);
    fclose(file);

    char name[STYLE_MAX_NAME + 1];
    const char *base = basename(path);
    snprintf(name, sizeof name, "%.*s", (int)strcspn(base, "."), base);
    LoadError error;
    const Style *style = style_load(name, text, size, &error);
    if (style == NULL) {
        give_up(path, error.message);
    }
    return style;
}

Editions editions_load(const char *name) {
    const Style *style = strchr(name, '.') != NULL ? load_file(name) : load_builtin(name);
    return (Editions){style->base, style};
}
