/* A palette file, as the list that `palette` takes. Each function complains if it fails. */
#pragma once

#include "core/scene/palette.h"

typedef struct {
    char text[PALETTE_MAX_COLORS * sizeof "rrggbb"]; /* needs no escaping in a URL */
} PaletteList;

/* Reads what palette_read() does, or a PNG: its opaque colours, row by row. */
bool palette_file_read(const char *path, PaletteList *list);

/* The value of `palette` that a --palette flag stands for: the flag's own, or the list of the file
 * that it names. NULL if that cannot be read. */
const char *palette_flag_value(const char *flag, PaletteList *list);
