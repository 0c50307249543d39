#include "tests/support/frames.h"

#include <stdio.h>

#include "tests/support/decode.h"

typedef struct {
    const PngOptions *options;
    const PngFrame *frames;
    int count, columns, gap;
    int palette_size;
} Sheet;

static bool draw(void *frames, int index, PngFrame *frame) {
    *frame = ((const PngFrame *)frames)[index];
    return true;
}

PngAtlas frames_atlas(PngFrame *frames, int count, int columns, int gap) {
    return (PngAtlas){count, columns, gap, draw, frames};
}

static uint32_t pack(Color color, bool opaque) {
    return (uint32_t)color.r << 24 | color.g << 16 | color.b << 8 | (opaque ? 255 : 0);
}

/* (x, y) is an unscaled pixel from the frame's corner, and may lie beyond the frame. */
static uint32_t frame_pixel(const PngOptions *options, const PngFrame *frame, int x, int y) {
    bool inside = x < options->width && y < options->height;
    x -= frame->x;
    y -= frame->y;
    inside = inside && x >= 0 && x < SPRITE_SIZE && y >= 0 && y < SPRITE_SIZE;
    if (options->format != PNG_NORMALS) {
        int slot = inside ? frame->sprite.slots[y][x] : SLOT_EMPTY;
        return pack(frame->palette[slot], slot != SLOT_EMPTY || options->opaque);
    }
    const Silhouette *hat = &frame->silhouette;
    if (inside && hat->rim[x] - hat->height[x] <= y && y < hat->rim[x]) {
        return pack(frame->normals[y][x], true);
    }
    return pack((Color){0x80, 0x80, 0xff}, options->opaque);
}

static bool line_matches(const Decoded *image, const Sheet *sheet, int y) {
    const PngOptions *options = sheet->options;
    int across = options->width * options->scale + sheet->gap;
    int down = options->height * options->scale + sheet->gap;
    int first = y / down * sheet->columns;
    for (int x = 0; x < image->width; x++) {
        int index = first + x / across < sheet->count ? first + x / across : sheet->count - 1;
        uint32_t expected =
            frame_pixel(options, &sheet->frames[index],
                        (x - (index - first) * across) / options->scale, y % down / options->scale);
        if (decoded_pixel(image, x, y) != expected) {
            fprintf(stderr, "pixel %d,%d is %08x, not %08x\n", x, y, decoded_pixel(image, x, y),
                    expected);
            return false;
        }
    }
    return true;
}

static bool sheet_matches(const Blob *file, const Sheet *sheet) {
    Decoded image;
    if (!file || !decode_png(file->bytes, file->size, &image)) {
        fprintf(stderr, "there is no sound file\n");
        return false;
    }
    const PngOptions *options = sheet->options;
    int rows = (sheet->count + sheet->columns - 1) / sheet->columns;
    bool same =
        image.width == png_atlas_span(sheet->columns, options->width, options->scale, sheet->gap) &&
        image.height == png_atlas_span(rows, options->height, options->scale, sheet->gap) &&
        image.palette_size == sheet->palette_size;
    for (int slot = 0; same && slot < image.palette_size; slot++) {
        same = image.palette[slot] ==
               pack(sheet->frames->palette[slot], slot != SLOT_EMPTY || options->opaque);
    }
    if (!same) {
        fprintf(stderr, "the size or the palette is wrong\n");
    }
    for (int y = 0; same && y < image.height; y++) {
        same = line_matches(&image, sheet, y);
    }
    decoded_free(&image);
    return same;
}

bool frames_match_one(const Blob *file, const PngOptions *options, const PngFrame *frame) {
    int palette_size = options->format == PNG_INDEXED ? frame->palette_size : 0;
    return sheet_matches(file, &(Sheet){options, frame, 1, 1, 0, palette_size});
}

bool frames_match_atlas(const Blob *file, const PngOptions *options, const PngAtlas *atlas) {
    return sheet_matches(
        file, &(Sheet){options, atlas->context, atlas->count, atlas->columns, atlas->gap, 0});
}
