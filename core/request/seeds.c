#include "core/request/seeds.h"

#include "core/hat/seed.h"

static bool is_plain_decimal(Text text) {
    for (size_t i = 0; i < text.length; i++) {
        if (text.bytes[i] < '0' || text.bytes[i] > '9') {
            return false;
        }
    }
    return text.length == 1 || text.bytes[0] != '0';
}

/* `name` is the parameter to blame. */
static bool read_seed(Text text, const char *name, SceneHat *hat, Problem *problem) {
    /* The limit also covers a `+` at either end, since that is echoed. */
    const SeedKind kind = text.length > SEED_MAX_LENGTH
                              ? SEED_TOO_LONG
                              : seed_read(text.bytes, text.length, &hat->number);
    switch (kind) {
    case SEED_EMPTY:
        return refuse(problem, name, "A seed is empty. It takes an integer or a text, as in %s.",
                      strcmp(name, "seed") == 0 ? "/hat/42.png" : "seeds=7,alice,100..163");
    case SEED_TOO_LONG:
        return refuse(problem, name, "The seed \"%s\" has %zu bytes, and the limit is %d.",
                      quote(text).string, text.length, SEED_MAX_LENGTH);
    case SEED_UNPRINTABLE:
        return refuse(problem, name,
                      "The seed \"%s\" has to be UTF-8, with no control characters such as a NUL, "
                      "a tab or a line end inside it.",
                      quote(text).string);
    case SEED_INEXACT:
        return refuse(problem, name,
                      "The seed \"%s\" is a floating-point number, so it may have lost digits on "
                      "the way. Keep the id as an integer or a string, and send all its digits.",
                      quote(text).string);
    default:
        hat->seed = kind == SEED_NUMBER && is_plain_decimal(text) ? text_of("") : text;
        return true;
    }
}

/* Two numbers with `..` between them. They are hat numbers if `is_sound`. */
typedef struct {
    int32_t first, last;
    bool is_sound;
} Range;

static bool is_numeric(SeedKind kind) {
    return kind == SEED_NUMBER || kind == SEED_INTEGER || kind == SEED_FRACTION ||
           kind == SEED_INEXACT;
}

static bool read_range(Text text, Range *range) {
    const char *dots = text_find(text, "..");
    if (dots == NULL) {
        return false;
    }
    const size_t length = (size_t)(dots - text.bytes);
    const SeedKind first = seed_read(text.bytes, length, &range->first);
    const SeedKind last = seed_read(dots + 2, text.length - length - 2, &range->last);
    range->is_sound = first == SEED_NUMBER && last == SEED_NUMBER && range->first <= range->last;
    return is_numeric(first) && is_numeric(last);
}

static bool is_all_numbers(Text list) {
    for (bool more = true; more;) {
        Text item;
        Range range;
        more = text_cut(&list, ',', &item);
        if (!read_range(item, &range) &&
            !is_numeric(seed_read(item.bytes, item.length, &range.first))) {
            return false;
        }
    }
    return true;
}

/* A name has its comma encoded or a space after it, as in "Doe, Jane". A list has neither. */
static bool has_bare_comma(Text raw) {
    for (Text before; text_cut(&raw, ',', &before);) {
        if (!text_starts_with(raw, text_of(" ")) && !text_starts_with(raw, text_of("+")) &&
            !text_starts_with(raw, text_of("%20"))) {
            return true;
        }
    }
    return false;
}

static bool read_path_seed(const PathPart *part, SceneHat *hat, Problem *problem) {
    const Text text = text_trimmed(part->decoded);
    Range range;
    if (text_has(text, ',') ? has_bare_comma(part->raw) || is_all_numbers(text)
                            : read_range(text, &range)) {
        const UrlPart shown = quote_for_url(text, "<seeds>");
        return refuse(
            problem, "seed",
            "A path takes one seed, not a list or a range. For several hats, ask for "
            "/atlas.png?seeds=%s or /hats.json?seeds=%s. A comma in a name is written %%2C.",
            shown.string, shown.string);
    }
    return read_seed(text, "seed", hat, problem);
}

/* Counts on in `total`, and fills `hats` too unless that is NULL. */
static bool read_list_item(Text text, SceneHat *hats, int64_t *total, Problem *problem) {
    Range range;
    SceneHat hat = {.seed = text_of("")};
    int64_t count = 1;
    if (read_range(text, &range)) {
        if (!range.is_sound) {
            return refuse(problem, "seeds",
                          "The range \"%s\" has to go upward, between hat numbers from 0 to %d.",
                          quote(text).string, INT32_MAX);
        }
        hat.number = range.first;
        count += range.last - range.first;
    } else if (!read_seed(text, "seeds", &hat, problem)) {
        return false;
    }
    for (int i = 0; hats != NULL && i < count; i++) {
        hats[*total + i] = (SceneHat){.number = hat.number + i, .seed = hat.seed};
    }
    *total += count;
    return true;
}

static bool read_list(Text text, SceneHat *hats, int64_t *total, Problem *problem) {
    *total = 0;
    for (int place = 1, more = true; more; place++) {
        Text item;
        more = text_cut(&text, ',', &item);
        if (!read_list_item(text_trimmed(item), hats, total, problem)) {
            return problem_add(problem, " It is item %d of seeds.", place);
        }
    }
    return true;
}

static bool add_hats(Parser *parser, int count) {
    parser->scene->hat_count = count;
    parser->scene->hats = parser_allocate(parser, count, sizeof(SceneHat));
    return parser->scene->hats != NULL;
}

static bool parse_list(Parser *parser) {
    const Text text = query_text(&parser->query, PARAM_SEEDS);
    int64_t total;
    if (text.length == 0) {
        return refuse(parser->problem, "seeds",
                      "seeds is missing. It takes seeds and ranges with commas between them, as in "
                      "seeds=7,alice,100..163.");
    }
    if (!read_list(text, NULL, &total, parser->problem)) {
        return false;
    }
    if (total > SCENE_MAX_HATS) {
        return refuse(parser->problem, "seeds",
                      "seeds names %lld hats, and a request may have %d hats or frames. Split it "
                      "into %lld or more requests.",
                      (long long)total, SCENE_MAX_HATS,
                      (long long)(total - 1) / SCENE_MAX_HATS + 1);
    }
    return add_hats(parser, (int)total) &&
           read_list(text, parser->scene->hats, &total, parser->problem);
}

static bool parse_one(Parser *parser, SceneHat *hat) {
    const Query *query = &parser->query;
    if (query_has(query, PARAM_SEED)) {
        return query_has(query, PARAM_SEEDS)
                   ? refuse(parser->problem, "seed",
                            "seed stands in place of seeds. Give one of them.")
                   : read_seed(query->texts[PARAM_SEED], "seed", hat, parser->problem);
    }
    if (routes[parser->route].source != SOURCE_MOMENT) {
        return read_path_seed(&parser->part, hat, parser->problem);
    }
    hat->number = parser->random();
    return hat->number >= 0 || refuse_with(parser->problem, 503,
                                           "The system has no random numbers to give. Try again.");
}

bool parse_seeds(Parser *parser) {
    if (parser->scope & SCOPES_OF_MANY_HATS && !query_has(&parser->query, PARAM_SEED)) {
        return parse_list(parser);
    }
    return add_hats(parser, 1) && parse_one(parser, parser->scene->hats);
}
