/* The finder's heads: their sizes, what is theirs and what is not, and when it is unsure. */
#include <stdlib.h>

#include "tests/support/found.h"
#include "tests/support/heap.h"
#include "tests/support/suite.h"

enum { SIDE = 48, MIDDLE = 24, TOP = 10 };

/* A strip of frames of SIDE, in each of which a figure stands. */
static Image strip_of(const Puppet *puppets, int count) {
    Image sheet = blank_sheet(SIDE * count, SIDE);
    for (int i = 0; i < count; i++) {
        puppet_draw(&sheet, SIDE * i + MIDDLE, TOP, 1, puppets[i]);
    }
    return sheet;
}

START_TEST(a_cap_moves_as_the_head_does_and_suits_its_size) {
    const int head = 2 * _i;
    Image sheet =
        walk_sheet((Walk){2 * head, 3 * head, 4, 4, .top = head / 2, .puppet = {.head = head}});
    const Found *found = must_find_in(&sheet, NULL);
    const int seat = found->rig.frames[0].y - head / 2;
    ck_assert(5 * seat >= head && 5 * seat <= 2 * head);
    ck_assert(abs(found_cap_width(found, 0) - (head - 2)) <= head / 4);
    for (int i = 0; i < 16; i++) {
        const RigFrame *frame = &found->rig.frames[i];
        ck_assert(!frame->doubt && frame->x == head && frame->y == head / 2 + seat + i % 2);
        ck_assert_int_eq(frame->head->cap.camera.yaw, WALK_YAWS[i / 4]);
        ck_assert_int_eq(found_cap_width(found, i), found_cap_width(found, 0));
    }
    free(sheet.rgba);
}
END_TEST

/* The second time they have the same colours. */
START_TEST(each_character_has_its_own_size) {
    static const Rgba hair[] = {0xff20c0e0, 0xff2020c0, 0xffc04020};
    Puppet puppets[36];
    for (int i = 0; i < 36; i++) {
        puppets[i] = (Puppet){
            .head = 10 + i / 12 * 4, .yaw = WALK_YAWS[i % 4], .hair = _i == 0 ? hair[i / 12] : 0};
    }
    Image sheet = strip_of(puppets, 36);
    const Found *found = must_find_in(&sheet, NULL);
    for (int i = 0; i < 36; i++) {
        ck_assert(!found->rig.frames[i].doubt);
        ck_assert_int_eq(found_cap_width(found, i), puppets[i].head - 2);
    }
    ck_assert(strstr(found->report.text, "caps of --width 8 to 16"));
    free(sheet.rgba);
}
END_TEST

/* From behind it shows only a hood and a cloak, in colours of their own. */
START_TEST(a_block_of_frames_has_one_size) {
    Image sheet = walk_sheet((Walk){24, 40, 3, 4, .top = 6, .puppet = {.head = 12}});
    sheet_fill(&sheet, 0, 3 * 40, 3 * 24, 40, 0);
    for (int x = 12; x < 3 * 24; x += 24) {
        puppet_draw(&sheet, x, 3 * 40 + 5, 1, (Puppet){.head = 14, .yaw = 180, .hair = 0xffc04020});
        sheet_fill(&sheet, x - 4, 3 * 40 + 19, 8, 16, 0xffc04020);
    }
    const Found *found = must_find_in(&sheet, NULL);
    ck_assert_int_eq(found->report.dressed, 12);
    ck_assert_int_eq(found_cap_width(found, 9), found_cap_width(found, 0));
    free(sheet.rgba);
}
END_TEST

/* In one frame of four, in all four, and in a lone sprite; at each column of the head. */
START_TEST(a_staff_is_in_front_and_never_hair) {
    const int column = 2 + _i / 3;
    const int count = _i % 3 == 2 ? 1 : 4;
    const Puppet holder = {.head = 14, .staff = column + 1};
    const Puppet other = _i % 3 == 0 ? (Puppet){.head = 14} : holder;
    Image sheet = strip_of((Puppet[]){holder, other, other, other}, count);
    const Found *found = must_find_in(&sheet, NULL);
    const RigFrame *frame = found->rig.frames;
    ck_assert(found->report.dressed == count && frame->x == MIDDLE);
    for (int y = 0; y < frame->y + 3; y++) {
        for (int x = 0; x < SIDE; x++) {
            const bool is_staff = image_pixel(&sheet, x, y) == PUPPET_STAFF;
            ck_assert(!is_staff || !found_mask_has(frame, &frame->head->hair, x, y));
            ck_assert(y < TOP - 3 || found_mask_has(frame, &frame->head->front, x, y) == is_staff);
        }
    }
    free(sheet.rgba);
}
END_TEST

