#include "core/request/look.h"

#include "core/request/palette_list.h"

static int depth_at(const Query *query, int width) {
    return query_get_or(query, PARAM_DEPTH, shape_default_depth(width));
}

static bool takes_corners(const Query *query, int width) {
    const int corners = query_get_or(query, PARAM_CORNERS, 0);
    return corners == 0 || shape_fit_corners(width, depth_at(query, width), corners) == corners;
}

/* An icon with no `width` is made to fit: its corners as well as its frame. */
static int width_of(const Query *query) {
    int width = query_get(query, PARAM_WIDTH);
    const bool is_free = query_has(query, PARAM_SIZE) && !query_has(query, PARAM_WIDTH);
    while (is_free && width > SHAPE_MIN_WIDTH && !takes_corners(query, width)) {
        width--;
    }
    return width;
}

static bool read_measurements(const Query *query, Overrides *overrides, Problem *problem) {
    const int width = width_of(query);
    const int depth = depth_at(query, width);
    const bool is_usual_depth =
        !query_has(query, PARAM_DEPTH) ||
        (width == query_get(query, PARAM_WIDTH) && depth == shape_default_depth(width));
    overrides->width = width;
    overrides->depth = is_usual_depth ? 0 : depth;
    overrides->height = query_get_or(query, PARAM_HEIGHT, 0);
    overrides->curve = query_get_or(query, PARAM_CURVE, 0);
    overrides->corners = query_get_or(query, PARAM_CORNERS, 0);
    if (!takes_corners(query, width)) {
        const int most = shape_max_corners(width, depth);
        static const char *const QUARTERS[] = {"", ".25", ".5", ".75"};
        return refuse(problem, "corners",
                      "corners=%s would take a cap of width %d and depth %d off the canvas as it "
                      "turns. The maximum at that size is %d%s.",
                      quote(query->texts[PARAM_CORNERS]).string, width, depth, most / 4,
                      QUARTERS[most % 4]);
    }
    return true;
}

static void read_colors(const Query *query, Look *look) {
    Overrides *overrides = &look->overrides;
    overrides->has_cloth = query_has(query, PARAM_CLOTH);
    overrides->cloth = color_from_rgb(query_get_or(query, PARAM_CLOTH, 0));
    overrides->has_hem = query_has(query, PARAM_HEM);
    overrides->hem = color_from_rgb(query_get_or(query, PARAM_HEM, 0));
    overrides->thread_count =
        query_has(query, PARAM_THREAD) ? query->values[PARAM_THREAD].count : 0;
    for (int i = 0; i < overrides->thread_count; i++) {
        overrides->threads[i] = color_from_rgb(query_item(query, PARAM_THREAD, i));
    }
    look->outline_color = max_int(query_get(query, PARAM_OUTLINE), NO_COLOR);
    look->shadow = query_get(query, PARAM_SHADOW) && map_is_colored(look->map);
}

static bool check_format(const Look *look, const Format *format, Problem *problem) {
    if (map_is_normals(look->map) && look->background != NO_COLOR) {
        return refuse(problem, "background",
                      "A normal map takes no background: it is 8080ff and transparent round the "
                      "hat. Leave background out, or use map=color or map=flat.");
    }
    if (format->has_few_colors && map_is_normals(look->map)) {
        return refuse(
            problem, "map",
            "A GIF has 256 colours, too few for a normal map. Ask for /atlas.png with views=24.");
    }
    if (format->has_few_colors && look->shadow && look->background == NO_COLOR) {
        return refuse(
            problem, "shadow",
            "A GIF has no translucent pixels, so its shadow needs a background. Give one, "
            "or leave shadow out.");
    }
    return true;
}

bool parse_look(Parser *parser) {
    const Query *query = &parser->query;
    Scene *scene = parser->scene;
    Look *look = &scene->look;
    look->generator = (uint8_t)query_get(query, PARAM_GENERATOR);
    look->scale = (uint8_t)query_get(query, PARAM_SCALE);
    look->map = (uint8_t)query_get(query, PARAM_MAP);
    look->outline = query_get(query, PARAM_OUTLINE) != OUTLINE_OFF;
    look->outline_color = NO_COLOR;
    look->background = query_get(query, PARAM_BACKGROUND);
    look->delay = (uint16_t)query_get(query, PARAM_DELAY);
    /* The hats of an atlas would need more colours than one palette holds. */
    look->indexed = query_get(query, PARAM_FORMAT) == PNG_TYPE_INDEXED &&
                    !map_is_normals(look->map) && parser->scope != SCOPE_ATLAS;
    const Palette *palette;
    if (!parse_palette(parser, &palette)) {
        return false;
    }
    if (map_is_colored(look->map) || scene->is_metadata) {
        read_colors(query, look);
        scene->palette = palette;
    }
    return read_measurements(query, &look->overrides, parser->problem) &&
           check_format(look, &routes[parser->route].format, parser->problem);
}
