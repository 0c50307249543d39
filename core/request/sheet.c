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
    Query *query = &parser->query;
    const Text name = query_text(query, PARAM_RIG);
    const Rig *rig = parser->scene->rig = rigs_find(parser->rigs, name);
    if (rig == NULL) {
        return refuse_rig(parser->rigs, name, parser->problem);
    }
    parser->names_own_file |= !rig->builtin;
    Query defaults;
    if (!query_read(text_of(rig->defaults), parser->route, parser->memory, &defaults,
                    parser->problem)) {
        return false;
    }
    query_fill(query, &defaults);
    return true;
}

bool blame_rig(Parser *parser, uint64_t asked) {
    const ParameterId id = parameter_named(text_of(parser->problem->parameter.string));
    if ((parser->query.given & ~asked) >> id & 1) {
        problem_add(parser->problem,
                    " Here %s is a default of the rig %s: give another value to replace it.",
                    parameters[id].name.bytes, parser->scene->rig->name);
    }
    return false;
}

static int most_scale(const Rig *rig) {
    int scale = 0;
    for (Layout next = rig_layout(rig, 1); layout_suits_sheet(&next);
         next = rig_layout(rig, scale + 1)) {
        scale++;
    }
    return scale;
}

static bool lay_out_sheet(Parser *parser) {
    Scene *scene = parser->scene;
    const Rig *rig = scene->rig;
    if (rig->format > 1) {
        return true;
    }
    scene->layout = rig_layout(rig, scene->look.scale);
    if (!layout_suits_sheet(&scene->layout)) {
        return refuse(parser->problem, "scale",
                      "At scale %d the sheet is %dx%d pixels, and it may have %d to a side and as "
                      "many as %dx%d in all. This rig takes a scale of up to %d.",
                      scene->look.scale, scene->layout.width, scene->layout.height, SHEET_MAX_SIDE,
                      SHEET_MAX_SIDE, SHEET_MAX_PIXELS / SHEET_MAX_SIDE, most_scale(rig));
    }
    return true;
}

bool sheet_check_defaults(const Rig *rig, Text query, Problem *problem) {
    Arena memory = {0};
    Parser parser = {.route = ROUTE_SHEET_PNG,
                     .scope = SCOPE_SHEET,
                     .scene = &(Scene){.rig = rig},
                     .memory = &memory,
                     .problem = problem};
    const bool is_sound = query_read(query, parser.route, &memory, &parser.query, problem) &&
                          parse_look(&parser) && lay_out_sheet(&parser);
    arena_free(&memory);
    return is_sound;
}

bool parse_sheet(Parser *parser) {
    Scene *scene = parser->scene;
    const Rig *rig = scene->rig;
    if (rig->format > 1) {
        return refuse(parser->problem, "rig", "A rig of format 2 cannot be drawn yet.");
    }
    if (!lay_out_sheet(parser)) {
        return false;
    }
    scene->view_count = rig->view_count;
    scene->frame_count = rig->frame_count;
    scene->views = parser_allocate(parser, rig->view_count, sizeof *scene->views);
    scene->frames = parser_allocate(parser, rig->frame_count, sizeof *scene->frames);
    if (scene->views == NULL || scene->frames == NULL) {
        return false;
    }
    const Camera asked = camera_as_asked(&parser->query, 0);
    RigCaps caps = {0};
    for (int i = 0; i < rig->frame_count; i++) {
        const RigFrame *frame = &rig->frames[i];
        const int view = frame->head != NULL ? rig_caps_add(&caps, &frame->head->cap) : UNSET;
        scene->frames[i] = (Frame){0, (int16_t)view, frame->x, frame->y};
    }
    for (int i = 0; i < caps.count; i++) {
        scene->views[i] = view_of(rig_camera(caps.items[i], &asked));
    }
    return true;
}