START_TEST(ears_stay_and_a_tuft_is_hair) {
    const Puppet puppet = {.head = 16, .ears = 3 + _i};
    Image sheet = strip_of(&puppet, 1);
    sheet_fill(&sheet, MIDDLE - 1, TOP - 2, 2, 2, image_pixel(&sheet, MIDDLE, TOP + 2));
    const RigFrame *frame = must_find_in(&sheet, NULL)->rig.frames;
    ck_assert(frame->x == MIDDLE && frame->y > TOP + 2);
    ck_assert(found_mask_has(frame, &frame->head->hair, MIDDLE, TOP - 2));
    for (int y = TOP - puppet.ears; y < TOP; y++) {
        ck_assert(!found_mask_has(frame, &frame->head->hair, MIDDLE + 5, y));
        ck_assert(!found_mask_has(frame, &frame->head->hair, MIDDLE - 6, y));
    }
    free(sheet.rgba);
}
END_TEST

START_TEST(short_horns_at_the_sides_stay_whole) {
    Image sheet = strip_of(&(Puppet){.head = 12}, 1);
    const Rgba hair = image_pixel(&sheet, MIDDLE, TOP + 2);
    sheet_fill(&sheet, MIDDLE - 8, TOP + 3, 16, 2, hair);
    const RigFrame *frame = must_find_in(&sheet, NULL)->rig.frames;
    for (int i = 0; i < 2 * 2; i++) {
        const RigMask *mask = &frame->head->hair;
        ck_assert(!found_mask_has(frame, mask, MIDDLE - 8 + i % 2, TOP + 3 + i / 2));
        ck_assert(!found_mask_has(frame, mask, MIDDLE + 6 + i % 2, TOP + 3 + i / 2));
    }
    ck_assert(found_mask_has(frame, &frame->head->hair, MIDDLE, TOP));
    free(sheet.rgba);
}
END_TEST

/* The head is drawn otherwise too, so that only its colours tell it from the blade. */
START_TEST(a_broad_blade_against_the_head_is_not_part_of_it) {
    const Puppet puppet = {.head = 12};
    Image sheet = strip_of((Puppet[]){puppet, puppet, puppet, puppet, puppet}, 5);
    const Rgba hair = image_pixel(&sheet, MIDDLE, TOP + 2);
    const Rgba ink = image_pixel(&sheet, MIDDLE, TOP);
    for (int i = 0; i < 8 * 6; i++) {
        const int x = MIDDLE - 4 + i % 8;
        const int y = TOP + 2 + i / 8;
        image_set_pixel(&sheet, x, y, image_pixel(&sheet, x, y) == hair && i % 2 == 0 ? ink : hair);
    }
    sheet_fill(&sheet, MIDDLE + 4, TOP, 7, 13, PUPPET_STAFF);
    const RigFrame *frames = must_find_in(&sheet, NULL)->rig.frames;
    ck_assert(!frames[0].doubt && frames[0].x == frames[1].x && frames[0].y == frames[1].y);
    for (int i = 0; i < 7 * 5; i++) {
        ck_assert(!found_mask_has(frames, &frames->head->hair, MIDDLE + 4 + i % 7, TOP + i / 7));
    }
    free(sheet.rgba);
}
END_TEST

START_TEST(a_cap_sinks_into_tall_hair_but_keeps_above_the_face) {
    Image sheet = strip_of(&(Puppet){.head = 14}, 1);
    const int high = must_find_in(&sheet, NULL)->rig.frames[0].y;
    sheet_fill(&sheet, MIDDLE - 6, TOP + 6, 12, _i, image_pixel(&sheet, MIDDLE, TOP + 2));
    const int face = TOP + 6 + _i;
    ck_assert_int_eq(must_find_in(&sheet, NULL)->rig.frames[0].y,
                     clamp_int(face - 2, high, high + 2));
    free(sheet.rgba);
}
END_TEST

START_TEST(a_cap_stays_level_over_hair_that_is_taller_in_profile) {
    Image sheet = walk_sheet((Walk){40, 64, 4, 4, .top = 10, .puppet = {.head = 20}});
    for (int i = 4; i < 12; i++) {
        const int x = i % 4 * 40;
        const int top = i / 4 * 64 + 10 + i % 2;
        for (int j = 0; j < 40 * 8; j++) {
            image_set_pixel(&sheet, x + j % 40, top + j / 40 - 2,
                            image_pixel(&sheet, x + j % 40, top + j / 40));
        }
    }
    const RigFrame *frames = must_find_in(&sheet, NULL)->rig.frames;
    for (int i = 0; i < 16; i++) {
        ck_assert(!frames[i].doubt);
        ck_assert_int_eq(frames[i].y, frames[0].y + i % 2);
    }
    free(sheet.rgba);
}
END_TEST

