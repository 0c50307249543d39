#include "core/request/sheet_job.h"

#include <stdlib.h>

void sheet_job_tell(SheetJob *job, const char *line) {
    string_append(job->report, sizeof job->report, "%s%s", job->report[0] ? "\n" : "", line);
}

void sheet_job_close(SheetJob *job) {
    free(job->dressed.rgba);
    free(job->new_descriptor);
    job->dressed = (Image){0};
    job->new_descriptor = NULL;
}
