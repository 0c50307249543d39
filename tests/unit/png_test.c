#include "service/image/png.h"

#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/support/frames.h"
#include "tests/support/suite.h"

enum { FORMATS = PNG_NORMALS + 1 };

/* The allocator, as png.mk wraps it. */
static struct {
    int until_failure; /* 0 for never */
    int live;
    size_t largest;
} heap;

static bool may_allocate(size_t size) {
    heap.largest = size > heap.largest ? size : heap.largest;
    return heap.until_failure == 0 || --heap.until_failure > 0;
}

static void *counted(void *block) {
    heap.live += block != NULL;
    return block;
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names */
__typeof__(malloc) __real_malloc;
__typeof__(realloc) __real_realloc;
__typeof__(free) __real_free;
__typeof__(png_create_write_struct) __real_png_create_write_struct;
__typeof__(png_destroy_write_struct) __real_png_destroy_write_struct;

void *__wrap_malloc(size_t size) {
    return may_allocate(size) ? counted(__real_malloc(size)) : NULL;
}

void *__wrap_realloc(void *block, size_t size) {
    return !block ? __wrap_malloc(size) : may_allocate(size) ? __real_realloc(block, size) : NULL;
}

void __wrap_free(void *block) {
    heap.live -= block != NULL;
    __real_free(block);
}

png_structp __wrap_png_create_write_struct(const char *version, void *context, png_error_ptr error,
                                           png_error_ptr warning) {
    return may_allocate(0)
               ? counted(__real_png_create_write_struct(version, context, error, warning))
               : NULL;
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

static Color any_color(void) {
    int bits = below(1 << 24);
    return (Color){bits & 255, bits >> 8 & 255, bits >> 16};
}

typedef enum { EMPTY, SOLID, DOME, SPARSE, NOISE, PATTERNS } Pattern;

static int pattern_slot(Pattern pattern, const Sprite *sprite, int x, int y) {
    switch (pattern) {
    case SOLID:
        return SLOT_COUNT - 1;
    case DOME: /* with runs, and stretches that equal the row above */
        if (y > 40 || (x - 27) * (x - 27) + (y - 40) * (y - 40) > 22 * 22) {
            return SLOT_EMPTY;
        }
        return below(4) == 0   ? below(SLOT_COUNT)
               : below(4) == 0 ? sprite->slots[y][x - 1]
                               : sprite->slots[y - 1][x];
    case SPARSE:
        return below(60) == 0;
    case NOISE:
        return below(SLOT_COUNT);
    default:
        return SLOT_EMPTY;
    }
}

static PngFrame make_frame(PngFormat format, Pattern pattern) {
    PngFrame frame = {.palette_size = pattern == SPARSE ? 2 : SLOT_COUNT};
    PngFrame map = {.normals = {{{0}}}};
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        frame.palette[slot] = pattern == SOLID ? (Color){255, 255, 255} : any_color();
    }
    for (int y = 0; y < SPRITE_SIZE; y++) {
        for (int x = 0; x < SPRITE_SIZE; x++) {
            int slot = frame.sprite.slots[y][x] = pattern_slot(pattern, &frame.sprite, x, y);
            map.normals[y][x] = pattern == NOISE ? any_color() : frame.palette[slot];
            if (slot != SLOT_EMPTY) {
                map.silhouette.height[x] +=
                    map.silhouette.rim[x] ? y + 1 - map.silhouette.rim[x] : 1;
                map.silhouette.rim[x] = y + 1;
            }
        }
    }
    return format == PNG_NORMALS ? map : frame;
}

static PngFrame *make_frames(PngFormat format, int count) {
    PngFrame *frames = calloc(count, sizeof *frames);
    ck_assert_ptr_nonnull(frames);
    for (int i = 0; i < count; i++) {
        frames[i] = make_frame(format, (i + DOME) % PATTERNS);
        frames[i].x = below(9) - 4;
        frames[i].y = below(9) - 4;
    }
    return frames;
}

static void run_pngcheck(const Blob *file) {
    FILE *checker = popen("pngcheck -q", "w");
    ck_assert_ptr_nonnull(checker);
    ck_assert_uint_eq(fwrite(file->bytes, 1, file->size, checker), file->size);
    ck_assert_int_eq(pclose(checker), 0);
}

/* These two return the file's size. */
static size_t check_frame(const PngOptions *options, const PngFrame *frame, bool pngcheck) {
    Blob *file = png_encode_frame(options, frame);
    ck_assert_msg(frames_match_one(file, options, frame), "%dx%d, scale %d, format %d, at %d,%d",
                  options->width, options->height, options->scale, options->format, frame->x,
                  frame->y);
    if (pngcheck) {
        run_pngcheck(file);
    }
    size_t size = file->size;
    blob_release(file);
    return size;
}

static size_t check_atlas(const PngOptions *options, int count, int columns, int gap) {
    PngAtlas atlas = frames_atlas(make_frames(options->format, count), count, columns, gap);
    Blob *file = png_encode_atlas(options, &atlas);
    ck_assert_msg(frames_match_atlas(file, options, &atlas),
                  "%d frames in %d columns, gap %d, scale %d, format %d", count, columns, gap,
                  options->scale, options->format);
    run_pngcheck(file);
    size_t size = file->size;
    blob_release(file);
    free(atlas.context);
    return size;
}

START_TEST(every_scale_decodes) {
    for (int scale = 1; scale <= PNG_MAX_SCALE; scale++) {
        PngFrame frame = make_frame(_i, DOME);
        frame.y = -16;
        check_frame(&(PngOptions){SPRITE_SIZE, 28, scale, _i, scale % 3 == 0}, &frame, true);
    }
}
END_TEST

START_TEST(every_pattern_decodes) {
    static const int scales[] = {1, 2, 3, 4, 9};
    for (Pattern pattern = 0; pattern < PATTERNS; pattern++) {
        PngFrame frame = make_frame(_i, pattern);
        for (int i = 0; i < 10; i++) {
            check_frame(&(PngOptions){SPRITE_SIZE, SPRITE_SIZE, scales[i / 2], _i, i % 2}, &frame,
                        i % 2);
        }
    }
}
END_TEST

START_TEST(a_sprite_is_cropped_at_every_offset) {
    for (Pattern pattern = SOLID; pattern < PATTERNS; pattern++) {
        PngFrame frame = make_frame(_i, pattern);
        for (int offset = -SPRITE_SIZE - 1; offset <= 61; offset++) {
            frame.x = offset;
            frame.y = -25;
            check_frame(&(PngOptions){60, 8, 1 + below(2), _i, false}, &frame, false);
            frame.x = -25;
            frame.y = offset;
            check_frame(&(PngOptions){8, 60, 1 + below(2), _i, false}, &frame, false);
        }
    }
}
END_TEST

/* Takes margins and repeated lines past the longest match, and through every remainder. */
START_TEST(every_frame_width_decodes) {
    PngFrame frame = make_frame(_i, NOISE);
    frame.y = 6;
    for (int width = PNG_MIN_FRAME_SIDE; width <= PNG_MAX_FRAME_SIDE; width++) {
        for (int scale = 1; scale <= 2; scale++) {
            frame.x = width % 2 ? 0 : width - SPRITE_SIZE;
            check_frame(&(PngOptions){width, 8, scale, _i, false}, &frame, false);
        }
    }
}
END_TEST

START_TEST(lines_too_long_for_the_window_decode) {
    PngFrame frame = make_frame(_i, DOME);
    frame.y = -30;
    check_frame(&(PngOptions){PNG_MAX_SIDE / 32, 8, 32, _i, false}, &frame, true);
    check_frame(&(PngOptions){PNG_MAX_FRAME_SIDE, 8, 8, _i, false}, &frame, true);
}
END_TEST

START_TEST(the_largest_white_image_keeps_its_checksum) {
    PngFrame frame = make_frame(PNG_RGBA, SOLID);
    PngOptions options = {PNG_MAX_FRAME_SIDE, PNG_MAX_FRAME_SIDE, 16, PNG_RGBA, true};
    check_frame(&options, &frame, false);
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
    PngFrame frame = make_frame(cases[_i].format, DOME);
    Blob *file = png_encode_frame(
        &(PngOptions){SPRITE_SIZE, SPRITE_SIZE, 4, cases[_i].format, cases[_i].opaque}, &frame);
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
    PngFrame frame = make_frame(_i, NOISE);
    size_t size = check_frame(&(PngOptions){SPRITE_SIZE, SPRITE_SIZE, 1, _i, false}, &frame, true);
    ck_assert_uint_lt(size, 2 * SPRITE_SIZE * SPRITE_SIZE * (_i == PNG_INDEXED ? 1 : 4));
}
END_TEST

START_TEST(atlases_decode_with_every_gap) {
    static const int scales[] = {1, 1, 2, 3, 4, 5, 8, 2, 1};
    for (int gap = 0; gap <= PNG_MAX_GAP; gap++) {
        check_atlas(&(PngOptions){SPRITE_SIZE, 48, scales[gap], _i, gap % 2}, 7, 1 + gap, gap);
    }
}
END_TEST

START_TEST(atlases_decode_at_their_limits) {
    check_atlas(&(PngOptions){24, 24, 1, _i, false}, PNG_MAX_FRAMES, 32, 2);
    check_atlas(&(PngOptions){8, 8, 1, _i, false}, 513, PNG_MAX_SIDE / 8, 0);
    check_atlas(&(PngOptions){8, 8, 1, _i, false}, PNG_MAX_SIDE / 8, 1, 0);
    check_atlas(&(PngOptions){8, 8, 32, _i, false}, 1, 2, PNG_MAX_GAP);
}
END_TEST

typedef struct {
    PngFrame frame;
    int calls, failing;
} Painter;

static bool draw_until_failing(void *context, int index, PngFrame *frame) {
    Painter *painter = context;
    *frame = painter->frame;
    return index == painter->calls++ && index != painter->failing;
}

static Blob *encode_painted(Painter *painter, int count, int columns, int scale) {
    painter->calls = 0;
    return png_encode_atlas(&(PngOptions){SPRITE_SIZE, SPRITE_SIZE, scale, PNG_RGBA, false},
                            &(PngAtlas){count, columns, 2, draw_until_failing, painter});
}

START_TEST(a_failed_drawing_abandons_the_atlas) {
    Painter painter = {.frame = make_frame(PNG_RGBA, NOISE)};
    for (painter.failing = 0; painter.failing < 7; painter.failing++) {
        heap.live = 0;
        bool refused = !encode_painted(&painter, 7, 3, 1);
        int leaked = heap.live;
        ck_assert(refused);
        ck_assert_int_eq(leaked, 0);
        ck_assert_int_eq(painter.calls, painter.failing + 1);
    }
}
END_TEST

START_TEST(each_failed_allocation_gives_null_and_leaks_nothing) {
    Painter painter = {.frame = make_frame(PNG_RGBA, NOISE), .failing = -1};
    PngOptions options = {SPRITE_SIZE, SPRITE_SIZE, 4, PNG_INDEXED, false};
    int failing = 0;
    for (bool failed = true; failed;) {
        heap.live = 0;
        heap.until_failure = ++failing;
        Blob *file =
            _i ? encode_painted(&painter, 20, 5, 1) : png_encode_frame(&options, &painter.frame);
        bool refused = !file;
        blob_release(file);
        int leaked = heap.live;
        failed = heap.until_failure == 0;
        heap.until_failure = 0;
        ck_assert_int_eq(refused, failed);
        ck_assert_int_eq(leaked, 0);
    }
    ck_assert_int_gt(failing, 3);
}
END_TEST

START_TEST(the_scaled_image_is_never_held) {
    Painter painter = {.frame = make_frame(PNG_RGBA, DOME), .failing = -1};
    heap.largest = 0;
    Blob *file = encode_painted(&painter, 16, 4, 18); /* 63 MB of pixels */
    ck_assert_ptr_nonnull(file);
    ck_assert_uint_lt(heap.largest, 1 << 20);
    blob_release(file);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("png");
    TCase *frames = add_case(suite, "frames");
    tcase_add_loop_test(frames, every_scale_decodes, 0, FORMATS);
    tcase_add_loop_test(frames, every_pattern_decodes, 0, FORMATS);
    tcase_add_loop_test(frames, a_sprite_is_cropped_at_every_offset, 0, FORMATS);
    tcase_add_loop_test(frames, every_frame_width_decodes, 0, FORMATS);
    tcase_add_loop_test(frames, lines_too_long_for_the_window_decode, 0, FORMATS);
    tcase_add_test(frames, the_largest_white_image_keeps_its_checksum);
    tcase_add_loop_test(frames, only_the_needed_chunks_are_written, 0, 4);
    tcase_add_loop_test(frames, noise_stays_within_twice_its_raw_size, 0, FORMATS);
    TCase *atlases = add_case(suite, "atlases");
    tcase_add_loop_test(atlases, atlases_decode_with_every_gap, 0, FORMATS);
    tcase_add_loop_test(atlases, atlases_decode_at_their_limits, PNG_RGBA, FORMATS);
    TCase *memory = add_case(suite, "memory");
    tcase_add_test(memory, a_failed_drawing_abandons_the_atlas);
    tcase_add_loop_test(memory, each_failed_allocation_gives_null_and_leaks_nothing, 0, 2);
    tcase_add_test(memory, the_scaled_image_is_never_held);
    return suite;
}
