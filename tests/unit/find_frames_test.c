/* The finder's grids, directions and refusals. */
#include <stdlib.h>

#include "core/sheet/direction_name.h"
#include "service/image/png_read.h"
#include "tests/support/found.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#define LENGTH(array) ((int)(sizeof(array) / sizeof *(array)))
#define assert_says(found, words)                                                                  \
    ck_assert_msg(strstr((found)->report.text, words), "%s", (found)->report.text)

static Image read_sheet(const char *name) {
    char path[64] = "";
    string_append(path, sizeof path, "tests/sheets/%s.png", name);
    PngSource source = {.max_pixels = PNG_MAX_PIXELS};
    source.bytes.bytes = path_text(path, &source.bytes.length);
    Image image;
    LoadError error;
    ck_assert_msg(png_read(source, &image, &error), "%s", error.message);
    return image;
}

static const struct {
    const char *name, *words;
    int scale, dx, dy; /* of its anchors from plain's */
    bool by_column;
} forms[] = {
    {"plain",
     "Found 16 frames (--frame 24x36), for caps of --width 12. Guessed the "
     "directions: --views front,left,right,back.",
     1, 0, 0, false},
    {"magenta", "on #ff00ff", 1, 0, 0, false},
    {"columns", "--views front,left,right,back --views-by column", 1, 0, 0, true},
    {"strip", "--views front,left,right,back --views-by 4", 1, 0, 0, false},
    {"spaced", "16 frames", 1, 1, 1, false},
    {"staff", "16 frames", 1, 0, 0, false},
    {"times-three", "(--frame 72x108), enlarged 3 times", 3, 0, 0, false},
    {"packed", "from their names", 1, 0, 0, false},
    {"no-headroom", "--headroom 7", 1, 0, -7, false},
};

START_TEST(every_form_of_a_sheet_gets_the_same_caps) {
    Image sheet = read_sheet("plain");
    RigFrame plain[16];
    memcpy(plain, must_find_in(&sheet, NULL)->rig.frames, sizeof plain);
    free(sheet.rgba);

    FindOptions options = find_default_options();
    Descriptor descriptor = {0};
    if (strcmp(forms[_i].name, "packed") == 0) {
        size_t size;
        const char *text = path_text("tests/sheets/packed.json", &size);
        ck_assert(descriptor_read(text, size, &descriptor, &(LoadError){0}));
        options.descriptor = &descriptor;
    }
    options.headroom = -min_int(forms[_i].dy, 0);
    sheet = read_sheet(forms[_i].name);
    const Found *found = must_find_in(&sheet, &options);
    ck_assert_int_eq(found->report.dressed, 16);
    for (int i = 0; i < 16; i++) {
        const RigFrame *frame = &found->rig.frames[forms[_i].by_column ? i % 4 * 4 + i / 4 : i];
        ck_assert_int_eq(frame->x, plain[i].x * forms[_i].scale + forms[_i].dx);
        ck_assert_int_eq(frame->y, plain[i].y * forms[_i].scale + forms[_i].dy);
        ck_assert_int_eq(frame->head->cap.camera.yaw, WALK_YAWS[i / 4]);
        ck_assert_int_eq(found_cap_width(found, i), 12);
    }
    if (options.headroom > 0) {
        ck_assert(strstr(found->rig.defaults, "&headroom=7") && !strchr(found->report.text, '\n'));
    } else {
        assert_says(found, forms[_i].words);
    }
    descriptor_close(&descriptor);
    free(sheet.rgba);
}
END_TEST

