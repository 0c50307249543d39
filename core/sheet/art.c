#include "core/sheet/art.h"

#include "core/base/fixed.h"
#include "core/scene/rig.h"

enum {
    SAMPLED_LINES = 96, /* each way */
    LEAST_BACKGROUND_PERCENT = 8,
    LEAST_BORDER_PERCENT = 30, /* sprites may touch much of it */
    WHOLE_RUNS_PERCENT = 93,
    BACKDROP_CANDIDATES = 16,
};

/* Odd, so that the lines sampled do not all fall in the gaps of a grid. */
static int line_step(int lines) {
    return lines / SAMPLED_LINES | 1;
}

static int empty_percent(const Art *art) {
    int empty = 0;
    int all = 0;
    for (int y = 0; y < art->image->height; y += line_step(art->image->height)) {
        for (int x = 0; x < art->image->width; x++, all++) {
            empty += art_pixel(art, x, y) == 0;
        }
    }
    return percent(empty, all);
}

static bool has_faint_pixels(const Image *image) {
    for (int y = 0; y < image->height; y += line_step(image->height)) {
        for (int x = 0; x < image->width; x++) {
            if (pixel_is_faint(image_pixel(image, x, y))) {
                return true;
            }
        }
    }
    return false;
}

static int border_length(const Image *image) {
    return 2 * (image->width + image->height);
}

static Rgba border_pixel(const Image *image, int index) {
    const int along = index / 2;
    return along < image->width
               ? image_pixel(image, along, index % 2 * (image->height - 1))
               : image_pixel(image, index % 2 * (image->width - 1), along - image->width);
}

/* 0 if no colour has enough of the border. */
static Rgba border_color(const Image *image) {
    const int length = border_length(image);
    Rgba best = 0;
    int most = length * LEAST_BORDER_PERCENT / 100;
    for (int i = 0; i < BACKDROP_CANDIDATES; i++) {
        const Rgba candidate = border_pixel(image, i * length / BACKDROP_CANDIDATES);
        int count = 0;
        for (int j = 0; j < length; j++) {
            count += border_pixel(image, j) == candidate;
        }
        if (count > most && rgba_alpha(candidate) == 255) {
            most = count;
            best = candidate;
        }
    }
    return best;
}

/* Counts in whole[n] the runs on a line whose length n divides. */
static void count_runs(const Art *art, bool down, int line, int whole[RIG_MAX_ENLARGEMENT + 1]) {
    const int length = down ? art->image->height : art->image->width;
    Rgba color = 0;
    int start = 0;
    for (int i = 0; i <= length; i++) {
        const Rgba pixel = i == length ? 0 : art_pixel(art, down ? line : i, down ? i : line);
        if (pixel != color) {
            for (int n = 1; color != 0 && n <= min_int(i - start, RIG_MAX_ENLARGEMENT); n++) {
                whole[n] += (i - start) % n == 0;
            }
            color = pixel;
            start = i;
        }
    }
}

static int find_enlargement(const Art *art) {
    int whole[RIG_MAX_ENLARGEMENT + 1] = {0};
    for (int y = 0; y < art->image->height; y += line_step(art->image->height)) {
        count_runs(art, false, y, whole);
    }
    for (int x = 0; x < art->image->width; x += line_step(art->image->width)) {
        count_runs(art, true, x, whole);
    }
    int enlargement = RIG_MAX_ENLARGEMENT;
    while (enlargement > 1 && percent(whole[enlargement], whole[1]) < WHOLE_RUNS_PERCENT) {
        enlargement--;
    }
    return enlargement;
}

bool art_read(const Image *image, Art *art) {
    *art = (Art){.image = image, .has_faint_pixels = has_faint_pixels(image)};
    if (empty_percent(art) < LEAST_BACKGROUND_PERCENT) {
        art->backdrop = border_color(image);
        if (empty_percent(art) < LEAST_BACKGROUND_PERCENT) {
            return false;
        }
    }
    art->enlargement = find_enlargement(art);
    return true;
}
