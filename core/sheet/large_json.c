#include "core/sheet/large_json.h"

#include "core/base/json_text.h"

/* A frame of a descriptor has about 5 and 36. jansson takes up to 240 bytes for a container, and 90
 * for what follows a separator. */
enum { MAX_CONTAINERS = 8 * RIG_MAX_FRAMES, MAX_SEPARATORS = 56 * RIG_MAX_FRAMES };

_Static_assert(240 * MAX_CONTAINERS + 90 * MAX_SEPARATORS + 2 * RIG_MAX_FILE_SIZE <=
                   LARGE_JSON_MEMORY,
               "the limits bound the tree");

json_t *large_json_parse(Reader *reader, const char *text, size_t size) {
    const JsonSize measured = json_measure((Text){text, size <= RIG_MAX_FILE_SIZE ? size : 0});
    if (measured.depth > JSON_MAX_DEPTH) {
        reader_fail(reader, NULL, "lists and objects nest more than %d deep", JSON_MAX_DEPTH);
        return NULL;
    }
    if (measured.containers > MAX_CONTAINERS || measured.separators > MAX_SEPARATORS) {
        reader_fail(reader, NULL,
                    "the file holds too much; the limits are %d lists and objects, and %d keys "
                    "and values",
                    MAX_CONTAINERS, MAX_SEPARATORS);
        return NULL;
    }
    return reader_parse(reader, text, size, RIG_MAX_FILE_SIZE);
}
