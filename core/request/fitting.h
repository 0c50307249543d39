/* From a job's sheet to a rig: the one that it brings or names, or else the heads that are found.
 */
#pragma once

#include "core/request/parser.h"
#include "core/request/sheet_job.h"
#include "core/sheet/finder.h"

/* Reads the parameters that guide the finder, and takes them out of the query. `first_given` is set
 * to one that was given, the grid's before the directions', or to PARAM_COUNT. */
bool parse_find_options(Parser *parser, FindOptions *options, ParameterId *first_given);

/* Starts as all zeros. */
typedef struct {
    const Rig *rig;
    Descriptor descriptor; /* with no frames if there is none */
    Rig *loaded;
    Rig found;
} Fitting;

/* `named` is the rig that the query names, or NULL. Starts the job's report. Whether or not it
 * succeeds, the fitting must be closed. */
bool fitting_open(Fitting *fitting, SheetJob *job, const Rig *named, FindOptions options,
                  Problem *problem);
void fitting_close(Fitting *fitting);

/* Refuses the file that `part` names: "rig" or "descriptor". */
bool refuse_file(const char *part, const LoadError *error, Problem *problem);
