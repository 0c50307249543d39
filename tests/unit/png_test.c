#include "service/image/png.h"

#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/support/frames.h"
#include "tests/support/heap.h"
#include "tests/support/suite.h"

enum { FORMATS = PNG_NORMALS + 1 };

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names */
__typeof__(png_create_write_struct) __real_png_create_write_struct;
__typeof__(png_destroy_write_struct) __real_png_destroy_write_struct;

png_structp __wrap_png_create_write_struct(const char *version, void *context, png_error_ptr error,
                                           png_error_ptr warning) {
    png_structp png = heap_may_allocate(0)
                          ? __real_png_create_write_struct(version, context, error, warning)
                          : NULL;
    heap.live += png != NULL;
    return png;
}

void __wrap_png_destroy_write_struct(png_structpp png, png_infopp info) {
    heap.live -= *png != NULL;
    __real_png_destroy_write_struct(png, info);
}
/* NOLINTEND(bugprone-reserved-identifier) */

static int below(int limit) {
    static uint64_t state = 1;
    state = state * 6364136223846793005U + 1442695040888963407U;
    return (int)((state >> 33) % (unsigned)limit);
}

typedef enum { EMPTY, SOLID, DOME, SPARSE, NOISE, PATTERNS } Pattern;

static int pattern_slot(Pattern pattern, uint8_t slots[][CEL_MAX_SIDE], int x, int y) {
    switch (pattern) {
    case SOLID:
        return CEL_MAX_COLORS - 1;
    case DOME: /* with runs, and stretches that equal the row above */
        if (y > 40 || (x - 27) * (x - 27) + (y - 40) * (y - 40) > 22 * 22) {
            return SLOT_EMPTY;
        }
        return below(4) == 0   ? below(CEL_MAX_COLORS)
               : below(4) == 0 ? slots[y][x - 1]
                               : slots[y - 1][x];
    case SPARSE:
        return below(60) == 0;
    case NOISE:
        return below(CEL_MAX_COLORS);
    default:
        return SLOT_EMPTY;
    }
}

/* All cels of a test have the same colours, as an indexed file needs. */
static Cel make_cel(PngFormat format, Pattern pattern, bool opaque) {
    Cel cel = {.scale = 1, .is_true_color = format == PNG_NORMALS, .color_count = CEL_MAX_COLORS};
    for (int slot = 0; slot < CEL_MAX_COLORS; slot++) {
        cel.colors[slot] = slot * 0x9e3779b1U | 0xff000000;
    }
    cel.colors[SLOT_EMPTY] = opaque ? 0xff203040 : 0x00203040;
    cel.colors[CEL_MAX_COLORS - 1] = UINT32_MAX;
    cel_clear(&cel, CEL_MAX_SIDE, CEL_MAX_SIDE);
    uint8_t slots[CEL_MAX_SIDE][CEL_MAX_SIDE];
    for (int y = 0; y < CEL_MAX_SIDE; y++) {
        for (int x = 0; x < CEL_MAX_SIDE; x++) {
            slots[y][x] = pattern_slot(pattern, slots, x, y);
            if (cel.is_true_color) {
                cel.pixels[y][x] =
                    pattern == NOISE ? (Rgba)below(1 << 24) | 0xff000000 : cel.colors[slots[y][x]];
            } else {
                cel.slots[y][x] = slots[y][x];
            }
        }
    }
    return cel;
}

/* In the cel's own cells. */
static void place(Cel *cel, int x, int y, int scale) {
    cel->x = x * scale;
    cel->y = y * scale;
    cel->scale = scale;
}

static void run_pngcheck(const Blob *file) {
    FILE *checker = popen("pngcheck -q", "w");
    ck_assert_ptr_nonnull(checker);
    ck_assert_uint_eq(fwrite(file->bytes, 1, file->size, checker), file->size);
    ck_assert_int_eq(pclose(checker), 0);
}

/* These return the file's size. */
static size_t check(const Frames *frames, bool pngcheck) {
    const Layout *layout = &frames->layout;
    Blob *file = frames_encode(frames);
    ck_assert_msg(frames_match(file, frames),
                  "%d frames of %dx%d in %d columns, gap %d, scale %d, format %d, at %d,%d",
                  layout->count, layout->frame_width, layout->frame_height, layout->columns,
                  layout->gap, frames->cels->scale, frames->format, frames->cels->x,
                  frames->cels->y);
    if (pngcheck) {
        run_pngcheck(file);
    }
    size_t size = file->size;
    blob_release(file);
    return size;
}

static size_t check_one(PngFormat format, const Cel *cel, int width, int height, bool pngcheck) {
    return check(
        &(Frames){layout_make(width * cel->scale, height * cel->scale, 0, 1, 1), format, cel},
        pngcheck);
}

