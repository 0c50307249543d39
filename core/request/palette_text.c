#include "core/request/palette_text.h"

#include "core/request/palette_formats.h"
#include "core/request/value.h"

enum { CHANNELS = 3, MOST_WORDS_IN_NAME = 4 };

/* What ends an item of a list, as it is typed or as code and spreadsheets hold it. A space does
 * only where the item is no colour with it: `light blue` is one. */
#define ITEM_ENDS ",;\r\n\t\"'[]{}"
#define WORD_ENDS ITEM_ENDS " "

/* Moves what stands before the first of `ends` outside round brackets from `rest` to `head`.
 * Returns that character, which is dropped, or NUL at the end. */
static char cut_at_any(Text *rest, const char *ends, Text *head) {
    size_t at = 0;
    for (bool inside = false; at < rest->length; at++) {
        const char next = rest->bytes[at];
        if (!inside && text_has(text_of(ends), next)) {
            *head = (Text){rest->bytes, at};
            *rest = text_after(*rest, at + 1);
            return next;
        }
        inside = next == '(' || (inside && next != ')');
    }
    *head = *rest;
    *rest = text_after(*rest, at);
    return '\0';
}

/* Empty at the end. */
static Text take_word(Text *rest, const char *ends) {
    Text word = text_of("");
    while (word.length == 0 && rest->length > 0) {
        cut_at_any(rest, ends, &word);
    }
    return word;
}

static bool is_color(Text text) {
    Color color;
    return color_parse(text.bytes, text.length, &color);
}

static bool refuse_item(Text item, const Palette *palette, Problem *problem) {
    const NamedPalette *named = palette_named(item);
    if (named != NULL) {
        return refuse(problem, "palette",
                      "palette has %s and more. Give one name alone, or only colours.",
                      named->name);
    }
    value_refuse(&parameters[PARAM_THREAD], "palette", item, problem);
    return problem_add(problem, " It is item %d of palette.", palette->count + 1);
}

/* Takes as many words as make a colour. `rest` is trimmed, and not empty. */
static bool read_spaced_color(Text *rest, Palette *palette, Problem *problem) {
    Text after = *rest;
    const Text first = take_word(&after, " ");
    Text longest = first;
    for (int words = 1; words < MOST_WORDS_IN_NAME && after.length > 0; words++) {
        const Text last = take_word(&after, " ");
        const Text phrase = {first.bytes, (size_t)(last.bytes - first.bytes) + last.length};
        longest = is_color(phrase) ? phrase : longest;
    }
    Color color;
    if (!color_parse(longest.bytes, longest.length, &color)) {
        return refuse_item(palette_named(*rest) != NULL ? *rest : first, palette, problem);
    }
    if (is_color(first) && is_color(text_after(longest, first.length))) {
        return refuse(problem, "palette",
                      "In palette, \"%s\" could be one colour or two. Put commas between colours.",
                      quote(longest).string);
    }
    *rest = text_trimmed(text_after(*rest, longest.length));
    return palette_add(palette, color, problem);
}

static bool read_item(Text item, bool is_alone, Palette *palette, Problem *problem) {
    Color color;
    if (!is_alone && color_parse(item.bytes, item.length, &color)) {
        return palette_add(palette, color, problem);
    }
    while (item.length > 0) {
        if (!read_spaced_color(&item, palette, problem)) {
            return false;
        }
    }
    return true;
}

/* Spare commas may end a line. Between two colours they stand for one that is missing. */
static bool read_list(Text list, Palette *palette, Problem *problem) {
    int commas = 0;
    for (Text rest = list; rest.length > 0;) {
        Text item;
        const char end = cut_at_any(&rest, ITEM_ENDS, &item);
        item = text_trimmed(item);
        if (item.length > 0 && commas > 1) {
            return refuse(problem, "palette",
                          "palette has nothing as item %d. Take out the spare comma, or fill the "
                          "gap.",
                          palette->count + 1);
        }
        if (!read_item(item, item.length == list.length, palette, problem)) {
            return false;
        }
        commas = (item.length > 0 || end == '\n' || end == '\r' ? 0 : commas) + (end == ',');
    }
    return true;
}

