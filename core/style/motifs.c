#include "core/style/motifs.h"

#include <string.h>

#include "core/base/fixed.h"
#include "core/style/inks.h"

enum { MAX_MOTIFS = 128 };

static bool mirrors(const Bitmap *bitmap, bool across) {
    const int width = bitmap->width;
    const int height = bitmap->height;
    if ((across ? width : height) % 2 == 0) {
        return false;
    }
    for (int y = 0; y < (across ? height : height / 2); y++) {
        for (int x = 0; x < (across ? width / 2 : width); x++) {
            int other = across ? y * width + width - 1 - x : (height - 1 - y) * width + x;
            if (bitmap->inks[y * width + x] != bitmap->inks[other]) {
                return false;
            }
        }
    }
    return true;
}

/* Works out a bitmap's rows from its size and inks. */
static bool add_rows(Reader *reader, Bitmap *bitmap) {
    uint32_t *rows = reader_allocate(reader, bitmap->height, sizeof *rows);
    const uint8_t *inks = bitmap->inks;
    for (int y = 0; rows != NULL && y < bitmap->height; y++, inks += bitmap->width) {
        uint32_t row = 0;
        for (int x = bitmap->width - 1; x >= 0; x--) {
            row = row * 2 + (inks[x] != INK_NONE);
        }
        rows[y] = row;
    }
    bitmap->rows = rows;
    return rows != NULL;
}

static bool turn_clockwise(Reader *reader, const Bitmap *from, Bitmap *to) {
    const int width = from->height;
    const int height = from->width;
    const uint8_t *source = from->inks;
    uint8_t *inks = reader_allocate(reader, (size_t)width * (size_t)height, 1);
    if (inks == NULL) {
        return false;
    }
    *to = (Bitmap){.inks = inks,
                   .width = from->height,
                   .height = from->width,
                   .has_middle_column = from->has_middle_row,
                   .has_middle_row = from->has_middle_column};
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            inks[y * width + x] = source[(width - 1 - x) * height + y];
        }
    }
    return add_rows(reader, to);
}

/* Checks a row's characters before its length, which a stray letter of two bytes would upset. */
static bool read_row(Reader *reader, const Node *row, size_t width, uint8_t *inks) {
    if (json_string_length(row->json) == 0) {
        return reader_expect(reader, row, "a row of characters such as \".#.\"");
    }
    const char *text = json_string_value(row->json);
    const size_t length = json_string_length(row->json);
    for (size_t x = 0; x < length; x++) {
        const int ink = ink_of_character(reader, text[x]);
        if (x < width && x < BITMAP_MAX_SIZE) {
            inks[x] = (uint8_t)ink;
        }
        if (ink == UNSET) {
            int bytes = 1;
            while ((text[x + (size_t)bytes] & 0xc0) == 0x80) {
                bytes++;
            }
            return reader_fail(reader, row,
                               "unknown colour \"%.*s\" at character %zu; use . for nothing, # for "
                               "the layer's colour, 1 to %d for a thread, or a letter of \"inks\"",
                               bytes, text + x, x + 1, reader->style->thread_count);
        }
    }
    if (length > BITMAP_MAX_SIZE) {
        return reader_fail(reader, row, "the drawing is too large: %zu wide; the limit is %d",
                           length, BITMAP_MAX_SIZE);
    }
    return length == width ||
           reader_fail(reader, row,
                       "ragged drawing: this row has %zu characters and the first has "
                       "%zu; fill short rows with dots",
                       length, width);
}

static bool read_rows(Reader *reader, const Node *node, Drawing *drawing) {
    const size_t height = json_array_size(node->json);
    if (height > BITMAP_MAX_SIZE) {
        return reader_fail(reader, node, "the drawing is too large: %zu rows; the limit is %d",
                           height, BITMAP_MAX_SIZE);
    }
    if (height == 0) {
        return reader_expect(reader, node, "a drawing: a list of rows such as [\".#.\", \"###\"]");
    }
    const size_t width = json_string_length(json_array_get(node->json, 0));
    uint8_t read[BITMAP_MAX_SIZE * BITMAP_MAX_SIZE];
    for (size_t y = 0; y < height; y++) {
        const Node row = node_item(node, y);
        if (!read_row(reader, &row, width, read + y * width)) {
            return false;
        }
    }
    const uint8_t *inks = reader_copy(reader, read, width * height, 1);
    if (inks == NULL) {
        return false;
    }
    Bitmap *turns = drawing->turns;
    turns[0] = (Bitmap){.width = (uint8_t)width, .height = (uint8_t)height, .inks = inks};
    turns->has_middle_column = mirrors(turns, true);
    turns->has_middle_row = mirrors(turns, false);
    return add_rows(reader, turns) && turn_clockwise(reader, turns, turns + 1) &&
           turn_clockwise(reader, turns + 1, turns + 2) &&
           turn_clockwise(reader, turns + 2, turns + 3);
}

