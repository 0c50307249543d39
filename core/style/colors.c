#include "core/style/colors.h"

#include <string.h>

#include "core/base/fixed.h"

enum { MAX_DYES = 128, MAX_SCHEMES = 64 };

static bool parse_rgb(const json_t *json, int *rgb) {
    Color color;
    if (!json_is_string(json) ||
        !color_parse(json_string_value(json), json_string_length(json), &color)) {
        return false;
    }
    *rgb = color_to_rgb(color);
    return true;
}

bool check_near_color(Reader *reader, const Node *node, Text text) {
    const char *advice = color_advice(text.bytes, text.length);
    return advice == NULL ||
           reader_fail(reader, node, "the colour \"%.40s\" cannot be used: %s", text.bytes, advice);
}

static bool read_rgb(Reader *reader, const Node *node, const void *context, int *rgb) {
    (void)context;
    if (parse_rgb(node->json, rgb)) {
        return true;
    }
    const char *text = json_string_value(node->json);
    return (text == NULL || check_near_color(reader, node, text_of(text))) &&
           reader_expect(reader, node, "a colour such as \"#1f3a8c\"");
}

static int dye_index(const Dye *dyes, int count, Text name) {
    for (int i = 0; i < count; i++) {
        if (text_equals(text_of(dyes[i].name), name)) {
            return i;
        }
    }
    return UNSET;
}

/* Such as "FAB", which is #ffaabb even beside a dye "fab". */
static bool is_hex_color(Text name) {
    const Text digits = text_after(name, text_starts_with(name, text_of("#")));
    for (size_t i = 0; i < digits.length; i++) {
        if (hex_digit_value(digits.bytes[i]) < 0) {
            return false;
        }
    }
    return digits.length == 3 || digits.length == 6;
}

const Dye *dye_named(const Style *style, Text name) {
    const int index = dye_index(style->dyes, style->dye_count, name);
    if (index != UNSET || is_hex_color(name)) {
        return index != UNSET ? &style->dyes[index] : NULL;
    }
    const Dye *found = NULL;
    int count = 0;
    for (const Dye *dye = style->dyes; dye < style->dyes + style->dye_count; dye++) {
        if (text_matches(text_trimmed(text_of(dye->name)), text_trimmed(name))) {
            found = dye;
            count++;
        }
    }
    return count == 1 ? found : NULL;
}

WordList dye_names(const Style *style) {
    WordList names = {""};
    for (int i = 0; i < style->dye_count; i++) {
        word_list_add(&names, style->dyes[i].name);
    }
    return names;
}

static bool read_dyes(Reader *reader, const Node *names) {
    Style *style = reader->style;
    if (!read_names(reader, names, MAX_DYES, "dyes")) {
        return false;
    }
    Dye *dyes = reader_allocate(reader, (size_t)style->dye_count + json_object_size(names->json),
                                sizeof *dyes);
    if (dyes == NULL) {
        return false;
    }
    for (int i = 0; i < style->dye_count; i++) {
        dyes[i] = style->dyes[i];
    }
    style->dyes = dyes;
    for (void *at = json_object_iter(names->json); at != NULL;
         at = json_object_iter_next(names->json, at)) {
        const Node node = node_member(names, json_object_iter_key(at));
        const Dye *old = style->base != NULL ? dye_named(style->base, text_of(node.key)) : NULL;
        Dye dye = {.name = reader_copy_text(reader, node.key)};
        if (dye.name == NULL || !read_choice(reader, &node, read_rgb, NULL, &dye.colors)) {
            return false;
        }
        Dye *place = &dyes[old != NULL ? old - style->base->dyes : style->dye_count++];
        if (old != NULL && place->name != old->name) {
            return reader_fail(reader, &node, "this is the base's dye \"%.40s\" again", old->name);
        }
        *place = dye;
    }
    return true;
}

/* Adds a colour, or all the colours of a dye, to the `*count` in `values`. */
static bool add_colors(Reader *reader, const Node *node, int *values, int *count) {
    if (!json_is_string(node->json)) {
        return reader_expect(reader, node, "a colour such as \"#1f3a8c\", or a dye's name");
    }
    const char *name = json_string_value(node->json);
    const Dye *dye = dye_named(reader->style, text_of(name));
    int rgb = 0;
    if (dye == NULL && !parse_rgb(node->json, &rgb)) {
        const WordList dyes = dye_names(reader->style);
        return check_near_color(reader, node, text_of(name)) &&
               reader_fail(reader, node,
                           "unknown colour \"%.40s\"; give #rrggbb, #rgb or one of the dyes: %s",
                           name, word_list_text(&dyes));
    }
    const Choice colors = dye != NULL ? dye->colors : (Choice){1, &rgb};
    if (*count + colors.count > READER_MAX_CHOICES) {
        return reader_fail(reader, node, "too many colours to pick from; the limit is %d",
                           READER_MAX_CHOICES);
    }
    memcpy(values + *count, colors.values, (size_t)colors.count * sizeof *values);
    *count += colors.count;
    return true;
}

static bool read_color_choice(Reader *reader, const Node *node, Choice *choice) {
    if (json_is_array(node->json) && !read_list(reader, node, 1, READER_MAX_CHOICES, "colours")) {
        return false;
    }
    int values[READER_MAX_CHOICES];
    for (size_t i = 0; i < node_choice_count(node); i++) {
        const Node item = node_choice(node, i);
        if (!add_colors(reader, &item, values, &choice->count)) {
            return false;
        }
    }
    choice->values = reader_copy(reader, values, (size_t)choice->count, sizeof *values);
    return choice->values != NULL;
}

