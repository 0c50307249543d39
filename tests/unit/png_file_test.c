/* Users' PNG files in, and plain pixels out. */
#include <png.h>
#include <stdlib.h>
#include <unistd.h>

#include "service/image/png_indexed.h"
#include "service/image/png_read.h"
#include "tests/support/client.h"
#include "tests/support/decode.h"
#include "tests/support/suite.h"

enum { WIDTH = 19, HEIGHT = 13 };

typedef struct {
    Color color;
    uint8_t alpha;
} FilePixel;

typedef struct {
    int type, depth;
} Kind;

static const Kind kinds[] = {
    {PNG_COLOR_TYPE_GRAY, 1},        {PNG_COLOR_TYPE_GRAY, 2},    {PNG_COLOR_TYPE_GRAY, 4},
    {PNG_COLOR_TYPE_GRAY, 8},        {PNG_COLOR_TYPE_GRAY, 16},   {PNG_COLOR_TYPE_GRAY_ALPHA, 8},
    {PNG_COLOR_TYPE_GRAY_ALPHA, 16}, {PNG_COLOR_TYPE_RGB, 8},     {PNG_COLOR_TYPE_RGB, 16},
    {PNG_COLOR_TYPE_RGBA, 8},        {PNG_COLOR_TYPE_RGBA, 16},   {PNG_COLOR_TYPE_PALETTE, 1},
    {PNG_COLOR_TYPE_PALETTE, 2},     {PNG_COLOR_TYPE_PALETTE, 4}, {PNG_COLOR_TYPE_PALETTE, 8},
};
static const Kind RGBA = {PNG_COLOR_TYPE_RGBA, 8};

static int sample(Kind kind, int x, int y, int channel) {
    return (int)((unsigned)(x * 977 + y * 131 + channel * 59) * 2654435761U >> 8) %
           (1 << kind.depth);
}

static uint8_t level(Kind kind, int x, int y, int channel) {
    const int most = (1 << kind.depth) - 1;
    return (uint8_t)((sample(kind, x, y, channel) * 255 + most / 2) / most);
}

static FilePixel stored_pixel(Kind kind, int x, int y) {
    if (kind.type == PNG_COLOR_TYPE_PALETTE) {
        const int slot = sample(kind, x, y, 0);
        return (FilePixel){{slot, 255 - slot, 77}, slot == 0 ? 9 : 255};
    }
    const int step = (kind.type & PNG_COLOR_MASK_COLOR) != 0;
    return (FilePixel){{level(kind, x, y, 0), level(kind, x, y, step), level(kind, x, y, 2 * step)},
                       kind.type & PNG_COLOR_MASK_ALPHA ? level(kind, x, y, 2 * step + 1) : 255};
}

static void set_palette(png_structp png, png_infop info, Kind kind) {
    png_color palette[256];
    for (int slot = 0; slot < 256; slot++) {
        palette[slot] = (png_color){slot, 255 - slot, 77};
    }
    png_set_PLTE(png, info, palette, 1 << kind.depth);
    png_set_tRNS(png, info, &(png_byte){9}, 1, NULL);
}

/* Every file says that its samples are linear light. `add` may write chunks before the pixels. */
static Text make_png(Kind kind, int interlace, void (*add)(png_structp png)) {
    char *bytes;
    size_t size;
    FILE *file = open_memstream(&bytes, &size);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_IHDR(png, info, WIDTH, HEIGHT, kind.depth, kind.type, interlace, 0, 0);
    png_set_gAMA_fixed(png, info, PNG_GAMMA_LINEAR);
    if (kind.type == PNG_COLOR_TYPE_PALETTE) {
        set_palette(png, info, kind);
    }
    png_write_info(png, info);
    if (add != NULL) {
        add(png);
    }
    png_set_packing(png);
    png_bytep rows[HEIGHT];
    for (int y = 0; y < HEIGHT; y++) {
        png_bytep next = rows[y] = test_memory(WIDTH * 8);
        for (int i = 0, channels = png_get_channels(png, info); i < WIDTH * channels; i++) {
            const int value = sample(kind, i / channels, y, i % channels);
            if (kind.depth == 16) {
                *next++ = value >> 8;
            }
            *next++ = value & 255;
        }
    }
    png_write_image(png, rows);
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    fclose(file);
    const Text made = {memcpy(test_memory(size), bytes, size), size};
    free(bytes);
    return made;
}

static PngSource source_of(Text bytes) {
    return (PngSource){.bytes = bytes, .max_pixels = PNG_MAX_PIXELS};
}

static void assert_reads_as_stored(PngSource source, Kind kind) {
    Image image;
    LoadError error;
    ck_assert_msg(png_read(source, &image, &error), "%s", error.message);
    ck_assert(image.width == WIDTH && image.height == HEIGHT);
    FilePixel stored[WIDTH * HEIGHT];
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        stored[i] = stored_pixel(kind, i % WIDTH, i / WIDTH);
    }
    ck_assert_mem_eq(image.rgba, stored, sizeof stored);
    free(image.rgba);
}

static void assert_refused(PngSource source, const char *cause) {
    Image image;
    LoadError error;
    ck_assert(!png_read(source, &image, &error));
    ck_assert_ptr_null(image.rgba);
    ck_assert_int_eq(error.code, LOAD_INVALID);
    ASSERT_HOLDS(error.message, cause);
}