static const struct {
    Walk walk;
    const char *words;
} grids[] = {
    {{32, 48, 3, 4, .top = 10, .puppet = {.head = 14}}, "for RPG Maker's"},
    {{12, 28, 6, 4, .puppet = {.head = 12}}, "(--frame 12x28)"}, /* the sprites touch */
    {{24, 36, 4, 4, .margin = 2, .spacing = 2, .top = 6, .puppet = {.head = 12}},
     "(--frame 24x36 --margin 2 --spacing 2)"},
    {{24, 36, 5, 4, .margin = 5, .top = 6, .puppet = {.head = 12}}, "(--frame 24x36 --margin 5)"},
    {{24, 36, 4, 4, .margin = 1, .spacing = 1, .scale = 2, .top = 6, .puppet = {.head = 12}},
     "(--frame 48x72 --margin 1 --spacing 1), enlarged 2 times"},
    {{166, 292, 3, 2, .top = 60, .puppet = {.head = 90}}, "(--frame 166x292)"},
    {{24, 36, 1, 1, .top = 6, .puppet = {.head = 12}}, "Found 1 frame (--frame 24x36)"},
};

START_TEST(a_grid_is_found) {
    const Walk walk = grids[_i].walk;
    Image sheet = walk_sheet(walk);
    const Found *found = must_find_in(&sheet, NULL);
    assert_says(found, grids[_i].words);
    ck_assert_int_eq(found->report.dressed, walk.columns * walk.rows);
    for (int i = 0; i < found->rig.frame_count; i++) {
        const int middle = walk.width / 2 * max_int(walk.scale, 1);
        ck_assert_int_lt(abs(found->rig.frames[i].x - middle),
                         found->rig.frames[i].head->cap.scale);
    }
    free(sheet.rgba);
}
END_TEST

START_TEST(a_sway_is_not_taken_for_a_wider_frame) {
    Image sheet = blank_sheet(3 * 16, 4 * 32);
    for (int i = 0; i < 12; i++) {
        const int sway = i < 9 ? i % 3 - 1 : 0;
        puppet_draw(&sheet, i % 3 * 16 + 8 + sway, i / 3 * 32 + 1 + i % 3 % 2, 1,
                    (Puppet){.head = 12, .yaw = WALK_YAWS[i / 3], .step = i});
    }
    assert_says(must_find_in(&sheet, NULL), "(--frame 16x32)");
    free(sheet.rgba);
}
END_TEST

/* Every anchor is over one of the middles, in order. */
static void assert_heads_at(const Found *found, const int *middles, int count) {
    ck_assert_int_eq(found->report.dressed, count);
    for (int i = 0; i < found->rig.frame_count; i++) {
        const RigFrame *frame = &found->rig.frames[i];
        if (frame->head != NULL) {
            ck_assert_int_eq(frame->place.rect.x + frame->x, *middles++);
        }
    }
}

START_TEST(rows_may_have_frames_of_different_widths) {
    static const int middles[] = {6, 18, 30, 42, 54, 66, 78, 90, 16, 48, 80, 12, 36, 60, 84};
    Image sheet = blank_sheet(96, 3 * 36);
    for (int i = 0; i < LENGTH(middles); i++) {
        puppet_draw(&sheet, middles[i], 6 + 36 * ((i >= 8) + (i >= 11)), 1, (Puppet){.head = 12});
    }
    assert_heads_at(must_find_in(&sheet, NULL), middles, LENGTH(middles));
    free(sheet.rgba);
}
END_TEST

START_TEST(sprites_may_lie_on_no_grid) {
    static const int middles[] = {9, 25, 70, 88, 140, 12, 55, 71, 101, 30, 47, 120};
    static const int tops[] = {4, 6, 3, 8, 5, 70, 72, 69, 75, 106, 108, 107};
    Image sheet = blank_sheet(157, 171);
    for (int i = 0; i < LENGTH(middles); i++) {
        puppet_draw(&sheet, middles[i], tops[i], 1, (Puppet){.head = 12});
    }
    const Found *found = must_find_in(&sheet, NULL);
    assert_heads_at(found, middles, LENGTH(middles));
    assert_says(found, "on no grid (--frame)");
    free(sheet.rgba);
}
END_TEST

static const struct { int rows, oversize; } lpc_forms[] = {{21, 0}, {54, 0}, {54, 192}, {21, 128}};

