#include "core/style/warnings.h"

#include "core/style/colors.h"

static bool check_range(Reader *reader, const Node *node, const char *what, int least, int most) {
    return least <= most ||
           reader_warn(reader, node, "min%s is %d and max%s is %d, so it never shows", what, least,
                       what, most);
}

static int least(const Recipe *recipe, size_t offset) {
    return choice_least(recipe_choice(recipe, offset));
}

static int most(const Recipe *recipe, size_t offset) {
    return choice_most(recipe_choice(recipe, offset));
}

static bool may_name(const Recipe *recipe, size_t offset, int motif) {
    const Choice motifs = recipe_choice(recipe, offset);
    for (int i = 0; i < motifs.count; i++) {
        if (motifs.values[i] == motif) {
            return true;
        }
    }
    return false;
}

static bool warn_of_labels(Reader *reader, const Node *node, const Entry *entry) {
    for (int i = 0; entry->terms != NULL && i < entry->terms->label_count; i++) {
        const int motif = entry->terms->labels[i].motif;
        if (motif != UNSET && !may_name(entry->recipe, offsetof(Layer, motif), motif) &&
            !may_name(entry->recipe, offsetof(Layer, between), motif)) {
            return reader_warn(reader, node,
                               "\"trait\" names \"%.40s\", which this layer never has",
                               reader->style->motifs[motif].name);
        }
    }
    return true;
}

bool warn_of_entry(Reader *reader, const Node *node, const Entry *entry) {
    if (entry->kind != ENTRY_LAYER) {
        return entry->terms == NULL ||
               check_range(reader, node, "Width", entry->terms->min_width, entry->terms->max_width);
    }
    const Recipe *recipe = entry->recipe;
    const bool has_no_rows = most(recipe, offsetof(Layer, span)) == SPAN_OWN &&
                             most(recipe, offsetof(Layer, rows)) == 0 &&
                             most(recipe, offsetof(Layer, share)) == 0 &&
                             most(recipe, offsetof(Layer, top_share)) <= 0;
    return check_range(reader, node, "Width", least(recipe, offsetof(Layer, min_width)),
                       most(recipe, offsetof(Layer, max_width))) &&
           check_range(reader, node, "Room", least(recipe, offsetof(Layer, min_room)),
                       most(recipe, offsetof(Layer, max_room))) &&
           (!has_no_rows ||
            reader_warn(reader, node, "it has no rows and no share, so it never shows")) &&
           warn_of_labels(reader, node, entry);
}

static void add_choice(MotifSet *motifs, Choice choice) {
    for (int i = 0; i < choice.count; i++) {
        motif_set_add(motifs, choice.values[i]);
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): the loader bounds the depth */
static void add_uses(const Entry *entry, MotifSet *motifs) {
    static const size_t NAMING[] = {offsetof(Layer, motif), offsetof(Layer, between),
                                    offsetof(Layer, top_motif)};
    if (entry == NULL) {
        return;
    }
    for (size_t i = 0; i < sizeof NAMING / sizeof *NAMING; i++) {
        if (entry->kind == ENTRY_LAYER) {
            add_choice(motifs, recipe_choice(entry->recipe, NAMING[i]));
        }
        for (int j = 0; entry->kind == ENTRY_INHERIT && j < entry->inheritance->change_count; j++) {
            const Variable *variable = &entry->inheritance->changes[j].variable;
            if (variable->offset == NAMING[i]) {
                add_choice(motifs, variable->choice);
            }
        }
    }
    for (int i = 0; i < entry->count; i++) {
        add_uses(&entry->entries[i], motifs);
    }
}

static bool warn_of_motifs(Reader *reader, const Node *top) {
    const Style *style = reader->style;
    const Node names = node_member(top, "motifs");
    MotifSet used = {{0}};
    const Style *source = style;
    for (int level = 0; level <= style->base_count; level++, source = source->base) {
        for (int kind = 0; kind < STACK_KINDS; kind++) {
            add_uses(style_stack(source, (StackKind)kind), &used);
        }
    }
    for (int i = 0; i < style->motif_count; i++) {
        const Motif *motif = &style->motifs[i];
        const Node node = node_member(&names, motif->name);
        if (motif->is_own && !motif_set_has(&used, i) &&
            !reader_warn(reader, &node, "no layer names this motif, so it never shows")) {
            return false;
        }
    }
    return true;
}

static bool is_fixed(const Style *style, int rgb) {
    for (int i = 0; i < style->fixed_count; i++) {
        if (color_to_rgb(style->fixed[i]) == rgb) {
            return true;
        }
    }
    return false;
}

/* Where the base's schemes are kept, a new name is likely a slip for one of the base's. */
static bool warn_of_dyes(Reader *reader, const Node *top) {
    const Style *style = reader->style;
    const Node names = node_member(top, "dyes");
    for (int i = style->draws_colors ? style->dye_count : style->base->dye_count;
         i < style->dye_count; i++) {
        if (!is_fixed(style, style->dyes[i].colors.values[0])) {
            const Node node = node_member(&names, style->dyes[i].name);
            const WordList known = dye_names(style->base);
            return reader_warn(reader, &node, "nothing uses this dye; the base's are: %s",
                               word_list_text(&known));
        }
    }
    return true;
}

bool warn_of_style(Reader *reader, const Node *top) {
    return warn_of_motifs(reader, top) && warn_of_dyes(reader, top);
}
