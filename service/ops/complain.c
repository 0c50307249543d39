#include "service/ops/complain.h"

#include <limits.h>
#include <stdio.h>

#include "core/base/utf8.h"

void mask_unprintable(char *string) {
    for (const char *end = strchr(string, '\0'); string < end;) {
        const size_t length = utf8_printable_length(string, (size_t)(end - string));
        if (length == 0) {
            *string++ = '?';
        }
        string += length;
    }
}

VPRINTF_LIKE(3)
static void write_line(FILE *stream, const char *start, const char *format, va_list arguments) {
    char line[3 * PATH_MAX] = "";
    string_append_list(line, sizeof line, format, arguments);
    mask_unprintable(line);
    fprintf(stream, "%s%s\n", start, line);
}

bool complain(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_line(stderr, "tubeteika: ", format, arguments);
    va_end(arguments);
    return false;
}

void remark(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_line(stderr, "", format, arguments);
    va_end(arguments);
}

void print_line(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_line(stdout, "", format, arguments);
    va_end(arguments);
}
