/* Draws contact sheets of a style, on heads, for judging the art. */
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/gallery/editions.h"
#include "tests/gallery/sheet.h"

enum { SEEDS = 32, GAME_TILT = 15, STEEP_TILT = 20 };

static Sheet sheet = {.on_heads = true};
static Editions editions;
static int first_seed;

static Shot shot_of(int seed, int width, Camera camera) {
    return (Shot){editions.latest, first_seed + seed, {.width = width}, camera};
}

/* Adds `count` hats in rows of `across`, each with one int of the shot `step` more than the last.
 * An earlier edition goes above each row. */
static void add_range(Shot shot, size_t field, int step, int count, int across) {
    int value = 0;
    memcpy(&value, (char *)&shot + field, sizeof value);
    for (int done = 0; done < count; done += across) {
        Shot shots[SHEET_MAX_ROW];
        Shot earlier[SHEET_MAX_ROW];
        int widest = 0;
        for (int i = 0; i < across; i++, value += step) {
            shots[i] = shot;
            memcpy((char *)&shots[i] + field, &value, sizeof value);
            earlier[i] = shots[i];
            earlier[i].style = editions.first;
            widest = max_int(widest, shots[i].overrides.width);
        }
        const int pitch = widest + widest / 8 + 4;
        if (editions.first != NULL) {
            sheet_add_row(&sheet, earlier, across, pitch);
        }
        sheet_add_row(&sheet, shots, across, pitch);
    }
}

static void add_seeds(int width, Camera camera, int count, int across) {
    add_range(shot_of(0, width, camera), offsetof(Shot, number), 1, count, across);
}

static void add_turn(Shot shot, int step, int count, int across) {
    add_range(shot, offsetof(Shot, camera.yaw), step, count, across);
}

static void draw_level(int width) {
    add_seeds(width, (Camera){0}, SEEDS, 8);
}

static void draw_tilted(int width) {
    add_seeds(width, (Camera){.tilt = STEEP_TILT}, SEEDS, 8);
}

static void draw_seeds(int width) {
    const int across = editions.first != NULL ? 16 : 8;
    add_seeds(width, (Camera){0}, SEEDS, across);
    add_seeds(width, (Camera){.tilt = STEEP_TILT}, SEEDS, across);
}

static void draw_ways(int width) {
    for (int seed = 0; seed < (editions.first != NULL ? 4 : 6); seed++) {
        const int tilt = seed % 3 == 2 ? 0 : seed % 3 == 1 ? STEEP_TILT : GAME_TILT;
        add_turn(shot_of(seed + 1, width, (Camera){.tilt = tilt}), 45, 8, 8);
    }
}

static void draw_turn(int width) {
    add_turn(shot_of(1, width, (Camera){.tilt = STEEP_TILT}), 15, 24, 8);
    add_turn(shot_of(2, width, (Camera){0}), 15, 8, 8);
}

static void draw_top(int width) {
    add_seeds(width, (Camera){.top = true}, 16, 8);
    for (int seed = 1; seed <= 2; seed++) {
        add_turn(shot_of(seed, width, (Camera){.top = true}), 15, 8, 8);
    }
}

static void draw_widths(int tilt) {
    const size_t field = offsetof(Shot, overrides.width);
    add_range(shot_of(1, 8, (Camera){.tilt = tilt}), field, 1, 16, 16);
    add_range(shot_of(1, 24, (Camera){.tilt = tilt}), field, 1, 24, 8);
}

static void draw_shapes(int tilt) {
    Shot shot = shot_of(1, SHAPE_DEFAULT_WIDTH, (Camera){.tilt = tilt});
    shot.overrides.height = 5;
    add_range(shot, offsetof(Shot, overrides.height), 3, 8, 8);
    shot.overrides = (Overrides){.width = SHAPE_DEFAULT_WIDTH, .curve = SHAPE_MIN_CURVE};
    add_range(shot, offsetof(Shot, overrides.curve), 2, 8, 8);
    shot.overrides.curve = 0;
    shot.camera.tilt = 2;
    add_range(shot, offsetof(Shot, camera.tilt), 4, 8, 8);
    shot.overrides.depth = 12;
    shot.camera = (Camera){.yaw = 90, .tilt = tilt};
    add_range(shot, offsetof(Shot, overrides.depth), 4, 8, 8);
}

