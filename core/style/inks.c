#include "core/style/inks.h"

#include <stdio.h>
#include <string.h>

#include "core/base/text.h"
#include "core/style/colors.h"

static int letter_index(char character) {
    if (character >= 'a' && character <= 'z') {
        return character - 'a';
    }
    return character >= 'A' && character <= 'Z' ? 26 + character - 'A' : UNSET;
}

/* Takes " dark" or " light" off the end of `name`. */
static Tone cut_tone(Text *name) {
    static const Text ENDINGS[TONE_COUNT] = {
        [TONE_DARK] = TEXT(" dark"), [TONE_LIGHT] = TEXT(" light")};
    for (int tone = 0; tone < TONE_COUNT; tone++) {
        const size_t length = ENDINGS[tone].length;
        if (length > 0 && name->length > length &&
            text_matches(text_after(*name, name->length - length), ENDINGS[tone])) {
            name->length -= length;
            return (Tone)tone;
        }
    }
    return TONE_PLAIN;
}

/* The first of its tones, or UNSET. */
static int hat_ink_named(const Style *style, Text name) {
    static const Text COLORS[] = {TEXT("cloth"),   TEXT("hem"),     TEXT("thread1"),
                                  TEXT("thread2"), TEXT("thread3"), TEXT("thread4"),
                                  TEXT("thread5"), TEXT("thread6")};
    for (int color = 0; color < 2 + style->thread_count; color++) {
        if (text_matches(name, COLORS[color])) {
            return INK_CLOTH + color * TONE_COUNT;
        }
    }
    return UNSET;
}

static bool add_fixed_ink(Reader *reader, const Node *node, Color color, Tone tone, int *ink) {
    Style *style = reader->style;
    int index = 0;
    while (index < style->fixed_count && memcmp(&style->fixed[index], &color, sizeof color) != 0) {
        index++;
    }
    if (index == STYLE_MAX_FIXED) {
        return reader_fail(reader, node, "too many fixed colours; the limit is %d%s",
                           STYLE_MAX_FIXED, style->base != NULL ? ", the base's included" : "");
    }
    style->fixed[index] = color;
    style->fixed_count += index == style->fixed_count;
    *ink = INK_FIXED + index * TONE_COUNT + (int)tone;
    return true;
}

/* `context` is what else may stand here, for the message. */
static bool read_plain_ink(Reader *reader, const Node *node, const void *context, int *ink) {
    const Style *style = reader->style;
    Text name =
        text_trimmed(text_of(json_is_string(node->json) ? json_string_value(node->json) : ""));
    if (text_matches(name, text_of("none"))) {
        *ink = INK_NONE;
        return true;
    }
    const Tone tone = cut_tone(&name);
    *ink = hat_ink_named(style, name);
    if (*ink != UNSET) {
        *ink += (int)tone;
        return true;
    }
    const Dye *dye = dye_named(style, name);
    Color color;
    if (style->format > 1 && dye != NULL) {
        const int rgb = dye->colors.values[0];
        if (dye->colors.count > 1) {
            return reader_fail(reader, node, "a fixed ink is one colour, and this dye has %d",
                               dye->colors.count);
        }
        color = color_from_rgb(rgb);
        return add_fixed_ink(reader, node, color, tone, ink);
    }
    if (style->format > 1 && color_parse(name.bytes, name.length, &color)) {
        return add_fixed_ink(reader, node, color, tone, ink);
    }
    if (style->format > 1 && !check_near_color(reader, node, name)) {
        return false;
    }
    char wanted[320];
    snprintf(
        wanted, sizeof wanted,
        "a colour of the hat: cloth, hem or thread1 to thread%d (the threads that every scheme "
        "has), or %sa fixed one such as #fff, alone or followed by \" dark\" or \" light\"; or "
        "none%s",
        style->thread_count, style->format > 1 ? "" : "in format 2 ", (const char *)context);
    return reader_expect(reader, node, wanted);
}

int ink_of_character(const Reader *reader, char character) {
    if (character == '.' || character == '#') {
        return character == '.' ? INK_NONE : INK_LAYER;
    }
    if (character >= '1' && character < '1' + reader->style->thread_count) {
        return INK_THREADS + (character - '1') * TONE_COUNT + TONE_PLAIN;
    }
    const int letter = letter_index(character);
    return letter != UNSET && reader->style->letters[letter].count > 0 ? INK_LETTERS + letter
                                                                       : UNSET;
}

bool read_ink(Reader *reader, const Node *node, const void *context, int *value) {
    (void)context;
    if (json_string_length(node->json) == 1) {
        *value = ink_of_character(reader, json_string_value(node->json)[0]);
        if (*value >= INK_LETTERS) {
            return true;
        }
    }
    return read_plain_ink(reader, node, "; or a letter of \"inks\"", value);
}

bool read_letters(Reader *reader, const Node *top) {
    const Node inks = node_member(top, "inks");
    if (!read_names(reader, &inks, STYLE_MAX_LETTERS, "inks")) {
        return false;
    }
    for (void *at = json_object_iter(inks.json); at != NULL;
         at = json_object_iter_next(inks.json, at)) {
        const Node ink = node_member(&inks, json_object_iter_key(at));
        const int letter = strlen(ink.key) == 1 ? letter_index(ink.key[0]) : UNSET;
        if (letter == UNSET) {
            return reader_fail(reader, &ink, "an ink's name is one letter, a to z or A to Z");
        }
        if (!read_choice(reader, &ink, read_plain_ink, "", &reader->style->letters[letter])) {
            return false;
        }
        reader->style->own_letters |= (uint64_t)1 << letter;
    }
    return true;
}
