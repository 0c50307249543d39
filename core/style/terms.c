#include "core/style/terms.h"

#include <string.h>

#include "core/style/inks.h"
#include "core/style/motifs.h"

static int trait_index(const MotifTrait *traits, int count, const char *name) {
    Text wanted = text_trimmed(text_of(name));
    if (text_starts_with(wanted, text_of("motif:"))) {
        wanted = text_after(wanted, strlen("motif:"));
    }
    for (int i = 0; i < count; i++) {
        if (text_matches(text_of(traits[i].name), wanted)) {
            return i;
        }
    }
    return UNSET;
}

static WordList trait_names(const Style *style) {
    WordList names = {""};
    for (int i = 0; i < style->trait_count; i++) {
        word_list_add(&names, style->traits[i].name);
    }
    return names;
}

/* Its words are its name with spaces for hyphens. */
static bool read_trait_name(Reader *reader, const Node *node, MotifTrait *trait) {
    const char *name = json_string_value(node->json);
    const size_t length = json_string_length(node->json);
    if (length == 0 || length > STYLE_MAX_TRAIT_NAME || name[0] == '-' || name[length - 1] == '-' ||
        strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-") != length) {
        return reader_expect(reader, node,
                             "a trait's name such as \"rams-horn\": 1 to 32 of a-z, 0-9 and -");
    }
    char *words = reader_copy(reader, name, length + 1, 1);
    for (size_t i = 0; words != NULL && i < length; i++) {
        words[i] = (char)(name[i] == '-' ? ' ' : name[i]);
    }
    *trait = (MotifTrait){reader_copy_text(reader, name), words, UNSET};
    return trait->name != NULL && words != NULL;
}

static bool read_trait(Reader *reader, const Node *node, MotifTrait *trait) {
    static const char *const KEYS[] = {"name", "words", "color", NULL};
    if (!json_is_object(node->json)) {
        return read_trait_name(reader, node, trait);
    }
    const Node name = node_member(node, "name");
    const Node color = node_member(node, "color");
    return read_object(reader, node, KEYS) && read_trait_name(reader, &name, trait) &&
           read_optional_text(reader, node, "words", STYLE_MAX_TRAIT_WORDS, &trait->words) &&
           (color.json == NULL || read_ink(reader, &color, NULL, &trait->ink));
}

bool read_traits(Reader *reader, const Node *top) {
    Style *style = reader->style;
    const Node list = node_member(top, "traits");
    const int inherited = style->trait_count;
    if (list.json == NULL) {
        return true;
    }
    if (!read_list(reader, &list, 0, (size_t)(STYLE_MAX_TRAITS - inherited), "traits")) {
        return false;
    }
    const size_t count = json_array_size(list.json);
    MotifTrait *traits = reader_allocate(reader, (size_t)inherited + count, sizeof *traits);
    if (traits == NULL) {
        return false;
    }
    for (int i = 0; i < inherited; i++) {
        traits[i] = style->traits[i];
    }
    style->traits = traits;
    for (size_t i = 0; i < count; i++) {
        const Node item = node_item(&list, i);
        MotifTrait trait = {.name = ""};
        if (!read_trait(reader, &item, &trait)) {
            return false;
        }
        const int index = trait_index(traits, style->trait_count, trait.name);
        if (index >= inherited) {
            return reader_fail(reader, &item, "the trait \"%s\" is listed twice", trait.name);
        }
        traits[index != UNSET ? index : style->trait_count++] = trait;
    }
    return true;
}

/* One name or a list of them. Without `motifs`, each must be a trait's. */
static bool read_names_of_traits(Reader *reader, const Node *node, TraitSet *traits,
                                 MotifSet *motifs) {
    const Style *style = reader->style;
    if (json_is_array(node->json) && !read_list(reader, node, 1, READER_MAX_CHOICES, "names")) {
        return false;
    }
    for (size_t i = 0; i < node_choice_count(node); i++) {
        const Node item = node_choice(node, i);
        const char *name = json_string_value(item.json);
        if (name == NULL) {
            return reader_expect(reader, &item,
                                 motifs != NULL ? "a trait's or a motif's name" : "a trait's name");
        }
        int index = trait_index(style->traits, style->trait_count, name);
        if (index != UNSET) {
            *traits |= (TraitSet)1 << index;
            continue;
        }
        const WordList names = trait_names(style);
        if (motifs == NULL) {
            return reader_fail(reader, &item, "unknown trait \"%.40s\"; \"traits\" lists: %s", name,
                               word_list_text(&names));
        }
        if (!read_motif_named(reader, &item, name, "trait or motif", names, &index)) {
            return false;
        }
        motif_set_add(motifs, index);
    }
    return true;
}

static bool read_condition(Reader *reader, const Node *entry, const char *key,
                           const Condition **result) {
    const Node node = node_member(entry, key);
    if (node.json == NULL) {
        return true;
    }
    Condition *condition = reader_allocate(reader, 1, sizeof *condition);
    *result = condition;
    return condition != NULL && reader_allow(reader, &node, 2) &&
           read_names_of_traits(reader, &node, &condition->traits, &condition->motifs);
}

/* Traits, or on a layer, an object that gives the traits for each of its motifs. */
static bool read_labels(Reader *reader, const Node *node, bool on_layer, Terms *terms) {
    const bool by_motif = on_layer && json_is_object(node->json);
    const size_t count = by_motif ? json_object_size(node->json) : 1;
    Label *label = reader_allocate(reader, count, sizeof *label);
    if (label == NULL) {
        return false;
    }
    terms->labels = label;
    terms->label_count = (int)count;
    if (!by_motif) {
        label->motif = UNSET;
        return read_names_of_traits(reader, node, &label->traits, NULL);
    }
    for (void *at = json_object_iter(node->json); at != NULL;
         at = json_object_iter_next(node->json, at), label++) {
        const Node item = node_member(node, json_object_iter_key(at));
        if (!read_motif_named(reader, &item, item.key, "motif", (WordList){""}, &label->motif) ||
            !read_names_of_traits(reader, &item, &label->traits, NULL)) {
            return false;
        }
    }
    return true;
}

static bool read_width(Reader *reader, const Node *entry, const char *key, uint8_t *width) {
    const Node node = node_member(entry, key);
    int value = *width;
    const bool valid =
        reader_allow(reader, &node, 2) &&
        read_optional_int(reader, entry, key, SHAPE_MIN_WIDTH, SHAPE_MAX_WIDTH, &value);
    *width = (uint8_t)value;
    return valid;
}

bool read_terms(Reader *reader, const Node *node, Entry *entry) {
    const bool is_layer = entry->kind == ENTRY_LAYER;
    const Node trait = node_member(node, "trait");
    Terms terms = {.min_width = SHAPE_MIN_WIDTH, .max_width = SHAPE_MAX_WIDTH};
    if (!read_condition(reader, node, "when", &terms.when) ||
        !read_condition(reader, node, "unless", &terms.unless) ||
        (trait.json != NULL && !read_labels(reader, &trait, is_layer, &terms)) ||
        (!is_layer && (!read_width(reader, node, "minWidth", &terms.min_width) ||
                       !read_width(reader, node, "maxWidth", &terms.max_width)))) {
        return false;
    }
    if (terms.when == NULL && terms.unless == NULL && terms.labels == NULL &&
        terms.min_width == SHAPE_MIN_WIDTH && terms.max_width == SHAPE_MAX_WIDTH) {
        return true;
    }
    entry->terms = reader_copy(reader, &terms, 1, sizeof terms);
    return entry->terms != NULL;
}
