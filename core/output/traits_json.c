/* How common each trait is, and which numbers have some. */
#include <stdlib.h>

#include "core/output/metadata.h"
#include "core/output/writer.h"

bool metadata_write_traits(Renderer *renderer, Buffer *out) {
    const Scene *scene = renderer->scene;
    Census *census = malloc(sizeof *census);
    if (census == NULL) {
        return false;
    }
    census_take(scene->wardrobe, scene->inquiry.style, census);
    write_open(out);
    write_start(out, "traits", "[");
    for (int i = 0; i < census->count; i++) {
        write_start(out, NULL, "{");
        write_text(out, "name", text_of(census->rows[i].trait));
        write_ratio(out, "share", census->rows[i].hats, CENSUS_SAMPLE);
        write_end(out, "}");
    }
    write_end(out, "]");
    free(census);
    return write_close(out);
}

bool metadata_write_search(Renderer *renderer, Buffer *out) {
    const Inquiry *inquiry = &renderer->scene->inquiry;
    int32_t numbers[SCENE_MAX_HATS];
    int32_t next;
    const int count = search_run(inquiry->search, inquiry->from, inquiry->limit, renderer->cancel,
                                 numbers, &next);
    if (count < 0) {
        return false;
    }
    write_open(out);
    write_start(out, "numbers", "[");
    for (int i = 0; i < count; i++) {
        write_int(out, NULL, numbers[i]);
    }
    write_end(out, "]");
    write_int(out, "next", next);
    return write_close(out);
}