/* A `scale` of 0 gives each cel its own, off the frame's grid, as icons have. */
static void check_atlas(PngFormat format, Layout layout, int scale) {
    Cel *cels = calloc(layout.count, sizeof *cels);
    ck_assert_ptr_nonnull(cels);
    for (int i = 0; i < layout.count; i++) {
        cels[i] = make_cel(format, (i + DOME) % PATTERNS, layout.gap % 2);
        place(&cels[i], below(9) - 4, below(9) - 4, scale > 0 ? scale : 1 + below(5));
        cels[i].x += scale > 0 ? 0 : below(5);
        cels[i].y += scale > 0 ? 0 : below(5);
    }
    check(&(Frames){layout, format, cels}, true);
    free(cels);
}

START_TEST(every_scale_decodes) {
    for (int scale = 1; scale <= LAYOUT_MAX_SCALE + 2; scale++) {
        Cel cel = make_cel(_i, DOME, scale % 3 == 0);
        place(&cel, 0, -16, scale);
        check_one(_i, &cel, SPRITE_SIZE, 28, true);
    }
}
END_TEST

START_TEST(every_pattern_decodes) {
    static const int scales[] = {1, 2, 3, 4, 9};
    for (Pattern pattern = 0; pattern < PATTERNS; pattern++) {
        for (int i = 0; i < 10; i++) {
            Cel cel = make_cel(_i, pattern, i % 2);
            place(&cel, i % 3 - 1, i % 3 - 1, scales[i / 2]);
            check_one(_i, &cel, SPRITE_SIZE + i % 4, SPRITE_SIZE + i % 4, i % 2);
        }
    }
}
END_TEST

START_TEST(a_cel_is_cropped_at_every_offset) {
    for (Pattern pattern = SOLID; pattern < PATTERNS; pattern++) {
        Cel cel = make_cel(_i, pattern, false);
        for (int offset = -CEL_MAX_SIDE - 1; offset <= 61; offset++) {
            place(&cel, offset, -25, 1 + below(2));
            check_one(_i, &cel, 60, 8, false);
            place(&cel, -25, offset, 1 + below(2));
            check_one(_i, &cel, 8, 60, false);
        }
    }
}
END_TEST

/* Takes margins and repeated lines past the longest match, and through every remainder. */
START_TEST(every_frame_width_decodes) {
    Cel cel = make_cel(_i, NOISE, false);
    for (int width = FRAME_MIN_SIDE; width <= FRAME_MAX_SIDE; width++) {
        for (int scale = 1; scale <= 2; scale++) {
            place(&cel, width % 2 ? 0 : width - CEL_MAX_SIDE, 5, scale);
            check_one(_i, &cel, width, 8, false);
        }
    }
}
END_TEST

START_TEST(lines_too_long_for_the_window_decode) {
    Cel cel = make_cel(_i, DOME, false);
    place(&cel, 0, -30, 32);
    check_one(_i, &cel, LAYOUT_MAX_SIDE / 32, 8, true);
    place(&cel, 0, -30, 8);
    check_one(_i, &cel, FRAME_MAX_SIDE, 8, true);
    check_atlas(_i, layout_make(FRAME_MAX_SIDE, 24, 0, 40, SHEET_MAX_SIDE / FRAME_MAX_SIDE), 1);
}
END_TEST

START_TEST(the_largest_white_image_keeps_its_checksum) {
    Cel cel = make_cel(PNG_RGBA, SOLID, true);
    place(&cel, 0, 0, 32);
    check_one(PNG_RGBA, &cel, SHEET_MAX_SIDE / 32, SHEET_MAX_PIXELS / SHEET_MAX_SIDE / 32, false);
}
END_TEST

START_TEST(only_the_needed_chunks_are_written) {
    static const struct {
        PngFormat format;
        bool opaque;
        const char *names;
    } cases[] = {
        {PNG_INDEXED, false, "IHDRPLTEtRNSIDATIEND"},
        {PNG_INDEXED, true, "IHDRPLTEIDATIEND"},
        {PNG_RGBA, false, "IHDRIDATIEND"},
        {PNG_NORMALS, false, "IHDRIDATIEND"},
    };
    Cel cel = make_cel(cases[_i].format, DOME, cases[_i].opaque);
    Blob *file = frames_encode(
        &(Frames){layout_make(SPRITE_SIZE, SPRITE_SIZE, 0, 1, 1), cases[_i].format, &cel});
    char names[64] = "";
    for (size_t at = 8, end = 0; at < file->size && end < 40; end += 4) {
        memcpy(names + end, file->bytes + at + 4, 4);
        at += 12 + png_get_uint_32(file->bytes + at);
    }
    ck_assert_str_eq(names, cases[_i].names);
    blob_release(file);
}
END_TEST

START_TEST(noise_stays_within_twice_its_raw_size) {
    Cel cel = make_cel(_i, NOISE, false);
    ck_assert_uint_lt(check_one(_i, &cel, SPRITE_SIZE, SPRITE_SIZE, true),
                      2 * SPRITE_SIZE * SPRITE_SIZE * (_i == PNG_INDEXED ? 1 : 4));
}
END_TEST

