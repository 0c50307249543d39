/* The work for an upload, from its form to the body of its answer. */
#pragma once

#include "core/request/request.h"
#include "service/http/form.h"

enum { UPLOAD_MAX_PIXELS = 4096 * 4096, UPLOAD_MAX_ANSWER = 32 << 20 };

/* As sheet_body_write(). Sets `report` to the value of X-Report, which lasts as long as the form.
 */
bool sheet_answer_write(Form *form, Request *request, Renderer *renderer, Buffer *out,
                        const char **report, Problem *problem);
