#include "service/image/png.h"

#include <assert.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

#include "service/image/scanlines.h"

/* A file being written. libpng frames its chunks, which cannot fail, so it never needs to jump:
 * when memory runs out the rest is dropped, and the end reports it. */
typedef struct {
    png_structp png;
    unsigned char *bytes;
    size_t size, capacity;
    bool failed;
    Scanlines lines;
} File;

enum { FIRST_CAPACITY = 4096 };

/* NOLINTNEXTLINE(readability-non-const-parameter): the type is libpng's */
static void append(png_structp png, png_bytep bytes, size_t size) {
    File *file = png_get_io_ptr(png);
    if (!file->failed && file->size + size > file->capacity) {
        file->capacity = FIRST_CAPACITY + 2 * (file->size + size);
        unsigned char *grown = realloc(file->bytes, file->capacity);
        file->failed = !grown;
        file->bytes = grown ? grown : file->bytes;
    }
    if (!file->failed) {
        memcpy(file->bytes + file->size, bytes, size);
        file->size += size;
    }
}

static void write_chunk(File *file, const char *name, const void *data, size_t size) {
    png_write_chunk(file->png, (png_const_bytep)name, data, size);
}

static void write_image_data(void *file, const unsigned char *bytes, size_t size) {
    write_chunk(file, "IDAT", bytes, size);
}

/* Keeps "out of memory" off stderr, which is the service's log. */
static void ignore_warning(png_structp png, png_const_charp message) {
    (void)png;
    (void)message;
}

/* False, with nothing to close, if memory runs out. */
static bool file_open(File *file, const PngOptions *options, int width, int height) {
    assert(options->scale >= 1 && options->scale <= PNG_MAX_SCALE);
    assert(options->width >= PNG_MIN_FRAME_SIDE && options->width <= PNG_MAX_FRAME_SIDE);
    assert(options->height >= PNG_MIN_FRAME_SIDE && options->height <= PNG_MAX_FRAME_SIDE);
    assert(width <= PNG_MAX_SIDE && height <= PNG_MAX_SIDE);
    file->png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, ignore_warning);
    if (!file->png) {
        return false;
    }
    file->bytes = NULL;
    file->size = file->capacity = 0;
    file->failed = false;
    png_set_write_fn(file->png, file, append, NULL);

    png_byte header[13] = {[8] = 8}; /* bits a sample */
    png_save_uint_32(header, (png_uint_32)width);
    png_save_uint_32(header + 4, (png_uint_32)height);
    header[9] = options->format == PNG_INDEXED ? PNG_COLOR_TYPE_PALETTE : PNG_COLOR_TYPE_RGBA;
    png_write_sig(file->png);
    write_chunk(file, "IHDR", header, sizeof header);
    scanlines_begin(&file->lines, options, width, write_image_data, file);
    return true;
}

static Blob *file_close(File *file) {
    scanlines_end(&file->lines);
    write_chunk(file, "IEND", NULL, 0);
    Blob *blob = file->failed ? NULL : blob_copy(file->bytes, file->size);
    free(file->bytes);
    png_destroy_write_struct(&file->png, NULL);
    return blob;
}

static void write_palette(File *file, const PngFrame *frame, bool opaque) {
    static_assert(sizeof(Color) == 3, "a palette is laid out as PLTE is");
    static const png_byte empty_alpha = 0;
    write_chunk(file, "PLTE", frame->palette, (size_t)frame->palette_size * sizeof(Color));
    if (!opaque) {
        write_chunk(file, "tRNS", &empty_alpha, sizeof empty_alpha);
    }
}

Blob *png_encode_frame(const PngOptions *options, const PngFrame *frame) {
    int width = options->width * options->scale;
    File file;
    if (!file_open(&file, options, width, options->height * options->scale)) {
        return NULL;
    }
    if (options->format == PNG_INDEXED) {
        write_palette(&file, frame, options->opaque);
    }
    Tile tile;
    tile_load(&tile, options, frame, 0, width);
    scanlines_write(&file.lines, &tile, 1, 0);
    return file_close(&file);
}

/* Draws the row of frames that starts at index `first`, and writes it. */
static bool write_atlas_row(File *file, const PngAtlas *atlas, int first, int width, Tile *tiles) {
    const PngOptions *options = &file->lines.options;
    int pitch = options->width * options->scale + atlas->gap;
    bool last = first + atlas->columns >= atlas->count;
    int count = last ? atlas->count - first : atlas->columns;
    for (int i = 0; i < count; i++) {
        PngFrame frame;
        if (!atlas->draw(atlas->context, first + i, &frame)) {
            return false;
        }
        tile_load(&tiles[i], options, &frame, i * pitch, i + 1 < count ? (i + 1) * pitch : width);
    }
    scanlines_write(&file->lines, tiles, count, last ? 0 : atlas->gap);
    return true;
}

Blob *png_encode_atlas(const PngOptions *options, const PngAtlas *atlas) {
    assert(atlas->count >= 1 && atlas->count <= PNG_MAX_FRAMES && atlas->columns >= 1);
    assert(atlas->gap >= 0 && atlas->gap <= PNG_MAX_GAP);
    PngOptions true_color = *options;
    true_color.format = options->format == PNG_NORMALS ? PNG_NORMALS : PNG_RGBA;
    int rows = (atlas->count + atlas->columns - 1) / atlas->columns;
    int width = png_atlas_span(atlas->columns, options->width, options->scale, atlas->gap);
    int height = png_atlas_span(rows, options->height, options->scale, atlas->gap);
    File file;
    if (!file_open(&file, &true_color, width, height)) {
        return NULL;
    }
    Tile *tiles = malloc((size_t)(rows > 1 ? atlas->columns : atlas->count) * sizeof *tiles);
    for (int first = 0; first < atlas->count && !file.failed; first += atlas->columns) {
        if (!tiles || !write_atlas_row(&file, atlas, first, width, tiles)) {
            file.failed = true;
        }
    }
    free(tiles);
    return file_close(&file);
}
