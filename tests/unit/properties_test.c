/* What holds for every hat, tried on thousands of seeded requests as a client sees them. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/base/fixed.h"
#include "core/hat/random.h"
#include "core/paint/sprite.h"
#include "tests/support/ask.h"
#include "tests/support/styles.h"
#include "tests/support/suite.h"

enum { SAMPLES = 500, FLAT_NORMAL = 0x8080ff };

/* A request, in parts that a property can leave out. Each part is empty or starts with `&`. */
typedef struct {
    int number;
    const char *style;
    char camera[64], shape[96], colors[128], frame[64];
    char query[384]; /* all of them */
    json_t *hat;     /* its answers */
    Decoded image;
} Sample;

PRINTF_LIKE(3) static void append(char *part, size_t size, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(part + strlen(part), size - strlen(part), format, arguments);
    va_end(arguments);
}

#define APPEND(part, ...) append(part, sizeof(part), __VA_ARGS__)

static bool one_in(Random *random, int odds) {
    return random_below(random, odds) == 0;
}

/* Faults gather at the ends of a range. */
static int within(Random *random, int min, int max) {
    int value = random_between(random, min, max + 1);
    return !one_in(random, 5) ? value : one_in(random, 2) ? min : max;
}

static void choose_camera(Random *random, Sample *sample) {
    int step = one_in(random, 2) ? 45 : 1;
    APPEND(sample->camera, "&yaw=%d", step * random_below(random, 360));
    if (one_in(random, 6)) {
        APPEND(sample->camera, "&view=top");
    } else if (one_in(random, 2)) {
        APPEND(sample->camera, "&tilt=%d", within(random, 0, CAMERA_MAX_TILT));
    }
}

static void choose_shape(Random *random, Sample *sample) {
    int width = within(random, SHAPE_MIN_WIDTH, SHAPE_MAX_WIDTH);
    int depth = shape_default_depth(width);
    APPEND(sample->shape, "&width=%d", width);
    if (one_in(random, 2)) {
        depth = within(random, SHAPE_MIN_WIDTH, SHAPE_MAX_WIDTH);
        APPEND(sample->shape, "&depth=%d", depth);
    }
    if (one_in(random, 2)) {
        APPEND(sample->shape, "&height=%d", within(random, SHAPE_MIN_HEIGHT, SHAPE_MAX_HEIGHT));
    }
    if (one_in(random, 2)) {
        APPEND(sample->shape, "&curve=%g", within(random, SHAPE_MIN_CURVE, SHAPE_MAX_CURVE) / 4.0);
    }
    if (one_in(random, 2)) {
        int corners = within(random, SHAPE_MIN_CORNERS, shape_max_corners(width, depth));
        APPEND(sample->shape, "&corners=%g", corners / 4.0);
    }
}

static void choose_colors(Random *random, Sample *sample) {
    static const char *const names[] = {"cloth", "background", "outline", "thread"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (one_in(random, 3)) {
            APPEND(sample->colors, "&%s=%06x", names[i], within(random, 0, 0xffffff));
        }
    }
    for (int i = 0; i < 7 && strstr(sample->colors, "thread") && !one_in(random, 3); i++) {
        APPEND(sample->colors, ",%06x", within(random, 0, 0xffffff));
    }
    if (!strstr(sample->colors, "outline") && one_in(random, 3)) {
        APPEND(sample->colors, "&outline=false");
    }
}

static void choose_frame(Random *random, Sample *sample) {
    int width = within(random, 8, one_in(random, 10) ? 256 : 80);
    int height = within(random, 8, 80);
    APPEND(sample->frame, "&canvas=%dx%d", width, height);
    if (one_in(random, 3)) {
        APPEND(sample->frame, "&anchor=center");
    } else if (one_in(random, 2)) {
        APPEND(sample->frame, "&anchor=%d", within(random, 0, width));
        APPEND(sample->frame, ",%d", within(random, 0, height));
    }
}

