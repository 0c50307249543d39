#include "core/request/sheet.h"

#include "core/request/look.h"
#include "core/request/views.h"

enum { MOST_RIGS_LISTED = 20 };

const Rig *rigs_find(const Rigs *rigs, Text name) {
    for (int i = 0; i < rigs->count; i++) {
        if (text_matches(name, text_of(rigs->items[i]->name))) {
            return rigs->items[i];
        }
    }
    return NULL;
}

static bool refuse_rig(const Rigs *rigs, Text name, Problem *problem) {
    Guess guess = {.typed = name};
    if (name.length == 0) {
        refuse(problem, "rig", "rig is missing. It names the layout of the character's sheet");
    } else {
        refuse(problem, "rig", "rig cannot be \"%s\"", quote(name).string);
    }
    for (int i = 0; i < rigs->count; i++) {
        guess_offer(&guess, text_of(rigs->items[i]->name));
        if (i < MOST_RIGS_LISTED) {
            problem_add(problem, i == 0 ? ". It takes %s" : ", %s", rigs->items[i]->name);
        }
    }
    problem_add(problem, ": see /rigs.json.");
    problem_suggest(problem, &guess);
    problem->code = PROBLEM_UNKNOWN_RIG;
    problem->name = quote(name);
    return false;
}

bool parse_rig(Parser *parser) {
    const Text name = query_text(&parser->query, PARAM_RIG);
    const Rig *rig = parser->scene->rig = rigs_find(parser->rigs, name);
    if (rig == NULL) {
        return refuse_rig(parser->rigs, name, parser->problem);
    }
    parser->names_own_file |= !rig->builtin;
    return true;
}

/* A rig's measurements suit its width, so they follow another. */
static void keep_proportions(Parser *parser, Query *defaults) {
    const int width = parser->scene->rig_width = query_get_or(defaults, PARAM_WIDTH, 0);
    const RigCap cap = rig_cap_resized((RigCap){.depth = query_get_or(defaults, PARAM_DEPTH, 0),
                                                .height = query_get_or(defaults, PARAM_HEIGHT, 0)},
                                       query_get_or(&parser->query, PARAM_WIDTH, 0), width);
    defaults->values[PARAM_DEPTH].items[0] = cap.depth;
    defaults->values[PARAM_HEIGHT].items[0] = cap.height;
}

bool sheet_apply_defaults(Parser *parser) {
    const Rig *rig = parser->scene->rig;
    Query defaults;
    if (!query_read(text_of(rig->defaults), parser->route, parser->memory, &defaults,
                    parser->problem)) {
        return false;
    }
    if (rig->format > 1) {
        keep_proportions(parser, &defaults);
    }
    query_fill(&parser->query, &defaults);
    return true;
}

bool blame_rig(Parser *parser, uint64_t asked) {
    const ParameterId id = parameter_named(text_of(parser->problem->parameter.string));
    if ((parser->query.given & ~asked) >> id & 1) {
        const char *name = parser->scene->rig->name;
        problem_add(parser->problem,
                    " Here %s is a default of the rig%s%s: give another value to replace it.",
                    parameters[id].name.bytes, name[0] != '\0' ? " " : "", name);
    }
    return false;
}

/* Format 1 has a layer of its own kind: cels on a grid, with a mask that is all above the rim. */
static bool is_of_cels(const Parser *parser) {
    return parser->scene->rig->format == 1 && parser->scope == SCOPE_SHEET;
}

bool sheet_check_scale(Parser *parser) {
    const Rig *rig = parser->scene->rig;
    const int side = is_of_cels(parser) ? SHEET_MAX_SIDE : RIG_MAX_SIDE;
    const int scale = parser->scene->look.scale;
    int most = scale;
    while (most > 1 && !sheet_fits(rig->width * most, rig->height * most, side)) {
        most--;
    }
    return most == scale ||
           refuse(parser->problem, "scale",
                  "At scale %d the sheet is %dx%d pixels, and it may have %d to a side and as "
                  "many as %dx%d in all. This rig takes a scale of up to %d.",
                  scale, rig->width * scale, rig->height * scale, side, SHEET_MAX_SIDE,
                  SHEET_MAX_PIXELS / SHEET_MAX_SIDE, most);
}

static bool read_wearing(Parser *parser) {
    Scene *scene = parser->scene;
    Look *look = &scene->look;
    scene->camera = camera_as_asked(&parser->query, 0);
    look->headroom = (uint8_t)query_get(&parser->query, PARAM_HEADROOM);
    look->keeps_hair = query_get(&parser->query, PARAM_HAIR);
    const bool names_hair = query_has(&parser->query, PARAM_HAIR);
    if (is_of_cels(parser) && (look->headroom > 0 || names_hair)) {
        const char *name = names_hair ? "hair" : "headroom";
        return refuse(parser->problem, name,
                      "%s needs a rig of format 2, such as `tubeteika fit` makes.", name);
    }
    return sheet_check_scale(parser);
}

bool sheet_check_defaults(const Rig *rig, Text query, Problem *problem) {
    Arena memory = {0};
    Parser parser = {.route = ROUTE_SHEET_PNG,
                     .scope = SCOPE_SHEET,
                     .scene = &(Scene){.rig = rig},
                     .memory = &memory,
                     .problem = problem};
    const bool is_sound = query_read(query, parser.route, &memory, &parser.query, problem) &&
                          parse_look(&parser) && read_wearing(&parser);
    arena_free(&memory);
    return is_sound;
}

static bool lay_out_cels(Parser *parser) {
    Scene *scene = parser->scene;
    const Rig *rig = scene->rig;
    const int scale = scene->look.scale;
    scene->layout = layout_make(rig->frame_width * scale, rig->frame_height * scale, 0,
                                rig->frame_count, rig->columns);
    scene->view_count = rig->view_count;
    scene->frame_count = rig->frame_count;
    scene->views = parser_allocate(parser, rig->view_count, sizeof *scene->views);
    scene->frames = parser_allocate(parser, rig->frame_count, sizeof *scene->frames);
    if (scene->views == NULL || scene->frames == NULL) {
        return false;
    }

    RigCaps caps = {0};
    for (int i = 0; i < rig->frame_count; i++) {
        const RigFrame *frame = &rig->frames[i];
        const int view = frame->head != NULL ? rig_caps_add(&caps, &frame->head->cap) : UNSET;
        scene->frames[i] = (Frame){0, (int16_t)view, frame->x, frame->y};
    }
    for (int i = 0; i < caps.count; i++) {
        scene->views[i] = view_of(rig_camera(caps.items[i], &scene->camera));
    }
    return true;
}

bool parse_sheet(Parser *parser) {
    Scene *scene = parser->scene;
    if (!read_wearing(parser)) {
        return false;
    }
    if (is_of_cels(parser)) {
        return lay_out_cels(parser);
    }
    const int scale = scene->look.scale;
    scene->layout = layout_make(scene->rig->width * scale, scene->rig->height * scale, 0, 1, 1);
    return true;
}

bool sheet_open_dressing(Renderer *renderer, Dressing *dressing, Problem *problem) {
    LoadError error;
    if (dressing_open(dressing, renderer, &error)) {
        return true;
    }
    return error.code == LOAD_OUT_OF_MEMORY ? refuse_for_memory(problem)
                                            : refuse(problem, NULL, "%s", error.message);
}
