#include "service/image/tile.h"

#include <string.h>

static const Color flat_normal = {0x80, 0x80, 0xff};

/* A pixel's share of the checksum, packed so that one addition serves both halves: the sum of its
 * bytes, and above that their sum weighted by their offsets in the pixel. */
typedef uint64_t Weight;

typedef struct {
    const PngOptions *options;
    const PngFrame *frame;
    Rect shown;       /* the part of the sprite that is inside the frame */
    int first_column; /* where that part starts in the tile */
    Weight weights[SLOT_COUNT];
} Loader;

static Rgba rgba(Color color, bool opaque) {
    return color.r | (Rgba)color.g << 8 | (Rgba)color.b << 16 | (opaque ? 0xff000000 : 0);
}

static Weight weigh(Rgba pixel) {
    Weight r = pixel & 0xff, g = pixel >> 8 & 0xff, b = pixel >> 16 & 0xff, alpha = pixel >> 24;
    return (r + g + b + alpha) | (g + 2 * b + 3 * alpha) << 32;
}

static void load_colors(Tile *tile, Loader *loader) {
    const PngFrame *frame = loader->frame;
    PngFormat format = loader->options->format;
    if (format == PNG_INDEXED) {
        for (int slot = 0; slot < SLOT_COUNT; slot++) {
            loader->weights[slot] = (Weight)slot;
        }
        return;
    }
    const Color *palette = format == PNG_NORMALS ? &flat_normal : frame->palette;
    int count = format == PNG_NORMALS ? 1 : frame->palette_size;
    for (int slot = 0; slot < count; slot++) {
        tile->colors[slot] = rgba(palette[slot], slot != SLOT_EMPTY || loader->options->opaque);
        tile->last_written[slot] = -DEFLATE_WINDOW - 1;
        loader->weights[slot] = weigh(tile->colors[slot]);
    }
}

static bool is_empty(const uint8_t slots[SPRITE_SIZE]) {
    static const uint8_t empty[SPRITE_SIZE];
    return memcmp(slots, empty, SPRITE_SIZE) == 0;
}

/* Also leaves out a sprite's empty rows at the top and the bottom. */
static Rect shown_part(const PngOptions *options, const PngFrame *frame) {
    int left = frame->x < 0 ? -frame->x : 0;
    int top = frame->y < 0 ? -frame->y : 0;
    int right = options->width - frame->x;
    int bottom = options->height - frame->y;
    right = right < SPRITE_SIZE ? right : SPRITE_SIZE;
    bottom = bottom < SPRITE_SIZE ? bottom : SPRITE_SIZE;
    if (options->format != PNG_NORMALS) {
        while (top < bottom && is_empty(frame->sprite.slots[top])) {
            top++;
        }
        while (top < bottom && is_empty(frame->sprite.slots[bottom - 1])) {
            bottom--;
        }
    }
    return left < right && top < bottom ? (Rect){left, top, right - left, bottom - top} : (Rect){0};
}

static void lay_out_columns(Tile *tile, Loader *loader, int left, int right) {
    int size = tile_pixel_size(loader->options->format);
    int scale = loader->options->scale;
    int margin = loader->shown.w > 0 ? loader->frame->x + loader->shown.x : 0;
    int count = 0;
    if (margin > 0) {
        tile->edges[count++] = (uint16_t)(1 + left * size);
    }
    loader->first_column = count;
    int x = left + margin * scale;
    for (int i = 0; i < loader->shown.w; i++, x += scale) {
        tile->edges[count++] = (uint16_t)(1 + x * size);
    }
    if (x < right) {
        tile->edges[count++] = (uint16_t)(1 + x * size);
    }
    tile->edges[count] = (uint16_t)(1 + right * size);
    tile->columns = count;
}

static void clear_row(const Tile *tile, const Loader *loader, TileRow *row) {
    if (loader->options->format != PNG_NORMALS) {
        memset(row->slots, SLOT_EMPTY, sizeof row->slots);
        return;
    }
    for (int column = 0; column < tile->columns; column++) {
        row->normals[column] = tile->colors[SLOT_EMPTY];
    }
}

static void copy_row(const Loader *loader, int y, TileRow *row) {
    const PngFrame *frame = loader->frame;
    Rect shown = loader->shown;
    if (loader->options->format != PNG_NORMALS) {
        memcpy(row->slots + loader->first_column, &frame->sprite.slots[y][shown.x],
               (size_t)shown.w);
        return;
    }
    for (int x = shown.x; x < shown.x + shown.w; x++) {
        int rim = frame->silhouette.rim[x];
        if (y < rim && y >= rim - frame->silhouette.height[x]) {
            row->normals[loader->first_column + x - shown.x] = rgba(frame->normals[y][x], true);
        }
    }
}

