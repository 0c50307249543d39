#include "core/style/settings.h"

#include <string.h>

#include "core/style/inks.h"
#include "core/style/layer_types.h"
#include "core/style/motifs.h"

enum { MAX_RAY_WIDTHS = 16, MAX_ROOM = 40 };

static const char *const SPANS[] = {"own", "previous", "all", "cap", NULL};
static const char *const VIEWS[] = {"all", "side", "top", NULL};
static const char *const ALIGNS[] = {"bottom", "middle", "top", NULL};

typedef struct {
    const char *key;
    size_t offset;
    unsigned needs; /* among a type's keys; 0 if every type has it */
    int fallback;
    ValueReader *read;
    int low, high;
    const char *const *words;
    int format; /* the first that has it, if a type of format 1 does */
} Setting;

static bool read_number(Reader *reader, const Node *node, const void *context, int *value) {
    const Setting *setting = context;
    return read_int(reader, node, setting->low, setting->high, value);
}

static bool read_keyword(Reader *reader, const Node *node, const void *context, int *value) {
    const Setting *setting = context;
    return read_word(reader, node, setting->words, value);
}

/* Refuses `word` if it is there and the file is older than `format`. */
static bool allow_word(Reader *reader, const Node *node, const char *word, int format) {
    return reader->format >= format || !json_is_string(node->json) ||
           strcmp(word, json_string_value(node->json)) != 0 ||
           reader_fail(reader, node, "\"%s\" needs \"format\": %d", word, format);
}

static bool read_span(Reader *reader, const Node *node, const void *context, int *value) {
    static const char *const FORMAT_1_SPANS[] = {"own", "previous", "all", NULL};
    (void)context;
    return allow_word(reader, node, "cap", 2) &&
           read_word(reader, node, reader->format > 1 ? SPANS : FORMAT_1_SPANS, value);
}

static bool read_type(Reader *reader, const Node *node, LayerType *type) {
    const char *names[LAYER_TYPE_COUNT + 1] = {NULL};
    LayerType types[LAYER_TYPE_COUNT];
    int count = 0;
    for (LayerType each = 0; each < LAYER_TYPE_COUNT; each++) {
        const LayerTypeInfo *info = layer_type_info(each);
        if (!allow_word(reader, node, info->name, info->format)) {
            return false;
        }
        if (info->format <= reader->format) {
            names[count] = info->name;
            types[count++] = each;
        }
    }
    int index = 0;
    if (!read_word(reader, node, names, &index)) {
        return false;
    }
    *type = types[index];
    return true;
}

static bool read_count(Reader *reader, const Node *node, const void *context, int *value) {
    (void)context;
    return read_int(reader, node, reader->format > 1 ? 1 : 2, STYLE_MAX_PANELS, value);
}

static bool read_flag(Reader *reader, const Node *node, const void *context, int *value) {
    (void)context;
    *value = json_is_true(node->json);
    return json_is_boolean(node->json) || reader_expect(reader, node, "true or false");
}

#define SETTING(name, field, key_bit, by_default)                                                  \
    .key = (name), .offset = offsetof(Layer, field), .needs = (key_bit), .fallback = (by_default)

