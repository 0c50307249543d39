#include "service/image/png.h"

#include <assert.h>
#include <png.h>
#include <stdlib.h>
#include <zlib.h>

#include "service/image/scanlines.h"

/* A file being written. When memory runs out the rest is dropped, and the buffer tells. */
typedef struct {
    const PngImage *image;
    Buffer *out;
    Tile *tiles; /* a row of frames */
    Scanlines lines;
} File;

static const char SIGNATURE[] = "\x89PNG\r\n\x1a\n";
static const char LAST_CHUNK[] = "\0\0\0\0IEND\xae\x42\x60\x82";

static void add_number(Buffer *out, size_t number) {
    png_byte bytes[4];
    png_save_uint_32(bytes, (png_uint_32)number);
    buffer_add(out, bytes, sizeof bytes);
}

/* libpng's writer would take longer to set up than a hat takes to frame. */
static void write_chunk(File *file, const char name[4], const void *data, size_t size) {
    Buffer *out = file->out;
    add_number(out, size);
    const size_t start = out->length;
    buffer_add(out, name, 4);
    buffer_add(out, data, size);
    add_number(out, crc32_z(0, (const Bytef *)out->bytes + start, out->length - start));
}

static void write_image_data(void *file, const unsigned char *bytes, size_t size) {
    write_chunk(file, "IDAT", bytes, size);
}

static void write_palette(File *file, const Cel *cel) {
    _Static_assert(sizeof(Color) == 3, "a palette is laid out as PLTE is");
    Color colors[CEL_MAX_COLORS];
    png_byte alphas[CEL_MAX_COLORS];
    size_t alpha_count = 0;
    for (size_t slot = 0; slot < (size_t)cel->color_count; slot++) {
        colors[slot] = rgba_color(cel->colors[slot]);
        alphas[slot] = (png_byte)rgba_alpha(cel->colors[slot]);
        alpha_count = alphas[slot] < 255 ? slot + 1 : alpha_count;
    }
    write_chunk(file, "PLTE", colors, (size_t)cel->color_count * sizeof *colors);
    if (alpha_count > 0) {
        write_chunk(file, "tRNS", alphas, alpha_count);
    }
}

static void write_head(File *file, const Cel *first) {
    const PngImage *image = file->image;
    png_byte header[13] = {[8] = 8}; /* bits a sample */
    png_save_uint_32(header, (png_uint_32)image->layout.width);
    png_save_uint_32(header + 4, (png_uint_32)image->layout.height);
    header[9] = image->format == PNG_INDEXED ? PNG_COLOR_TYPE_PALETTE : PNG_COLOR_TYPE_RGBA;
    buffer_add(file->out, SIGNATURE, sizeof SIGNATURE - 1);
    write_chunk(file, "IHDR", header, sizeof header);
    if (image->format == PNG_INDEXED) {
        write_palette(file, first);
    }
    scanlines_begin(&file->lines, image->format, first->scale, image->layout.width,
                    write_image_data, file);
}

/* Composes the row of frames that starts at index `first`, and writes it. */
static bool write_row(File *file, int first) {
    const PngImage *image = file->image;
    const int count = min_int(image->layout.columns, image->layout.count - first);
    for (int i = 0; i < count; i++) {
        Tile *tile = &file->tiles[i];
        if (!image->compose(image->context, first + i, &tile->cel)) {
            return false;
        }
        if (first + i == 0) {
            write_head(file, &tile->cel);
        }
        tile_survey(tile, image->format, &image->layout, first + i);
    }
    scanlines_write(&file->lines, file->tiles, count,
                    layout_frame_and_gap(&image->layout, first).h);
    return true;
}

static bool write_file(File *file) {
    Buffer *out = file->out;
    const Layout *layout = &file->image->layout;
    for (int first = 0; first < layout->count; first += layout->columns) {
        if (out->failed || !write_row(file, first)) {
            return false;
        }
    }
    scanlines_end(&file->lines);
    buffer_add(out, LAST_CHUNK, sizeof LAST_CHUNK - 1);
    return !out->failed;
}

bool png_write(const PngImage *image, Buffer *out) {
    assert(image->layout.count > 0 && image->layout.width <= SHEET_MAX_SIDE);
    File file;
    file.image = image;
    file.out = out;
    file.tiles = malloc((size_t)min_int(image->layout.columns, image->layout.count) * sizeof(Tile));
    const bool is_written = file.tiles != NULL && write_file(&file);
    free(file.tiles);
    return is_written;
}
