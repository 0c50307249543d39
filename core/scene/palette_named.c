#include "core/scene/palette.h"

#define RGB(rgb)                                                                                   \
    { (rgb) >> 16, (rgb) >> 8 & 255, (rgb)&255 }

/* PICO-8, by Joseph White (Lexaloffle Games). */
static const Palette PICO8 = {16,
                              {RGB(0x000000), RGB(0x1d2b53), RGB(0x7e2553), RGB(0x008751),
                               RGB(0xab5236), RGB(0x5f574f), RGB(0xc2c3c7), RGB(0xfff1e8),
                               RGB(0xff004d), RGB(0xffa300), RGB(0xffec27), RGB(0x00e436),
                               RGB(0x29adff), RGB(0x83769c), RGB(0xff77a8), RGB(0xffccaa)}};

/* DB32, by Richard Fhager (DawnBringer). */
static const Palette DB32 = {
    32, {RGB(0x000000), RGB(0x222034), RGB(0x45283c), RGB(0x663931), RGB(0x8f563b), RGB(0xdf7126),
         RGB(0xd9a066), RGB(0xeec39a), RGB(0xfbf236), RGB(0x99e550), RGB(0x6abe30), RGB(0x37946e),
         RGB(0x4b692f), RGB(0x524b24), RGB(0x323c39), RGB(0x3f3f74), RGB(0x306082), RGB(0x5b6ee1),
         RGB(0x639bff), RGB(0x5fcde4), RGB(0xcbdbfc), RGB(0xffffff), RGB(0x9badb7), RGB(0x847e87),
         RGB(0x696a6a), RGB(0x595652), RGB(0x76428a), RGB(0xac3232), RGB(0xd95763), RGB(0xd77bba),
         RGB(0x8f974a), RGB(0x8a6f30)}};

/* Endesga 32, by ENDESGA. */
static const Palette ENDESGA32 = {
    32, {RGB(0xbe4a2f), RGB(0xd77643), RGB(0xead4aa), RGB(0xe4a672), RGB(0xb86f50), RGB(0x733e39),
         RGB(0x3e2731), RGB(0xa22633), RGB(0xe43b44), RGB(0xf77622), RGB(0xfeae34), RGB(0xfee761),
         RGB(0x63c74d), RGB(0x3e8948), RGB(0x265c42), RGB(0x193c3e), RGB(0x124e89), RGB(0x0099db),
         RGB(0x2ce8f5), RGB(0xffffff), RGB(0xc0cbdc), RGB(0x8b9bb4), RGB(0x5a6988), RGB(0x3a4466),
         RGB(0x262b44), RGB(0x181425), RGB(0xff0044), RGB(0x68386c), RGB(0xb55088), RGB(0xf6757a),
         RGB(0xe8b796), RGB(0xc28569)}};

static bool spells(Text typed, const char *name) {
    for (size_t i = 0; i < typed.length; i++) {
        if (*name != '\0' && text_lower(typed.bytes[i]) == *name) {
            name++;
        } else if (!text_has(text_of("-_ "), typed.bytes[i])) {
            return false;
        }
    }
    return *name == '\0';
}

const NamedPalette *palette_named(Text name) {
    static const NamedPalette NAMED[] = {
        {"pico8", &PICO8}, {"db32", &DB32}, {"endesga32", &ENDESGA32}};
    for (size_t i = 0; i < sizeof NAMED / sizeof *NAMED; i++) {
        if (spells(name, NAMED[i].name)) {
            return &NAMED[i];
        }
    }
    return NULL;
}