START_TEST(a_hand_against_the_head_is_not_hair) {
    Image sheet = strip_of(&(Puppet){.head = 16}, 1);
    sheet_fill(&sheet, MIDDLE + 5, TOP + 1, 3, 5, image_pixel(&sheet, MIDDLE, TOP + 12));
    const RigFrame *frame = must_find_in(&sheet, NULL)->rig.frames;
    for (int i = 0; i < 3 * 5; i++) {
        ck_assert(!found_mask_has(frame, &frame->head->hair, MIDDLE + 5 + i % 3, TOP + 1 + i / 3));
    }
    free(sheet.rgba);
}
END_TEST

START_TEST(one_who_has_fallen_toward_the_viewer_shows_the_top_of_the_cap) {
    const Puppet puppet = {.head = 12};
    Image sheet = strip_of((Puppet[]){puppet, puppet, puppet, puppet}, 4);
    sheet_fill(&sheet, 3 * SIDE, 0, SIDE, SIDE, 0);
    puppet_draw(&sheet, 3 * SIDE + MIDDLE, 40, 1, (Puppet){.head = 12, .turn = 2});
    sheet_fill(&sheet, 3 * SIDE, 0, SIDE, 19, 0);
    const RigFrame *frame = &must_find_in(&sheet, NULL)->rig.frames[3];
    ck_assert(!frame->doubt && frame->head->cap.camera.top);
    ck_assert(frame->x == MIDDLE && abs(frame->y - 34) <= 1);
    free(sheet.rgba);
}
END_TEST

START_TEST(a_cap_turns_with_a_lying_figure) {
    static const int ups[][2] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    const int *up = ups[_i];
    Image sheet = blank_sheet(4 * SIDE, SIDE);
    for (int i = 0; i < 3; i++) {
        puppet_draw(&sheet, SIDE * i + MIDDLE, TOP, 1, (Puppet){.head = 12});
    }
    puppet_draw(&sheet, 3 * SIDE + MIDDLE + 14 * up[0], MIDDLE + 14 * up[1], 1,
                (Puppet){.head = 12, .turn = _i});
    const RigFrame *frames = must_find_in(&sheet, NULL)->rig.frames;
    const RigFrame *lying = &frames[3];
    const int out = MIDDLE - frames[0].y;
    ck_assert(!lying->doubt && lying->head->turn == _i);
    ck_assert(lying->x == MIDDLE + out * up[0] && lying->y == MIDDLE + out * up[1]);
    for (int i = 0; i < SIDE * SIDE; i++) {
        if (found_mask_has(lying, &lying->head->hair, i % SIDE, i / SIDE)) {
            const Rgba pixel = image_pixel(&sheet, 3 * SIDE + i % SIDE, i / SIDE);
            ck_assert(pixel != 0 && pixel != PUPPET_COAT);
        }
    }
    free(sheet.rgba);
}
END_TEST

/* It crawls: its body is beside its head, which is upright. */
START_TEST(a_cap_does_not_turn_on_a_head_that_is_upright) {
    const Puppet puppet = {.head = 12};
    Image sheet = strip_of((Puppet[]){puppet, puppet, puppet, puppet, puppet}, 5);
    const Rgba hair = image_pixel(&sheet, MIDDLE, TOP + 2);
    const Rgba ink = image_pixel(&sheet, MIDDLE, TOP);
    sheet_fill(&sheet, 0, TOP + 12, SIDE, SIDE, 0);
    for (int i = 0; i < 8 * 8; i++) {
        image_set_pixel(&sheet, MIDDLE - 4 + i % 8, TOP + 2 + i / 8, i % 2 == 0 ? ink : hair);
    }
    sheet_fill(&sheet, MIDDLE - 18, TOP + 6, 14, 10, PUPPET_COAT);
    const RigFrame *frame = must_find_in(&sheet, NULL)->rig.frames;
    ck_assert(frame->doubt || frame->head->turn == 0);
    free(sheet.rgba);
}
END_TEST

