#include "core/hat/color_name.h"

enum { ANY = OKLAB_WHITE + 1 };

/* Names a colour that is below both limits. */
typedef struct {
    short lightness, chroma;
    ColorName name;
} Region;

/* The colour wheel in slices, each ending before `hue`. The first region that fits gives the name,
 * and the last fits everything. The boundaries are model-labelled, from hats and swatches. */
static const struct {
    int hue;
    Region regions[9];
} SLICES[] = {
    {5,
     {{400, ANY, COLOR_MAROON},
      {560, 70, COLOR_PURPLE},
      {470, 130, COLOR_MAROON},
      {600, 130, COLOR_PINK},
      {600, ANY, COLOR_MAGENTA},
      {ANY, ANY, COLOR_PINK}}},
    {12,
     {{440, ANY, COLOR_MAROON},
      {530, 120, COLOR_MAROON},
      {620, 140, COLOR_PINK},
      {620, ANY, COLOR_RED},
      {660, 215, COLOR_PINK},
      {660, ANY, COLOR_RED},
      {ANY, ANY, COLOR_PINK}}},
    {20,
     {{620, 50, COLOR_BROWN},
      {430, ANY, COLOR_MAROON},
      {520, 110, COLOR_MAROON},
      {600, 100, COLOR_BROWN},
      {600, ANY, COLOR_RED},
      {670, 120, COLOR_PINK},
      {690, ANY, COLOR_RED},
      {ANY, ANY, COLOR_PINK}}},
    {27,
     {{300, ANY, COLOR_MAROON},
      {620, 85, COLOR_BROWN},
      {430, ANY, COLOR_MAROON},
      {520, 110, COLOR_MAROON},
      {600, 100, COLOR_BROWN},
      {600, ANY, COLOR_RED},
      {670, 120, COLOR_PINK},
      {690, ANY, COLOR_RED},
      {ANY, ANY, COLOR_PINK}}},
    {37,
     {{680, 75, COLOR_BROWN},
      {420, ANY, COLOR_MAROON},
      {660, 120, COLOR_BROWN},
      {670, ANY, COLOR_RED},
      {780, 155, COLOR_PINK},
      {780, ANY, COLOR_ORANGE},
      {ANY, ANY, COLOR_PINK}}},
    {48,
     {{730, 85, COLOR_BROWN},
      {530, ANY, COLOR_BROWN},
      {650, 145, COLOR_BROWN},
      {800, ANY, COLOR_ORANGE},
      {ANY, 32, COLOR_CREAM},
      {ANY, ANY, COLOR_PINK}}},
    {71,
     {{750, 100, COLOR_BROWN},
      {600, ANY, COLOR_BROWN},
      {670, 130, COLOR_BROWN},
      {ANY, 85, COLOR_CREAM},
      {ANY, ANY, COLOR_ORANGE}}},
    {98,
     {{600, ANY, COLOR_BROWN},
      {740, 85, COLOR_BROWN},
      {ANY, 85, COLOR_CREAM},
      {900, ANY, COLOR_GOLD},
      {ANY, ANY, COLOR_YELLOW}}},
    {106,
     {{450, ANY, COLOR_BROWN},
      {660, ANY, COLOR_GREEN},
      {780, 80, COLOR_GREEN},
      {ANY, 75, COLOR_CREAM},
      {800, ANY, COLOR_GOLD},
      {ANY, ANY, COLOR_YELLOW}}},
    {116, {{830, ANY, COLOR_GREEN}, {ANY, 65, COLOR_CREAM}, {ANY, ANY, COLOR_YELLOW}}},
    {172, {{ANY, ANY, COLOR_GREEN}}},
    {182, {{700, ANY, COLOR_GREEN}, {ANY, ANY, COLOR_TURQUOISE}}},
    {190, {{410, ANY, COLOR_GREEN}, {670, ANY, COLOR_TEAL}, {ANY, ANY, COLOR_TURQUOISE}}},
    {205, {{670, ANY, COLOR_TEAL}, {ANY, ANY, COLOR_TURQUOISE}}},
    {222, {{640, ANY, COLOR_TEAL}, {ANY, 90, COLOR_BLUE}, {ANY, ANY, COLOR_TURQUOISE}}},
    {232, {{490, ANY, COLOR_TEAL}, {ANY, ANY, COLOR_BLUE}}},
    {282, {{350, ANY, COLOR_NAVY}, {420, 90, COLOR_NAVY}, {ANY, ANY, COLOR_BLUE}}},
    {288, {{340, ANY, COLOR_NAVY}, {420, 100, COLOR_NAVY}, {ANY, ANY, COLOR_PURPLE}}},
    {322, {{ANY, ANY, COLOR_PURPLE}}},
    {336,
     {{560, ANY, COLOR_PURPLE},
      {740, 150, COLOR_PURPLE},
      {740, ANY, COLOR_MAGENTA},
      {ANY, ANY, COLOR_PINK}}},
    {348,
     {{440, ANY, COLOR_PURPLE},
      {620, 115, COLOR_PURPLE},
      {650, ANY, COLOR_MAGENTA},
      {ANY, ANY, COLOR_PINK}}},
    {360,
     {{420, ANY, COLOR_MAROON},
      {560, 105, COLOR_PURPLE},
      {610, ANY, COLOR_MAGENTA},
      {ANY, ANY, COLOR_PINK}}},
};

/* The least chroma that earns a hue's name. The eye takes a cold cast for grey and a warm one for
 * white, but it sees cream in a dull white, and green in very little. */
static int least_chroma(Oklch color) {
    const bool dark = color.lightness < 360;
    const bool pale = color.lightness >= 830;
    if (color.hue >= 37 && color.hue < 116 && pale) {
        return color.lightness < 930 ? 14 : 36;
    }
    if (color.hue >= 116 && color.hue < 222 && dark && color.lightness >= 250) {
        return 23;
    }
    return color.hue >= 222 && color.hue < 322 && !pale ? 42 : 32;
}

ColorName color_name_seen(Oklch seen) {
    if (seen.chroma < least_chroma(seen)) {
        return seen.lightness < 340 ? COLOR_BLACK : seen.lightness < 900 ? COLOR_GREY : COLOR_WHITE;
    }
    int slice = 0;
    while (seen.hue >= SLICES[slice].hue) {
        slice++;
    }
    const Region *region = SLICES[slice].regions;
    while (seen.lightness >= region->lightness || seen.chroma >= region->chroma) {
        region++;
    }
    return region->name;
}

ColorName color_name(Color color) {
    return color_name_seen(oklch_of(oklab_of(color)));
}

const char *color_name_word(ColorName name) {
    static const char *const WORDS[COLOR_NAME_COUNT] = {
        [COLOR_BLACK] = "black",
        [COLOR_GREY] = "grey",
        [COLOR_WHITE] = "white",
        [COLOR_CREAM] = "cream",
        [COLOR_BROWN] = "brown",
        [COLOR_MAROON] = "maroon",
        [COLOR_RED] = "red",
        [COLOR_ORANGE] = "orange",
        [COLOR_GOLD] = "gold",
        [COLOR_YELLOW] = "yellow",
        [COLOR_GREEN] = "green",
        [COLOR_TEAL] = "teal",
        [COLOR_TURQUOISE] = "turquoise",
        [COLOR_BLUE] = "blue",
        [COLOR_NAVY] = "navy",
        [COLOR_PURPLE] = "purple",
        [COLOR_MAGENTA] = "magenta",
        [COLOR_PINK] = "pink",
    };
    return WORDS[name];
}
