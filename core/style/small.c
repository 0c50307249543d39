#include "core/style/small.h"

#include "core/style/inks.h"
#include "core/style/shapes.h"
#include "core/style/stacks.h"

static const Manner SMALL_MANNER = {RULE_EVEN_WIDTH | RULE_FLAT_RIM | RULE_LEVEL_RIM |
                                        RULE_THIN_HEM | RULE_TURNING_GRID | RULE_FLAT_THREAD,
                                    MOTIFS_SLIDING};

/* A file that replaces a stack, and has no small one for it, means its own at every width. */
static bool read_stack_for(Reader *reader, const Node *top, const Node *small, bool on_crown,
                           const Entry **stack) {
    const Node list = node_member(small, on_crown ? "crown" : "band");
    if (node_has(top, list.key)) {
        *stack = NULL;
    }
    return list.json == NULL || read_small_stack(reader, &list, on_crown, stack);
}

bool read_small(Reader *reader, const Node *top) {
    static const char *const KEYS[] = {"shapes", "hem", "band", "crown", NULL};
    static const int HEM = INK_HEM + TONE_PLAIN;
    Style *style = reader->style;
    const Node node = node_member(top, "small");
    if (node.json == NULL && style->small == NULL) {
        return true;
    }
    const SmallCut plain = {.manner = SMALL_MANNER, .shapes = style->shapes, .hem = {1, &HEM}};
    SmallCut *cut =
        reader_copy(reader, style->small != NULL ? style->small : &plain, 1, sizeof *cut);
    style->small = cut;
    const Node shapes = node_member(&node, "shapes");
    const Node hem = node_member(&node, "hem");
    return cut != NULL && reader_allow(reader, &node, 3) &&
           (node.json == NULL || read_object(reader, &node, KEYS)) &&
           (shapes.json == NULL || read_shape_changes(reader, &shapes, &cut->shapes)) &&
           (hem.json == NULL || read_choice(reader, &hem, read_ink, NULL, &cut->hem)) &&
           read_stack_for(reader, top, &node, false, &cut->band) &&
           read_stack_for(reader, top, &node, true, &cut->crown);
}
