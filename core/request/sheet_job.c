#include "core/request/sheet_job.h"

#include <stdlib.h>

void sheet_job_close(SheetJob *job) {
    free(job->dressed.rgba);
    free(job->new_descriptor);
    job->dressed = (Image){0};
    job->new_descriptor = NULL;
}
