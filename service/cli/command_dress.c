/* `dress` and `fit`: the routes that take a sheet, from files to files. */
#include <stdio.h>
#include <unistd.h>

#include "service/cli/offline.h"
#include "service/cli/output.h"
#include "service/cli/sheet_files.h"
#include "service/cli/sheet_target.h"
#include "service/image/sheet_body.h"
#include "service/ops/complain.h"

typedef struct {
    const Invocation *invocation;
    Offline offline;
    SheetFiles files;
    const char *output; /* as for Output */
    Path chosen;        /* the output's name, if -o gave none and a terminal cannot take it */
    Path descriptor;    /* the new one's; empty if none is written */
} Run;

static bool dresses(const Run *run) {
    return run->invocation->command->route == ROUTE_DRESS_PNG;
}

static bool choose_output(Run *run) {
    run->output = invocation_flag(run->invocation, "-o");
    if (run->output != NULL || !dresses(run) || !isatty(STDOUT_FILENO)) {
        return true;
    }
    if (!path_with_ending(&run->chosen, run->files.sheet, "-hat.png")) {
        return complain("the sheet's path is too long to add to; give -o FILE");
    }
    run->output = run->chosen.text;
    return access(run->output, F_OK) != 0 ||
           complain("%s is there already; give -o with that name to replace it, or with another",
                    run->output);
}

static bool spares_inputs(const Run *run, const char *path) {
    return sheet_files_spared(&run->files, path) &&
           output_spares(path, invocation_flag(run->invocation, "--palette")) &&
           offline_spares_files(run->offline.folders, path);
}

static CommandResult refuse_request(const Run *run) {
    const Problem *problem = &run->offline.problem;
    const char *blamed = problem->parameter.string;
    const char *file = strcmp(blamed, "rig") == 0          ? run->files.rig
                       : strcmp(blamed, "descriptor") == 0 ? run->files.descriptor
                                                           : NULL;
    if (problem->code == PROBLEM_UNFINISHED) {
        return command_result(complain("out of memory"));
    }
    const ParameterId id = parameter_named(text_of(blamed));
    if (file == NULL && id < PARAM_COUNT &&
        invocation_flag(run->invocation, parameter_flag(id).name) != NULL) {
        complain("%s", problem->detail);
        return COMMAND_MISUSED;
    }
    file = file == NULL && id < PARAM_COUNT ? run->files.rig : file; /* one of its defaults */
    return command_result(
        complain("%s: %s", file != NULL ? file : run->files.sheet, problem->detail));
}

/* A stream has nothing beside it, and can do without a descriptor only if the old one holds. */
static bool place_descriptor(Run *run) {
    const SheetJob *job = &run->files.job;
    if (job->new_descriptor == NULL) {
        return true;
    }
    if (!output_is_file(run->output)) {
        return !job->has_moved ||
               complain("the frames move, so the sheet needs a new descriptor beside it; give -o "
                        "FILE");
    }
    if (job->image_name == NULL) {
        return complain("a descriptor can name only a file whose name is UTF-8; give -o another");
    }
    return sheet_files_place_descriptor(&run->files, run->output, &run->descriptor) &&
           spares_inputs(run, run->descriptor.text);
}

static void print_report(const Run *run) {
    const SheetFiles *files = &run->files;
    const char *beside = files->beside.text;
    if (files->skips_beside && !output_is_input(beside, files->rig) &&
        !output_is_input(run->output, beside)) {
        remark("Left %s aside: it is no descriptor of this sheet (--descriptor, --rig).", beside);
    }
    for (Text rest = text_of(files->job.report), line; rest.length > 0;) {
        text_cut(&rest, '\n', &line);
        remark("%.*s", (int)line.length, line.bytes);
    }
    const Text seed = sheet_target_seed(run->invocation);
    const bool has_descriptor = run->descriptor.text[0] != '\0';
    const bool is_seed_guessed = dresses(run) && invocation_flag(run->invocation, "--seed") == NULL;
    if (is_seed_guessed || has_descriptor || run->output == run->chosen.text) {
        remark("Wrote %s%s%s, in the hat of \"%.*s\" (--seed).",
               output_is_standard(run->output) ? "the sheet" : run->output,
               has_descriptor ? " and " : "", run->descriptor.text, (int)seed.length, seed.bytes);
    }
}