static void choose_sample(Random *random, int index, Sample *sample) {
    const Style *style = wardrobe_at(asked.wardrobe, index % wardrobe_count(asked.wardrobe));
    *sample = (Sample){.number = random_next(random), .style = style->name};
    choose_camera(random, sample);
    choose_colors(random, sample);
    if (!one_in(random, 4)) {
        choose_shape(random, sample);
    }
    if (one_in(random, 2)) {
        choose_frame(random, sample);
    }
    APPEND(sample->query, "style=%s%s%s%s%s", sample->style, sample->camera, sample->shape,
           sample->colors, sample->frame);
}

/* Every property names its sample `sample`. */
#define HOLDS(condition)                                                                           \
    EXPECT(condition, "/hat/%d.png?%s: not %s", sample->number, sample->query, #condition)

static bool is_opaque(uint32_t pixel) {
    return (pixel & 0xff) == 0xff;
}

static uint32_t rgb_of(const json_t *color) {
    return (uint32_t)strtoul(json_string_value(color) + 1, NULL, 16);
}

static Rect opaque_bounds(const Decoded *image) {
    int left = image->width, top = image->height, right = 0, bottom = 0;
    for (int i = 0; i < image->width * image->height; i++) {
        if (is_opaque(image->pixels[i])) {
            left = min_int(left, i % image->width);
            right = max_int(right, i % image->width + 1);
            top = min_int(top, i / image->width);
            bottom = i / image->width + 1;
        }
    }
    return right > 0 ? (Rect){left, top, right - left, bottom - top} : (Rect){0};
}

/* Frees `image`. */
static bool is_enlargement(Decoded image, const Decoded *of, int scale) {
    bool same = image.width == of->width * scale && image.height == of->height * scale;
    for (int y = 0; same && y < image.height; y++) {
        for (int x = 0; same && x < image.width; x++) {
            same = decoded_pixel(&image, x, y) == decoded_pixel(of, x / scale, y / scale);
        }
    }
    decoded_free(&image);
    return same;
}

/* The sample with no background, so that alpha tells where the hat is. */
static Decoded ask_cutout(const Sample *sample, const char *frame, const char *more) {
    return ask_image("/hat/%d.png?style=%s%s%s%s%s%s", sample->number, sample->style,
                     sample->camera, sample->shape,
                     strstr(sample->colors, "outline=false") ? "&outline=false" : "", frame, more);
}

static void columns_and_bounds_agree_with_pixels(const Sample *sample) {
    const json_t *hat = sample->hat;
    const Decoded *image = &sample->image;
    const json_t *heights = json_at(hat, "heightmap");
    const json_t *rims = json_at(hat, "rim");
    Decoded cutout = ask_cutout(sample, sample->frame, "");
    HOLDS(int_at(hat, "canvas.w") == image->width && int_at(hat, "canvas.h") == image->height);
    HOLDS((int)json_array_size(heights) == image->width);
    HOLDS((int)json_array_size(rims) == image->width);
    for (int x = 0; x < image->width; x++) {
        json_int_t height = json_integer_value(json_array_get(heights, x));
        json_int_t rim = json_integer_value(json_array_get(rims, x));
        HOLDS((height == 0) == (rim == 0) && height <= rim && rim <= image->height);
        for (int y = 0; y < image->height; y++) {
            bool covered = rim - height <= y && y < rim;
            HOLDS(is_opaque(decoded_pixel(&cutout, x, y)) == covered);
            HOLDS(covered || decoded_pixel(image, x, y) == image->palette[SLOT_EMPTY]);
        }
    }
    Rect bounds = opaque_bounds(&cutout);
    HOLDS(int_at(hat, "bounds.x") == bounds.x && int_at(hat, "bounds.w") == bounds.w);
    HOLDS(int_at(hat, "bounds.y") == bounds.y && int_at(hat, "bounds.h") == bounds.h);
    decoded_free(&cutout);
}

static void palette_agrees_with_pixels(const Sample *sample) {
    const json_t *hat = sample->hat;
    const Decoded *image = &sample->image;
    const json_t *palette = json_at(hat, "palette");
    const json_t *threads = json_at(hat, "threads");
    bool has_background = strstr(sample->colors, "background") != NULL;
    HOLDS((int)json_array_size(palette) == image->palette_size);
    const int fixed = wardrobe_find(asked.wardrobe, sample->style)->fixed_count;
    HOLDS(image->palette_size ==
          SLOT_THREADS + SHADE_COUNT * ((int)json_array_size(threads) + fixed));
    for (int slot = 0; slot < image->palette_size; slot++) {
        uint32_t alpha = slot != SLOT_EMPTY || has_background ? 0xff : 0;
        HOLDS(image->palette[slot] == (rgb_of(json_array_get(palette, slot)) << 8 | alpha));
    }
    HOLDS(has_background || image->palette[SLOT_EMPTY] >> 8 == image->palette[SLOT_OUTLINE] >> 8);
    HOLDS(rgb_of(json_at(hat, "cloth")) == image->palette[SLOT_CLOTH + SHADE_BASE] >> 8);
    for (size_t i = 0; i < json_array_size(threads); i++) {
        size_t slot = SLOT_THREADS + SHADE_COUNT * i + SHADE_BASE;
        HOLDS(rgb_of(json_array_get(threads, i)) == image->palette[slot] >> 8);
    }
}

static void colors_are_used_as_given(const Sample *sample) {
    const Decoded *image = &sample->image;
    static const struct {
        const char *name;
        int slot;
    } slots[] = {{"&background=", SLOT_EMPTY},
                 {"&outline=", SLOT_OUTLINE},
                 {"&cloth=", SLOT_CLOTH + SHADE_BASE},
                 {"&thread=", SLOT_THREADS + SHADE_BASE}};
    const int fixed_inks =
        SLOT_THREADS + SHADE_COUNT * (int)json_array_size(json_at(sample->hat, "threads"));
    for (int i = 0; i < COUNT_OF(slots); i++) {
        char *at = strstr(sample->colors, slots[i].name);
        if (at == NULL || strncmp(at, "&outline=false", strlen("&outline=false")) == 0) {
            continue;
        }
        at = strchr(at, '=');
        for (int slot = slots[i].slot; (*at == '=' || *at == ',') && slot < fixed_inks;
             slot += SHADE_COUNT) {
            HOLDS(strtoul(at + 1, &at, 16) == image->palette[slot] >> 8);
        }
    }
}

/* The sample is a window on a canvas that is too large to cut anything. */
static void the_frame_moves_the_hat_and_the_default_cuts_nothing(const Sample *sample) {
    const json_t *hat = sample->hat;
    const Decoded *image = &sample->image;
    enum { MIDDLE = 50 };
    Decoded whole = ask_image("/hat/%d.png?style=%s%s%s%s&canvas=100&anchor=50,50", sample->number,
                              sample->style, sample->camera, sample->shape, sample->colors);
    int left = MIDDLE - int_at(hat, "anchor.x");
    int top = MIDDLE - int_at(hat, "anchor.y");
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            int column = clamp_int(x + left, 0, whole.width - 1);
            int row = clamp_int(y + top, 0, whole.height - 1);
            HOLDS(decoded_pixel(image, x, y) == decoded_pixel(&whole, column, row));
        }
    }
    decoded_free(&whole);

    /* Had the core's own canvas cut the hat, cloth would stand at an edge without its outline. */
    Decoded plain = ask_image("/hat/%d.png?style=%s%s%s&outline=false", sample->number,
                              sample->style, sample->camera, sample->shape);
    Rect cloth = opaque_bounds(&plain);
    HOLDS(cloth.w > 0 && cloth.x > 0 && cloth.x + cloth.w < SPRITE_SIZE);
    HOLDS(cloth.h > 0 && cloth.y > 0 && cloth.y + cloth.h < SPRITE_SIZE);
    for (int x = cloth.x; x < cloth.x + cloth.w; x++) {
        int runs = 0;
        for (int y = 1; y < SPRITE_SIZE; y++) {
            runs += is_opaque(decoded_pixel(&plain, x, y)) &&
                    !is_opaque(decoded_pixel(&plain, x, y - 1));
        }
        HOLDS(runs == 1);
    }
    decoded_free(&plain);
}

