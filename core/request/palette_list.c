#include "core/request/palette_list.h"

#include "core/request/value.h"

static bool refuse_palette(Text text, Problem *problem) {
    return refuse(problem, "palette",
                  "palette cannot be \"%s\". It takes " PALETTE_NAMES
                  ", or %d to %d colours with commas between them.",
                  quote(text).string, PALETTE_MIN_COLORS, PALETTE_MAX_COLORS);
}

/* PICO-8 and Endesga 32 are written with a dash and a space. */
static const Palette *find_palette(Text text, char *name, size_t size) {
    char joined[32];
    size_t length = 0;
    for (size_t i = 0; i < text.length && length < sizeof joined; i++) {
        joined[length] = text.bytes[i];
        length += !text_has(text_of("-_ "), text.bytes[i]);
    }
    const Palette *palette =
        text_copy_lower((Text){joined, length}, name, size) ? palette_named(name) : NULL;
    name[palette != NULL ? length : 0] = '\0';
    return palette;
}

/* Red, green and blue in decimal, as in 255,255,255,128,128,128, which is also short hex. */
static bool is_decimal_triples(Text list) {
    int count = 0;
    for (bool more = true; more; count++) {
        Text item;
        int32_t channel;
        more = text_cut(&list, ',', &item);
        item = text_trimmed(item);
        if (item.length != strlen("255") || !value_read_whole(item, 100, 255, &channel)) {
            return false;
        }
    }
    return count >= 6 && count % 3 == 0;
}

static bool read_palette_colors(Text text, Palette *palette, Problem *problem) {
    if (is_decimal_triples(text)) {
        return refuse(problem, "palette",
                      "palette=%s looks like red, green and blue in decimal, but each number would "
                      "be read as a colour in short hex. Write each colour as rgb(255, 128, 128), "
                      "or in hex as ff8080.",
                      quote(text).string);
    }
    Text rest = text;
    for (bool more = true; more;) {
        Text item;
        more = text_cut_outside_brackets(&rest, &item);
        if (palette->count == PALETTE_MAX_COLORS || (!more && palette->count == 0)) {
            return refuse_palette(text, problem);
        }
        if (!color_parse(item.bytes, item.length, &palette->colors[palette->count++])) {
            char name[PALETTE_NAME_SIZE];
            if (find_palette(item, name, sizeof name) != NULL) {
                return refuse(problem, "palette",
                              "palette has %s and more. Give one name alone, or only colours.",
                              name);
            }
            value_refuse(&parameters[PARAM_THREAD], "palette", text_trimmed(item), problem);
            return problem_add(problem, " It is item %d of palette.", palette->count);
        }
    }
    return true;
}

bool parse_palette(Parser *parser, const Palette **palette) {
    const Text text = query_text(&parser->query, PARAM_PALETTE);
    *palette = text.length > 0
                   ? find_palette(text, parser->palette_name, sizeof parser->palette_name)
                   : NULL;
    if (text.length == 0 || *palette != NULL) {
        return true;
    }
    Palette *own = parser_allocate(parser, 1, sizeof *own);
    *palette = own;
    return own != NULL && read_palette_colors(text, own, parser->problem);
}