START_TEST(lpc_is_known_by_its_moves) {
    static const int lengths[] = {7, 8, 9, 6, 13};
    static const int yaws[] = {180, 270, 0, 90};
    const int rows = lpc_forms[_i].rows;
    const int large = lpc_forms[_i].oversize;
    Image sheet = blank_sheet(max_int(832, 6 * large), 64 * rows + 4 * large);
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < (row < 20 ? lengths[row / 4] : 2); column++) {
            puppet_draw(&sheet, 64 * column + 32, 64 * row + 15, 1, (Puppet){.head = 20});
        }
    }
    for (int i = 0; large > 0 && i < 24; i++) {
        puppet_draw(&sheet, i % 6 * large + large / 2, 64 * rows + i / 6 * large + large / 2 - 17,
                    1, (Puppet){.head = 20});
    }
    const Found *found = must_find_in(&sheet, NULL);
    const RigFrame *frames = found->rig.frames;
    ck_assert_int_eq(found->report.dressed, 172 + 2 * (rows - 20) + (large > 0 ? 24 : 0));
    for (int row = 0; row < rows; row++) {
        const int yaw = row == 20 ? 0 : row == 21 ? 180 : yaws[(row < 20 ? row : row - 22) % 4];
        ck_assert_int_eq(frames[13 * row].head->cap.camera.yaw, yaw);
    }
    for (int i = 0; large > 0 && i < 24; i++) {
        const RigFrame *frame = &frames[13 * rows + i];
        ck_assert(frame->place.width == large && frame->x == large / 2);
        ck_assert_int_eq(frame->head->cap.camera.yaw, yaws[i / 6]);
    }
    free(sheet.rgba);
}
END_TEST

START_TEST(the_frame_that_is_given_shows_the_margin_and_spacing) {
    Image sheet = read_sheet("spaced");
    FindOptions options = find_default_options();
    options.frame_width = 24;
    options.frame_height = 36;
    assert_says(must_find_in(&sheet, &options), "(--frame 24x36 --margin 1 --spacing 2)");
    options.margin = 0;
    options.spacing = 1;
    assert_says(must_find_in(&sheet, &options), "(--frame 24x36 --spacing 1)");
    options.frame_width = 105;
    ck_assert_int_eq(find_in(&sheet, &options)->status, FIND_BAD_GRID);
    free(sheet.rgba);
}
END_TEST

START_TEST(what_was_given_is_reported_as_it_turns_out) {
    Image sheet = read_sheet("plain");
    FindOptions options = find_default_options();
    options.cap_width = 30;
    assert_says(must_find_in(&sheet, &options), "caps of --width 30. Guessed");
    options.margin = 500;
    ck_assert_int_eq(find_in(&sheet, &options)->status, FIND_BAD_GRID);
    assert_says(find_in(&sheet, &options), "--margin");
    options.margin = 0;
    options.frame_width = 25;
    options.frame_height = 36;
    assert_says(must_find_in(&sheet, &options), "30. The 21 px at the right have art");
    options.frame_width = 24;
    options.frame_height = 37;
    assert_says(must_find_in(&sheet, &options), "30. The 33 px at the bottom have art");
    free(sheet.rgba);
}
END_TEST

/* The game mirrors the one profile. */
START_TEST(three_directions_are_guessed_and_offered_as_flags) {
    static const int yaws[] = {0, 180, 90, 0, 180, 270};
    Image sheet = blank_sheet(5 * 24, 6 * 36);
    for (int i = 0; i < 5 * 6; i++) {
        puppet_draw(&sheet, i % 5 * 24 + 12, i / 5 * 36 + 6, 1,
                    (Puppet){.head = 12, .yaw = yaws[3 * _i + i / 5 % 3], .step = i});
    }
    assert_says(must_find_in(&sheet, NULL),
                _i == 0 ? "--views front,back,right." : "--views front,back,left.");
    free(sheet.rgba);
}
END_TEST

