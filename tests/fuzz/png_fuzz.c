/* Any frames, in any layout, must come back from libpng pixel for pixel. */
#include <stdlib.h>

#include "tests/support/frames.h"

enum { MAX_FRAMES = 6, MAX_PIXELS = 1 << 17, CHANNELS = 3 };

typedef struct {
    const uint8_t *next, *end;
} Input;

/* Gives `low` once the input has run out. */
static int take(Input *input, int low, int high) {
    return low + (input->next < input->end ? *input->next++ % (high - low + 1) : 0);
}

static Color take_color(Input *input) {
    uint8_t channels[CHANNELS];
    for (int i = 0; i < CHANNELS; i++) {
        channels[i] = take(input, 0, 255);
    }
    return (Color){channels[0], channels[1], channels[2]};
}

/* Strokes of one slot or of the row above, so that a short input makes runs and repeats. */
static void take_sprite(Input *input, int palette_size, Sprite *sprite) {
    uint8_t *slots = (uint8_t *)sprite;
    int at = take(input, 0, SPRITE_SIZE) * SPRITE_SIZE;
    for (int strokes = take(input, 0, 255); strokes > 0; strokes--) {
        int slot = take(input, -8, palette_size - 1);
        int length = take(input, 1, 256);
        length = length > 128 ? length - 128 : 1 + length % 4;
        for (; length > 0 && at < (int)sizeof *sprite; length--, at++) {
            slots[at] = slot >= 0 ? slot : at >= SPRITE_SIZE ? slots[at - SPRITE_SIZE] : SLOT_EMPTY;
        }
    }
}

static void recolor_as_normals(Input *input, PngFrame *frame) {
    PngFrame source = *frame;
    int rim = take(input, 0, SPRITE_SIZE);
    int slope = take(input, 0, 3);
    for (int x = 0; x < SPRITE_SIZE; x++) {
        frame->silhouette.rim[x] = rim;
        frame->silhouette.height[x] = rim - slope * x % (rim + 1);
        for (int y = 0; y < SPRITE_SIZE; y++) {
            frame->normals[y][x] = source.palette[source.sprite.slots[y][x]];
        }
    }
}

static void take_frame(Input *input, const PngOptions *options, PngFrame *frame) {
    *frame = (PngFrame){.palette_size = take(input, 1, SLOT_COUNT)};
    frame->x = take(input, -SPRITE_SIZE, options->width);
    frame->y = take(input, -SPRITE_SIZE, options->height);
    Color first = take_color(input);
    Color step = take_color(input);
    for (int i = 0; i < frame->palette_size; i++) {
        frame->palette[i] =
            (Color){first.r + i * step.r, first.g + i * step.g, first.b + i * step.b};
    }
    take_sprite(input, frame->palette_size, &frame->sprite);
    if (options->format == PNG_NORMALS) {
        recolor_as_normals(input, frame);
    }
}

static bool is_quick(const PngOptions *options, const PngAtlas *atlas) {
    int rows = (atlas->count + atlas->columns - 1) / atlas->columns;
    int width = png_atlas_span(atlas->columns, options->width, options->scale, atlas->gap);
    int height = png_atlas_span(rows, options->height, options->scale, atlas->gap);
    return width <= PNG_MAX_SIDE && height <= PNG_MAX_SIDE && width * height <= MAX_PIXELS;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static PngFrame frames[MAX_FRAMES];
    Input input = {data, data + size};
    PngOptions options;
    options.format = take(&input, PNG_INDEXED, PNG_NORMALS);
    options.opaque = take(&input, false, true);
    options.width = take(&input, PNG_MIN_FRAME_SIDE, PNG_MAX_FRAME_SIDE);
    options.height = take(&input, PNG_MIN_FRAME_SIDE, SPRITE_SIZE + 9);
    options.scale = take(&input, 1, PNG_MAX_SCALE);
    PngAtlas atlas = frames_atlas(frames, 1, 1, 0);
    bool single = take(&input, 0, 1) == 0;
    if (!single) {
        atlas.count = take(&input, 1, MAX_FRAMES);
        atlas.columns = take(&input, 1, MAX_FRAMES);
        atlas.gap = take(&input, 0, PNG_MAX_GAP);
    }
    while (options.scale > 1 && !is_quick(&options, &atlas)) {
        options.scale /= 2;
    }
    for (int i = 0; i < atlas.count; i++) {
        take_frame(&input, &options, &frames[i]);
    }

    Blob *file = single ? png_encode_frame(&options, frames) : png_encode_atlas(&options, &atlas);
    if (!(single ? frames_match_one(file, &options, frames)
                 : frames_match_atlas(file, &options, &atlas))) {
        abort();
    }
    blob_release(file);
    return 0;
}
