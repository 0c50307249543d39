/* Fits or dresses a sheet that came as a PNG file. */
#pragma once

#include "core/request/request.h"
#include "service/image/png_read.h"

/* As body_write(), for work that has a job, into an empty `out`. A dressed sheet keeps the file's
 * colour chunks, and the job's report tells what it cannot keep. */
bool sheet_body_write(Request *request, const PngExtras *extras, Renderer *renderer, Buffer *out,
                      Problem *problem);
