#include "service/image/layer_png.h"

#include <stdlib.h>

#include "core/sheet/composite.h"
#include "service/image/png_pixels.h"

/* Each band looks at every frame, so their number is bounded. */
enum { LEAST_BAND_ROWS = 32, MOST_BANDS = 64, MOST_COLORS = 256 };

typedef struct {
    const Dressing *dressing;
    int band_rows;
    Image band; /* the last may have fewer rows */
    int color_count;
    Rgba colors[MOST_COLORS];
} LayerRows;

/* `color_count` if it is none of them. */
static int index_of(const LayerRows *layer, Rgba color) {
    int index = 0;
    while (index < layer->color_count && layer->colors[index] != color) {
        index++;
    }
    return index;
}

/* The hat's slots, as in any of its images, and then the outlines of the heads. None if there are
 * too many. */
static void choose_colors(LayerRows *layer) {
    const Dressing *dressing = layer->dressing;
    const Cel *cel = &dressing->any_cap->cel;
    layer->color_count = cel->color_count;
    memcpy(layer->colors, cel->colors, (size_t)cel->color_count * sizeof(Rgba));
    for (int i = 0; i < dressing->scene->rig->frame_count; i++) {
        const RigHead *head = dressing->frames[i].wearer.head;
        if (head == NULL || !head->has_outline || dressing->scene->look.map == MAP_MASK ||
            index_of(layer, rgba_of(head->outline, UINT8_MAX)) < layer->color_count) {
            continue;
        }
        if (layer->color_count == MOST_COLORS) {
            layer->color_count = 0;
            return;
        }
        layer->colors[layer->color_count++] = rgba_of(head->outline, UINT8_MAX);
    }
}

/* In place: a row of indexes is shorter than the pixels that it is made from. */
static void index_row(const LayerRows *layer, int y) {
    uint8_t *indexes = image_at(&layer->band, 0, y);
    const Image band = layer->band;
    Rgba last = layer->colors[0];
    for (int x = 0, index = 0; x < band.width; x++) {
        const Rgba pixel = image_pixel(&band, x, y);
        index = pixel == last ? index : index_of(layer, pixel);
        last = pixel;
        indexes[x] = (uint8_t)index;
    }
}

static const uint8_t *make_row(void *context, int y) {
    LayerRows *layer = context;
    if (y % layer->band_rows == 0) {
        layer->band.height = min_int(layer->band_rows, layer->dressing->height - y);
        if (!composite_draw(layer->dressing, NULL, y, &layer->band)) {
            return NULL;
        }
    }
    if (layer->color_count > 0) {
        index_row(layer, y % layer->band_rows);
    }
    return image_at(&layer->band, 0, y % layer->band_rows);
}

bool layer_png_write(const Dressing *dressing, Buffer *out) {
    const int band_rows = max_int(div_up(dressing->height, MOST_BANDS), LEAST_BAND_ROWS);
    LayerRows layer = {dressing, band_rows,
                       .band = {.width = dressing->width, .height = band_rows}};
    if (dressing->scene->look.indexed) {
        choose_colors(&layer);
    }
    layer.band.rgba = malloc(image_size(&layer.band));
    const PngRows rows = {dressing->width, dressing->height, layer.color_count,
                          layer.colors,    make_row,         &layer};
    const bool is_written =
        layer.band.rgba != NULL && png_write_streamed(&rows, dressing->cancel, out);
    free(layer.band.rgba);
    return is_written;
}
