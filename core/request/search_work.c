#include "core/request/search_work.h"

#include "core/base/bits.h"
#include "core/hat/census.h"
#include "core/hat/search_query.h"
#include "core/output/traits_json.h"
#include "core/request/frames.h"
#include "core/request/look.h"
#include "core/request/style_pool.h"
#include "core/request/views.h"
#include "core/scene/distinct.h"

enum {
    NUMBERS_PER_COST = 30,
    NUMBERS_PER_FIND = 50, /* of an ordinary search; a long one is found out by its time */
    DRAWS_PER_FIND = 2,    /* likewise, where twins are passed over */
};

static bool parse_pool(Parser *parser, Work *work) {
    if (!parse_style_pool(parser, &work->inquiry.pool)) {
        return false;
    }
    parser->names_own_file = work->inquiry.pool.has_own_style;
    return true;
}

/* A hat's parameters would seem to narrow a search that does not look at them. */
static bool refuse_idle_parameters(Parser *parser) {
    for (uint64_t left = parser->query.given; left != 0;) {
        const Parameter *parameter = &parameters[bits_take(&left)];
        if (parameter->scopes & SCOPE_HAT && !(parameter->scopes & SCOPE_CENSUS)) {
            return refuse(parser->problem, parameter->name.bytes,
                          "A search takes %s only with distinct=true, which compares sprites. To "
                          "find a colour or a shape, give traits such as cloth:red.",
                          parameter->name.bytes);
        }
    }
    return true;
}

/* The scene is the sprite of one hat, whose number and style the search will set. */
static bool parse_sprite(Parser *parser, Work *work) {
    Scene *scene = &work->scene;
    scene->hat_count = 1;
    scene->hats = parser_allocate(parser, 1, sizeof *scene->hats);
    if (scene->hats == NULL) {
        return false;
    }
    scene->hats->team = query_get_or(&parser->query, PARAM_TEAM, NO_COLOR);
    return style_load_for(parser, pool_pick(&work->inquiry.pool, 0), &scene->hats->style) &&
           parse_look(parser) && parse_views(parser) && parse_frames(parser);
}

static bool parse_search(Parser *parser, Work *work) {
    const Query *query = &parser->query;
    Inquiry *inquiry = &work->inquiry;
    inquiry->traits = query_text(query, PARAM_TRAITS);
    inquiry->from = query_get(query, PARAM_FROM);
    inquiry->limit = query_get(query, PARAM_LIMIT);
    inquiry->is_distinct = query_get(query, PARAM_DISTINCT);
    return parse_pool(parser, work) &&
           (inquiry->is_distinct ? parse_sprite(parser, work) : refuse_idle_parameters(parser));
}

static void add_key(const Work *work, Buffer *key) {
    const Inquiry *inquiry = &work->inquiry;
    const int32_t sizes[] = {inquiry->pool.count, (int32_t)inquiry->traits.length, inquiry->from,
                             inquiry->limit};
    buffer_add(key, sizes, sizeof sizes);
    buffer_add(key, inquiry->pool.entries, (size_t)inquiry->pool.count * sizeof(PoolEntry));
    buffer_add_text(key, inquiry->traits);
    if (inquiry->is_distinct) {
        scene_key(&work->scene, key);
    }
}

static int census_cost(const Work *work) {
    (void)work;
    return CENSUS_SAMPLE / NUMBERS_PER_COST;
}

static int search_cost(const Work *work) {
    const Inquiry *inquiry = &work->inquiry;
    const int terms = text_count(inquiry->traits, ',') + text_count(inquiry->traits, '|');
    const int numbers = max_int(inquiry->limit * NUMBERS_PER_FIND, SEARCH_SCAN_BEFORE_PROOF);
    const int draws = inquiry->is_distinct ? inquiry->limit * DRAWS_PER_FIND : 0;
    return terms + numbers / NUMBERS_PER_COST + (draws > 0 ? draws * scene_cost(&work->scene) : 0);
}

static bool run_census(Work *work, Renderer *renderer, Buffer *out, Problem *problem) {
    Arena memory = {0};
    Census census;
    const bool is_written =
        wardrobe_load_all(work->wardrobe, 1) &&
        census_take(work->wardrobe, &work->inquiry.pool, renderer->cancel, &memory, &census) &&
        census_json_write(&census, out);
    arena_free(&memory);
    return is_written || refuse_for_memory(problem);
}

static bool narrow(Work *work, Search *search, Problem *problem) {
    SearchReport report;
    switch (search_require(search, work->inquiry.traits, &report)) {
    case SEARCH_READ:
        work->is_permanent &= !report.names_own_style;
        return true;
    case SEARCH_MISTYPED:
        return refuse(problem, "traits", "%s", report.message);
    default:
        return refuse_for_memory(problem);
    }
}

static bool find(Work *work, Search *search, Renderer *renderer, Buffer *out) {
    const Inquiry *inquiry = &work->inquiry;
    Overrides overrides;
    if (inquiry->is_distinct) {
        overrides = scene_overrides(&work->scene, work->scene.hats);
        search->overrides = &overrides;
        search->judge = distinct_judge(&work->scene, renderer, search->memory);
    }
    int32_t numbers[SCENE_MAX_HATS];
    Page page = {.numbers = numbers};
    const bool is_found = (!inquiry->is_distinct || search->judge.context != NULL) &&
                          search_run(search, inquiry->from, inquiry->limit, &page);
    search->overrides = NULL;
    return is_found && page_json_write(&page, out);
}

static bool run_search(Work *work, Renderer *renderer, Buffer *out, Problem *problem) {
    const int generator = work->inquiry.is_distinct ? work->scene.look.generator : 1;
    Arena memory = {0};
    Search *search =
        wardrobe_load_all(work->wardrobe, generator)
            ? search_new(work->wardrobe, &work->inquiry.pool, renderer->cancel, &memory)
            : NULL;
    const bool is_written =
        search == NULL ? refuse_for_memory(problem)
                       : narrow(work, search, problem) &&
                             (find(work, search, renderer, out) || refuse_for_memory(problem));
    arena_free(&memory);
    return is_written;
}

const WorkKind census_work = {parse_pool, add_key, census_cost, run_census};
const WorkKind search_work = {parse_search, add_key, search_cost, run_search};
