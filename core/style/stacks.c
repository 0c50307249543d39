#include "core/style/stacks.h"

#include <string.h>

#include "core/base/bits.h"
#include "core/base/fixed.h"
#include "core/style/layer_counts.h"
#include "core/style/layer_types.h"
#include "core/style/motifs.h"
#include "core/style/settings.h"
#include "core/style/terms.h"
#include "core/style/warnings.h"

enum {
    FORMAT_1_MAX_LAYERS = 20,
    FORMAT_1_MAX_DEPTH = 4,
    MAX_DEPTH = 6,
    RECENT_RECIPES = 127,
    /* To count and weigh an inheritance walks the base's stack, so a chain multiplies the work. */
    MAX_STACK_SIZE = 1000000,
};

typedef struct {
    const Recipe *kept[RECENT_RECIPES];
} Recipes;

/* Where an entry stands in the file. */
typedef struct {
    StackKind kind;
    int depth;
    Recipes *recent;
} Nesting;

static bool read_selected(Reader *reader, const Node *node, Selector *selector) {
    const char *name = json_is_true(node->json) ? "all" : json_string_value(node->json);
    const unsigned known_types = layer_types_in(reader->format);
    WordList types = {"all"};
    if (name == NULL) {
        return reader_expect(reader, node, "\"all\", a type of layer or a motif's name");
    }
    if (strcmp(name, "all") == 0) {
        selector->types = known_types;
        return true;
    }
    for (uint64_t left = known_types; left != 0;) {
        const LayerType type = (LayerType)bits_take(&left);
        word_list_add(&types, layer_type_info(type)->name);
        if (strcmp(name, layer_type_info(type)->name) == 0) {
            selector->types |= 1U << type;
            return true;
        }
    }
    int motif = UNSET;
    const bool known = read_motif_named(reader, node, name, "type or motif", types, &motif);
    motif_set_add(&selector->motifs, motif);
    return known;
}

static bool read_selector(Reader *reader, const Node *node, Selector *selector) {
    if (json_is_array(node->json) && !read_list(reader, node, 1, READER_MAX_CHOICES, "names")) {
        return false;
    }
    for (size_t i = 0; node->json != NULL && i < node_choice_count(node); i++) {
        const Node item = node_choice(node, i);
        if (!read_selected(reader, &item, selector)) {
            return false;
        }
    }
    return true;
}

#define TERMS "when", "unless", "trait", "minWidth", "maxWidth"

static bool read_inheritance(Reader *reader, const Node *node, StackKind kind, Entry *entry,
                             LayerCounts *counts) {
    static const char *const KEYS[] = {"inherit", "except", "set", TERMS, NULL};
    const Style *base = reader->style->base;
    const Node kept = node_member(node, "inherit");
    const Node except = node_member(node, "except");
    const Node set = node_member(node, "set");
    if (base == NULL) {
        return reader_fail(reader, &kept, "there is nothing to inherit without \"extends\"");
    }
    const char *part = stack_is_crown(kind) ? "crown" : "band";
    if (style_stack(base, kind) == NULL) {
        return reader_fail(reader, &kept, "the base has no small %s to inherit", part);
    }
    reader->style->stack_sizes[kind] += base->stack_sizes[kind];
    if (!base->builtin && reader->style->stack_sizes[kind] > MAX_STACK_SIZE) {
        return reader_fail(reader, &kept,
                           "the base is inherited too often; the limit is %d entries in all",
                           MAX_STACK_SIZE);
    }
    Inheritance *inheritance = reader_allocate(reader, 1, sizeof *inheritance);
    *entry = (Entry){.kind = ENTRY_INHERIT, .inheritance = inheritance};
    if (inheritance == NULL || !read_object(reader, node, KEYS) ||
        !read_selector(reader, &kept, &inheritance->kept) ||
        !read_selector(reader, &except, &inheritance->except) ||
        (set.json != NULL && !read_changes(reader, &set, inheritance))) {
        return false;
    }
    counts_inherited(base, kind, inheritance, counts);
    return counts_add(&(LayerCounts){{0}}, ENTRY_GROUP, counts) > 0 ||
           reader_fail(reader, &kept, "this keeps no layer of the base's %s", part);
}

