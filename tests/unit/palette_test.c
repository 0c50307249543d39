/* What `palette` promises, for the named palettes and for any other. */
#include <string.h>

#include "core/hat/color_name.h"
#include "core/hat/grounds.h"
#include "core/hat/random.h"
#include "core/hat/wardrobe.h"
#include "core/scene/palette.h"
#include "tests/support/styles.h"
#include "tests/support/suite.h"

static const char *const NAMES[] = {"pico8", "db32", "endesga32"};
static const int RANDOM_SIZES[] = {2, 3, 4, 7, 16, 64, PALETTE_MAX_COLORS};

enum {
    NAMED_COUNT = sizeof NAMES / sizeof *NAMES,
    KIND_COUNT = NAMED_COUNT + sizeof RANDOM_SIZES / sizeof *RANDOM_SIZES,
    HATS = 600,
};

typedef struct {
    Hat hat;
    Palette palette;
    int count;
    Color before[SLOT_COUNT], after[SLOT_COUNT];
} Trial;

static Wardrobe *wardrobe;

static void open_wardrobe(void) {
    LoadError error;
    wardrobe = wardrobe_new(&error);
    ck_assert_msg(wardrobe != NULL, "%s", error.message);
}

static void close_wardrobe(void) {
    wardrobe_free(wardrobe);
}

static Color color_of(int rgb) {
    return (Color){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb};
}

static int rgb_of(Color color) {
    return color.r << 16 | color.g << 8 | color.b;
}

static int luma_of(Color color) {
    return 299 * color.r + 587 * color.g + 114 * color.b;
}

static void apply(Trial *trial) {
    trial->count = sprite_palette(&trial->hat, trial->before);
    memcpy(trial->after, trial->before, sizeof trial->after);
    palette_apply(&trial->palette, &trial->hat, trial->after, trial->count);
}

/* Goes through the styles and both generators. One hat in three is of a random team. */
static void run_trial(int kind, int number, Trial *trial) {
    Random random;
    random_seed(&random, random_mix(number));
    if (kind < NAMED_COUNT) {
        trial->palette = *palette_named(text_of(NAMES[kind]))->palette;
    } else {
        trial->palette.count = RANDOM_SIZES[kind - NAMED_COUNT];
        for (int i = 0; i < trial->palette.count; i++) {
            trial->palette.colors[i] = color_of(random_below(&random, 1 << 24));
        }
    }
    const Overrides overrides = {.has_team = number % 3 == 0,
                                 .team = color_of(random_below(&random, 1 << 24))};
    const Style *style = wardrobe_at(wardrobe, number / 6 % wardrobe_count(wardrobe));
    hat_make(style_edition(style, 1 + number % 2), number, &overrides, &trial->hat);
    apply(trial);
}