/* The number draws for them in this order, whatever their order in the file. Add a new one last. */
static const Setting SETTINGS[] = {
    {SETTING("minWidth", min_width, 0, SHAPE_MIN_WIDTH), .read = read_number, SHAPE_MIN_WIDTH,
     SHAPE_MAX_WIDTH},
    {SETTING("maxWidth", max_width, 0, SHAPE_MAX_WIDTH), .read = read_number, SHAPE_MIN_WIDTH,
     SHAPE_MAX_WIDTH},
    {SETTING("minRoom", min_room, KEYS_OF_ZONE, 0), .read = read_number, 0, MAX_ROOM},
    {SETTING("maxRoom", max_room, KEYS_OF_ZONE, MAX_ROOM), .read = read_number, 0, MAX_ROOM},
    {SETTING("span", span, KEYS_OF_ZONE, SPAN_OWN), .read = read_span},
    {SETTING("rows", rows, KEYS_OF_ZONE, 0), .read = read_number, 0, SHAPE_MAX_HEIGHT},
    {SETTING("share", share, KEYS_OF_ZONE, 0), .read = read_number, 0, 100},
    {SETTING("topShare", top_share, KEYS_OF_ZONE, UNSET), .read = read_number, 0, 100},
    {SETTING("ground", ground, KEYS_OF_ZONE, INK_NONE), .read = read_ink},
    {SETTING("color", color, KEY_COLOR, INK_THREADS + TONE_PLAIN), .read = read_ink},
    {SETTING("fill", fill, KEYS_OF_WAVE, INK_NONE), .read = read_ink},
    {SETTING("beads", beads, KEYS_OF_WAVE, INK_NONE), .read = read_ink},
    {SETTING("edge", edge, KEY_EDGE, INK_NONE), .read = read_ink},
    {SETTING("motif", motif, KEY_MOTIF, UNSET), .read = read_motif_name},
    {SETTING("between", between, KEY_BETWEEN, UNSET), .read = read_motif_name},
    {SETTING("count", count, KEY_COUNT, 4), .read = read_count},
    {SETTING("phase", phase, KEY_PHASE, 0), .read = read_number, 0, 99},
    {SETTING("gap", gap, KEY_GAP, 1), .read = read_number, 0, 16},
    {SETTING("margin", margin, KEY_MARGIN, UNSET), .read = read_number, 0, 1},
    {SETTING("spacing", spacing, KEY_SPACING, 6), .read = read_number, 2, 24},
    {SETTING("thickness", thickness, KEYS_OF_WAVE, 1), .read = read_number, 1, 2},
    {SETTING("align", align, KEY_ALIGN, ALIGN_MIDDLE), .read = read_keyword, .words = ALIGNS},
    {SETTING("mirror", mirror, KEY_MIRROR, 0), .read = read_flag},
    {SETTING("relief", relief, KEY_RELIEF, 0), .read = read_flag},
    {SETTING("over", over, KEY_OVER, 0), .read = read_flag},
    {SETTING("topMotif", top_motif, KEYS_OF_FINIAL, UNSET), .read = read_motif_name},
    {SETTING("hang", hang, KEYS_OF_FINIAL, 0), .read = read_number, 0, 100},
    {SETTING("sink", sink, KEYS_OF_FINIAL, 1), .read = read_number, 0, 8},
    {SETTING("drop", drop, KEY_DROP, 1), .read = read_number, 1, 3},
    {SETTING("view", seen, 0, SEEN_ALWAYS), .read = read_keyword, .words = VIEWS, .format = 2},
};

enum { SETTING_COUNT = sizeof SETTINGS / sizeof *SETTINGS };

static bool check_keys(Reader *reader, const Node *node, const LayerTypeInfo *info) {
    const char *keys[SETTING_COUNT + 3] = {"type"};
    int count = 1;
    for (const Setting *setting = SETTINGS; setting < SETTINGS + SETTING_COUNT; setting++) {
        const Node value = node_member(node, setting->key);
        if (!reader_allow(reader, &value, setting->format)) {
            return false;
        }
        if ((setting->needs & ~info->keys) == 0 && setting->format <= reader->format) {
            keys[count++] = setting->key;
        }
    }
    keys[count] = info->keys & KEY_WIDTHS ? "widths" : NULL;
    return read_object(reader, node, keys);
}

static bool read_settings(Reader *reader, const Node *node, Recipe *recipe) {
    Variable variables[SETTING_COUNT];
    for (const Setting *setting = SETTINGS; setting < SETTINGS + SETTING_COUNT; setting++) {
        const Node value = node_member(node, setting->key);
        Choice choice = {1, &setting->fallback};
        if (value.json != NULL && !read_choice(reader, &value, setting->read, setting, &choice)) {
            return false;
        }
        memcpy((char *)&recipe->layer + setting->offset, choice.values, sizeof *choice.values);
        if (choice.count > 1) {
            variables[recipe->variable_count++] = (Variable){setting->offset, choice};
        }
    }
    recipe->variables =
        reader_copy(reader, variables, (size_t)recipe->variable_count, sizeof *variables);
    return recipe->variables != NULL;
}

