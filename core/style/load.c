#include "core/style/load.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/style/builtin.h"
#include "core/style/colors.h"
#include "core/style/inks.h"
#include "core/style/motifs.h"
#include "core/style/shapes.h"
#include "core/style/stacks.h"
#include "core/style/terms.h"
#include "core/style/warnings.h"
#include "core/style/weight.h"

enum { MAX_DESCRIPTION = 2000, MAX_HEM = 6 };

enum {
    FORMAT_2_RULES = RULE_EVEN_WIDTH | RULE_SOFT_CORNERS | RULE_FLAT_RIM | RULE_LEADING_PANEL |
                     RULE_TURNING_GRID | RULE_STEPPED_BAND | RULE_FLAT_THREAD,
};

/* By format. */
static const Manner MANNERS[STYLE_LATEST_FORMAT + 1] = {
    [1] = {0, MOTIFS_REFITTED},
    [2] = {FORMAT_2_RULES, MOTIFS_ORBITING},
};

/* Starts `style` as a copy of `base`, but for what is its own. */
static void inherit(Style *style, const Style *base) {
    const Style own = *style;
    *style = *base;
    memcpy(style->name, own.name, sizeof style->name);
    style->title = own.title;
    style->noun = NULL;
    style->description = own.description;
    style->builtin = false;
    style->format = own.format;
    style->manner = own.manner;
    style->second_edition = NULL;
    style->base = base;
    style->base_count++;
    style->own_letters = 0;
    style->warnings = own.warnings;
    style->own_base = own.own_base;
    style->memory = own.memory;
}

/* A name alone means the second edition for as long as there is a format 2. */
static bool read_base_name(Reader *reader, const Node *node, char name[STYLE_MAX_NAME + 1],
                           int *edition) {
    Text rest = text_of(json_is_string(node->json) ? json_string_value(node->json) : "");
    Text head;
    const bool has_edition = text_cut(&rest, '@', &head);
    rest = text_trimmed(rest);
    *edition = has_edition && text_equals(rest, text_of("1")) ? 1 : 2;
    WordList names = {""};
    for (size_t i = 0; builtin_name(i, name); i++) {
        word_list_add(&names, name);
        if (text_matches(text_trimmed(head), text_of(name)) &&
            (!has_edition || *edition == 1 || text_equals(rest, text_of("2")))) {
            return true;
        }
    }
    char wanted[sizeof names.text + 80];
    snprintf(wanted, sizeof wanted, "a built-in style, alone or with @1 or @2 for its edition: %s",
             names.text);
    return reader_expect(reader, node, wanted);
}

/* NOLINTNEXTLINE(misc-no-recursion): built-in styles extend each other in no circle */
static bool read_base(Reader *reader, const Node *top, const Style *first_edition) {
    Style *style = reader->style;
    const Node node = node_member(top, "extends");
    char name[STYLE_MAX_NAME + 1] = "";
    int edition = 0;
    if (node.json == NULL && first_edition == NULL) {
        return true;
    }
    if (!reader_allow(reader, &node, 2) || !read_base_name(reader, &node, name, &edition)) {
        return false;
    }
    if (first_edition != NULL) {
        inherit(style, first_edition);
        style->title = first_edition->title;
        style->noun = first_edition->noun;
        style->description = first_edition->description;
        return strcmp(name, first_edition->name) == 0 ||
               reader_expect(reader, &node, "the style that this is an edition of");
    }
    if (!builtin_load(name, edition, &style->own_base, reader->error)) {
        return false;
    }
    inherit(style, style_edition(style->own_base, edition));
    return style->base_count <= STYLE_MAX_BASES ||
           reader_fail(reader, &node, "styles extend each other more than %d deep",
                       STYLE_MAX_BASES);
}

/* Each part refers only to those that are read before it.
 * NOLINTNEXTLINE(misc-no-recursion): likewise */
static bool read_style(Reader *reader, const Node *top, const Style *first_edition) {
    static const char *const KEYS[] = {"$schema",     "format", "extends", "title",  "noun",
                                       "description", "shapes", "hemRows", "dyes",   "jitter",
                                       "schemes",     "inks",   "motifs",  "traits", "band",
                                       "crown",       NULL};
    Style *style = reader->style;
    if (!read_format(reader, top, STYLE_LATEST_FORMAT)) {
        return false;
    }
    style->format = reader->format;
    style->manner = MANNERS[style->format];
    return read_object(reader, top, KEYS) && read_base(reader, top, first_edition) &&
           read_optional_text(reader, top, "title", STYLE_MAX_TITLE, &style->title) &&
           read_optional_text(reader, top, "noun", STYLE_MAX_TITLE, &style->noun) &&
           read_optional_text(reader, top, "description", MAX_DESCRIPTION, &style->description) &&
           read_optional_int(reader, top, "hemRows", 1, MAX_HEM, &style->hem_rows) &&
           read_shapes(reader, top) && read_colors(reader, top) && read_letters(reader, top) &&
           read_motifs(reader, top) && read_traits(reader, top) && read_stacks(reader, top) &&
           warn_of_style(reader, top);
}

/* NOLINTNEXTLINE(misc-no-recursion): likewise */
static Style *load(const char *name, const Style *first_edition, const char *text, size_t size,
                   LoadError *error) {
    Style *style = malloc(sizeof *style);
    Reader reader = {.style = style, .error = error};
    if (style == NULL) {
        load_out_of_memory(error);
        return NULL;
    }
    *style = (Style){.title = style->name, .description = "", .hem_rows = 2};
    reader.arena = &style->memory;
    reader.warnings = &style->warnings;
    snprintf(style->name, sizeof style->name, "%s", name);

    const Node top = {.json = reader_parse(&reader, text, size, STYLE_MAX_FILE_SIZE)};
    const bool loaded = top.json != NULL && read_style(&reader, &top, first_edition);
    json_decref(top.json);
    if (!loaded) {
        style_free(style);
        return NULL;
    }
    style->weight = style_weight(style);
    return style;
}

Style *style_load(const char *name, const char *text, size_t size, LoadError *error) {
    return load(name, NULL, text, size, error);
}

Style *style_load_edition(Style *first, const char *text, size_t size, LoadError *error) {
    Style *second = load(first->name, first, text, size, error);
    for (int i = 0; second != NULL && i < 2; i++) { /* it redraws the same motifs */
        second->shown_traits[i] = first->shown_traits[i];
    }
    first->second_edition = second;
    return second;
}

/* NOLINTNEXTLINE(misc-no-recursion): no deeper than STYLE_MAX_BASES */
void style_free(Style *style) {
    if (style != NULL) {
        style_free(style->second_edition);
        style_free(style->own_base);
        arena_free(&style->memory);
        free(style);
    }
}
