#include "service/http/sheet_answer.h"

#include <malloc.h>
#include <stdlib.h>

#include "service/image/sheet_body.h"
#include "service/ops/percent.h"

static bool decode(PngSource source, Image *sheet, Problem *problem) {
    LoadError error;
    if (png_read(source, sheet, &error)) {
        return true;
    }
    if (error.code == LOAD_OUT_OF_MEMORY || !may_continue(source.cancel)) {
        return refuse_for_memory(problem);
    }
    refuse(problem, "sheet", "The sheet cannot be used: %s.", error.message);
    if (!png_size_fits(sheet, UPLOAD_MAX_PIXELS)) {
        problem->status = MHD_HTTP_CONTENT_TOO_LARGE;
    }
    return false;
}

typedef struct {
    CancelCheck cancel;
    const Buffer *out;
} Bound;

static bool is_within_bound(void *context) {
    const Bound *bound = context;
    return bound->out->length <= UPLOAD_MAX_ANSWER && may_continue(bound->cancel);
}

static bool write_bounded(Request *request, const PngExtras *extras, Renderer *renderer,
                          Buffer *out, Problem *problem) {
    Bound bound = {renderer->cancel, out};
    renderer->cancel = (CancelCheck){is_within_bound, &bound};
    const bool is_written = sheet_body_write(request, extras, renderer, out, problem);
    renderer->cancel = bound.cancel;
    return out->length <= UPLOAD_MAX_ANSWER
               ? is_written
               : refuse_with(problem, MHD_HTTP_CONTENT_TOO_LARGE,
                             "The answer would pass %d MiB. Give a smaller scale, or run "
                             "`tubeteika dress`.",
                             UPLOAD_MAX_ANSWER >> 20);
}

/* NULL if memory runs out. */
static const char *header_of(const char *report, Buffer *header) {
    header->length = 0;
    for (Text rest = text_of(report), line; rest.length > 0;) {
        const bool has_more = text_cut(&rest, '\n', &line);
        percent_encode(header, line, "");
        buffer_add_string(header, has_more ? " " : "");
    }
    buffer_add(header, "", 1);
    return header->failed ? NULL : header->bytes;
}

bool sheet_answer_write(Form *form, Request *request, Renderer *renderer, Buffer *out,
                        const char **report, Problem *problem) {
    SheetJob job = {.descriptor = form_part(form, PART_DESCRIPTOR),
                    .rig = form_part(form, PART_RIG)};
    request->work.job = &job;
    PngExtras extras = {0};
    buffer_open(&extras.color_chunks);
    const PngSource source = {.bytes = form_part(form, PART_SHEET),
                              .max_pixels = UPLOAD_MAX_PIXELS,
                              .cancel = renderer->cancel,
                              .extras = &extras};
    const bool is_written = decode(source, &job.sheet, problem) &&
                            write_bounded(request, &extras, renderer, out, problem) &&
                            ((*report = header_of(job.report, form_report(form))) != NULL ||
                             refuse_for_memory(problem));
    request->work.job = NULL;
    sheet_job_close(&job);
    free(job.sheet.rgba);
    buffer_close(&extras.color_chunks);
    malloc_trim(0); /* or each thread of the lane would keep what its largest upload took */
    return is_written;
}