static void center_centres_the_bounds(const Sample *sample) {
    const Decoded *image = &sample->image;
    char frame[64] = "";
    APPEND(frame, "&anchor=center&canvas=%d", max_int(image->width, SPRITE_SIZE));
    Decoded centred = ask_cutout(sample, frame, "");
    Rect bounds = opaque_bounds(&centred);
    HOLDS(bounds.x == (centred.width - bounds.w) / 2 &&
          bounds.y == (centred.height - bounds.h) / 2);
    decoded_free(&centred);
}

static void scale_and_format_change_no_pixel(const Sample *sample) {
    const Decoded *image = &sample->image;
    int scale = sample->number % 16 == 0 ? 1 + sample->number / 16 % 16 : 2 + sample->number % 3;
    HOLDS(is_enlargement(ask_image("/hat/%d.png?%s&scale=%d", sample->number, sample->query, scale),
                         image, scale));
    Decoded rgba = ask_image("/hat/%d.png?%s&format=rgba", sample->number, sample->query);
    HOLDS(image->palette_size > 0 && rgba.palette_size == 0);
    HOLDS(is_enlargement(rgba, image, 1));
}

static void image_and_shape_give_the_hat_again(const Sample *sample) {
    const json_t *hat = sample->hat;
    const Decoded *image = &sample->image;
    HOLDS(is_enlargement(ask_image("/hat/%s", string_at(hat, "image")), image, 1));
    Decoded again = ask_image(
        "/hat/%d.png?style=%s%s%s%s&width=%d&depth=%d&height=%d&curve=%g&corners=%g",
        sample->number, sample->style, sample->camera, sample->colors, sample->frame,
        int_at(hat, "shape.width"), int_at(hat, "shape.depth"), int_at(hat, "shape.height"),
        real_at(hat, "shape.curve"), real_at(hat, "shape.corners"));
    HOLDS(is_enlargement(again, image, 1));
}

