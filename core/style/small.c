#include "core/style/small.h"

#include "core/style/inks.h"
#include "core/style/shapes.h"
#include "core/style/stacks.h"

static const Manner SMALL_MANNER = {RULE_EVEN_WIDTH | RULE_FLAT_RIM | RULE_LEVEL_RIM |
                                        RULE_THIN_HEM | RULE_TURNING_GRID | RULE_FLAT_THREAD,
                                    MOTIFS_SLIDING};

/* `stack` begins as the base's. A file that replaces a stack, and has no small one for it, means
 * its own at every width. */
static bool read_small_stack(Reader *reader, const Node *top, const Node *small, StackKind kind,
                             const Entry **stack) {
    const char *key = stack_is_crown(kind) ? "crown" : "band";
    if (!node_has(small, key) && (*stack == NULL || node_has(top, key))) {
        *stack = NULL;
        return true;
    }
    Entry *own = reader_allocate(reader, 1, sizeof *own);
    *stack = own;
    return own != NULL && read_stack(reader, small, kind, own);
}

/* Likewise, changes to the base's shapes reach its small ones if those get none of their own. */
static bool read_small_shapes(Reader *reader, const Node *top, const Node *small,
                              const Shape **shapes) {
    const Node list = node_member(node_has(small, "shapes") ? small : top, "shapes");
    return list.json == NULL || read_shape_changes(reader, &list, shapes);
}

bool read_small(Reader *reader, const Node *top) {
    static const char *const KEYS[] = {"shapes", "hem", "band", "crown", NULL};
    Style *style = reader->style;
    const Node node = node_member(top, "small");
    if (node.json == NULL && style->small == NULL) {
        return true;
    }
    const SmallCut plain = {.manner = SMALL_MANNER, .shapes = style->shapes};
    SmallCut *cut =
        reader_copy(reader, style->small != NULL ? style->small : &plain, 1, sizeof *cut);
    if (cut == NULL) {
        return false;
    }
    style->small = cut;
    cut->hem = (Choice){0};
    const Node hem = node_member(&node, "hem");
    return reader_allow(reader, &node, 3) &&
           (node.json == NULL || read_object(reader, &node, KEYS)) &&
           read_small_shapes(reader, top, &node, &cut->shapes) &&
           (hem.json == NULL || read_choice(reader, &hem, read_ink, NULL, &cut->hem)) &&
           read_small_stack(reader, top, &node, STACK_SMALL_BAND, &cut->band) &&
           read_small_stack(reader, top, &node, STACK_SMALL_CROWN, &cut->crown);
}