START_TEST(atlases_decode_with_every_gap) {
    static const int scales[] = {1, 1, 2, 3, 4, 5, 8, 2, 1};
    for (int gap = 0; gap <= LAYOUT_MAX_GAP; gap++) {
        check_atlas(_i, layout_make(SPRITE_SIZE * scales[gap], 48 * scales[gap], gap, 7, 1 + gap),
                    scales[gap]);
        check_atlas(_i, layout_make(101 + 20 * gap, 131, gap, 7, 1 + gap), 0);
    }
}
END_TEST

START_TEST(atlases_decode_at_their_limits) {
    check_atlas(_i, layout_make(24, 24, 2, 1024, 32), 1);
    check_atlas(_i, layout_make(8, 8, 0, 513, LAYOUT_MAX_SIDE / 8), 1);
    check_atlas(_i, layout_make(8, 8, 0, LAYOUT_MAX_SIDE / 8, 1), 1);
    check_atlas(_i, layout_make(256, 256, LAYOUT_MAX_GAP, 1, 2), 32);
}
END_TEST

typedef struct {
    Cel cel;
    int calls, failing;
} Painter;

static bool compose_until_failing(void *context, int index, Cel *cel) {
    Painter *painter = context;
    cel_copy(cel, &painter->cel);
    return index == painter->calls++ && index != painter->failing;
}

static bool encode_painted(Painter *painter, int count, int columns) {
    const int side = CEL_MAX_SIDE * painter->cel.scale;
    Buffer out;
    buffer_open(&out);
    painter->calls = 0;
    const bool is_written = png_write(&(PngImage){layout_make(side, side, 2, count, columns),
                                                  PNG_RGBA, compose_until_failing, painter},
                                      &out);
    buffer_close(&out);
    return is_written;
}

START_TEST(a_failed_drawing_abandons_the_atlas) {
    Painter painter = {.cel = make_cel(PNG_RGBA, NOISE, false)};
    for (painter.failing = 0; painter.failing < 7; painter.failing++) {
        heap.live = 0;
        bool refused = !encode_painted(&painter, 7, 3);
        long leaked = heap.live;
        ck_assert(refused);
        ck_assert_int_eq(leaked, 0);
        ck_assert_int_eq(painter.calls, painter.failing + 1);
    }
}
END_TEST

START_TEST(each_failed_allocation_fails_and_leaks_nothing) {
    Painter painter = {.cel = make_cel(PNG_RGBA, NOISE, false), .failing = -1};
    int failing = 0;
    for (bool failed = true; failed;) {
        heap.live = 0;
        heap_fail_at(++failing, false);
        bool refused = !encode_painted(&painter, _i ? 20 : 1, _i ? 5 : 1);
        long leaked = heap.live;
        failed = heap_stop_failing();
        ck_assert_int_eq(refused, failed);
        ck_assert_int_eq(leaked, 0);
    }
    ck_assert_int_gt(failing, 2);
}
END_TEST

START_TEST(the_scaled_image_is_never_held) {
    Painter painter = {.cel = make_cel(PNG_RGBA, DOME, false), .failing = -1};
    place(&painter.cel, 0, 0, 17);
    heap.largest = 0;
    ck_assert(encode_painted(&painter, 16, 4)); /* 60 MB of pixels */
    ck_assert_uint_lt(heap.largest, 1 << 20);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("png");
    TCase *frames = add_case(suite, "frames");
    tcase_add_loop_test(frames, every_scale_decodes, 0, FORMATS);
    tcase_add_loop_test(frames, every_pattern_decodes, 0, FORMATS);
    tcase_add_loop_test(frames, a_cel_is_cropped_at_every_offset, 0, FORMATS);
    tcase_add_loop_test(frames, every_frame_width_decodes, 0, FORMATS);
    tcase_add_loop_test(frames, lines_too_long_for_the_window_decode, 0, FORMATS);
    tcase_add_test(frames, the_largest_white_image_keeps_its_checksum);
    tcase_add_loop_test(frames, only_the_needed_chunks_are_written, 0, 4);
    tcase_add_loop_test(frames, noise_stays_within_twice_its_raw_size, 0, FORMATS);
    TCase *atlases = add_case(suite, "atlases");
    tcase_add_loop_test(atlases, atlases_decode_with_every_gap, 0, FORMATS);
    tcase_add_loop_test(atlases, atlases_decode_at_their_limits, 0, FORMATS);
    TCase *memory = add_case(suite, "memory");
    tcase_add_test(memory, a_failed_drawing_abandons_the_atlas);
    tcase_add_loop_test(memory, each_failed_allocation_fails_and_leaks_nothing, 0, 2);
    tcase_add_test(memory, the_scaled_image_is_never_held);
    return suite;
}