static bool read_min_width(Reader *reader, const Node *object, int *width) {
    return read_optional_int(reader, object, "minWidth", SHAPE_MIN_WIDTH, SHAPE_MAX_WIDTH, width);
}

static bool read_drawing(Reader *reader, const Node *node, Drawing *drawing) {
    static const char *const KEYS[] = {"rows", "minWidth", NULL};
    if (!json_is_object(node->json)) {
        return read_rows(reader, node, drawing);
    }
    const Node rows = node_member(node, "rows");
    return reader_allow(reader, node, 2) && read_object(reader, node, KEYS) &&
           read_min_width(reader, node, &drawing->min_width) && read_rows(reader, &rows, drawing);
}

static int area(const Drawing *drawing) {
    return drawing->turns[0].width * drawing->turns[0].height;
}

/* Drawings as they are gathered: the largest first, and equals in the order added. */
typedef struct {
    int count;
    Drawing *drawings;
} Pile;

static void pile_add(Pile *pile, const Drawing *drawing) {
    int at = pile->count++;
    for (; at > 0 && area(&pile->drawings[at - 1]) < area(drawing); at--) {
        pile->drawings[at] = pile->drawings[at - 1];
    }
    pile->drawings[at] = *drawing;
}

static bool pile_read(Reader *reader, const Node *list, bool squashed, Pile *pile) {
    if (list->json != NULL && !read_list(reader, list, 1, STYLE_MAX_DRAWINGS, "drawings")) {
        return false;
    }
    for (size_t i = 0; i < json_array_size(list->json); i++) {
        const Node item = node_item(list, i);
        Drawing drawing = {.squashed = squashed};
        if (!read_drawing(reader, &item, &drawing)) {
            return false;
        }
        pile_add(pile, &drawing);
    }
    return true;
}

/* Adds the file's drawings to the inherited ones in `drawings`, which get that `min_width`. */
static bool read_drawings(Reader *reader, const Node *plain, const Node *squashed, int min_width,
                          Drawings *drawings) {
    const size_t count =
        (size_t)drawings->count + json_array_size(plain->json) + json_array_size(squashed->json);
    Pile pile = {0, reader_allocate(reader, count, sizeof(Drawing))};
    if (pile.drawings == NULL || !pile_read(reader, plain, false, &pile) ||
        !pile_read(reader, squashed, true, &pile)) {
        return false;
    }
    for (int i = 0; i < drawings->count; i++) {
        Drawing drawing = drawings->drawings[i];
        drawing.min_width = max_int(drawing.min_width, min_width);
        pile_add(&pile, &drawing);
    }
    *drawings = (Drawings){pile.count, pile.drawings};
    return true;
}

/* Empties `motif`, which holds the base's of that name or nothing, unless the file keeps it. */
static bool read_inherit(Reader *reader, const Node *inherit, Motif *motif, int *min_width) {
    static const char *const KEYS[] = {"minWidth", NULL};
    if (inherit->json == NULL || json_is_false(inherit->json)) {
        *motif = (Motif){.name = motif->name};
        return true;
    }
    if (motif->straight.count == 0) {
        return reader_fail(reader, inherit, "the file extends no style with a motif of this name");
    }
    if (!json_is_object(inherit->json)) {
        return json_is_true(inherit->json) ||
               reader_expect(reader, inherit, "true, false or {\"minWidth\": 24}");
    }
    return read_object(reader, inherit, KEYS) && read_min_width(reader, inherit, min_width);
}

static InkSet inks_of(const Bitmap *bitmap) {
    InkSet inks = {{0}};
    for (int i = 0; i < bitmap->width * bitmap->height; i++) {
        ink_set_add(&inks, bitmap->inks[i]);
    }
    return inks;
}