static const int views_by[] = {VIEWS_BY_ROW, VIEWS_BY_COLUMN, 5};

START_TEST(views_that_are_given_repeat) {
    static const Camera views[] = {{.yaw = 45}, {.top = true}, {.yaw = 300}};
    Image sheet = walk_sheet(PLAIN_WALK);
    FindOptions options = find_default_options();
    options.views = views;
    options.view_count = 3;
    options.views_by = views_by[_i];
    const Found *found = must_find_in(&sheet, &options);
    for (int i = 0; i < 16; i++) {
        const Camera *view = &views[(int[]){i / 4, i % 4, i / 5}[_i] % 3];
        const Camera *camera = &found->rig.frames[i].head->cap.camera;
        ck_assert(camera->yaw == view->yaw && camera->top == view->top);
    }
    ck_assert(!strstr(found->report.text, "directions"));
    free(sheet.rgba);
}
END_TEST

static const struct {
    const char *name;
    int yaw;
} names[] = {{"walk-down-0", 0},     {"hero_Left2.png", 270}, {"idleNorthEast", 135},
             {"run/up-left/3", 225}, {"SOUTHWEST", 315},      {"back flip right", 90},
             {"pickup-1", UNSET},    {"leftover", UNSET},     {"", UNSET}};

START_TEST(a_name_gives_a_direction_by_whole_words) {
    int yaw;
    ck_assert_int_eq(direction_name_read(names[_i].name, &yaw) ? yaw : UNSET, names[_i].yaw);
}
END_TEST

static Rgba noise(void) {
    static uint32_t state = 1;
    state = state * 1664525U + 1013904223U;
    return state >> 8 | 0xff000000U;
}

typedef enum { EMPTY, FLAT, PHOTOGRAPH, PORTRAIT, TILES, ITEMS, STICKS, KIND_COUNT } Kind;

static Rgba pixel_of(Kind kind, int x, int y) {
    const Rgba item = (Rgba)(x / 20 + y / 20 * 8);
    switch (kind) {
    case FLAT:
        return 0xff336699;
    case PHOTOGRAPH:
        return noise();
    case PORTRAIT:
        return abs(x - 80) + abs(y - 80) < 70 ? noise() : 0xffffffff;
    case TILES:
        return x % 20 < 16 && y % 20 < 16 ? 0xff000000 | (Rgba)(x % 3 * 90 + y % 5 * 9000) : 0;
    case ITEMS:
        return abs(x % 20 - 10) + abs(y % 20 - 10) < 8 ? 0xff000000 | item * 0x9e3779 : 0;
    case STICKS:
        return x == y && x < 20 ? 0xff000000 : 0;
    default:
        return 0;
    }
}

static const struct {
    FindStatus status;
    const char *words;
} refusals[] = {[EMPTY] = {FIND_EMPTY, "empty"},
                [FLAT] = {FIND_EMPTY, "empty"},
                [PHOTOGRAPH] = {FIND_NOT_SPRITES, "photograph"},
                [PORTRAIT] = {FIND_NOT_SPRITES, "photograph"},
                [TILES] = {FIND_NOT_SPRITES, "tile set"},
                [ITEMS] = {FIND_NOT_SPRITES, "items"},
                [STICKS] = {FIND_NO_HEADS, "no head"}};

START_TEST(what_is_no_character_sheet_is_refused) {
    Image sheet = blank_sheet(160, 160);
    for (int i = 0; i < 160 * 160; i++) {
        image_set_pixel(&sheet, i % 160, i / 160, pixel_of((Kind)_i, i % 160, i / 160));
    }
    const Found *found = find_in(&sheet, NULL);
    assert_says(found, refusals[_i].words);
    ck_assert_int_eq(found->status, refusals[_i].status);
    free(sheet.rgba);
}
END_TEST

