/* What all of a request's frames share. Whatever would change nothing is left out, so that requests
 * which mean the same have one key. */
#include "core/request/parser.h"
#include "core/request/value.h"

static bool read_measurements(const Query *query, Overrides *overrides, Problem *problem) {
    const int width = query_get(query, PARAM_WIDTH);
    const int depth = query_get_or(query, PARAM_DEPTH, shape_default_depth(width));
    const int corners = query_get_or(query, PARAM_CORNERS, 0);
    overrides->width = width;
    overrides->depth = depth != shape_default_depth(width) ? depth : 0;
    overrides->height = query_get_or(query, PARAM_HEIGHT, 0);
    overrides->curve = query_get_or(query, PARAM_CURVE, 0);
    overrides->corners = corners;
    if (corners != 0 && shape_fit_corners(width, depth, corners) != corners) {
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

static bool refuse_palette(Text text, Problem *problem) {
    return refuse(problem, "palette",
                  "palette cannot be \"%s\". It takes " PALETTE_NAMES
                  ", or %d to %d colours with commas between them.",
                  quote(text).string, PALETTE_MIN_COLORS, PALETTE_MAX_COLORS);
}

/* PICO-8 and Endesga 32 are written with a dash and a space. */
static const Palette *find_palette(Text text, char *name, size_t size) {
    char joined[32];
    size_t length = 0;
    for (size_t i = 0; i < text.length && length < sizeof joined; i++) {
        joined[length] = text.bytes[i];
        length += !text_has(text_of("-_ "), text.bytes[i]);
    }
    const Palette *palette =
        text_copy_lower((Text){joined, length}, name, size) ? palette_named(name) : NULL;
    name[palette != NULL ? length : 0] = '\0';
    return palette;
}

static bool read_palette_colors(Text text, Palette *palette, Problem *problem) {
    Text rest = text;
    for (bool more = true; more;) {
        Text item;
        more = text_cut_outside_brackets(&rest, &item);
        if (palette->count == PALETTE_MAX_COLORS || (!more && palette->count == 0)) {
            return refuse_palette(text, problem);
        }
        if (!color_parse(item.bytes, item.length, &palette->colors[palette->count++])) {
            char name[PALETTE_NAME_SIZE];
            if (find_palette(item, name, sizeof name) != NULL) {
                return refuse(problem, "palette",
                              "palette has %s and more. Give one name alone, or only colours.",
                              name);
            }
            value_refuse(&parameters[PARAM_THREAD], "palette", text_trimmed(item), problem);
            return problem_add(problem, " It is item %d of palette.", palette->count);
        }
    }
    return true;
}

static bool read_palette(Parser *parser, const Palette **palette) {
    const Text text = query_text(&parser->query, PARAM_PALETTE);
    *palette = text.length > 0
                   ? find_palette(text, parser->palette_name, sizeof parser->palette_name)
                   : NULL;
    if (text.length == 0 || *palette != NULL) {
        return true;
    }
    Palette *own = parser_allocate(parser, 1, sizeof *own);
    *palette = own;
    return own != NULL && read_palette_colors(text, own, parser->problem);
}

static bool check_format(const Look *look, Format format, Problem *problem) {
    if (map_is_normals(look->map) && look->background != NO_COLOR) {
        return refuse(problem, "background",
                      "A normal map takes no background: it is 8080ff and transparent round the "
                      "hat. Leave background out, or use map=color or map=flat.");
    }
    if (format == FORMAT_GIF && map_is_normals(look->map)) {
        return refuse(
            problem, "map",
            "A GIF has 256 colours, too few for a normal map. Ask for /atlas.png with views=24.");
    }
    if (format == FORMAT_GIF && look->shadow && look->background == NO_COLOR) {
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
    if (!read_palette(parser, &palette)) {
        return false;
    }
    if (map_is_colored(look->map) || scene->format == FORMAT_JSON) {
        read_colors(query, look);
        scene->palette = palette;
    }
    return read_measurements(query, &look->overrides, parser->problem) &&
           check_format(look, scene->format, parser->problem);
}
