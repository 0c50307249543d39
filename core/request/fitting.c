#include "core/request/fitting.h"

#include "core/request/rig_file.h"
#include "core/request/views.h"
#include "core/sheet/composite.h"
#include "core/sheet/frame_names.h"

enum { UNPROCESSABLE = 422, TOO_LARGE = 413 };

static bool parse_directions(Parser *parser, FindOptions *options) {
    Text list = query_text(&parser->query, PARAM_VIEWS);
    const int count = text_count(list, ',') + 1;
    if (list.length == 0) {
        return true;
    }
    Camera *views = parser_allocate(parser, count, sizeof *views);
    for (int i = 0; views != NULL && i < count; i++) {
        Text name;
        int view;
        text_cut(&list, ',', &name);
        if (!view_read("views", text_trimmed(name), &view, parser->problem)) {
            return problem_add(parser->problem, " Put commas between names.");
        }
        views[i] = camera_of_view(view, 0);
    }
    options->view_count = count;
    options->views = views;
    return views != NULL;
}

bool parse_find_options(Parser *parser, FindOptions *options, ParameterId *first_given) {
    static const ParameterId GUIDES[] = {PARAM_VIEWS_BY, PARAM_VIEWS, PARAM_SPACING, PARAM_MARGIN,
                                         PARAM_FRAME};
    Query *query = &parser->query;
    *options = find_default_options();
    if (query_has(query, PARAM_FRAME)) {
        options->frame_width = query_item(query, PARAM_FRAME, 0);
        options->frame_height = query_item(query, PARAM_FRAME, 1);
    }
    options->margin = query_get_or(query, PARAM_MARGIN, UNSET);
    options->spacing = query_get_or(query, PARAM_SPACING, UNSET);
    options->views_by = query_get(query, PARAM_VIEWS_BY);
    options->headroom = query_get(query, PARAM_HEADROOM);
    options->cap_width = query_get_or(query, PARAM_WIDTH, 0);
    if (!parse_directions(parser, options)) {
        return false;
    }
    *first_given = PARAM_COUNT;
    for (size_t i = 0; i < sizeof GUIDES / sizeof *GUIDES; i++) {
        *first_given = query_has(query, GUIDES[i]) ? GUIDES[i] : *first_given;
        query_drop(query, GUIDES[i]);
    }
    return true;
}

bool refuse_file(const char *part, const LoadError *error, Problem *problem) {
    const char *stop = text_ends_with(text_of(error->message), text_of(".")) ||
                               text_ends_with(text_of(error->message), text_of("?"))
                           ? ""
                           : ".";
    return error->code == LOAD_OUT_OF_MEMORY
               ? refuse_for_memory(problem)
               : refuse(problem, part, "The %s cannot be used: %s%s", part, error->message, stop);
}

static bool check_sheet(const Image *sheet, Problem *problem) {
    if (sheet->rgba == NULL || sheet->width < 1 || sheet->height < 1) {
        return refuse(problem, "sheet", "The sheet has no pixels.");
    }
    return sheet_fits(sheet->width, sheet->height, RIG_MAX_SIDE) ||
           refuse_with(problem, TOO_LARGE,
                       "The sheet is %dx%d pixels. It may have %d to a side, and as many as %dx%d "
                       "in all.",
                       sheet->width, sheet->height, RIG_MAX_SIDE, SHEET_MAX_SIDE,
                       SHEET_MAX_PIXELS / SHEET_MAX_SIDE);
}

static bool load_rig(Fitting *fitting, Text text, Problem *problem) {
    LoadError error;
    if (fitting->rig != NULL) {
        return refuse(problem, "rig", "rig is given twice, by name and as a file. Give it once.");
    }
    fitting->rig = fitting->loaded = rig_load("given", text.bytes, text.length, &error);
    if (fitting->loaded == NULL) {
        return refuse_file("rig", &error, problem);
    }
    fitting->loaded->name[0] = '\0'; /* like a rig that was found, it has none to show */
    return true;
}

static bool load_descriptor(Fitting *fitting, const SheetJob *job, Problem *problem) {
    LoadError error;
    Descriptor *descriptor = &fitting->descriptor;
    return (descriptor_read(job->descriptor.bytes, job->descriptor.length, descriptor, &error) &&
            descriptor_check(descriptor, job->sheet.width, job->sheet.height, &error)) ||
           refuse_file("descriptor", &error, problem);
}

static bool find(Fitting *fitting, SheetJob *job, FindOptions options, Problem *problem) {
    options.descriptor = fitting->descriptor.frame_count > 0 ? &fitting->descriptor : NULL;
    FindReport report;
    Rig rig;
    const FindStatus status = find_heads(&job->sheet, &options, &rig, &report);
    if (status == FIND_OUT_OF_MEMORY || status == FIND_CANCELLED) {
        return refuse_for_memory(problem);
    }
    if (status != FIND_OK) {
        return refuse_with(problem, UNPROCESSABLE, "%s", report.text);
    }
    fitting->found = rig;
    fitting->rig = &fitting->found;
    string_append(job->report, sizeof job->report, "%s", report.text);
    return true;
}

bool fitting_open(Fitting *fitting, SheetJob *job, const Rig *named, FindOptions options,
                  Problem *problem) {
    fitting->rig = named;
    job->report[0] = '\0';
    if (!check_sheet(&job->sheet, problem) ||
        (job->rig.bytes != NULL && !load_rig(fitting, job->rig, problem)) ||
        (job->descriptor.bytes != NULL && !load_descriptor(fitting, job, problem))) {
        return false;
    }
    if (fitting->rig == NULL) {
        return find(fitting, job, options, problem);
    }
    const FrameNames bare = frame_names_in_doubt(fitting->rig);
    if (bare.count > 0) {
        string_append(job->report, sizeof job->report, "Left bare for \"doubt\" in the rig: %s.",
                      bare.text);
    }
    LoadError error;
    return composite_check(fitting->rig, &job->sheet, &error) ||
           refuse_file("rig", &error, problem);
}

void fitting_close(Fitting *fitting) {
    arena_free(&fitting->found.memory);
    rig_free(fitting->loaded);
    descriptor_close(&fitting->descriptor);
}
