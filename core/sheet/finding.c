#include "core/sheet/finding.h"

bool finding_refuse(Finding *finding, FindStatus status, const char *format, ...) {
    finding->status = status;
    *finding->report = (FindReport){0};
    va_list arguments;
    va_start(arguments, format);
    string_append_list(finding->report->text, sizeof finding->report->text, format, arguments);
    va_end(arguments);
    return false;
}

void *finding_allocate(Finding *finding, int count, size_t size) {
    void *block = arena_allocate(&finding->memory, (size_t)count, size);
    if (block == NULL) {
        finding_refuse(finding, FIND_OUT_OF_MEMORY, "Out of memory.");
    }
    return block;
}

bool finding_may_continue(Finding *finding) {
    return may_continue(finding->options->cancel) ||
           finding_refuse(finding, FIND_CANCELLED, "Cancelled.");
}

bool finding_may_search(Finding *finding, const Figure *figure) {
    enum { ALLOWED = 400000, PIXELS_TO_ONE_MORE = 32, MOST_CHARGED = 6000 };
    const Image *image = finding->art.image;
    finding->searched += min_int(figure->cutout.w * figure->cutout.h, MOST_CHARGED);
    return finding->searched <=
           ALLOWED + (int64_t)image->width * image->height / PIXELS_TO_ONE_MORE;
}