static bool read_ray_widths(Reader *reader, const Node *node, Choice *widths) {
    static const int PETAL[] = {0, 70, 90, 70};
    static const Setting PERCENT = {.low = 0, .high = 100};
    const Node list = node_member(node, "widths");
    *widths = (Choice){sizeof PETAL / sizeof *PETAL, PETAL};
    return list.json == NULL || (read_list(reader, &list, 2, MAX_RAY_WIDTHS, "widths") &&
                                 read_choice(reader, &list, read_number, &PERCENT, widths));
}

static bool check_stack(Reader *reader, const Node *node, const LayerTypeInfo *info,
                        bool on_crown) {
    const char *reason = on_crown ? "band" : "crown; the band is not seen from the top";
    if (info->stack == (on_crown ? ON_BAND : ON_CROWN)) {
        return reader_fail(reader, node, "a %s belongs on the %s", info->name, reason);
    }
    return on_crown || !node_has(node, "topShare") ||
           reader_fail(reader, node, "topShare belongs on the %s", reason);
}

static void fill_in_defaults(const Node *node, const LayerTypeInfo *info, Layer *layer) {
    if (!(info->keys & KEYS_OF_ZONE)) {
        layer->span = SPAN_ALL; /* it takes no rows, and is no layer's "previous" */
    } else if (!node_has(node, "rows") && !node_has(node, "share") && !node_has(node, "topShare")) {
        layer->rows = info->rows;
        layer->share = info->rows == 0;
        layer->span = node_has(node, "span") ? layer->span : (int)info->span;
    }
    if (info->phase != 0 && !node_has(node, "phase")) {
        layer->phase = info->phase;
    }
    if (info->color != 0 && !node_has(node, "color")) {
        layer->color = info->color;
    }
}

bool read_layer(Reader *reader, const Node *node, bool on_crown, Recipe *recipe) {
    Layer *layer = &recipe->layer;
    const Node type = node_member(node, "type");
    const Node motif = node_member(node, "motif");
    if (!read_type(reader, &type, &layer->type)) {
        return false;
    }
    const LayerTypeInfo *info = layer_type_info(layer->type);
    if (!check_keys(reader, node, info) || !read_settings(reader, node, recipe) ||
        !read_ray_widths(reader, node, &layer->widths) ||
        !check_stack(reader, node, info, on_crown)) {
        return false;
    }
    if ((info->keys & KEY_MOTIF) && motif.json == NULL) {
        return reader_expect(reader, &motif, "a motif's name");
    }
    fill_in_defaults(node, info, layer);
    return true;
}

bool read_changes(Reader *reader, const Node *node, Inheritance *inheritance) {
    _Static_assert((int)SETTING_COUNT <= (int)STYLE_MAX_CHANGES, "each can be changed");
    const char *keys[SETTING_COUNT + 1] = {0};
    for (int i = 0; i < SETTING_COUNT; i++) {
        keys[i] = SETTINGS[i].key;
    }
    Change *changes = reader_allocate(reader, json_object_size(node->json), sizeof *changes);
    if (changes == NULL || !read_object(reader, node, keys)) {
        return false;
    }
    inheritance->changes = changes;
    for (const Setting *setting = SETTINGS; setting < SETTINGS + SETTING_COUNT; setting++) {
        const Node value = node_member(node, setting->key);
        Change change = {.variable.offset = setting->offset,
                         .types = layer_types_with(setting->needs)};
        if (value.json != NULL) {
            if (!read_choice(reader, &value, setting->read, setting, &change.variable.choice)) {
                return false;
            }
            changes[inheritance->change_count++] = change;
        }
    }
    return true;
}
