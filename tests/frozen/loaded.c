/* The only file here that knows a style's structs. It digests what they mean, not their layout or
 * numbering: when they change, change it to give the same values in the same order. */
#include "tests/frozen/loaded.h"

#include <stdio.h>
#include <string.h>

#include "core/hat/wardrobe.h"
#include "tests/support/styles.h"

typedef struct {
    const Style *style;
    int format; /* what later formats added is left out */
    Digest digest;
} Walk;

typedef void Adder(Walk *walk, int value);

static void add_int(Walk *walk, int value) {
    digest_add(&walk->digest, (uint32_t)value);
}

static void add_choice(Walk *walk, const Choice *choice, Adder *add) {
    add_int(walk, choice->count);
    for (int i = 0; i < choice->count; i++) {
        add(walk, choice->values[i]);
    }
}

/* Its kind, then its place among that kind. */
static void add_ink(Walk *walk, int ink) {
    static const int KINDS[] = {INK_LETTERS, INK_LAYER, INK_FIXED, INK_THREADS,
                                INK_HEM,     INK_CLOTH, INK_NONE};
    int kind = 0;
    while (ink < KINDS[kind]) {
        kind++;
    }
    add_int(walk, kind);
    add_int(walk, ink - KINDS[kind]);
}

static void add_drawings(Walk *walk, const Drawings *drawings) {
    add_int(walk, drawings->count);
    for (int i = 0; i < drawings->count; i++) {
        const Bitmap *bitmap = &drawings->drawings[i].turns[0];
        add_int(walk, drawings->drawings[i].squashed);
        if (walk->format >= 2) {
            add_int(walk, drawings->drawings[i].min_width);
        }
        add_int(walk, bitmap->width);
        add_int(walk, bitmap->height);
        for (int at = 0; at < bitmap->width * bitmap->height; at++) {
            add_ink(walk, bitmap->inks[at]);
        }
    }
}

static void add_motif(Walk *walk, int index) {
    add_int(walk, index != UNSET);
    if (index != UNSET) {
        const Motif *motif = &walk->style->motifs[index];
        add_int(walk, motif->upright);
        add_drawings(walk, &motif->straight);
        add_drawings(walk, &motif->diagonal);
    }
}

#define SETTING_SINCE(format, field, adder)                                                        \
    { offsetof(Layer, field), adder, format }
#define SETTING(field, adder) SETTING_SINCE(1, field, adder)

static const struct {
    size_t offset;
    Adder *add;
    int format;
} SETTINGS[] = {
    SETTING(min_width, add_int),
    SETTING(max_width, add_int),
    SETTING(min_room, add_int),
    SETTING(max_room, add_int),
    SETTING(span, add_int),
    SETTING(rows, add_int),
    SETTING(share, add_int),
    SETTING(top_share, add_int),
    SETTING(ground, add_ink),
    SETTING(color, add_ink),
    SETTING(fill, add_ink),
    SETTING(beads, add_ink),
    SETTING(edge, add_ink),
    SETTING(motif, add_motif),
    SETTING(between, add_motif),
    SETTING(count, add_int),
    SETTING(phase, add_int),
    SETTING(gap, add_int),
    SETTING(margin, add_int),
    SETTING(spacing, add_int),
    SETTING(thickness, add_int),
    SETTING(align, add_int),
    SETTING(mirror, add_int),
    SETTING(relief, add_int),
    SETTING(over, add_int),
    SETTING_SINCE(2, seen, add_int),
    SETTING_SINCE(2, top_motif, add_motif),
    SETTING_SINCE(2, hang, add_int),
    SETTING_SINCE(2, sink, add_int),
    SETTING_SINCE(2, drop, add_int),
};

static void add_layer(Walk *walk, const Recipe *recipe) {
    add_int(walk, recipe->layer.type);
    for (int i = 0; i < COUNT_OF(SETTINGS) && SETTINGS[i].format <= walk->format; i++) {
        int only = 0;
        memcpy(&only, (const char *)&recipe->layer + SETTINGS[i].offset, sizeof only);
        const Choice *choice = &(Choice){.count = 1, .values = &only};
        for (int variable = 0; variable < recipe->variable_count; variable++) {
            if (recipe->variables[variable].offset == SETTINGS[i].offset) {
                choice = &recipe->variables[variable].choice;
            }
        }
        add_choice(walk, choice, SETTINGS[i].add);
    }
    if (recipe->layer.type == LAYER_RAYS) {
        add_choice(walk, &recipe->layer.widths, add_int);
    }
}

static void add_traits(Walk *walk, TraitSet traits) {
    for (int i = 0; i < walk->style->trait_count; i++) {
        if (traits >> i & 1) {
            digest_text(&walk->digest, walk->style->traits[i].name);
            digest_text(&walk->digest, walk->style->traits[i].words);
            add_int(walk, walk->style->traits[i].ink != UNSET);
            if (walk->style->traits[i].ink != UNSET) {
                add_ink(walk, walk->style->traits[i].ink);
            }
        }
    }
}

static void add_motif_names(Walk *walk, const MotifSet *motifs) {
    for (int i = 0; i < walk->style->motif_count; i++) {
        if (motif_set_has(motifs, i)) {
            digest_text(&walk->digest, walk->style->motifs[i].name);
        }
    }
}

