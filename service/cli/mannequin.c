#include "service/cli/mannequin.h"

#include <stdlib.h>

#include "core/geometry/stylize.h"
#include "core/geometry/survey.h"

static const Color SKINS[] = {{0xf0, 0xc4, 0x9c}, {0xd9, 0xa0, 0x74}, {0xa8, 0x70, 0x4c}};
static const Color HAIRS[] = {
    {0x5a, 0x3a, 0x28}, {0x3c, 0x32, 0x38}, {0x8a, 0x56, 0x2c}, {0x9a, 0x96, 0x94}};
static const Color LINE = {0x3a, 0x26, 0x26};

enum { EYE_BEARING = 27, FRINGE_BEARING = 62, EAR_BEARING = 100 }; /* degrees from the nose */

Mannequin mannequin_for(int32_t number, int cap_width, int yaw) {
    const Shape cap = {.width = cap_width, .depth = shape_default_depth(cap_width)};
    const int drawn = stylized_yaw(yaw);
    return (Mannequin){.middle = ANCHOR_X * FIXED_ONE + cap_width % 2 * FIXED_HALF,
                       .radius = stylized_half_width(&cap, drawn) - FIXED_ONE,
                       .rows = cap_width * 5 / 8 + 2,
                       .yaw = drawn,
                       .skin = SKINS[number % 3],
                       .hair = HAIRS[number % 4]};
}

/* From -1 at the head's left edge to 1 at its right. */
static Fixed across(const Mannequin *head, int x) {
    return fixed_div(x * FIXED_ONE + FIXED_HALF - head->middle, head->radius);
}

static bool is_inside(const Mannequin *head, int x, int y) {
    const int row = y - ANCHOR_Y;
    const Fixed side = abs(across(head, x));
    const Fixed jaw = max_int((2 * row + 1) * FIXED_ONE / (head->rows - 1) - FIXED_ONE, 0);
    return row >= -1 && side <= FIXED_ONE && jaw <= FIXED_ONE &&
           fixed_pow(side, 5, 2) + fixed_pow(jaw, 5, 2) <= FIXED_ONE;
}

static bool shows_eye(const Mannequin *head, int x, int bearing, int size) {
    const Fixed centre = fixed_sin(head->yaw + bearing) * 9 / 10;
    return fixed_cos(head->yaw + bearing) > FIXED_ONE / 10 &&
           fixed_mul(abs(across(head, x) - centre), head->radius) <= size * FIXED_HALF;
}

static Color face_color(const Mannequin *head, int x, int row) {
    const Fixed side = across(head, x);
    const Fixed toward = fixed_pow(FIXED_ONE - fixed_mul(side, side), 1, 2);
    const Fixed forward =
        fixed_mul(toward, fixed_cos(head->yaw)) + fixed_mul(side, fixed_sin(head->yaw));
    const int down = 100 * row / head->rows;
    if (down < 72 && forward < fixed_cos(down < 40 ? FRINGE_BEARING : EAR_BEARING)) {
        return head->hair;
    }
    const int size = head->radius / FIXED_ONE / 12 + 1;
    const int eye_row = head->rows * 2 / 5;
    const bool is_eye =
        row >= eye_row && row < eye_row + size + (head->radius > 5 * FIXED_ONE) &&
        (shows_eye(head, x, EYE_BEARING, size) || shows_eye(head, x, -EYE_BEARING, size));
    return is_eye ? LINE : head->skin;
}

bool mannequin_color(const Mannequin *head, int x, int y, Color *color) {
    if (is_inside(head, x, y)) {
        *color = face_color(head, x, y - ANCHOR_Y);
        return true;
    }
    *color = LINE;
    return is_inside(head, x - 1, y) || is_inside(head, x + 1, y) || is_inside(head, x, y - 1);
}
