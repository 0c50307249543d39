#include "core/request/dress_work.h"

#include <stdlib.h>

#include "core/request/crowd.h"
#include "core/request/fitting.h"
#include "core/request/link.h"
#include "core/request/look.h"
#include "core/request/seeds.h"
#include "core/request/sheet.h"
#include "core/request/style_pool.h"
#include "core/sheet/composite.h"
#include "core/sheet/descriptor_write.h"
#include "core/sheet/rig_write.h"

/* The query is read in two halves: what it can say alone, and the rest once there is a rig whose
 * defaults fill it. This is kept in between. */
struct SheetQuery {
    Parser parser;
    FindOptions options;
    ParameterId guide; /* one that guides the finder, or PARAM_COUNT */
};

static bool parse(Parser *parser, Work *work) {
    Query *query = &parser->query;
    if (style_is_left_out(parser, query_text(query, PARAM_STYLE))) {
        query_drop(query, PARAM_STYLE);
    }
    struct SheetQuery *kept = parser_allocate(parser, 1, sizeof *kept);
    Pool pool;
    if (kept == NULL || !parse_find_options(parser, &kept->options, &kept->guide) ||
        !parse_style_pool(parser, &pool) ||
        (parser->scope == SCOPE_DRESS && !parse_seeds(parser)) ||
        (query_has(query, PARAM_RIG) && !parse_rig(parser))) {
        return false;
    }
    work->scene.is_metadata = routes[work->route].format.is_metadata;
    kept->parser = *parser;
    work->sheet_query = kept;
    return true;
}

/* Its answers are never cached. */
static void add_key(const Work *work, Buffer *key) {
    (void)work, (void)key;
}

/* That of a large sheet, since only the work reads its size. */
static int cost(const Work *work) {
    enum { LARGE_SHEET = 1500 };
    (void)work;
    return LARGE_SHEET;
}

typedef struct {
    SheetJob *job;
    Fitting fitting;
    Parser parser;
    Scene scene;
    Renderer *renderer;
    Buffer *out;
} Run;

static bool finish_fit(Run *run) {
    Parser *parser = &run->parser;
    Buffer defaults;
    buffer_open(&defaults);
    bool is_written = parse_look(parser) && sheet_check_scale(parser);
    if (is_written) {
        link_write_defaults(parser, &defaults);
        buffer_add(&defaults, "", 1);
        Rig rig = *run->fitting.rig;
        rig.defaults = defaults.bytes;
        is_written =
            (!defaults.failed && rig_write(&rig, run->out)) || refuse_for_memory(parser->problem);
    }
    buffer_close(&defaults);
    return is_written;
}

static void add_to_report(SheetJob *job, const Dressing *dressing) {
    char line[SHEET_REPORT_SIZE] = "";
    dressing_tell_of_cropping(dressing, line, sizeof line);
    const char *space = line[0] != '\0' ? " " : "";
    const Rig *rig = dressing->scene->rig;
    const Look *look = &dressing->scene->look;
    if (dressing_is_repacked(dressing)) {
        string_append(line, sizeof line, "%sThe frames were packed again: use the new descriptor.",
                      space);
    } else if (look->headroom > 0 && rig->columns > 0) {
        string_append(line, sizeof line, "%sThe frames are now %dx%d.", space,
                      rig->frame_width * look->scale,
                      (rig->frame_height + look->headroom) * look->scale);
    }
    if (line[0] != '\0') {
        sheet_job_tell(job, line);
    }
}

/* A descriptor that has other frames than a rig's grid still holds, as long as nothing moves. */
static bool describe(Run *run, const Dressing *dressing, bool is_wanted, Buffer *out) {
    Descriptor *old = run->fitting.descriptor.frame_count > 0 ? &run->fitting.descriptor : NULL;
    const Rig *rig = run->scene.rig;
    LoadError error;
    if (old != NULL && !descriptor_check_rig(old, rig, &error)) {
        return (!is_wanted && rig->columns > 0 && dressing->height == rig->height &&
                !dressing_is_repacked(dressing)) ||
               refuse_file("descriptor", &error, run->parser.problem);
    }
    if (old == NULL && !is_wanted && !dressing_is_repacked(dressing)) {
        return true;
    }
    const char *name = run->job->image_name != NULL ? run->job->image_name
                       : old != NULL                ? old->image
                                                    : "";
    return descriptor_write(old, dressing, name, out) || refuse_for_memory(run->parser.problem);
}

