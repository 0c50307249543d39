#include "core/request/palette_list.h"

#include "core/request/palette_text.h"

bool parse_palette(Parser *parser, const Palette **palette) {
    const Text text = query_text(&parser->query, PARAM_PALETTE);
    const NamedPalette *named = text.length > 0 ? palette_named(text) : NULL;
    parser->palette_name = named != NULL ? named->name : NULL;
    *palette = named != NULL ? named->palette : NULL;
    if (text.length == 0 || named != NULL) {
        return true;
    }
    Palette *own = parser_allocate(parser, 1, sizeof *own);
    *palette = own;
    return own != NULL && palette_read(text, own, parser->problem);
}
