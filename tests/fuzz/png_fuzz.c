/* Any cels, in any layout, must come back from libpng pixel for pixel. */
#include <stdlib.h>
#include <string.h>

#include "tests/support/frames.h"

enum { MAX_FRAMES = 6, MAX_PIXELS = 1 << 17 };

typedef struct {
    const uint8_t *next, *end;
} Input;

/* Gives `low` once the input has run out. */
static int take(Input *input, int low, int high) {
    return low + (input->next < input->end ? *input->next++ % (high - low + 1) : 0);
}

static Rgba take_color(Input *input) {
    Rgba color = 0;
    for (int i = 0; i < 4; i++) {
        color = color << 8 | take(input, 0, 255);
    }
    return color;
}

static void take_colors(Input *input, Cel *cel) {
    const Rgba first = take_color(input);
    const Rgba step = take_color(input);
    cel->color_count = take(input, 1, CEL_MAX_COLORS);
    for (int i = 0; i < cel->color_count; i++) {
        cel->colors[i] = first + i * step;
    }
}

/* Strokes of one slot or of the row above, so that a short input makes runs and repeats. */
static void take_cells(Input *input, Cel *cel) {
    uint8_t slots[CEL_MAX_SIDE * CEL_MAX_SIDE] = {0};
    const int count = cel->columns * cel->rows;
    int at = take(input, 0, cel->rows) * cel->columns;
    for (int strokes = take(input, 0, 255); strokes > 0; strokes--) {
        int slot = take(input, -8, cel->color_count - 1);
        int length = take(input, 1, 256);
        length = length > 128 ? length - 128 : 1 + length % 4;
        for (; length > 0 && at < count; length--, at++) {
            slots[at] = slot >= 0            ? slot
                        : at >= cel->columns ? slots[at - cel->columns]
                                             : SLOT_EMPTY;
        }
    }
    for (int i = 0; i < count; i++) {
        if (cel->is_true_color) {
            cel->pixels[i / cel->columns][i % cel->columns] = cel->colors[slots[i]];
        } else {
            cel->slots[i / cel->columns][i % cel->columns] = slots[i];
        }
    }
}

/* `cel` has its colours. Most cels are on the frame's own grid, as most scenes' are. */
static void take_cel(Input *input, const Layout *layout, int scale, Cel *cel) {
    const bool is_fitted = take(input, 0, 3) == 3;
    cel->scale = is_fitted ? take(input, 1, 2 * scale) : scale;
    cel->x = take(input, -CEL_MAX_SIDE, layout->frame_width / scale) * scale +
             is_fitted * take(input, 0, scale);
    cel->y = take(input, -CEL_MAX_SIDE, layout->frame_height / scale) * scale +
             is_fitted * take(input, 0, scale);
    const int columns = CEL_MAX_SIDE + 1 - take(input, 1, CEL_MAX_SIDE);
    cel_clear(cel, columns, CEL_MAX_SIDE + 1 - take(input, 1, CEL_MAX_SIDE));
    take_cells(input, cel);
}

static bool is_quick(const Layout *layout) {
    return sheet_fits(layout->width, layout->height, SHEET_MAX_SIDE) &&
           layout->width * layout->height <= MAX_PIXELS;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Cel cels[MAX_FRAMES];
    Input input = {data, data + size};
    Frames frames = {.format = take(&input, PNG_INDEXED, PNG_NORMALS), .cels = cels};
    const int width = take(&input, FRAME_MIN_SIDE, FRAME_MAX_SIDE);
    const int height = take(&input, FRAME_MIN_SIDE, SPRITE_SIZE + 9);
    const int count = take(&input, 1, MAX_FRAMES);
    const int columns = take(&input, 1, MAX_FRAMES);
    const int gap = take(&input, 0, LAYOUT_MAX_GAP);
    int scale = 2 * take(&input, 1, LAYOUT_MAX_SCALE);
    do {
        scale /= 2;
        frames.layout = layout_make(width * scale, height * scale, gap, count, columns);
    } while (scale > 1 && !is_quick(&frames.layout));

    for (Cel *cel = cels; cel < cels + count; cel++) {
        cel->is_true_color = frames.format == PNG_NORMALS;
        if (cel > cels && frames.format == PNG_INDEXED) {
            cel->color_count = cels->color_count;
            memcpy(cel->colors, cels->colors, sizeof cel->colors);
        } else {
            take_colors(&input, cel);
        }
        take_cel(&input, &frames.layout, scale, cel);
    }
    Blob *file = frames_encode(&frames);
    if (!frames_match(file, &frames)) {
        abort();
    }
    blob_release(file);
    return 0;
}