static bool draw(Run *run, const Dressing *dressing, bool is_layer) {
    SheetJob *job = run->job;
    Buffer text;
    buffer_open(&text);
    bool is_drawn = describe(run, dressing, false, &text);
    if (is_drawn) {
        job->new_descriptor = text.length > 0 ? calloc(text.length + 1, 1) : NULL;
        job->has_moved = dressing_is_repacked(dressing) || dressing->height != job->sheet.height;
        job->is_layer = is_layer;
        job->may_be_indexed = run->scene.look.indexed;
        job->dressed = (Image){dressing->width, dressing->height, NULL};
        job->dressed.rgba = malloc(image_size(&job->dressed));
        is_drawn =
            ((text.length == 0 || job->new_descriptor != NULL) && job->dressed.rgba != NULL &&
             composite_draw(dressing, is_layer ? NULL : &job->sheet, 0, &job->dressed)) ||
            refuse_for_memory(run->parser.problem);
    }
    if (job->new_descriptor != NULL) {
        memcpy(job->new_descriptor, text.bytes, text.length);
    }
    buffer_close(&text);
    return is_drawn;
}

static bool finish_dress(Run *run, uint64_t asked) {
    Parser *parser = &run->parser;
    Query *query = &parser->query;
    const bool is_layer = query_get(query, PARAM_LAYER) || query_get(query, PARAM_MAP) == MAP_MASK;
    if (!is_layer && asked & query_bit(PARAM_BACKGROUND) &&
        query_get(query, PARAM_BACKGROUND) != NO_COLOR) {
        return refuse(parser->problem, "background",
                      "A dressed sheet keeps its own background. background goes with layer.");
    }
    if (!is_layer) {
        query_drop(query, PARAM_BACKGROUND);
    }
    if (!parse_crowd(parser) || !parse_look(parser) || !parse_sheet(parser)) {
        return blame_rig(parser, asked);
    }
    Dressing dressing;
    renderer_begin(run->renderer, &run->scene);
    const bool is_open = sheet_open_dressing(run->renderer, &dressing, parser->problem);
    renderer_end(run->renderer);
    if (!is_open) {
        return false;
    }
    add_to_report(run->job, &dressing);
    const bool is_written = run->scene.is_metadata ? describe(run, &dressing, true, run->out)
                                                   : draw(run, &dressing, is_layer);
    dressing_close(&dressing);
    return is_written;
}

static bool check_job(const Work *work, Problem *problem) {
    const SheetJob *job = work->job;
    const ParameterId guide = work->sheet_query->guide;
    const bool dresses = routes[work->route].scope == SCOPE_DRESS;
    if (job == NULL) {
        const char *verb = dresses ? "dress" : "fit";
        return refuse_with(problem, 405,
                           "%s needs a sheet. POST one as the part \"sheet\" to a server that has "
                           "--uploads, run `tubeteika %s`, or call tubeteika_%s().",
                           route_name(work->route), verb, verb);
    }
    if (!dresses && job->rig.bytes != NULL) {
        return refuse(problem, "rig", "Fitting makes a rig, and takes none.");
    }
    const char *name = guide < PARAM_COUNT ? parameters[guide].name.bytes : NULL;
    if (name != NULL && (job->rig.bytes != NULL || work->scene.rig != NULL)) {
        return refuse(
            problem, name,
            "%s helps to find the heads, and a rig already says where they are. Give one of them.",
            name);
    }
    const bool is_of_grid = guide == PARAM_FRAME || guide == PARAM_MARGIN || guide == PARAM_SPACING;
    return !is_of_grid || job->descriptor.bytes == NULL ||
           refuse(problem, name,
                  "%s describes a grid, and the descriptor already says where the frames are. Give "
                  "one of them.",
                  name);
}

static bool run_work(Work *work, Renderer *renderer, Buffer *out, Problem *problem) {
    if (!check_job(work, problem)) {
        return false;
    }
    Arena memory = {0};
    Run run = {work->job, {0}, work->sheet_query->parser, work->scene, renderer, out};
    run.parser.scene = &run.scene;
    run.parser.memory = &memory;
    run.parser.problem = problem;
    FindOptions options = work->sheet_query->options;
    options.cancel = renderer->cancel;
    const uint64_t asked = run.parser.query.given;
    bool is_done = fitting_open(&run.fitting, run.job, work->scene.rig, options, problem);
    run.scene.rig = run.fitting.rig;
    is_done = is_done && sheet_apply_defaults(&run.parser) &&
              (run.parser.scope == SCOPE_FIT ? finish_fit(&run) : finish_dress(&run, asked));
    fitting_close(&run.fitting);
    arena_free(&memory);
    if (!is_done) {
        sheet_job_close(run.job);
    }
    return is_done;
}

const WorkKind dress_work = {parse, add_key, cost, run_work};