static bool warn_of_scheme(Reader *reader, const Node *node, const Scheme *scheme) {
    for (int i = 0; i < scheme->thread_count; i++) {
        /* A thread that has another colour to turn to avoids the cloth's. */
        const int rgb = choice_least(scheme->threads[i]);
        for (int j = 0; rgb == choice_most(scheme->threads[i]) && j < scheme->cloth.count; j++) {
            if (scheme->cloth.values[j] == rgb) {
                return reader_warn(
                    reader, node,
                    "thread%d is the cloth's colour, #%06x, so it does not show on it", i + 1,
                    (unsigned)rgb);
            }
        }
    }
    return true;
}

static bool read_scheme(Reader *reader, const Node *node, Scheme *scheme) {
    static const char *const KEYS[] = {"cloth", "hem", "threads", NULL};
    const Style *base = reader->style->base;
    const Node cloth = node_member(node, "cloth");
    const Node hem = node_member(node, "hem");
    const Node threads = node_member(node, "threads");
    if (!read_object(reader, node, KEYS) || !read_color_choice(reader, &cloth, &scheme->cloth) ||
        (hem.json != NULL && !read_color_choice(reader, &hem, &scheme->hem)) ||
        !read_list(reader, &threads, 1, STYLE_MAX_THREADS, "threads")) {
        return false;
    }
    scheme->thread_count = (int)json_array_size(threads.json);
    if (base != NULL && scheme->thread_count < base->thread_count) {
        return reader_fail(reader, &threads, "%s is stitched in %d threads; give %d to %d",
                           base->name, base->thread_count, base->thread_count, STYLE_MAX_THREADS);
    }
    reader->style->thread_count = min_int(reader->style->thread_count, scheme->thread_count);
    for (int i = 0; i < scheme->thread_count; i++) {
        const Node thread = node_item(&threads, (size_t)i);
        if (!read_color_choice(reader, &thread, &scheme->threads[i])) {
            return false;
        }
    }
    return true;
}

static bool read_schemes(Reader *reader, const Node *list) {
    if (!read_list(reader, list, 1, MAX_SCHEMES, "schemes")) {
        return false;
    }
    const size_t count = json_array_size(list->json);
    Scheme *schemes = reader_allocate(reader, count, sizeof *schemes);
    reader->style->schemes = schemes;
    reader->style->scheme_count = (int)count;
    reader->style->thread_count = STYLE_MAX_THREADS;
    for (size_t i = 0; schemes != NULL && i < count; i++) {
        const Node scheme = node_item(list, i);
        if (!read_scheme(reader, &scheme, &schemes[i]) ||
            !warn_of_scheme(reader, &scheme, &schemes[i])) {
            return false;
        }
    }
    return schemes != NULL;
}

/* What takes the place of a colour of the base's. */
static int redyed(const Style *style, int rgb) {
    for (int i = 0; i < style->base->dye_count; i++) {
        const Choice *old = &style->base->dyes[i].colors;
        const Choice *fresh = &style->dyes[i].colors;
        for (int j = 0; fresh->values != old->values && j < old->count; j++) {
            if (old->values[j] == rgb) {
                return fresh->values[j % fresh->count];
            }
        }
    }
    return rgb;
}

static bool redye_choice(Reader *reader, Choice *choice) {
    int *values = reader_allocate(reader, (size_t)choice->count, sizeof *values);
    for (int i = 0; values != NULL && i < choice->count; i++) {
        values[i] = redyed(reader->style, choice->values[i]);
    }
    choice->values = values;
    return values != NULL;
}

/* No list grows, so the base's draws serve for the new colours. */
static bool redye_schemes(Reader *reader, const Node *dyes) {
    Style *style = reader->style;
    for (int i = 0; i < style->base->dye_count; i++) {
        const Node dye = node_member(dyes, style->dyes[i].name);
        const int most = style->base->dyes[i].colors.count;
        if (style->dyes[i].colors.count > most) {
            return reader_fail(reader, &dye,
                               "%d colours for the base's %d; give no more, or give \"schemes\"",
                               style->dyes[i].colors.count, most);
        }
    }
    Scheme *schemes =
        reader_copy(reader, style->schemes, (size_t)style->scheme_count, sizeof *schemes);
    bool done = schemes != NULL;
    for (int i = 0; done && i < style->scheme_count; i++) {
        done = redye_choice(reader, &schemes[i].cloth) && redye_choice(reader, &schemes[i].hem);
        for (int j = 0; done && j < schemes[i].thread_count; j++) {
            done = redye_choice(reader, &schemes[i].threads[j]);
        }
    }
    style->schemes = schemes;
    return done;
}

bool read_colors(Reader *reader, const Node *top) {
    Style *style = reader->style;
    const Node dyes = node_member(top, "dyes");
    const Node schemes = node_member(top, "schemes");
    const Node jitter = node_member(top, "jitter");
    style->draws_colors = style->base == NULL || schemes.json != NULL;
    if (!style->draws_colors && jitter.json != NULL) {
        return reader_fail(reader, &jitter,
                           "the base's colours keep their own jitter; give \"schemes\" too");
    }
    if (!read_optional_int(reader, top, "jitter", 0, STYLE_MAX_JITTER, &style->jitter) ||
        !read_dyes(reader, &dyes)) {
        return false;
    }
    return style->draws_colors ? read_schemes(reader, &schemes)
                               : dyes.json == NULL || redye_schemes(reader, &dyes);
}
