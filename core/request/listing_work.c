#include "core/request/listing_work.h"

#include "core/output/catalog_json.h"

enum { ENTRIES_PER_COST = 4 }; /* with the longest descriptions */

static bool parse(Parser *parser, Work *work) {
    (void)parser, (void)work;
    return true;
}

static void add_key(const Work *work, Buffer *key) {
    (void)work, (void)key;
}

static int styles_cost(const Work *work) {
    return (int)wardrobe_count(work->wardrobe) / ENTRIES_PER_COST;
}

static int rigs_cost(const Work *work) {
    return work->rigs->count / ENTRIES_PER_COST;
}

static bool list_styles(Work *work, Renderer *renderer, Buffer *out, Problem *problem) {
    (void)renderer;
    return (wardrobe_load_all(work->wardrobe, 1) && styles_json_write(work->wardrobe, out)) ||
           refuse_for_memory(problem);
}

static bool list_rigs(Work *work, Renderer *renderer, Buffer *out, Problem *problem) {
    (void)renderer;
    return rigs_json_write(work->rigs, out) || refuse_for_memory(problem);
}

const WorkKind style_list_work = {parse, add_key, styles_cost, list_styles};
const WorkKind rig_list_work = {parse, add_key, rigs_cost, list_rigs};