static void the_front_is_width_and_the_side_depth(const Sample *sample) {
    const json_t *hat = sample->hat;
    int width = int_at(hat, "shape.width");
    /* The trimmings of format 2 stand out from the cap's own box. */
    const bool is_trimmed = wardrobe_find(asked.wardrobe, sample->style)->format > 1;
    for (int yaw = 0; yaw < 360; yaw += 90) {
        Decoded level = ask_image("/hat/%d.png?style=%s%s&outline=false&yaw=%d", sample->number,
                                  sample->style, sample->shape, yaw);
        Rect cloth = opaque_bounds(&level);
        int across = yaw % 180 == 0 ? width : int_at(hat, "shape.depth");
        int spare = (across + width) % 2;
        int left = SPRITE_ANCHOR_X + (width % 2 + spare - across) / 2;
        int height = int_at(hat, "shape.height");
        HOLDS(cloth.x <= left && cloth.x + cloth.w >= left + across);
        HOLDS(cloth.y <= SPRITE_ANCHOR_Y - height && cloth.y + cloth.h >= SPRITE_ANCHOR_Y);
        HOLDS(is_trimmed || (cloth.w == across && cloth.h == height));
        decoded_free(&level);
    }
}

/* Each pixel keeps its slot. A colour may stand in several, so any of those will do. */
static void colors_move_no_pixel(const Sample *sample) {
    const Decoded *image = &sample->image;
    Decoded own = ask_cutout(sample, sample->frame, "");
    HOLDS(own.palette_size == image->palette_size);
    for (int i = 0; i < own.width * own.height; i++) {
        int slot = 0;
        while (slot < own.palette_size &&
               (own.palette[slot] != own.pixels[i] || image->palette[slot] != image->pixels[i])) {
            slot++;
        }
        HOLDS(slot < own.palette_size);
    }
    decoded_free(&own);
}