/* A sheet is named KIND-NUMBER. `usual` are the numbers that are drawn if no sheet is named. */
static const struct {
    const char *name;
    void (*draw)(int number);
    int least, most;
    int usual[5];
} KINDS[] = {
    {"seeds", draw_seeds, SHAPE_MIN_WIDTH, SHAPE_MAX_WIDTH, {10, 14, 18, 20}},
    {"level", draw_level, SHAPE_MIN_WIDTH, SHAPE_MAX_WIDTH, {32, 43}},
    {"tilted", draw_tilted, SHAPE_MIN_WIDTH, SHAPE_MAX_WIDTH, {32, 43}},
    {"ways", draw_ways, SHAPE_MIN_WIDTH, SHAPE_MAX_WIDTH, {10, 14, 18, 32}},
    {"turn", draw_turn, SHAPE_MIN_WIDTH, SHAPE_MAX_WIDTH, {20, 43}},
    {"top", draw_top, SHAPE_MIN_WIDTH, SHAPE_MAX_WIDTH, {18, 43}},
    {"widths", draw_widths, 0, CAMERA_MAX_TILT, {GAME_TILT}},
    {"shapes", draw_shapes, 0, CAMERA_MAX_TILT, {STEEP_TILT}},
};

enum { KIND_COUNT = sizeof KINDS / sizeof *KINDS };

static void write_sheet(const char *directory, const char *style, int kind, int number) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%s-%s-%d.png", directory, style, KINDS[kind].name, number);
    sheet_clear(&sheet);
    KINDS[kind].draw(number);
    sheet_write(&sheet, sheet_best_scale(&sheet), path);
}

static bool write_named(const char *directory, const char *style, const char *name) {
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        for (int number = KINDS[kind].least; number <= KINDS[kind].most; number++) {
            char known[32];
            snprintf(known, sizeof known, "%s-%d", KINDS[kind].name, number);
            if (strcmp(name, known) == 0) {
                write_sheet(directory, style, kind, number);
                return true;
            }
        }
    }
    return false;
}

static int usage(void) {
    fputs("usage: contact-sheets [-1 | -2] [-s FIRST_SEED] DIR STYLE [SHEET...]\n"
          "STYLE is a built-in style's name, or a file. Above each row is the style that it "
          "extends:\n"
          "-1 draws only that, and -2 leaves it out. Without a SHEET, the usual ones are drawn.\n"
          "  seeds-WIDTH                32 seeds level, then at tilt 20\n"
          "  level-WIDTH, tilted-WIDTH  either half of that\n"
          "  ways-WIDTH                 eight directions, at tilts 15, 20 and 0\n"
          "  turn-WIDTH                 a turn in steps of 15 degrees\n"
          "  top-WIDTH                  16 seeds from the top, then two turns\n"
          "  widths-TILT, shapes-TILT   one seed at every width; in other shapes\n",
          stderr);
    return EXIT_FAILURE;
}

int main(int argc, char **argv) {
    int only = 0;
    for (int option = 0; (option = getopt(argc, argv, "12s:")) != -1;) {
        if (option == '?') {
            return usage();
        }
        if (option == 's') {
            first_seed = (int)(strtoul(optarg, NULL, 10) % (INT32_MAX - SEEDS));
        } else {
            only = option;
        }
    }
    if (argc - optind < 2) {
        return usage();
    }
    const char *directory = argv[optind];
    editions = editions_load(argv[optind + 1]);
    const char *style = editions.latest->name;
    if (only != 0) {
        editions = (Editions){NULL, only == '1' && editions.first != NULL ? editions.first
                                                                          : editions.latest};
    }
    for (int i = optind + 2; i < argc; i++) {
        if (!write_named(directory, style, argv[i])) {
            return usage();
        }
    }
    for (int kind = 0; argc == optind + 2 && kind < KIND_COUNT; kind++) {
        for (const int *number = KINDS[kind].usual; *number != 0; number++) {
            write_sheet(directory, style, kind, *number);
        }
    }
    return EXIT_SUCCESS;
}