/* A bit for each of a word's bytes that is not 0. They must be below 128. */
static Columns nonzero_bytes(uint64_t word) {
    return ((word + 0x7f7f7f7f7f7f7f7f) & 0x8080808080808080) * 0x0002040810204081 >> 56;
}

static uint64_t word_at(const uint8_t *bytes) {
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return le64toh(word);
}

static void compare_slots(const Tile *tile, const TileRow *above, TileRow *row) {
    Columns starts = 1, fresh = 0;
    uint64_t before = 0;
    for (int column = 0; column < tile->columns; column += 8) {
        uint64_t word = word_at(row->slots + column);
        starts |= nonzero_bytes(word ^ (word << 8 | before >> 56)) << column;
        fresh |= nonzero_bytes(word ^ word_at(above->slots + column)) << column;
        before = word;
    }
    row->starts = starts & columns_before(tile->columns);
    row->fresh = fresh;
}

static void compare_normals(const Tile *tile, const TileRow *above, TileRow *row) {
    row->starts = row->fresh = 0;
    for (int x = 0; x < tile->columns; x++) {
        row->starts |= (Columns)(x == 0 || row->normals[x] != row->normals[x - 1]) << x;
        row->fresh |= (Columns)(row->normals[x] != above->normals[x]) << x;
    }
}

/* Adds `count` equal pixels, the first at `offset`. */
static void add_pixels(ByteSums *sums, Weight weight, uint64_t offset, uint64_t count,
                       uint64_t size) {
    uint64_t plain = (uint32_t)weight;
    sums->plain += count * plain;
    sums->weighted +=
        count * ((weight >> 32) + plain * offset) + plain * size * (count * (count - 1) / 2);
}

static Weight weight_at(const Loader *loader, const TileRow *row, int column) {
    return loader->options->format == PNG_NORMALS ? weigh(row->normals[column])
                                                  : loader->weights[row->slots[column]];
}

static void add_run(const Tile *tile, const Loader *loader, TileRow *row, int from, int to) {
    unsigned size = (unsigned)tile_pixel_size(loader->options->format);
    add_pixels(&row->sums, weight_at(loader, row, from), tile->edges[from],
               (unsigned)(tile->edges[to] - tile->edges[from]) / size, size);
}

/* The first and the last run hold the margins. The columns between them are equally wide, so they
 * are summed as if all stood on the first of them, and then each is moved to its place. */
static void sum_row(const Tile *tile, const Loader *loader, TileRow *row) {
    int to = columns_last(row->starts);
    row->sums = (ByteSums){0};
    add_run(tile, loader, row, to, tile->columns);
    if (to == 0) {
        return;
    }
    int from = columns_first(row->starts - 1);
    add_run(tile, loader, row, 0, from);

    Weight total = 0, moved = 0;
    for (int column = to - 1; column >= from; column--) {
        moved += total;
        total += weight_at(loader, row, column);
    }
    uint64_t size = (uint64_t)tile_pixel_size(loader->options->format);
    uint64_t scale = (uint64_t)loader->options->scale;
    add_pixels(&row->sums, total, tile->edges[from], scale, size);
    row->sums.weighted += (uint32_t)moved * scale * scale * size;
}

static void survey_row(const Tile *tile, const Loader *loader, const TileRow *above, TileRow *row) {
    if (loader->options->format == PNG_NORMALS) {
        compare_normals(tile, above, row);
    } else {
        compare_slots(tile, above, row);
    }
    sum_row(tile, loader, row);
}

void tile_load(Tile *tile, const PngOptions *options, const PngFrame *frame, int left, int right) {
    Loader loader = {.options = options, .frame = frame, .shown = shown_part(options, frame)};
    load_colors(tile, &loader);
    lay_out_columns(tile, &loader, left, right);
    tile->top = frame->y + loader.shown.y;
    tile->row_count = loader.shown.h + 1;

    clear_row(tile, &loader, &tile->blank);
    for (int i = 0; i < tile->row_count; i++) {
        clear_row(tile, &loader, &tile->rows[i]);
    }
    for (int i = 0; i < loader.shown.h; i++) {
        copy_row(&loader, loader.shown.y + i, &tile->rows[i]);
    }
    survey_row(tile, &loader, &tile->blank, &tile->blank);
    for (int i = 0; i < tile->row_count; i++) {
        survey_row(tile, &loader, i > 0 ? &tile->rows[i - 1] : &tile->blank, &tile->rows[i]);
    }
}
