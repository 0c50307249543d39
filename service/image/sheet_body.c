#include "service/image/sheet_body.h"

#include "service/image/png_indexed.h"

enum { HEADER_SIZE = 33 }; /* the signature and IHDR */

static bool insert_after_header(Buffer *png, const Buffer *chunks) {
    const size_t rest = png->length - HEADER_SIZE;
    buffer_add(png, chunks->bytes, chunks->length);
    if (!png->failed) {
        char *place = png->bytes + HEADER_SIZE;
        memmove(place + chunks->length, place, rest);
        memcpy(place, chunks->bytes, chunks->length);
    }
    return !png->failed;
}

static bool write_dressed(SheetJob *job, const PngExtras *extras, CancelCheck cancel, Buffer *out) {
    if (!(job->may_be_indexed ? png_write_indexed : png_write_pixels)(&job->dressed, cancel, out)) {
        return false;
    }
    if (job->is_layer) {
        return true;
    }
    if (extras->has_16_bits) {
        sheet_job_tell(job, "The sheet's 16-bit channels were rounded to 8 bits.");
    }
    if (extras->loses_profile) {
        sheet_job_tell(job, "Its colour profile could not be kept, so it may look different.");
    }
    return insert_after_header(out, &extras->color_chunks);
}

bool sheet_body_write(Request *request, const PngExtras *extras, Renderer *renderer, Buffer *out,
                      Problem *problem) {
    SheetJob *job = request->work.job;
    if (!request->kind->run(&request->work, renderer, out, problem)) {
        return false;
    }
    if (extras->is_animated) {
        sheet_job_tell(job, "Only the first picture of this animated PNG was read: export its "
                            "frames side by side.");
    }
    return !routes[request->route].format.is_bitmap ||
           write_dressed(job, extras, renderer->cancel, out) || refuse_for_memory(problem);
}
