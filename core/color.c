#include "core/color.h"

#include "core/fixed.h"

static int hex_digit(char character) {
    if (character >= '0' && character <= '9') {
        return character - '0';
    }
    int letter = character | 0x20;
    return letter >= 'a' && letter <= 'f' ? letter - 'a' + 10 : -1;
}

bool color_parse(const char *text, size_t length, Color *color) {
    if (length > 0 && text[0] == '#') {
        text++;
        length--;
    }
    if (length != 3 && length != 6) {
        return false;
    }
    int rgb = 0;
    for (size_t i = 0; i < 6; i++) {
        int digit = hex_digit(text[length == 3 ? i / 2 : i]);
        if (digit < 0) {
            return false;
        }
        rgb = rgb * 16 + digit;
    }
    *color = (Color){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb};
    return true;
}

void color_format(Color color, char text[COLOR_TEXT_SIZE]) {
    int rgb = color.r << 16 | color.g << 8 | color.b;
    text[0] = '#';
    for (int i = 0; i < 6; i++) {
        text[1 + i] = "0123456789abcdef"[rgb >> (20 - 4 * i) & 15];
    }
    text[7] = '\0';
}

int color_lightness(Color color) {
    return (77 * color.r + 150 * color.g + 29 * color.b) / 256;
}

Color color_clamped(int r, int g, int b) {
    return (Color){(uint8_t)clamp_int(r, 0, 255), (uint8_t)clamp_int(g, 0, 255),
                   (uint8_t)clamp_int(b, 0, 255)};
}

/* Light of some colour: each channel is scaled by a percentage, then raised. Scaling keeps a dye
 * rich where mixing in white or black would turn it grey. */
typedef struct {
    int scale[3], raise[3];
} Tint;

static Color tinted(Color color, const Tint *tint) {
    return color_clamped(color.r * tint->scale[0] / 100 + tint->raise[0],
                         color.g * tint->scale[1] / 100 + tint->raise[1],
                         color.b * tint->scale[2] / 100 + tint->raise[2]);
}

void color_ramp(Color base, Color ramp[SHADE_COUNT]) {
    static const Tint violet_night = {{32, 26, 34}, {6, 3, 14}};
    static const Tint violet_shadow = {{74, 69, 76}, {1, 0, 9}};
    static const Tint warm_sun = {{114, 116, 108}, {17, 17, 13}};
    ramp[SHADE_DEEP] = tinted(base, &violet_night);
    ramp[SHADE_DARK] = tinted(base, &violet_shadow);
    ramp[SHADE_BASE] = base;
    ramp[SHADE_LIGHT] = tinted(base, &warm_sun);
}

Color color_hem(Color cloth) {
    static const Tint dusk = {{58, 52, 60}, {3, 2, 11}};
    return tinted(cloth, &dusk);
}