/* A copy of a layer without the keys that any entry may have; NULL if memory runs out. */
static json_t *own_keys(json_t *layer) {
    json_t *copy = json_copy(layer);
    if (json_object_size(copy) != json_object_size(layer)) {
        json_decref(copy);
        return NULL;
    }
    json_object_del(copy, "when");
    json_object_del(copy, "unless");
    json_object_del(copy, "trait");
    return copy;
}

/* Layers that are alike and have no choices mostly share one recipe. */
static const Recipe *keep_recipe(Reader *reader, Recipes *recent, const Recipe *recipe) {
    const unsigned char *bytes = (const unsigned char *)&recipe->layer;
    unsigned hash = 0;
    for (size_t i = 0; i < offsetof(Layer, widths); i += sizeof(int)) {
        hash = hash * 37 + bytes[i];
    }
    const Recipe **place = &recent->kept[hash % RECENT_RECIPES];
    if (*place == NULL || (*place)->variable_count > 0 || recipe->variable_count > 0 ||
        memcmp((const unsigned char *)&(*place)->layer, bytes, sizeof(Layer)) != 0) {
        *place = reader_copy(reader, recipe, 1, sizeof *recipe);
    }
    return *place;
}

static bool read_recipe(Reader *reader, const Node *node, Nesting nesting, Entry *entry) {
    Node own = *node;
    const bool has_terms = json_object_get(own.json, "when") != NULL ||
                           json_object_get(own.json, "unless") != NULL ||
                           json_object_get(own.json, "trait") != NULL;
    own.json = has_terms ? own_keys(own.json) : json_incref(own.json);
    if (own.json == NULL) {
        return load_out_of_memory(reader->error);
    }
    Recipe recipe = {0};
    const bool valid = read_layer(reader, &own, stack_is_crown(nesting.kind), &recipe);
    json_decref(own.json);
    *entry = (Entry){.kind = ENTRY_LAYER,
                     .recipe = valid ? keep_recipe(reader, nesting.recent, &recipe) : NULL};
    return entry->recipe != NULL;
}

static bool read_entry(Reader *reader, const Node *node, Nesting nesting, Entry *entry,
                       LayerCounts *counts);

/* The items of a group or a pick, as `entry` says. An option of a pick may be a list.
 * NOLINTNEXTLINE(misc-no-recursion): no deeper than MAX_DEPTH */
static bool read_entries(Reader *reader, const Node *list, Nesting nesting, Entry *entry,
                         LayerCounts *counts) {
    const bool is_first_format = reader->format == 1;
    const bool is_pick = entry->kind == ENTRY_PICK;
    const int limit = is_first_format ? FORMAT_1_MAX_LAYERS : STYLE_MAX_LAYERS;
    if (is_pick ? !read_list(reader, list, 1, READER_MAX_CHOICES, "lists of layers")
                : !read_list(reader, list, 0, (size_t)limit, "layers")) {
        return false;
    }
    entry->count = (int)json_array_size(list->json);
    Entry *entries = reader_allocate(reader, (size_t)entry->count, sizeof *entries);
    entry->entries = entries;
    counts_fill(counts, 0);
    int most = 0;
    for (int i = 0; entries != NULL && i < entry->count; i++) {
        const Node item = node_item(list, (size_t)i);
        const bool is_list = is_pick && (is_first_format || json_is_array(item.json));
        LayerCounts part;
        if (is_list ? !read_entries(reader, &item, nesting, &entries[i], &part)
                    : !read_entry(reader, &item, nesting, &entries[i], &part)) {
            return false;
        }
        most = counts_add(counts, entry->kind, &part);
    }
    if (most > limit) {
        return reader_fail(reader, list, "one hat can get %d layers here; the limit is %d", most,
                           limit);
    }
    return entries != NULL;
}

