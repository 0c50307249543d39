/* A style: the shapes, colours and ornament that a number chooses from. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum {
    STYLE_MAX_FILE_SIZE = 256 * 1024,
    STYLE_MAX_NAME = 32, /* a-z, 0-9, '-' and '_' */
};

typedef struct Style {
    char name[STYLE_MAX_NAME + 1];
    const char *title, *description; /* UTF-8 */
    bool builtin;
} Style;

/* One line that gives the place, the cause and what is allowed, but not the file's name. */
typedef struct {
    char message[512];
} StyleError;