#define CHECK(trial, condition)                                                                    \
    ((condition)                                                                                   \
         ? (void)0                                                                                 \
         : ck_abort_msg("%s %d: %s", (trial)->hat.style->name, (trial)->hat.number, #condition))

static bool has(const Palette *palette, Color color) {
    for (int i = 0; i < palette->count; i++) {
        if (rgb_of(palette->colors[i]) == rgb_of(color)) {
            return true;
        }
    }
    return false;
}

START_TEST(every_slot_is_of_the_palette_and_no_ramp_is_inverted) {
    for (int number = 0; number < HATS; number++) {
        Trial trial;
        run_trial(_i, number, &trial);
        for (int slot = 0; slot < trial.count; slot++) {
            CHECK(&trial, has(&trial.palette, trial.after[slot]));
            if (slot > SLOT_CLOTH && (slot - SLOT_CLOTH) % SHADE_COUNT > 0) {
                CHECK(&trial, luma_of(trial.after[slot - 1]) <= luma_of(trial.after[slot]));
            }
        }
        const int outline = oklab_of(trial.after[SLOT_OUTLINE]).lightness;
        CHECK(&trial, outline <= oklab_of(trial.after[SLOT_CLOTH + SHADE_DEEP]).lightness);
        CHECK(&trial, _i >= NAMED_COUNT || luma_of(trial.after[SLOT_OUTLINE]) < 64 * 1000);
    }
}
END_TEST

/* Threads that could be told from the ground still can, in every light. */
static void check_threads_on(const Trial *trial, int ground) {
    const Oklab was = oklab_of(trial->before[ground + SHADE_BASE]);
    for (int thread = SLOT_THREADS; thread < trial->count; thread += SHADE_COUNT) {
        if (oklab_contrast(was, oklab_of(trial->before[thread + SHADE_BASE])) < 40) {
            continue;
        }
        for (int light = 0; light < SHADE_COUNT; light++) {
            const int shade = light == SHADE_DEEP ? SHADE_DARK : light;
            CHECK(trial,
                  rgb_of(trial->after[thread + shade]) != rgb_of(trial->after[ground + light]));
        }
    }
}

START_TEST(ornament_does_not_vanish_into_cloth_or_hem) {
    for (int number = 0; number < HATS; number++) {
        Trial trial;
        run_trial(_i, number, &trial);
        check_threads_on(&trial, SLOT_CLOTH);
        bool grounds[MAX_DYES];
        grounds_find(&trial.hat, grounds);
        if (grounds[DYE_HEM]) {
            check_threads_on(&trial, SLOT_HEM);
        }
    }
}
END_TEST

START_TEST(order_and_repeats_change_nothing) {
    for (int number = 0; number < HATS / 4; number++) {
        Trial trial;
        run_trial(_i, number, &trial);
        Trial other = trial;
        const int count = trial.palette.count;
        other.palette.count = count + (count < PALETTE_MAX_COLORS);
        for (int i = 0; i < other.palette.count; i++) {
            other.palette.colors[i] = trial.palette.colors[(2 * count - 1 - i) % count];
        }
        apply(&other);
        ck_assert_mem_eq(trial.after, other.after, trial.count * sizeof(Color));
    }
}
END_TEST

START_TEST(named_palettes_keep_reds_from_brown_and_cloth_shaded) {
    int shaded = 0;
    for (int number = 0; number < HATS; number++) {
        Trial trial;
        run_trial(_i, number, &trial);
        const ColorName name = color_name(trial.hat.cloth);
        const Color *cloth = trial.after + SLOT_CLOTH;
        CHECK(&trial, (name != COLOR_RED && name != COLOR_MAROON) ||
                          color_name(cloth[SHADE_BASE]) != COLOR_BROWN);
        shaded += rgb_of(cloth[SHADE_DARK]) != rgb_of(cloth[SHADE_BASE]);
    }
    ck_assert_int_ge(shaded, HATS * 3 / 4);
}
END_TEST

START_TEST(a_team_color_of_the_palette_stays_as_it_is) {
    Trial trial = {.palette = *palette_named(text_of(NAMES[_i]))->palette};
    for (int i = 0; i < trial.palette.count; i++) {
        const Color color = trial.palette.colors[i];
        hat_make(wardrobe_any(wardrobe, i), i, &(Overrides){.has_team = true, .team = color},
                 &trial.hat);
        apply(&trial);
        ck_assert_int_eq(rgb_of(trial.after[SLOT_CLOTH + SHADE_BASE]), rgb_of(color));
        ck_assert_int_eq(rgb_of(palette_nearest(&trial.palette, color)), rgb_of(color));
    }
}
END_TEST

START_TEST(the_nearest_color_keeps_the_hue) {
    static const int PICO8[][2] = {{0xa8232f, 0xff004d}, {0x68142e, 0x7e2553},
                                   {0x8b4513, 0xab5236}, {0x0f5238, 0x008751},
                                   {0x1b2c70, 0x1d2b53}, {0xffffff, 0xfff1e8}};
    for (size_t i = 0; i < sizeof PICO8 / sizeof *PICO8; i++) {
        ck_assert_int_eq(rgb_of(palette_nearest(palette_named(text_of("pico8"))->palette,
                                                color_of(PICO8[i][0]))),
                         PICO8[i][1]);
    }
}
END_TEST

START_TEST(one_color_twice_gives_a_silhouette) {
    Trial trial = {.palette = {2, {{1, 2, 3}, {1, 2, 3}}}};
    hat_make(wardrobe_find(wardrobe, "pamiri"), 1, &(Overrides){0}, &trial.hat);
    apply(&trial);
    for (int slot = 0; slot < trial.count; slot++) {
        ck_assert_int_eq(rgb_of(trial.after[slot]), 0x010203);
    }
}
END_TEST

START_TEST(palettes_are_found_by_name) {
    ck_assert_int_eq(palette_named(text_of("pico8"))->palette->count, 16);
    ck_assert_int_eq(palette_named(text_of("db32"))->palette->count, 32);
    ck_assert_int_eq(palette_named(text_of("endesga32"))->palette->count, 32);
    ck_assert_ptr_null(palette_named(text_of("pico")));
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("palette");
    TCase *palette = add_case(suite, "palette");
    tcase_add_unchecked_fixture(palette, open_wardrobe, close_wardrobe);
    tcase_add_loop_test(palette, every_slot_is_of_the_palette_and_no_ramp_is_inverted, 0,
                        KIND_COUNT);
    tcase_add_loop_test(palette, ornament_does_not_vanish_into_cloth_or_hem, 0, KIND_COUNT);
    tcase_add_loop_test(palette, order_and_repeats_change_nothing, 0, KIND_COUNT);
    tcase_add_loop_test(palette, named_palettes_keep_reds_from_brown_and_cloth_shaded, 0,
                        NAMED_COUNT);
    tcase_add_loop_test(palette, a_team_color_of_the_palette_stays_as_it_is, 0, NAMED_COUNT);
    tcase_add_test(palette, the_nearest_color_keeps_the_hue);
    tcase_add_test(palette, one_color_twice_gives_a_silhouette);
    tcase_add_test(palette, palettes_are_found_by_name);
    return suite;
}