static void add_condition(Walk *walk, const Condition *condition) {
    add_int(walk, condition != NULL);
    if (condition != NULL) {
        add_traits(walk, condition->traits);
        add_motif_names(walk, &condition->motifs);
    }
}

static void add_terms(Walk *walk, const Terms *terms) {
    add_int(walk, terms->min_width);
    add_int(walk, terms->max_width);
    add_condition(walk, terms->when);
    add_condition(walk, terms->unless);
    for (int i = 0; i < terms->label_count; i++) {
        add_traits(walk, terms->labels[i].traits);
        add_motif(walk, terms->labels[i].motif);
    }
}

static void add_inheritance(Walk *walk, const Inheritance *inheritance) {
    const unsigned frozen_types = (2U << LAYER_NAPE) - 1; /* "all" has later ones too */
    add_int(walk, (int)(inheritance->kept.types & frozen_types));
    add_motif_names(walk, &inheritance->kept.motifs);
    add_int(walk, (int)(inheritance->except.types & frozen_types));
    add_motif_names(walk, &inheritance->except.motifs);
    for (int i = 0; i < COUNT_OF(SETTINGS); i++) {
        for (int at = 0; at < inheritance->change_count; at++) {
            const Variable *variable = &inheritance->changes[at].variable;
            if (variable->offset == SETTINGS[i].offset) {
                add_int(walk, i);
                add_choice(walk, &variable->choice, SETTINGS[i].add);
            }
        }
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): the loader bounds the depth */
static void add_entry(Walk *walk, const Entry *entry) {
    add_int(walk, entry->count);
    if (walk->format >= 2) {
        add_int(walk, entry->kind == ENTRY_PICK);
        if (entry->terms != NULL) {
            add_terms(walk, entry->terms);
        }
    }
    for (int i = 0; i < entry->count; i++) {
        add_entry(walk, &entry->entries[i]);
    }
    if (entry->kind == ENTRY_LAYER) {
        add_layer(walk, entry->recipe);
    } else if (entry->kind == ENTRY_INHERIT) {
        add_inheritance(walk, entry->inheritance);
    }
}

static void add_shapes(Walk *walk, const Shape *shapes) {
    add_int(walk, walk->style->hem_rows);
    for (int i = 0; i < walk->style->shape_count; i++) {
        const Shape *shape = &shapes[i];
        add_int(walk, shape->height);
        add_int(walk, shape->band);
        add_int(walk, shape->curve);
        add_int(walk, shape->corners);
    }
}

static void add_colors(Walk *walk) {
    add_int(walk, walk->style->jitter);
    for (int i = 0; i < walk->style->scheme_count; i++) {
        const Scheme *scheme = &walk->style->schemes[i];
        add_choice(walk, &scheme->cloth, add_int);
        add_choice(walk, &scheme->hem, add_int);
        add_int(walk, scheme->thread_count);
        for (int thread = 0; thread < scheme->thread_count; thread++) {
            add_choice(walk, &scheme->threads[thread], add_int);
        }
    }
    for (int letter = 0; letter < 2 * 26; letter++) {
        add_choice(walk, &walk->style->letters[letter], add_ink);
    }
    for (int i = 0; i < walk->style->fixed_count; i++) {
        add_int(walk, color_to_rgb(walk->style->fixed[i]));
    }
}

static void add_small_cut(Walk *walk) {
    add_shapes(walk, walk->style->small->shapes);
    for (const Style *cut = walk->style; cut != NULL && cut->small != NULL; cut = cut->base) {
        add_choice(walk, &cut->small->hem, add_ink);
        for (StackKind kind = STACK_SMALL_BAND; kind <= STACK_SMALL_CROWN; kind++) {
            const Entry *stack = style_stack(cut, kind);
            add_int(walk, stack != NULL);
            if (stack != NULL) {
                add_entry(walk, stack);
            }
        }
    }
}

/* Ends a row, and starts the next. */
static void end_part(Ledger *ledger, Walk *walk, const char *part, int generator) {
    char subject[128];
    snprintf(subject, sizeof subject, "the %s of %s, generator %d", part, walk->style->name,
             generator);
    ledger_row(ledger, walk->digest, subject);
    walk->digest = DIGEST_EMPTY;
}

void loaded_style(Ledger *ledger, const char *name, int generator) {
    const Style *style = wardrobe_find(asked.wardrobe, name);
    EXPECT(style, "there is no style %s", name);
    style = style_edition(style, generator);
    Walk walk = {style, style->format, DIGEST_EMPTY};
    add_shapes(&walk, style->shapes);
    end_part(ledger, &walk, "shapes", generator);
    add_colors(&walk);
    end_part(ledger, &walk, "colours", generator);
    /* A base's layers name the motifs and traits of the style that extends it. */
    for (const Style *layered = style; layered != NULL; layered = layered->base) {
        add_entry(&walk, &layered->band);
    }
    end_part(ledger, &walk, "band", generator);
    for (const Style *layered = style; layered != NULL; layered = layered->base) {
        add_entry(&walk, &layered->crown);
    }
    end_part(ledger, &walk, "crown", generator);
    if (style->small != NULL) {
        add_small_cut(&walk);
        end_part(ledger, &walk, "small cut", generator);
    }
}
