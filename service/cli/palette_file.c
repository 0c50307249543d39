#include "service/cli/palette_file.h"

#include <stdlib.h>
#include <unistd.h>

#include "core/request/palette_text.h"
#include "service/cli/input.h"
#include "service/ops/complain.h"

enum { MAX_FILE_SIZE = 16 << 20, OPAQUE = 255 };

static bool holds(const Palette *palette, Color color) {
    for (int i = palette->count - 1; i >= 0; i--) {
        if (color_to_rgb(palette->colors[i]) == color_to_rgb(color)) {
            return true;
        }
    }
    return false;
}

static bool collect_colors(const char *path, const Image *image, Palette *palette) {
    palette->count = 0;
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            const Rgba pixel = image_pixel(image, x, y);
            const bool is_repeat = x > 0 && pixel == image_pixel(image, x - 1, y);
            if (is_repeat || rgba_alpha(pixel) != OPAQUE || holds(palette, rgba_color(pixel))) {
                continue;
            }
            if (palette->count == PALETTE_MAX_COLORS) {
                return complain("%s: the picture has more than %d colours; give plain swatches, "
                                "with no labels, enlarged without smoothing",
                                path, PALETTE_MAX_COLORS);
            }
            palette->colors[palette->count++] = rgba_color(pixel);
        }
    }
    return palette->count >= PALETTE_MIN_COLORS ||
           complain("%s: a palette needs %d or more opaque colours, and the picture has %d", path,
                    PALETTE_MIN_COLORS, palette->count);
}

static bool read_swatches(const char *path, Text bytes, Palette *palette) {
    Image image;
    LoadError error;
    if (!png_read((PngSource){.bytes = bytes, .max_pixels = PNG_MAX_PIXELS}, &image, &error)) {
        return complain("%s: %s", path, error.message);
    }
    const bool is_read = collect_colors(path, &image, palette);
    free(image.rgba);
    return is_read;
}

static bool read_colors(const char *path, Text bytes, Palette *palette) {
    if (text_starts_with(bytes, text_of("\x89PNG"))) {
        return read_swatches(path, bytes, palette);
    }
    Problem problem;
    return palette_read(bytes, palette, &problem) || complain("%s: %s", path, problem.detail);
}

bool palette_file_read(const char *path, PaletteList *list) {
    _Static_assert(sizeof list->text <= BUFFER_LOCAL_SIZE, "writing the list cannot fail");
    Buffer buffer;
    Palette palette;
    buffer_open(&buffer);
    const bool is_read = input_read(path, MAX_FILE_SIZE, &buffer) &&
                         read_colors(path, (Text){buffer.bytes, buffer.length}, &palette);
    if (is_read) {
        buffer.length = 0;
        palette_write(&palette, &buffer);
        snprintf(list->text, sizeof list->text, "%.*s", (int)buffer.length, buffer.bytes);
    }
    buffer_close(&buffer);
    return is_read;
}

/* No name of a palette or a colour has a dot or a slash, and a file's text has many lines. */
static bool names_file(const char *flag) {
    const bool looks_like_path = strpbrk(flag, "./") != NULL && strpbrk(flag, "(\r\n") == NULL;
    return palette_named(text_of(flag)) == NULL && (looks_like_path || access(flag, F_OK) == 0);
}

const char *palette_flag_value(const char *flag, PaletteList *list) {
    if (!names_file(flag)) {
        return flag;
    }
    return palette_file_read(flag, list) ? list->text : NULL;
}