START_TEST(a_sword_in_frames_of_its_own_is_left_bare) {
    const Puppet puppet = {.head = 14};
    Image sheet = blank_sheet(8 * SIDE, SIDE);
    for (int x = MIDDLE; x < 4 * SIDE; x += SIDE) {
        puppet_draw(&sheet, x, TOP, 1, puppet);
        sheet_fill(&sheet, x + 4 * SIDE - 1, TOP, 3, 18, PUPPET_STAFF);
        sheet_fill(&sheet, x + 4 * SIDE - 2, TOP + 1, 5, 8, PUPPET_STAFF);
    }
    const Found *found = must_find_in(&sheet, NULL);
    for (int i = 0; i < 8; i++) {
        ck_assert(found->rig.frames[i].doubt == (i >= 4));
    }
    free(sheet.rgba);
}
END_TEST

START_TEST(a_frame_with_no_head_is_left_bare_and_named) {
    Image sheet = walk_sheet(PLAIN_WALK);
    sheet_fill(&sheet, 2 * 24, 36, 24, 36, 0);
    for (int row = 0; row < 8; row++) { /* a heap of its clothes */
        sheet_fill(&sheet, 2 * 24 + 9 - row, 36 + 25 + row, 6 + 2 * row, 1, PUPPET_COAT);
    }
    const Found *found = must_find_in(&sheet, NULL);
    ck_assert(found->rig.frames[6].doubt && found->report.dressed == 15);
    ck_assert(strstr(found->report.text, "\nUnsure of 1, left bare: row 2 column 3 "));
    free(sheet.rgba);
}
END_TEST

START_TEST(caps_sit_lower_together_until_there_is_the_headroom_that_is_offered) {
    Walk walk = PLAIN_WALK;
    Image sheet = walk_sheet(walk);
    const int seat = must_find_in(&sheet, NULL)->rig.frames[0].y - walk.top;
    free(sheet.rgba);
    walk.top = 0;
    sheet = walk_sheet(walk);
    const Found *found = must_find_in(&sheet, NULL);
    FindOptions options = find_default_options();
    options.headroom = (int)strtol(strstr(found->report.text, "--headroom ") + 11, NULL, 10);
    ck_assert_int_gt(options.headroom, 0);
    ck_assert_int_gt(found->rig.frames[0].y, seat);
    ck_assert_int_eq(found->rig.frames[1].y, found->rig.frames[0].y + 1);
    found = must_find_in(&sheet, &options);
    ck_assert(found->rig.frames[0].y == seat && !strstr(found->report.text, "--headroom"));
    free(sheet.rgba);
}
END_TEST

static bool count_down(void *context) {
    return --*(int *)context > 0;
}

static Image small_sheet(void) {
    return strip_of((Puppet[]){{.head = 12}, {.head = 12, .staff = 4}, {.head = 12, .yaw = 90}}, 3);
}

START_TEST(it_can_be_cancelled_at_any_check) {
    Image sheet = small_sheet();
    int left = 0;
    FindOptions options = find_default_options();
    options.cancel = (CancelCheck){count_down, &left};
    int checks = 1;
    for (;; checks++) {
        left = checks;
        const Found *found = find_in(&sheet, &options);
        ck_assert_int_eq(found->status, left > 0 ? FIND_OK : FIND_CANCELLED);
        if (left > 0) {
            break;
        }
    }
    ck_assert_int_gt(checks, 100);
    free(sheet.rgba);
}
END_TEST

START_TEST(want_of_memory_is_told_apart_and_leaks_nothing) {
    Image sheet = small_sheet();
    const FindOptions options = find_default_options();
    int nth = 0;
    for (bool failed = true; failed;) {
        Rig rig;
        FindReport report;
        const long live = heap.live;
        heap_fail_at(++nth, _i == 1);
        const FindStatus status = find_heads(&sheet, &options, &rig, &report);
        failed = heap_stop_failing();
        if (!failed) {
            arena_free(&rig.memory);
        }
        const long leaked = heap.live - live;
        ck_assert_int_eq(leaked, 0);
        ck_assert_int_eq(status, failed ? FIND_OUT_OF_MEMORY : FIND_OK);
    }
    ck_assert_int_gt(nth, 5);
    free(sheet.rgba);
}
END_TEST

