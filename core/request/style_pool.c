#include "core/request/style_pool.h"

#include "core/request/value.h"

enum { MOST_STYLES_LISTED = 20 };

static bool refuse_style(const Wardrobe *wardrobe, const char *blamed, Text name,
                         Problem *problem) {
    Guess guess = {.typed = name};
    guess_offer(&guess, text_of("any"));
    refuse(problem, blamed, "%s cannot be \"%s\". It takes any", blamed, quote(name).string);
    for (size_t i = 0; i < wardrobe_count(wardrobe); i++) {
        guess_offer(&guess, text_of(wardrobe_name(wardrobe, i)));
        if (i < MOST_STYLES_LISTED) {
            problem_add(problem, ", %s", wardrobe_name(wardrobe, i));
        }
    }
    problem_add(problem, ": see /styles.json. A pool is written style=chust:70,topu:30.");
    problem_suggest(problem, &guess);
    problem->code = PROBLEM_UNKNOWN_STYLE;
    problem->name = quote(name);
    return false;
}

bool style_is_left_out(const Parser *parser, Text name) {
    return name.length == 0 ||
           (value_is_missing(name) && wardrobe_index(parser->wardrobe, name) == UNSET);
}

bool parse_style_name(Parser *parser, ParameterId id, Text name, int *style) {
    *style =
        text_matches(name, (Text)TEXT("any")) ? POOL_ANY : wardrobe_index(parser->wardrobe, name);
    return *style != UNSET ||
           refuse_style(parser->wardrobe, parameters[id].name.bytes, name, parser->problem);
}

bool style_load_for(Parser *parser, int index, const Style **style) {
    const int generator = query_get(&parser->query, PARAM_GENERATOR);
    *style = wardrobe_load(parser->wardrobe, (size_t)index, generator);
    return *style != NULL || refuse_for_memory(parser->problem);
}

static bool read_odds(Text name, Text text, int32_t *odds, Problem *problem) {
    text = text_trimmed(text);
    const Text number = {text.bytes, text.length - text_ends_with(text, text_of("%"))};
    return value_read_whole(number, 0, POOL_MAX_ODDS, odds) ||
           refuse(problem, "style",
                  "The odds of %s cannot be \"%s\". They take a whole number from 0 to %d, and "
                  "only their proportions count: for 99.5 to 0.5, give 995 and 5.",
                  quote(name).string, quote(text).string, POOL_MAX_ODDS);
}

/* `named` has a flag for each style, and then one for `any`. */
static bool read_entry(Parser *parser, Text item, bool *named, Pool *pool) {
    Text name;
    int style;
    int32_t odds = 1;
    const bool has_odds = text_cut(&item, ':', &name);
    name = text_trimmed(name);
    if (name.length == 0) {
        return refuse(parser->problem, "style",
                      "style has an item with no name. A pool is written chust:70,topu:25,any:5, "
                      "with commas only between its items.");
    }
    if (!parse_style_name(parser, PARAM_STYLE, name, &style) ||
        (has_odds && !read_odds(name, item, &odds, parser->problem))) {
        return false;
    }
    bool *is_named = &named[style == POOL_ANY ? WARDROBE_MAX_STYLES : style];
    if (*is_named) {
        return refuse(parser->problem, "style",
                      "style names %s twice. Give it once, with its odds.", quote(name).string);
    }
    *is_named = true;
    if (odds > 0) {
        pool->entries[pool->count++] = pool_entry(name, style, odds);
        pool->has_own_style |=
            style != POOL_ANY && !wardrobe_is_builtin(parser->wardrobe, (size_t)style);
    }
    return true;
}

bool parse_style_pool(Parser *parser, Pool *pool) {
    Text list = query_text(&parser->query, PARAM_STYLE);
    list = style_is_left_out(parser, list) ? text_of(DEFAULT_STYLE) : list;
    bool named[WARDROBE_MAX_STYLES + 1] = {false};
    const int most = min_int(text_count(list, ',') + 1, (int)sizeof named);
    *pool = (Pool){.entries = parser_allocate(parser, most, sizeof *pool->entries)};
    for (bool more = true; more;) {
        Text item;
        more = text_cut(&list, ',', &item);
        if (pool->entries == NULL || !read_entry(parser, item, named, pool)) {
            return false;
        }
    }
    return pool->count > 0 ||
           refuse(parser->problem, "style", "Every style of the pool has odds of 0. Raise one.");
}