static CommandResult save(Run *run, Text body) {
    if (!place_descriptor(run)) {
        return COMMAND_MISUSED;
    }
    Output outputs[MAX_OUTPUTS] = {{run->output, body, dresses(run)}};
    int count = 1;
    if (run->descriptor.text[0] != '\0') {
        outputs[count++] =
            (Output){run->descriptor.text, text_of(run->files.job.new_descriptor), false};
    }
    if (!output_write(outputs, count)) {
        return COMMAND_FAILED;
    }
    print_report(run);
    return COMMAND_SUCCEEDED;
}

/* NULL if it has none that a descriptor could hold. */
static const char *image_name_of(const char *output) {
    Path shown;
    if (!output_is_file(output) || !path_join(&shown, "", 0, file_name(output))) {
        return NULL;
    }
    mask_unprintable(shown.text);
    return strcmp(shown.text, file_name(output)) == 0 ? file_name(output) : NULL;
}

static CommandResult work(Run *run) {
    Offline *offline = &run->offline;
    if (!choose_output(run) || !spares_inputs(run, run->output)) {
        return COMMAND_MISUSED;
    }
    run->files.job.image_name = image_name_of(run->output);
    offline->request.work.job = &run->files.job;
    Buffer out;
    buffer_open(&out);
    const CommandResult result = sheet_body_write(&offline->request, &run->files.extras,
                                                  offline->renderer, &out, &offline->problem)
                                     ? save(run, (Text){out.bytes, out.length})
                                     : refuse_request(run);
    buffer_close(&out);
    return result;
}

static CommandResult read_flags(Run *run) {
    Offline *offline = &run->offline;
    Buffer target;
    buffer_open(&target);
    CommandResult result = command_result(sheet_target_write(run->invocation, &target));
    if (result == COMMAND_SUCCEEDED &&
        !request_read_lazily((Text){target.bytes, target.length}, offline->catalog, NULL,
                             &offline->request, &offline->problem)) {
        const bool blames_name = strcmp(offline->problem.parameter.string, "seed") == 0 &&
                                 invocation_flag(run->invocation, "--seed") == NULL;
        complain("%s%s", offline->problem.detail,
                 blames_name ? " It is the sheet's name: give --seed." : "");
        result = COMMAND_MISUSED;
    }
    buffer_close(&target);
    return result;
}

/* Whoever gives a grid does not mean the frames of a file that only happens to be there. */
static const char *descriptor_of(const Invocation *invocation) {
    const char *given = invocation_flag(invocation, "--descriptor");
    const bool has_grid = invocation_flag(invocation, "--frame") != NULL ||
                          invocation_flag(invocation, "--margin") != NULL ||
                          invocation_flag(invocation, "--spacing") != NULL;
    return given == NULL && has_grid ? "none" : given;
}

CommandResult command_dress_or_fit(const Invocation *invocation) {
    Run run = {.invocation = invocation};
    /* A rig's defaults may name any style, so no broken file can be passed over. */
    CommandResult result = offline_open(&run.offline, &invocation->options.folders, false)
                               ? read_flags(&run)
                               : COMMAND_FAILED;
    if (result == COMMAND_SUCCEEDED) {
        result = sheet_files_open(&run.files, invocation->operands[0], descriptor_of(invocation),
                                  sheet_target_rig_file(invocation))
                     ? work(&run)
                     : COMMAND_FAILED;
        sheet_files_close(&run.files);
    }
    offline_close(&run.offline);
    return result;
}