/* A blade hides the head's shape, and no other frame has such a face. */
START_TEST(a_head_that_is_drawn_anew_is_known_by_its_colours) {
    Puppet puppets[6];
    for (int i = 0; i < 6; i++) {
        puppets[i] = (Puppet){.head = 12};
    }
    Image sheet = strip_of(puppets, 6);
    const Rgba hair = image_pixel(&sheet, MIDDLE, TOP + 2);
    const Rgba ink = image_pixel(&sheet, MIDDLE, TOP);
    for (int i = 0; i < 10 * 7; i++) {
        const int x = MIDDLE - 5 + i % 10;
        const int y = TOP + 2 + i / 10;
        image_set_pixel(&sheet, x, y, image_pixel(&sheet, x, y) == hair ? ink : hair);
    }
    for (int row = 0; row < 18; row++) { /* the arc of a blade */
        sheet_fill(&sheet, MIDDLE + 6 + abs(row - 9) / 2, row, 17 - abs(row - 9), 1, 0xffffffff);
    }
    const RigFrame *frames = must_find_in(&sheet, NULL)->rig.frames;
    ck_assert(!frames[0].doubt && frames[0].x == frames[1].x && frames[0].y == frames[1].y);
    free(sheet.rgba);
}
END_TEST

START_TEST(a_small_head_is_found_on_broad_shoulders) {
    Image sheet = blank_sheet(SIDE, SIDE);
    for (int row = 0; row < 28; row++) {
        const int half = min_int(min_int(6 + 2 * row, 11), 20 - row / 2);
        sheet_fill(&sheet, MIDDLE - half, TOP + 7 + row, 2 * half, 1, PUPPET_COAT);
    }
    puppet_draw(&sheet, MIDDLE, TOP, 1, (Puppet){.head = 8});
    const RigFrame *frame = must_find_in(&sheet, NULL)->rig.frames;
    ck_assert(frame->x == MIDDLE && frame->y <= TOP + 3);
    free(sheet.rgba);
}
END_TEST

START_TEST(the_soft_edge_of_hair_is_hair) {
    Image sheet = strip_of(&(Puppet){.head = 16}, 1);
    sheet_fill(&sheet, MIDDLE - 2, TOP - 1, 4, 1, 0x40000000);
    const RigFrame *frame = must_find_in(&sheet, NULL)->rig.frames;
    ck_assert(found_mask_has(frame, &frame->head->hair, MIDDLE, TOP - 1));
    ck_assert(!found_mask_has(frame, &frame->head->hair, MIDDLE, TOP - 2));
    sheet_fill(&sheet, MIDDLE - 2, TOP - 6, 4, 5, 0x40000000); /* now the trail of a blade */
    frame = must_find_in(&sheet, NULL)->rig.frames;
    ck_assert(!found_mask_has(frame, &frame->head->hair, MIDDLE, TOP - 1));
    free(sheet.rgba);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("find_heads");
    TCase *heads = add_case(suite, "heads");
    tcase_add_loop_test(heads, a_cap_moves_as_the_head_does_and_suits_its_size, 5, 17);
    tcase_add_loop_test(heads, each_character_has_its_own_size, 0, 2);
    tcase_add_test(heads, a_block_of_frames_has_one_size);
    tcase_add_loop_test(heads, a_staff_is_in_front_and_never_hair, 0, 3 * 10);
    tcase_add_loop_test(heads, ears_stay_and_a_tuft_is_hair, 0, 5);
    tcase_add_loop_test(heads, a_cap_turns_with_a_lying_figure, 1, 4);
    tcase_add_test(heads, a_cap_does_not_turn_on_a_head_that_is_upright);
    tcase_add_test(heads, a_sword_in_frames_of_its_own_is_left_bare);
    tcase_add_test(heads, a_frame_with_no_head_is_left_bare_and_named);
    tcase_add_test(heads, caps_sit_lower_together_until_there_is_the_headroom_that_is_offered);
    tcase_add_test(heads, a_head_that_is_drawn_anew_is_known_by_its_colours);
    tcase_add_test(heads, a_small_head_is_found_on_broad_shoulders);
    tcase_add_test(heads, the_soft_edge_of_hair_is_hair);
    tcase_add_test(heads, short_horns_at_the_sides_stay_whole);
    tcase_add_test(heads, a_broad_blade_against_the_head_is_not_part_of_it);
    tcase_add_loop_test(heads, a_cap_sinks_into_tall_hair_but_keeps_above_the_face, 0, 4);
    tcase_add_test(heads, a_cap_stays_level_over_hair_that_is_taller_in_profile);
    tcase_add_test(heads, a_hand_against_the_head_is_not_hair);
    tcase_add_test(heads, one_who_has_fallen_toward_the_viewer_shows_the_top_of_the_cap);
    TCase *failures = add_case(suite, "failures");
    tcase_add_test(failures, it_can_be_cancelled_at_any_check);
    tcase_add_loop_test(failures, want_of_memory_is_told_apart_and_leaks_nothing, 0, 2);
    return suite;
}
