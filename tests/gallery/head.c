#include "tests/gallery/head.h"

#include <math.h>

#include "core/geometry/stylize.h"
#include "core/geometry/survey.h"

static const Color SKINS[] = {{0xf0, 0xc4, 0x9c}, {0xd9, 0xa0, 0x74}, {0xa8, 0x70, 0x4c}};
static const Color HAIRS[] = {
    {0x5a, 0x3a, 0x28}, {0x3c, 0x32, 0x38}, {0x8a, 0x56, 0x2c}, {0x9a, 0x96, 0x94}};
static const Color LINE = {0x3a, 0x26, 0x26};

typedef struct {
    double middle, radius; /* in columns, without the outline */
    int rows, yaw;
} Head;

int head_rows(int width) {
    return width * 5 / 8 + 2;
}

static bool is_inside(const Head *head, int x, int y) {
    const int row = y - ANCHOR_Y;
    const double across = fabs(x + 0.5 - head->middle) / head->radius;
    const double jaw = fmax(2 * (row + 0.5) / (head->rows - 1) - 1, 0);
    return row >= -1 && pow(across, 2.5) + pow(jaw, 2.5) <= 1;
}

/* Whether column x shows a feature that is `degrees` round from the nose, and `size` columns wide.
 */
static bool shows(const Head *head, int x, int degrees, int size) {
    const double bearing = (head->yaw + degrees) * M_PI / 180;
    const double centre = head->middle + head->radius * 0.9 * sin(bearing);
    return cos(bearing) > 0.1 && fabs(x + 0.5 - centre) <= size / 2.0;
}

static Color face_color(const Head *head, int32_t number, int x, int row) {
    const double bearing = asin((x + 0.5 - head->middle) / head->radius) * 180 / M_PI;
    const double from_nose = fabs(remainder(bearing - head->yaw, 360));
    const int down = 100 * row / head->rows;
    if (from_nose > (down < 40 ? 62 : 100) && down < 72) {
        return HAIRS[number % 4];
    }
    const int eye = (int)head->radius / 12 + 1;
    const int eye_row = head->rows * 2 / 5;
    if (row >= eye_row && row < eye_row + eye + (head->radius > 5) &&
        (shows(head, x, 27, eye) || shows(head, x, -27, eye))) {
        return LINE;
    }
    return SKINS[number % 3];
}

bool head_color(const Hat *hat, int yaw, int x, int y, Color *color) {
    const int width = hat->shape.width;
    const int drawn = stylized_yaw(yaw);
    const Head head = {ANCHOR_X + width % 2 / 2.0,
                       (double)stylized_half_width(&hat->shape, drawn) / FIXED_ONE - 1,
                       head_rows(width), drawn};
    if (is_inside(&head, x, y)) {
        *color = face_color(&head, hat->number, x, y - ANCHOR_Y);
        return true;
    }
    *color = LINE;
    return is_inside(&head, x - 1, y) || is_inside(&head, x + 1, y) || is_inside(&head, x, y - 1);
}
