#include "core/style/load.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/style/colors.h"
#include "core/style/inks.h"
#include "core/style/motifs.h"
#include "core/style/shapes.h"
#include "core/style/small.h"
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
    [3] = {FORMAT_2_RULES, MOTIFS_ORBITING}, /* but see small.c */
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
    style->next_edition = NULL;
    style->base = base;
    style->base_count++;
    style->own_letters = 0;
    style->warnings = own.warnings;
    style->memory = own.memory;
}

static bool read_base(Reader *reader, const Node *top, const BaseFinder *finder) {
    const Node node = node_member(top, "extends");
    if (node.json == NULL) {
        return true;
    }
    if (!reader_allow(reader, &node, 2)) {
        return false;
    }
    Text suffix = text_of(json_is_string(node.json) ? json_string_value(node.json) : "");
    Text name;
    const bool has_edition = text_cut(&suffix, '@', &name);
    suffix = text_trimmed(suffix);
    const int edition = has_edition && suffix.length == 1 ? suffix.bytes[0] - '0' : 0;
    if (finder == NULL || (has_edition && (edition < 1 || edition > STYLE_LATEST_FORMAT))) {
        return reader_expect(reader, &node,
                             "a built-in style, alone or with @1, @2 or @3 for its edition");
    }
    const Style *base = NULL;
    if (!finder->find(finder->context, reader, &node, text_trimmed(name), edition, &base) ||
        !reader_allow(reader, &node, base->format)) {
        return false;
    }
    if (base->base_count == STYLE_MAX_BASES) {
        return reader_fail(reader, &node,
                           "styles extend each other more than %d deep, editions included",
                           STYLE_MAX_BASES);
    }
    inherit(reader->style, base);
    return true;
}

/* Each part refers only to those that are read before it. */
static bool read_style(Reader *reader, const Node *top, const BaseFinder *finder) {
    static const char *const KEYS[] = {"$schema",     "format", "extends", "title",  "noun",
                                       "description", "shapes", "hemRows", "dyes",   "jitter",
                                       "schemes",     "inks",   "motifs",  "traits", "band",
                                       "crown",       "small",  NULL};
    Style *style = reader->style;
    if (!read_format(reader, top, STYLE_LATEST_FORMAT)) {
        return false;
    }
    style->format = reader->format;
    style->manner = MANNERS[style->format];
    return read_object(reader, top, KEYS) && read_base(reader, top, finder) &&
           read_optional_text(reader, top, "title", STYLE_MAX_TITLE, &style->title) &&
           read_optional_text(reader, top, "noun", STYLE_MAX_TITLE, &style->noun) &&
           read_optional_text(reader, top, "description", MAX_DESCRIPTION, &style->description) &&
           read_optional_int(reader, top, "hemRows", 1, MAX_HEM, &style->hem_rows) &&
           read_shapes(reader, top) && read_colors(reader, top) && read_letters(reader, top) &&
           read_motifs(reader, top) && read_traits(reader, top) && read_stacks(reader, top) &&
           read_small(reader, top) && warn_of_style(reader, top);
}

Style *style_load(const char *name, const char *text, size_t size, const BaseFinder *finder,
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
    const bool loaded = top.json != NULL && read_style(&reader, &top, finder);
    json_decref(top.json);
    if (!loaded) {
        style_free(style);
        return NULL;
    }
    style->weight = style_weight(style);
    style->fingerprint = fingerprint_add_bytes(
        style->base ? style->base->fingerprint : (Fingerprint){0}, text, size);
    return style;
}

static bool find_last_edition(void *context, Reader *reader, const Node *node, Text name,
                              int edition, const Style **base) {
    (void)edition;
    *base = context;
    return text_equals(name, text_of((*base)->name)) ||
           reader_expect(reader, node, "the style that this is an edition of");
}

Style *style_load_edition(Style *last, const char *text, size_t size, LoadError *error) {
    Style *next = style_load(last->name, text, size, &(BaseFinder){find_last_edition, last}, error);
    if (next != NULL) {
        next->title = last->title;
        next->noun = last->noun;
        next->description = last->description;
        /* It redraws the same motifs. */
        memcpy(next->shown_traits, last->shown_traits, sizeof next->shown_traits);
    }
    last->next_edition = next;
    return next;
}

/* NOLINTNEXTLINE(misc-no-recursion): no deeper than STYLE_MAX_BASES */
void style_free(Style *style) {
    if (style != NULL) {
        style_free(style->next_edition);
        arena_free(&style->memory);
        free(style);
    }
}
