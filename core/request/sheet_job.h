/* A character sheet to fit or to dress, and what came of it. */
#pragma once

#include "core/base/image.h"
#include "core/base/text.h"

enum { SHEET_REPORT_SIZE = 1700 };

/* The caller sets the first part, which is borrowed, and leaves the rest as zeros. */
typedef struct {
    Image sheet;
    Text descriptor, rig;   /* the files' text; `bytes` is NULL where there is none */
    const char *image_name; /* UTF-8, for the new descriptor; NULL keeps the old one's */

    /* What was found and guessed, and what is bare or cropped: lines of UTF-8, with no line end
     * after the last. It may be empty. */
    char report[SHEET_REPORT_SIZE];
    /* Of /dress/{seed}.png, whose work leaves them here and writes nothing: */
    Image dressed;
    bool is_layer;        /* it has none of the sheet's pixels */
    bool may_be_indexed;  /* as `format` has it */
    char *new_descriptor; /* NULL unless the sheet has one, or its frames have left their order */
    bool has_moved;       /* some frame has, so that the old descriptor or grid no longer holds */
} SheetJob;

/* Adds a line to the report. */
void sheet_job_tell(SheetJob *job, const char *line);

/* Frees the results, if there are any. */
void sheet_job_close(SheetJob *job);
