/* Prints pictures as the drawings of one motif, with an ink for each colour. */
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/base/fixed.h"
#include "core/geometry/projection.h"
#include "core/style/style.h"
#include "service/cli/input.h"
#include "service/cli/invocation.h"
#include "service/ops/complain.h"
#include "service/ops/file_name.h"

enum { CLEAR = -1, LEAST_ALPHA = 128 };

typedef struct {
    int height;
    char rows[BITMAP_MAX_SIZE][BITMAP_MAX_SIZE + 1];
} Letters;

/* Colours are 0xrrggbb or CLEAR. Inks are capitals, which the built-in styles leave free. */
typedef struct {
    int background;
    int ink_count, inks[STYLE_MAX_FIXED];
    Letters drawings[STYLE_MAX_DRAWINGS];
} Import;

static int color_at(const Import *import, const Image *image, int x, int y) {
    const Rgba pixel = image_pixel(image, x, y);
    const int rgb = color_to_rgb(rgba_color(pixel));
    return rgba_alpha(pixel) < LEAST_ALPHA || rgb == import->background ? CLEAR : rgb;
}

/* Of what is not clear; 0 wide or less if nothing is. */
static Rect bounds_of(const Import *import, const Image *image) {
    int left = image->width;
    int top = image->height;
    int right = 0;
    int bottom = 0;
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            if (color_at(import, image, x, y) != CLEAR) {
                left = min_int(left, x);
                top = min_int(top, y);
                right = max_int(right, x + 1);
                bottom = y + 1;
            }
        }
    }
    return (Rect){left, top, right - left, bottom - top};
}

static int common_divisor(int a, int b) {
    while (b != 0) {
        const int rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

/* The side of the squares that the picture is made of, as one that was exported enlarged is. */
static int scale_of(const Import *import, const Image *image, Rect box) {
    int scale = common_divisor(box.w, box.h);
    for (int y = 0; y < box.h && scale > 1; y++) {
        for (int x = 0; x < box.w; x++) {
            const int color = color_at(import, image, box.x + x, box.y + y);
            if (x > 0 && color != color_at(import, image, box.x + x - 1, box.y + y)) {
                scale = common_divisor(scale, x);
            }
            if (y > 0 && color != color_at(import, image, box.x + x, box.y + y - 1)) {
                scale = common_divisor(scale, y);
            }
        }
    }
    return scale;
}

/* NUL if the colour is one too many. */
static char letter_for(Import *import, int color) {
    if (color == CLEAR) {
        return '.';
    }
    int index = 0;
    while (index < import->ink_count && import->inks[index] != color) {
        index++;
    }
    if (index == STYLE_MAX_FIXED) {
        return '\0';
    }
    import->inks[index] = color;
    import->ink_count += index == import->ink_count;
    return (char)('A' + index);
}

static bool add_drawing(Import *import, const char *path, const Image *image, Letters *drawing) {
    const Rect box = bounds_of(import, image);
    if (box.w <= 0) {
        return complain("%s: every pixel is transparent", path);
    }
    const int side = max_int(box.w, box.h);
    const int scale = side > BITMAP_MAX_SIZE ? scale_of(import, image, box) : 1;
    if (side / scale > BITMAP_MAX_SIZE) {
        return complain("%s: the picture is %dx%d pixels, and a drawing is at most %dx%d; draw it "
                        "smaller, on a transparent ground or with --background",
                        path, box.w / scale, box.h / scale, BITMAP_MAX_SIZE, BITMAP_MAX_SIZE);
    }
    if (scale > 1) {
        complain("%s: note: each %dx%d square is taken for one pixel", path, scale, scale);
    }
    drawing->height = box.h / scale;
    for (int y = 0; y < drawing->height; y++) {
        for (int x = 0; x < box.w / scale; x++) {
            const int color = color_at(import, image, box.x + x * scale, box.y + y * scale);
            drawing->rows[y][x] = letter_for(import, color);
            if (drawing->rows[y][x] == '\0') {
                return complain("%s: #%06x at (%d, %d) is one colour too many; a style has at most "
                                "%d fixed ones, so draw with fewer, and without smoothing",
                                path, (unsigned)color, box.x + x * scale, box.y + y * scale,
                                STYLE_MAX_FIXED);
            }
        }
    }
    return true;
}

static bool add_file(Import *import, const char *path, Letters *drawing) {
    Image image;
    if (!input_read_png(path, (PngSource){.max_pixels = PNG_MAX_PIXELS}, &image)) {
        return false;
    }
    const bool added = add_drawing(import, path, &image, drawing);
    free(image.rgba);
    return added;
}

/* As JSON text, for the caller to free: `name`, or else the file's without its ending. */
static char *quoted_name(const char *name, const char *path) {
    const Text text = name != NULL ? text_of(name) : file_stem(path);
    json_t *json = json_stringn(text.bytes, text.length);
    char *quoted = json_dumps(json, JSON_ENCODE_ANY);
    json_decref(json);
    if (quoted != NULL) {
        mask_unprintable(quoted); /* JSON leaves DEL and the C1 controls unescaped */
    }
    return quoted;
}

static void print_motif(const Import *import, int count, const char *name) {
    printf("{\n  \"inks\": {");
    for (int i = 0; i < import->ink_count; i++) {
        printf("%s\"%c\": \"#%06x\"", i > 0 ? ", " : "", 'A' + i, (unsigned)import->inks[i]);
    }
    printf("},\n  \"motifs\": {\n    %s: [\n", name);
    for (int i = 0; i < count; i++) {
        const Letters *drawing = &import->drawings[i];
        for (int y = 0; y < drawing->height; y++) {
            printf("%s\"%s\"", y == 0 ? "      [" : ",\n       ", drawing->rows[y]);
        }
        printf("]%s\n", i + 1 < count ? "," : "");
    }
    printf("    ]\n  }\n}\n");
}

static bool read_background(const char *text, int *background) {
    Color color;
    if (text != NULL && !color_parse(text, strlen(text), &color)) {
        return complain("--background is \"%s\"; give a colour such as ffffff", text);
    }
    *background = text != NULL ? color_to_rgb(color) : CLEAR;
    return true;
}

CommandResult command_import_motif(const Invocation *invocation) {
    Import import = {0};
    if (!read_background(invocation_flag(invocation, "--background"), &import.background)) {
        return COMMAND_MISUSED;
    }
    char *name = quoted_name(invocation_flag(invocation, "--name"), invocation->operands[0]);
    if (!name) {
        complain("the motif's name is not UTF-8; give one with --name");
        return COMMAND_MISUSED;
    }
    bool is_read = true;
    for (int i = 0; is_read && i < invocation->operand_count; i++) {
        is_read = add_file(&import, invocation->operands[i], &import.drawings[i]);
    }
    if (is_read) {
        print_motif(&import, invocation->operand_count, name);
    }
    free(name);
    return command_result(is_read);
}