START_TEST(too_many_frames_are_refused) {
    Image sheet = walk_sheet((Walk){24, 36, 8, 4, .top = 6, .puppet = {.head = 12}});
    FindOptions options = find_default_options();
    options.frame_width = options.frame_height = 1;
    const Found *found = find_in(&sheet, &options);
    ck_assert_int_eq(found->status, FIND_BAD_GRID);
    assert_says(found, "over 16384 frames");
    free(sheet.rgba);
}
END_TEST

START_TEST(a_descriptor_may_share_a_place_but_not_pile_places_up) {
    Image sheet = walk_sheet((Walk){24, 36, 1, 1, .top = 6, .puppet = {.head = 12}});
    DescriptorFrame frames[] = {{"a", "", {{0, 0, 24, 35}, false, 0, 0, 40, 40}},
                                {"b", "", {{0, 0, 24, 35}, false, 7, 3, 40, 40}}};
    FindOptions options = find_default_options();
    options.descriptor = &(Descriptor){.frame_count = 2, .frames = frames};
    const RigFrame *found = must_find_in(&sheet, &options)->rig.frames;
    ck_assert(found[1].x == found[0].x + 7 && found[1].y == found[0].y + 3);
    ck_assert_str_eq(found[1].name, "b");
    frames[1].place.rect.y = 1;
    ck_assert_int_eq(find_in(&sheet, &options)->status, FIND_BAD_GRID);
    free(sheet.rgba);
}
END_TEST

START_TEST(a_rotated_frame_is_read_upright) {
    Image sheet = blank_sheet(60, 36);
    puppet_draw(&sheet, 10, 6, 1, (Puppet){.head = 12});
    puppet_draw(&sheet, 60 - 6, 10, 1, (Puppet){.head = 12, .turn = 1});
    const DescriptorFrame frames[] = {{"a", "", {{0, 0, 24, 36}, false, 0, 0, 24, 36}},
                                      {"b", "", {{24, 0, 24, 36}, true, 0, 0, 24, 36}}};
    FindOptions options = find_default_options();
    options.descriptor = &(Descriptor){.frame_count = 2, .frames = frames};
    const RigFrame *found = must_find_in(&sheet, &options)->rig.frames;
    ck_assert(found[1].x == 10 && found[1].y == found[0].y && found[1].head == found[0].head);
    free(sheet.rgba);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("find_frames");
    TCase *frames = add_case(suite, "frames");
    tcase_add_loop_test(frames, every_form_of_a_sheet_gets_the_same_caps, 0, LENGTH(forms));
    tcase_add_loop_test(frames, a_grid_is_found, 0, LENGTH(grids));
    tcase_add_test(frames, rows_may_have_frames_of_different_widths);
    tcase_add_test(frames, sprites_may_lie_on_no_grid);
    tcase_add_loop_test(frames, lpc_is_known_by_its_moves, 0, LENGTH(lpc_forms));
    tcase_add_test(frames, the_frame_that_is_given_shows_the_margin_and_spacing);
    tcase_add_test(frames, a_descriptor_may_share_a_place_but_not_pile_places_up);
    tcase_add_test(frames, a_sway_is_not_taken_for_a_wider_frame);
    tcase_add_test(frames, what_was_given_is_reported_as_it_turns_out);
    tcase_add_test(frames, a_rotated_frame_is_read_upright);
    TCase *directions = add_case(suite, "directions");
    tcase_add_loop_test(directions, views_that_are_given_repeat, 0, LENGTH(views_by));
    tcase_add_loop_test(directions, three_directions_are_guessed_and_offered_as_flags, 0, 2);
    tcase_add_loop_test(directions, a_name_gives_a_direction_by_whole_words, 0, LENGTH(names));
    TCase *refusing = add_case(suite, "refusals");
    tcase_add_loop_test(refusing, what_is_no_character_sheet_is_refused, 0, KIND_COUNT);
    tcase_add_test(refusing, too_many_frames_are_refused);
    return suite;
}
