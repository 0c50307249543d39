/* What the finder takes a cap's size to be, beside the caps that are drawn. */
#include "core/sheet/cap_size.h"
#include "tests/support/ask.h"
#include "tests/support/images.h"
#include "tests/support/suite.h"

static const int head_widths[] = {10, 11, 12, 13, 14, 15, 16, 17, 20, 21, 26, 27, 34, 49};

static int highest_rise(CapSize cap) {
    char height[16] = "";
    if (!cap.has_own_height) {
        string_append(height, sizeof height, "&height=%d", cap.height);
    }
    Decoded atlas =
        ask_image("/atlas.png?seeds=0..63&style=any&generator=%d&views=8&columns=8&gap=0"
                  "&map=flat&canvas=64&anchor=32,48&width=%d&depth=%d&tilt=%d&pitch=%d%s",
                  CAP_GENERATOR, cap.width, cap.width, CAP_TILT, CAP_PITCH, height);
    int highest = 0;
    for (int top = 0; top < atlas.height; top += 64) {
        int y = 0;
        while (image_bounds(&atlas, (Rect){0, top + y, atlas.width, 1}).w == 0) {
            y++;
        }
        highest = max_int(highest, 48 - y);
    }
    decoded_free(&atlas);
    return highest;
}

START_TEST(no_cap_rises_higher_than_is_allowed_for) {
    const CapSize usual = cap_size_for(head_widths[_i]);
    for (int rows = 0; rows <= usual.rise - usual.seat; rows += 1 + rows) {
        const CapSize cap = cap_size_lowered(head_widths[_i], rows);
        ck_assert_int_le(cap.rise - cap.seat, usual.rise - usual.seat - rows);
        const int highest = highest_rise(cap);
        ck_assert_msg(highest <= cap.rise && highest >= cap.rise - 2,
                      "lowered by %d, it rises %d, and %d is allowed for", rows, highest, cap.rise);
    }
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("cap_size");
    tcase_add_loop_test(add_api_case(suite, "cap_size"), no_cap_rises_higher_than_is_allowed_for, 0,
                        COUNT_OF(head_widths));
    return suite;
}