static void shape_and_camera_change_no_color(const Sample *sample) {
    const json_t *hat = sample->hat;
    json_t *own =
        ask_json("/hat/%d.json?style=%s%s", sample->number, sample->style, sample->colors);
    HOLDS(json_equal(json_at(own, "palette"), json_at(hat, "palette")));
    json_decref(own);
}

static void any_is_the_style_that_it_picks(const Sample *sample) {
    const char *rest = strchr(sample->query, '&');
    json_t *any = ask_json("/hat/%d.json?style=any%s", sample->number, rest);
    const char *picked = string_at(any, "style");
    HOLDS(strcmp(picked, wardrobe_any(asked.wardrobe, sample->number)->name) == 0);
    Decoded named = ask_image("/hat/%d.png?style=%s%s", sample->number, picked, rest);
    HOLDS(is_enlargement(ask_image("/hat/%d.png?style=any%s", sample->number, rest), &named, 1));
    decoded_free(&named);
    json_decref(any);
}

static void every_map_covers_the_same_pixels(const Sample *sample) {
    Decoded color = ask_cutout(sample, sample->frame, "");
    Decoded flat = ask_cutout(sample, sample->frame, "&map=flat");
    Decoded up = ask_cutout(sample, sample->frame, "&map=normal");
    Decoded down = ask_cutout(sample, sample->frame, "&map=normal-dx");
    HOLDS(up.palette_size == 0);
    for (int i = 0; i < color.width * color.height; i++) {
        HOLDS(is_opaque(flat.pixels[i]) == is_opaque(color.pixels[i]));
        if (!is_opaque(color.pixels[i])) {
            HOLDS(up.pixels[i] == (uint32_t)FLAT_NORMAL << 8 && down.pixels[i] == up.pixels[i]);
            continue;
        }
        int x = 2 * (int)(up.pixels[i] >> 24) - 255;
        int y = 2 * (int)(up.pixels[i] >> 16 & 0xff) - 255;
        int z = 2 * (int)(up.pixels[i] >> 8 & 0xff) - 255;
        HOLDS(is_opaque(up.pixels[i]) && down.pixels[i] == (up.pixels[i] ^ 0x00ff0000));
        HOLDS(z > 0 && abs((int)square_root(x * x + y * y + z * z) - 255) <= 3);
    }
    decoded_free(&color);
    decoded_free(&flat);
    decoded_free(&up);
    decoded_free(&down);
}

static void (*const properties[])(const Sample *) = {
    columns_and_bounds_agree_with_pixels,
    palette_agrees_with_pixels,
    colors_are_used_as_given,
    the_frame_moves_the_hat_and_the_default_cuts_nothing,
    center_centres_the_bounds,
    scale_and_format_change_no_pixel,
    image_and_shape_give_the_hat_again,
    the_front_is_width_and_the_side_depth,
    colors_move_no_pixel,
    shape_and_camera_change_no_color,
    any_is_the_style_that_it_picks,
    every_map_covers_the_same_pixels,
};

/* Each run of the loop draws samples of its own. */
START_TEST(every_sample_has_every_property) {
    Random random;
    random_seed(&random, random_mix(_i));
    for (int i = 0; i < SAMPLES; i++) {
        Sample sample;
        choose_sample(&random, i, &sample);
        sample.hat = ask_json("/hat/%d.json?%s", sample.number, sample.query);
        sample.image = ask_image("/hat/%d.png?%s", sample.number, sample.query);
        for (int p = 0; p < COUNT_OF(properties); p++) {
            properties[p](&sample);
        }
        decoded_free(&sample.image);
        json_decref(sample.hat);
    }
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("properties");
    tcase_add_loop_test(add_api_case(suite, "properties"), every_sample_has_every_property, 0, 4);
    return suite;
}
