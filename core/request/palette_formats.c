#include "core/request/palette_formats.h"

#include "core/request/value.h"

enum { OPAQUE = 255, RGB = 3, RGBA = 4 };

typedef struct {
    Text rest;
    Text line; /* trimmed */
    int number;
} Lines;

/* Moves to the next line that is not blank. False at the end. */
static bool next_line(Lines *lines) {
    lines->line = text_of("");
    while (lines->line.length == 0 && lines->rest.length > 0) {
        const Text rest = lines->rest;
        size_t end = 0;
        while (end < rest.length && rest.bytes[end] != '\n' && rest.bytes[end] != '\r') {
            end++;
        }
        const bool has_both = text_starts_with(text_after(rest, end), text_of("\r\n"));
        lines->line = text_trimmed((Text){rest.bytes, end});
        lines->rest = text_after(rest, end + (end < rest.length) + has_both);
        lines->number++;
    }
    return lines->line.length > 0;
}

static bool line_starts(const Lines *lines, const char *start) {
    return text_starts_with(lines->line, text_of(start));
}

static bool refuse_line(const Lines *lines, const char *expected, Problem *problem) {
    return refuse(problem, "palette", "Line %d of palette is \"%s\", and should be %s.",
                  lines->number, quote(lines->line).string, expected);
}

/* `rest` is trimmed, and stays so. */
static Text take_field(Text *rest) {
    Text field = {rest->bytes, 0};
    while (field.length < rest->length && !text_has(text_of(" \t"), rest->bytes[field.length])) {
        field.length++;
    }
    *rest = text_trimmed(text_after(*rest, field.length));
    return field;
}

bool palette_add(Palette *palette, Color color, Problem *problem) {
    if (palette->count == PALETTE_MAX_COLORS) {
        return refuse(problem, "palette", "palette has too many colours. It takes %d to %d.",
                      PALETTE_MIN_COLORS, PALETTE_MAX_COLORS);
    }
    palette->colors[palette->count++] = color;
    return true;
}

/* A line of `least` to `most` channels in decimal. A name may follow. */
static bool add_channels(const Lines *lines, int least, int most, Palette *palette,
                         Problem *problem) {
    int32_t channels[RGBA] = {[RGB] = OPAQUE};
    Text rest = lines->line;
    for (int i = 0; i < least || (i < most && rest.length > 0); i++) {
        if (!value_read_whole(take_field(&rest), 0, 255, &channels[i])) {
            return refuse_line(lines,
                               least == RGBA ? "red, green, blue and alpha, each from 0 to 255"
                                             : "red, green and blue, each from 0 to 255",
                               problem);
        }
    }
    return channels[RGB] != OPAQUE ||
           palette_add(palette, color_clamped(channels[0], channels[1], channels[2]), problem);
}

/* Aseprite adds the line "Channels: RGBA" if a colour has an alpha. */
static bool read_gimp(Text text, Palette *palette, Problem *problem) {
    Lines lines = {.rest = text};
    int count = RGB;
    for (next_line(&lines); next_line(&lines);) {
        if (line_starts(&lines, "Channels:")) {
            count = text_ends_with(lines.line, text_of("RGBA")) ? RGBA : RGB;
        } else if (!line_starts(&lines, "#") && !line_starts(&lines, "Name:") &&
                   !line_starts(&lines, "Columns:") &&
                   !add_channels(&lines, count, count, palette, problem)) {
            return false;
        }
    }
    return true;
}

/* A version and a count come before the colours. Aseprite may give each an alpha. */
static bool read_jasc(Text text, Palette *palette, Problem *problem) {
    Lines lines = {.rest = text};
    int32_t stated;
    next_line(&lines);
    next_line(&lines);
    if (!next_line(&lines) || !value_read_whole(lines.line, 0, INT32_MAX, &stated)) {
        return refuse(problem, "palette",
                      "palette starts with JASC-PAL, so a line with 0100 and one with the count of "
                      "its colours should follow.");
    }
    int count = 0;
    for (; next_line(&lines); count++) {
        if (!add_channels(&lines, RGB, RGBA, palette, problem)) {
            return false;
        }
    }
    return count == stated ||
           refuse(problem, "palette",
                  "palette says that it has %d colours, and has %d. Give the whole file, or mend "
                  "the count in its third line.",
                  stated, count);
}

/* Six digits are opaque. */
static bool read_argb(Text digits, uint32_t *argb) {
    *argb = OPAQUE;
    for (size_t i = 0; i < digits.length; i++) {
        const int digit = hex_digit_value(digits.bytes[i]);
        if (digit < 0) {
            return false;
        }
        *argb = *argb << 4 | (uint32_t)digit;
    }
    return digits.length == strlen("aarrggbb") || digits.length == strlen("rrggbb");
}

/* A semicolon starts a comment. */
bool palette_read_paint_net(Text text, Palette *palette, Problem *problem) {
    for (Lines lines = {.rest = text}; next_line(&lines);) {
        Text comment = lines.line;
        Text colors;
        text_cut(&comment, ';', &colors);
        for (colors = text_trimmed(colors); colors.length > 0;) {
            uint32_t argb;
            if (!read_argb(take_field(&colors), &argb)) {
                return refuse_line(&lines, "a colour in hex as paint.net writes it, AARRGGBB",
                                   problem);
            }
            if (argb >> 24 == OPAQUE &&
                !palette_add(palette, color_from_rgb((int32_t)(argb & 0xffffff)), problem)) {
                return false;
            }
        }
    }
    return true;
}

PaletteReader *palette_format_of(Text text) {
    static const struct {
        Text start;
        PaletteReader *read;
    } FORMATS[] = {{TEXT("GIMP Palette"), read_gimp},
                   {TEXT("JASC-PAL"), read_jasc},
                   {TEXT(";"), palette_read_paint_net}};
    for (size_t i = 0; i < sizeof FORMATS / sizeof *FORMATS; i++) {
        if (text_starts_with(text, FORMATS[i].start)) {
            return FORMATS[i].read;
        }
    }
    return NULL;
}
