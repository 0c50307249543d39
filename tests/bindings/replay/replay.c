/* The C library's answers, as assertReplays in ../support.js describes. */
#include <locale.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

#include "tubeteika.h"

static void answer(const char *label, const void *bytes, size_t size) {
    printf("%s %zu\n", label, size);
    fwrite(bytes, 1, size, stdout);
}

static void answer_text(const char *label, const char *text) {
    answer(label, text, strlen(text));
}

static TubeteikaImage sheet;

static void set_sheet(const char *size, const char *hex) {
    static unsigned char rgba[1 << 18];
    char *height;
    sheet.width = (int)strtol(size, &height, 10);
    sheet.height = (int)strtol(height, NULL, 10);
    sheet.rgba = rgba;
    for (size_t i = 0; i < sizeof rgba && hex[2 * i]; i++) {
        rgba[i] = (unsigned char)strtol((char[]){hex[2 * i], hex[2 * i + 1], '\0'}, NULL, 16);
    }
}

static const char *report_on_one_line(Tubeteika *context) {
    static char report[4096];
    snprintf(report, sizeof report, "%s", tubeteika_report(context));
    for (char *end; (end = strchr(report, '\n')) != NULL;) {
        *end = ' ';
    }
    return report;
}

static bool obey(Tubeteika *context, const char *verb, const char *subject, const char *file) {
    if (strcmp(verb, "image") == 0 || strcmp(verb, "dress") == 0) {
        const TubeteikaImage *image = verb[0] == 'i'
                                          ? tubeteika_image(context, subject)
                                          : tubeteika_dress(context, subject, &sheet, file);
        if (image) {
            char label[32];
            snprintf(label, sizeof label, "%dx%d", image->width, image->height);
            answer(label, image->rgba, (size_t)4 * image->width * image->height);
        }
        return image != NULL;
    }
    const char *text = "";
    if (strcmp(verb, "text") == 0) {
        text = tubeteika_text(context, subject);
    } else if (strcmp(verb, "sheet") == 0) {
        set_sheet(subject, file);
    } else if (strcmp(verb, "fit") == 0) {
        text = tubeteika_fit(context, subject, &sheet, file);
    } else if (strcmp(verb, "report") == 0) {
        text = report_on_one_line(context);
    } else if (strcmp(verb, "descriptor") == 0) {
        text = tubeteika_descriptor(context);
    } else if ((strcmp(verb, "style") == 0 ? tubeteika_add_style : tubeteika_add_rig)(
                   context, subject, file, strlen(file)) != 0) {
        text = NULL;
    }
    if (text) {
        answer_text("text", text);
    }
    return text != NULL;
}

int main(void) {
#ifdef _WIN32
    _setmode(_fileno(stdout), _O_BINARY);
    /* A game may choose a locale that writes 2.5 as 2,5. */
    if (!setlocale(LC_ALL, "German")) {
        return EXIT_FAILURE;
    }
#endif
    static char line[1 << 19];
    Tubeteika *context = tubeteika_new();
    while (fgets(line, sizeof line, stdin)) {
        const char *verb = strtok(line, "\t\n");
        const char *subject = strtok(NULL, "\t\n");
        if (!obey(context, verb, subject, strtok(NULL, "\n"))) {
            answer_text("error", tubeteika_error(context));
        }
    }
    tubeteika_free(context);
    return EXIT_SUCCESS;
}
