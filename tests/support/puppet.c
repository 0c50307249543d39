#include "tests/support/puppet.h"

#include <stdlib.h>

static const Rgba INK = 0xff281c20;
static const Rgba SKIN = 0xff90b8e8;
static const Rgba BROWN = 0xff204070;

Image blank_sheet(int width, int height) {
    return (Image){width, height, calloc((size_t)width * (size_t)height, PIXEL_SIZE)};
}

void sheet_fill(Image *sheet, int x, int y, int width, int height, Rgba color) {
    for (int v = y; v < y + height; v++) {
        for (int u = x; u < x + width; u++) {
            if (u >= 0 && v >= 0 && u < sheet->width && v < sheet->height) {
                image_set_pixel(sheet, u, v, color);
            }
        }
    }
}

/* In these, (0, 0) is the pixel right of the middle of the top of the head. */
static bool in_head(const Puppet *puppet, int x, int y) {
    const int dx = 2 * x + 1;
    const int dy = 2 * y + 1 - puppet->head;
    return dx * dx + dy * dy <= puppet->head * puppet->head + 2;
}

static bool in_ear(const Puppet *puppet, int x, int y) {
    const int out = x < 0 ? -1 - x : x;
    return puppet->ears > 0 && y >= -puppet->ears && y < puppet->head / 4 &&
           abs(out - puppet->head / 3) <= 1;
}

static bool in_body(const Puppet *puppet, int x, int y) {
    const int feet = puppet->head * 9 / 4 - ((x < 0) == (puppet->step % 2 == 0));
    return y >= puppet->head - 1 && y < feet && abs(2 * x + 1) <= puppet->head * 2 / 3;
}

static bool in_puppet(const Puppet *puppet, int x, int y) {
    return in_head(puppet, x, y) || in_ear(puppet, x, y) || in_body(puppet, x, y);
}

static Rgba head_color(const Puppet *puppet, int x, int y) {
    const int forward = puppet->yaw == 270 ? -1 - x : x;
    const bool is_profile = puppet->yaw % 180 != 0;
    if (puppet->yaw == 180 || 5 * y < 2 * puppet->head || (is_profile && forward < -1)) {
        return puppet->hair != 0 ? puppet->hair : BROWN;
    }
    const int eye = puppet->head / 5;
    return y == puppet->head * 3 / 5 && (forward == eye || (!is_profile && forward == -1 - eye))
               ? INK
               : SKIN;
}

static Rgba puppet_color(const Puppet *puppet, int x, int y) {
    if (puppet->staff > 0 && x + puppet->head / 2 == puppet->staff - 1 && y >= -6 &&
        y < 2 * puppet->head) {
        return PUPPET_STAFF;
    }
    if (!in_puppet(puppet, x, y)) {
        return 0;
    }
    if (!in_puppet(puppet, x - 1, y) || !in_puppet(puppet, x + 1, y) ||
        !in_puppet(puppet, x, y - 1) || !in_puppet(puppet, x, y + 1)) {
        return INK;
    }
    return in_head(puppet, x, y) || in_ear(puppet, x, y) ? head_color(puppet, x, y) : PUPPET_COAT;
}

void puppet_draw(Image *sheet, int x, int y, int scale, Puppet puppet) {
    for (int v = -puppet.head; v < 3 * puppet.head; v++) {
        for (int u = -puppet.head; u < puppet.head; u++) {
            int dx = u;
            int dy = v;
            for (int i = 0; i < puppet.turn; i++) {
                const int turned = -1 - dy;
                dy = dx;
                dx = turned;
            }
            const Rgba color = puppet_color(&puppet, u, v);
            if (color != 0) {
                sheet_fill(sheet, x + dx * scale, y + dy * scale, scale, scale, color);
            }
        }
    }
}
