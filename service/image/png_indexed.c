#include "service/image/png_indexed.h"

#include <stdlib.h>

enum { MOST_COLORS = 256, HASH_BITS = 10, SLOTS = 1 << HASH_BITS };

typedef struct {
    uint8_t *indexes; /* one for each pixel */
    int width, count;
    Rgba colors[MOST_COLORS];
    uint16_t slots[SLOTS]; /* indexes of `colors`, from 1 */
} Indexer;

/* MOST_COLORS if the colour is new and there is no room. */
static int index_of(Indexer *indexer, Rgba color) {
    unsigned slot = color * 0x9e3779b1U >> (32 - HASH_BITS);
    for (; indexer->slots[slot] != 0; slot = (slot + 1) % SLOTS) {
        if (indexer->colors[indexer->slots[slot] - 1] == color) {
            return indexer->slots[slot] - 1;
        }
    }
    if (indexer->count == MOST_COLORS) {
        return MOST_COLORS;
    }
    indexer->colors[indexer->count++] = color;
    indexer->slots[slot] = (uint16_t)indexer->count;
    return indexer->count - 1;
}

static uint8_t *row_of(const Indexer *indexer, int y) {
    return indexer->indexes + (size_t)y * (size_t)indexer->width;
}

static bool index_row(Indexer *indexer, Image image, int y) {
    uint8_t *row = row_of(indexer, y);
    for (int x = 0, end = 0; x < image.width; x = end) {
        const Rgba color = image_pixel(&image, x, y);
        const int index = index_of(indexer, color);
        if (index == MOST_COLORS) {
            return false;
        }
        while (++end < image.width && image_pixel(&image, end, y) == color) {
        }
        memset(row + x, index, (size_t)(end - x));
    }
    return true;
}

static const uint8_t *give_row(void *indexer, int y) {
    return row_of(indexer, y);
}

bool png_write_indexed(const Image *image, CancelCheck cancel, Buffer *out) {
    Indexer indexer = {malloc(image_size(image) / PIXEL_SIZE), .width = image->width};
    if (indexer.indexes == NULL) {
        return false;
    }
    bool has_room = true;
    for (int y = 0; has_room && y < image->height; y++) {
        has_room = may_continue(cancel) && index_row(&indexer, *image, y);
    }
    const PngRows rows = {image->width,   image->height, indexer.count,
                          indexer.colors, give_row,      &indexer};
    const bool is_written =
        has_room ? png_write_streamed(&rows, cancel, out) : png_write_pixels(image, cancel, out);
    free(indexer.indexes);
    return is_written;
}