/* NOLINTNEXTLINE(misc-no-recursion): likewise */
static bool read_branch(Reader *reader, const Node *node, Nesting nesting, Entry *entry,
                        LayerCounts *counts) {
    const bool is_pick = node_has(node, "pick");
    const Node list = node_member(node, is_pick ? "pick" : "layers");
    const char *const keys[] = {list.key, TERMS, NULL};
    const int limit = reader->format == 1 ? FORMAT_1_MAX_DEPTH : MAX_DEPTH;
    if (!read_object(reader, node, keys) || !reader_allow(reader, &list, is_pick ? 1 : 2)) {
        return false;
    }
    if (++nesting.depth > limit) {
        return reader_fail(reader, &list, "picks and groups nest too deep; the limit is %d", limit);
    }
    entry->kind = is_pick ? ENTRY_PICK : ENTRY_GROUP;
    return read_entries(reader, &list, nesting, entry, counts);
}

/* NOLINTNEXTLINE(misc-no-recursion): likewise */
static bool read_entry(Reader *reader, const Node *node, Nesting nesting, Entry *entry,
                       LayerCounts *counts) {
    bool valid = false;
    counts_fill(counts, 1);
    if (!json_is_object(node->json)) {
        return reader_expect(reader, node, "a layer such as {\"type\": \"stripe\"}");
    }
    if (stack_is_small(nesting.kind) && node_has(node, "trait")) {
        return reader_fail(
            reader, node,
            "\"trait\" belongs outside \"small\": a hat has its traits at every width");
    }
    reader->style->stack_sizes[nesting.kind]++;
    if (node_has(node, "pick") || (node_has(node, "layers") && !node_has(node, "type"))) {
        valid = read_branch(reader, node, nesting, entry, counts);
    } else if (node_has(node, "inherit")) {
        valid = read_inheritance(reader, node, nesting.kind, entry, counts);
    } else {
        valid = read_recipe(reader, node, nesting, entry);
    }
    if (!valid || !read_terms(reader, node, entry) || !warn_of_entry(reader, node, entry)) {
        return false;
    }
    counts_narrow(counts, entry->terms);
    return true;
}

bool read_stack(Reader *reader, const Node *parent, StackKind kind, Entry *stack) {
    const Node list = node_member(parent, stack_is_crown(kind) ? "crown" : "band");
    Recipes recent = {{0}};
    LayerCounts counts;
    *stack = (Entry){.kind = ENTRY_GROUP};
    if (list.json == NULL && reader->style->base != NULL) {
        const Inheritance all = {.kept.types = layer_types_in(reader->format)};
        *stack =
            (Entry){.kind = ENTRY_INHERIT, .inheritance = reader_copy(reader, &all, 1, sizeof all)};
        return stack->inheritance != NULL;
    }
    reader->style->stack_sizes[kind] = 0;
    return list.json == NULL ||
           read_entries(reader, &list, (Nesting){.kind = kind, .recent = &recent}, stack, &counts);
}

/* Those that it gives or asks for, and if it inherits any layers, those that are `inherited`.
 * NOLINTNEXTLINE(misc-no-recursion): no deeper than MAX_DEPTH */
static TraitSet traits_shown(const Entry *entry, TraitSet inherited) {
    const Terms *terms = entry->terms;
    TraitSet traits = entry->kind == ENTRY_INHERIT ? inherited : 0;
    if (terms != NULL && terms->when != NULL) {
        traits |= terms->when->traits;
    }
    for (int i = 0; terms != NULL && i < terms->label_count; i++) {
        traits |= terms->labels[i].traits;
    }
    for (int i = 0; i < entry->count; i++) {
        traits |= traits_shown(&entry->entries[i], inherited);
    }
    return traits;
}

bool read_stacks(Reader *reader, const Node *top) {
    Style *style = reader->style;
    if (!read_stack(reader, top, STACK_BAND, &style->band) ||
        !read_stack(reader, top, STACK_CROWN, &style->crown)) {
        return false;
    }
    style->shown_traits[0] = traits_shown(&style->band, style->shown_traits[0]);
    style->shown_traits[1] = traits_shown(&style->crown, style->shown_traits[1]);
    return true;
}
