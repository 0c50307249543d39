#include "core/request/crowd.h"

#include <stdlib.h>

#include "core/base/utf8.h"
#include "core/hat/seed.h"
#include "core/request/repeats.h"
#include "core/request/style_pool.h"
#include "core/request/value.h"

static bool read_style(Parser *parser, Text item, SceneHat *hat) {
    int style;
    return style_is_left_out(parser, item) ||
           (parse_style_name(parser, PARAM_STYLES, item, &style) &&
            style_load_for(parser, style == POOL_ANY ? wardrobe_any_index(hat->number) : style,
                           &hat->style));
}

static bool read_team(Parser *parser, Text item, SceneHat *hat) {
    Value value;
    if (value_is_missing(item)) {
        return true;
    }
    if (!value_read(&parameters[PARAM_TEAM], item, &value)) {
        return value_refuse(&parameters[PARAM_TEAM], "teams", item, parser->problem);
    }
    hat->team = value.items[0];
    return true;
}

static bool read_name(Parser *parser, Text item, SceneHat *hat) {
    hat->name = item;
    return (item.length <= SEED_MAX_LENGTH && utf8_count_printable(item.bytes, item.length) >= 0) ||
           refuse(
               parser->problem, "names",
               "The name \"%s\" has to be at most %d bytes of UTF-8, with no control characters.",
               quote(item).string, SEED_MAX_LENGTH);
}

/* A name may hold a bracket, as in ":(". */
static bool cut_item(ParameterId id, Text *list, Text *item) {
    return id == PARAM_TEAMS ? text_cut_outside_brackets(list, item) : text_cut(list, ',', item);
}

static bool read_each(Parser *parser, ParameterId id, bool (*read)(Parser *, Text, SceneHat *)) {
    const char *name = parameters[id].name.bytes;
    const int hat_count = parser->scene->hat_count;
    Text list = query_text(&parser->query, id);
    /* For one hat `null` is an item, since a player may be called so. For more it is no list. */
    if (hat_count > 1 && value_is_missing(list)) {
        return true;
    }
    int count = 0;
    for (bool more = list.length > 0; more; count++) {
        Text item;
        more = cut_item(id, &list, &item);
        if (count < hat_count && !read(parser, text_trimmed(item), &parser->scene->hats[count])) {
            return problem_add(parser->problem, " It is item %d of %s.", count + 1, name);
        }
    }
    return count == 0 || count == hat_count ||
           refuse(parser->problem, name,
                  "%s has %d, and seeds has %d with its ranges spread out. Give one for each seed, "
                  "in order.%s",
                  name, count, hat_count,
                  id == PARAM_NAMES && count > hat_count ? " A name cannot hold a comma." : "");
}

static bool refuse_namesakes(const SceneHat *hat, int place, Problem *problem) {
    if (hat->name.length > 0) {
        return refuse(problem, "names",
                      "Two different hats are named \"%s\". Give each a name of its own.",
                      quote(hat->name).string);
    }
    return refuse(
        problem, "seeds",
        "Hat %d of the list repeats an earlier seed in another style or team, so their frames "
        "would have one name. Give names, one for each seed.",
        place);
}

/* In an atlas a name has one hat, which appears once. */
static bool drop_repeats(Parser *parser, ListItem *items) {
    Scene *scene = parser->scene;
    for (int i = 0; i < scene->hat_count; i++) {
        const SceneHat *hat = &scene->hats[i];
        items[i] = hat->name.length > 0 ? (ListItem){.text = hat->name}
                                        : (ListItem){.text = hat->seed, .number = hat->number};
    }
    repeats_find(items, scene->hat_count);
    for (int i = 0; i < scene->hat_count; i++) {
        const SceneHat *hat = &scene->hats[i];
        const SceneHat *first = &scene->hats[items[i].first];
        if (first->number != hat->number || first->style != hat->style ||
            first->team != hat->team) {
            return refuse_namesakes(hat, i + 1, parser->problem);
        }
    }
    int kept = 0;
    for (int i = 0; i < scene->hat_count; i++) {
        scene->hats[kept] = scene->hats[i];
        kept += items[i].first == i;
    }
    scene->hat_count = kept;
    return true;
}

/* The items are not the request's, which would hold them while it waits in a queue. */
static bool drop_repeats_in_atlas(Parser *parser) {
    ListItem *items = malloc((size_t)parser->scene->hat_count * sizeof *items);
    const bool is_dropped =
        items != NULL ? drop_repeats(parser, items) : refuse_for_memory(parser->problem);
    free(items);
    return is_dropped;
}

bool parse_crowd(Parser *parser) {
    Scene *scene = parser->scene;
    Pool pool;
    if (!parse_style_pool(parser, &pool)) {
        return false;
    }
    for (SceneHat *hat = scene->hats; hat < scene->hats + scene->hat_count; hat++) {
        hat->team = query_get_or(&parser->query, PARAM_TEAM, NO_COLOR);
    }
    if (!read_each(parser, PARAM_STYLES, read_style) ||
        !read_each(parser, PARAM_TEAMS, read_team) || !read_each(parser, PARAM_NAMES, read_name)) {
        return false;
    }
    for (SceneHat *hat = scene->hats; hat < scene->hats + scene->hat_count; hat++) {
        parser->names_own_file |= hat->style != NULL ? !hat->style->builtin : pool.has_own_style;
        if (hat->style == NULL &&
            !style_load_for(parser, pool_pick(&pool, hat->number), &hat->style)) {
            return false;
        }
    }
    return parser->scope != SCOPE_ATLAS || drop_repeats_in_atlas(parser);
}