/* What all the words of a list have in common, which tells other notations from CSS's. */
typedef struct {
    int count;
    bool has_commas;   /* between them all */
    bool are_channels; /* decimal, up to 255 */
    bool has_padded;   /* one such as 007 */
    bool may_be_argb;  /* eight characters, the first two ff */
    bool may_be_rgba;  /* the last two ff */
} Likeness;

static Likeness likeness_of(Text list) {
    Likeness all = {.are_channels = true, .may_be_argb = true, .may_be_rgba = true};
    Text rest = list;
    for (Text word; (word = take_word(&rest, WORD_ENDS)).length > 0; all.count++) {
        int32_t channel = 0;
        all.are_channels &=
            word.length <= strlen("255") && value_read_whole(word, 0, 255, &channel);
        all.has_padded |= word.length == strlen("255") && channel < 100;
        all.may_be_argb &=
            word.length == strlen("aarrggbb") && text_starts_with(word, text_of("ff"));
        all.may_be_rgba &= text_ends_with(word, text_of("ff"));
    }
    all.has_commas = text_count(list, ',') >= all.count - 1;
    return all;
}

/* Such as 255,255,255,128,128,128, which is also short hex. */
static bool is_decimal(const Likeness *all) {
    return all->are_channels && all->count >= PALETTE_MIN_COLORS * CHANNELS &&
           (!all->has_commas || (all->count % CHANNELS == 0 && !all->has_padded));
}

static bool refuse_too_few(Text text, const Palette *palette, Problem *problem) {
    return refuse(problem, "palette",
                  "palette cannot be \"%s\", which has %s. It takes " PALETTE_NAMES
                  ", or %d to %d colours with commas or spaces between them; in a file's text, a "
                  "line for each.",
                  quote(text).string, palette->count == 0 ? "no colours" : "one colour",
                  PALETTE_MIN_COLORS, PALETTE_MAX_COLORS);
}

static bool read_unheaded(Text text, Palette *palette, Problem *problem) {
    const Likeness all = likeness_of(text);
    if (all.count == 1 && !is_color(take_word(&(Text){text.bytes, text.length}, WORD_ENDS))) {
        return refuse_too_few(text, palette, problem); /* it may be a mistyped name */
    }
    if (is_decimal(&all)) {
        return refuse(problem, "palette",
                      "palette=%s looks like red, green and blue in decimal, but each number would "
                      "be read as a colour in short hex. Write each colour as rgb(255, 128, 128), "
                      "or in hex as ff8080.",
                      quote(text).string);
    }
    if (all.may_be_argb && !all.has_commas && !text_has(text, ';')) {
        return all.may_be_rgba
                   ? refuse(problem, "palette",
                            "The colours of palette start and end with ff, so their alpha could "
                            "come first, as in paint.net, or last, as in CSS. Give six digits.")
                   : palette_read_paint_net(text, palette, problem);
    }
    return read_list(text, palette, problem);
}

bool palette_read(Text text, Palette *palette, Problem *problem) {
    static const Text BYTE_ORDER_MARK = TEXT("\xef\xbb\xbf");
    text = text_trimmed(
        text_after(text, text_starts_with(text, BYTE_ORDER_MARK) ? BYTE_ORDER_MARK.length : 0));
    palette->count = 0;
    PaletteReader *const format = palette_format_of(text);
    if (text_has(text, '\0')) {
        return refuse(problem, "palette",
                      "palette is binary or UTF-16. Save it as a .hex, .gpl, JASC .pal or "
                      "paint.net file, in UTF-8.");
    }
    return (format != NULL ? format : read_unheaded)(text, palette, problem) &&
           (palette->count >= PALETTE_MIN_COLORS || refuse_too_few(text, palette, problem));
}

void palette_write(const Palette *palette, Buffer *out) {
    for (int i = 0; i < palette->count; i++) {
        buffer_add_format(out, i > 0 ? ",%06x" : "%06x",
                          (unsigned)color_to_rgb(palette->colors[i]));
    }
}