START_TEST(every_kind_reads_as_its_stored_samples_from_memory_and_from_a_file) {
    for (size_t i = 0; i < 2 * sizeof kinds / sizeof *kinds; i++) {
        const Text bytes = make_png(kinds[i / 2], (int)i % 2, NULL);
        assert_reads_as_stored(source_of(bytes), kinds[i / 2]);
        FILE *file = fmemopen((void *)bytes.bytes, bytes.length, "r");
        assert_reads_as_stored((PngSource){.file = file, .max_pixels = WIDTH * HEIGHT},
                               kinds[i / 2]);
        fclose(file);
    }
}
END_TEST

/* Over libpng's own limit on a chunk, as the history that some editors embed can be. */
static void add_long_text(png_structp png) {
    enum { SIZE = 9 << 20 };
    png_write_chunk(png, (png_const_bytep) "zTXt", memcpy(test_memory(SIZE), "key", 4), SIZE);
}

START_TEST(text_is_skipped_without_being_held) {
    const Text bytes = make_png(RGBA, 0, add_long_text);
    const Program self = {.pid = getpid()};
    FILE *peak = fopen("/proc/self/clear_refs", "w");
    ck_assert(peak != NULL && fputs("5", peak) >= 0 && fclose(peak) == 0);
    const size_t before = program_memory(&self, "VmHWM");
    assert_reads_as_stored(source_of(bytes), RGBA);
    ck_assert_uint_lt(program_memory(&self, "VmHWM"), before + (4 << 20));
}
END_TEST

START_TEST(the_limit_is_checked_before_any_pixel_is_read) {
    const Text whole = make_png(RGBA, 0, NULL);
    const size_t head = (size_t)(text_find(whole, "IDAT") - whole.bytes) + strlen("IDAT");
    PngSource source = {.bytes = {whole.bytes, head}, .max_pixels = WIDTH * HEIGHT};
    assert_refused(source, "ends too soon");
    source.max_pixels--;
    assert_refused(source, "19x13 pixels, but may have at most 246");
}
END_TEST

static bool never(void *context) {
    (void)context;
    return false;
}

START_TEST(a_bad_file_is_refused_with_the_cause) {
    const Text whole = make_png(RGBA, 0, NULL);
    assert_refused(source_of((Text){0}), "not a PNG");
    assert_refused(source_of(text_of("GIF89a and so on")), "not a PNG");
    assert_refused(source_of((Text){whole.bytes, whole.length / 2}), "ends too soon");
    assert_refused((PngSource){NULL, whole, PNG_MAX_PIXELS, {never, NULL}, NULL}, "cancelled");
    ((char *)whole.bytes)[whole.length / 2] ^= 1;
    assert_refused(source_of(whole), "damaged");
}
END_TEST

START_TEST(written_pixels_keep_every_value) {
    enum { SIDE = 256 };
    FilePixel *pixels = test_memory(SIDE * SIDE * sizeof *pixels);
    for (int i = 0; i < SIDE * SIDE; i++) {
        pixels[i] = stored_pixel(RGBA, i % SIDE, i / SIDE);
        pixels[i].alpha = i / SIDE;
    }
    const Image image = {SIDE, SIDE, (unsigned char *)pixels};
    Buffer out;
    buffer_open(&out);
    Decoded decoded;
    ck_assert(png_write_pixels(&image, (CancelCheck){0}, &out));
    ck_assert(decode_png(out.bytes, out.length, &decoded));
    int wrong = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        wrong += decoded.pixels[i] != ((uint32_t)color_to_rgb(pixels[i].color) << 8 | i / SIDE);
    }
    ck_assert_int_eq(wrong, 0);
    ck_assert(!png_write_pixels(&image, (CancelCheck){never, NULL}, &out));
    decoded_free(&decoded);
    buffer_close(&out);
}
END_TEST

START_TEST(up_to_256_different_pixels_are_indexed_with_every_value_kept) {
    enum { LENGTH = 900 };
    const int count = _i;
    FilePixel pixels[2 * LENGTH];
    for (int i = 0; i < 2 * LENGTH; i++) {
        const int shade = i / 3 % count;
        pixels[i] = (FilePixel){{(uint8_t)(shade / 3), 9, 0}, (uint8_t)(shade % 3 * 127)};
    }
    const Image image = {LENGTH, 2, (unsigned char *)pixels};
    Buffer out;
    buffer_open(&out);
    Decoded decoded;
    ck_assert(png_write_indexed(&image, (CancelCheck){0}, &out));
    ck_assert(decode_png(out.bytes, out.length, &decoded));
    ck_assert_int_eq(decoded.palette_size, count <= 256 ? count : 0);
    int wrong = 0;
    for (int i = 0; i < 2 * LENGTH; i++) {
        wrong +=
            decoded.pixels[i] != ((uint32_t)color_to_rgb(pixels[i].color) << 8 | pixels[i].alpha);
    }
    ck_assert_int_eq(wrong, 0);
    ck_assert(!png_write_indexed(&image, (CancelCheck){never, NULL}, &out));
    decoded_free(&decoded);
    buffer_close(&out);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("png file");
    TCase *all = add_case(suite, "png file");
    tcase_add_test(all, every_kind_reads_as_its_stored_samples_from_memory_and_from_a_file);
    tcase_add_test(all, text_is_skipped_without_being_held);
    tcase_add_test(all, the_limit_is_checked_before_any_pixel_is_read);
    tcase_add_test(all, a_bad_file_is_refused_with_the_cause);
    tcase_add_test(all, written_pixels_keep_every_value);
    tcase_add_loop_test(all, up_to_256_different_pixels_are_indexed_with_every_value_kept, 255,
                        258);
    return suite;
}