static bool read_motif(Reader *reader, const Node *node, Motif *motif) {
    static const char *const KEYS[] = {"drawings", "squashed", "diagonal",
                                       "upright",  "inherit",  NULL};
    const bool is_bare_list = !json_is_object(node->json);
    const Node straight = is_bare_list ? *node : node_member(node, "drawings");
    const Node squashed = node_member(node, "squashed");
    const Node diagonal = node_member(node, "diagonal");
    const Node upright = node_member(node, "upright");
    const Node inherit = node_member(node, "inherit");
    int min_width = 0;
    if ((!is_bare_list && !read_object(reader, node, KEYS)) ||
        !read_inherit(reader, &inherit, motif, &min_width)) {
        return false;
    }
    if (upright.json != NULL && !json_is_boolean(upright.json)) {
        return reader_expect(reader, &upright, "true or false");
    }
    if (straight.json == NULL && motif->straight.count == 0) {
        return reader_expect(reader, &straight, "a list of drawings in [ ]");
    }
    motif->upright = upright.json != NULL ? json_is_true(upright.json) : motif->upright;
    if (!read_drawings(reader, &straight, &squashed, min_width, &motif->straight) ||
        !read_drawings(reader, &diagonal, &(Node){0}, min_width, &motif->diagonal)) {
        return false;
    }
    motif->is_own = true;
    motif->inks = inks_of(&motif->straight.drawings[0].turns[0]);
    return true;
}

/* An exact match wins. Failing that, `*rival` is a second one that is as near, or UNSET. */
static int find_motif(const Motif *motifs, int count, const char *name, int *rival) {
    const Text trimmed = text_trimmed(text_of(name));
    int found = UNSET;
    *rival = UNSET;
    for (int i = 0; i < count; i++) {
        if (strcmp(motifs[i].name, name) == 0) {
            return i;
        }
    }
    for (int i = 0; i < count; i++) {
        if (text_matches(text_trimmed(text_of(motifs[i].name)), trimmed)) {
            *rival = found;
            found = i;
        }
    }
    return found;
}

/* The index of the base's motif that a key of `names` redraws, or UNSET. */
static int redrawn_motif(const Style *base, const Node *names, const char *key) {
    int rival = UNSET;
    const int index =
        base != NULL ? find_motif(base->motifs, base->motif_count, key, &rival) : UNSET;
    if (index == UNSET || strcmp(base->motifs[index].name, key) == 0) {
        return index;
    }
    /* Another spelling does so only if it is the file's only one. */
    const Text name = text_trimmed(text_of(key));
    int spellings = 0;
    for (void *at = json_object_iter(names->json); at != NULL;
         at = json_object_iter_next(names->json, at)) {
        spellings += text_matches(text_trimmed(text_of(json_object_iter_key(at))), name);
    }
    return spellings == 1 && rival == UNSET ? index : UNSET;
}

bool read_motifs(Reader *reader, const Node *top) {
    Style *style = reader->style;
    const Node names = node_member(top, "motifs");
    const int most = min_int(MAX_MOTIFS, STYLE_MAX_MOTIFS - style->motif_count);
    if (!read_names(reader, &names, (size_t)most, "motifs")) {
        return false;
    }
    Motif *motifs = reader_allocate(
        reader, (size_t)style->motif_count + json_object_size(names.json), sizeof *motifs);
    if (motifs == NULL) {
        return false;
    }
    for (int i = 0; i < style->motif_count; i++) {
        motifs[i] = style->motifs[i];
        motifs[i].is_own = false;
    }
    style->motifs = motifs;
    for (void *at = json_object_iter(names.json); at != NULL;
         at = json_object_iter_next(names.json, at)) {
        const Node node = node_member(&names, json_object_iter_key(at));
        const int index = redrawn_motif(style->base, &names, node.key);
        Motif *motif = &motifs[index != UNSET ? index : style->motif_count++];
        motif->name = reader_copy_text(reader, node.key);
        if (motif->name == NULL || !read_motif(reader, &node, motif)) {
            return false;
        }
    }
    return true;
}

bool read_motif_named(Reader *reader, const Node *node, const char *name, const char *what,
                      WordList others, int *motif) {
    const Style *style = reader->style;
    int rival = UNSET;
    *motif = find_motif(style->motifs, style->motif_count, name, &rival);
    if (rival != UNSET) {
        return reader_fail(reader, node,
                           "\"%.40s\" could be the motif \"%.40s\" or \"%.40s\"; spell it exactly",
                           name, style->motifs[rival].name, style->motifs[*motif].name);
    }
    if (*motif != UNSET) {
        return true;
    }
    for (int i = 0; i < style->motif_count; i++) {
        word_list_add(&others, style->motifs[i].name);
    }
    return reader_fail(reader, node, "unknown %s \"%.40s\"; there are: %s", what, name,
                       word_list_text(&others));
}

bool read_motif_name(Reader *reader, const Node *node, const void *context, int *value) {
    (void)context;
    const char *name = json_string_value(node->json);
    return name != NULL ? read_motif_named(reader, node, name, "motif", (WordList){""}, value)
                        : reader_expect(reader, node, "a motif's name");
}
