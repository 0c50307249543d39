#include "core/request/problem.h"

#include <stdarg.h>
#include <stdio.h>

#include "core/base/utf8.h"
#include "core/output/writer.h"

/* Moves one character from `text` to `out`, as %XX if it is `reserved` or cannot be shown. Returns
 * the length written. */
static size_t move_character(Text *text, const char *reserved, char *out) {
    size_t size = utf8_printable_length(text->bytes, text->length);
    if (size > 0 && strchr(reserved, text->bytes[0]) == NULL) {
        memcpy(out, text->bytes, size);
        *text = text_after(*text, size);
        return size;
    }
    snprintf(out, sizeof "%XX", "%%%02X", (unsigned char)text->bytes[0]);
    *text = text_after(*text, 1);
    return strlen("%XX");
}

Quote quote(Text text) {
    Quote quoted = {{0}};
    size_t length = 0;
    while (text.length > 0 && length < QUOTE_MAX_LENGTH) {
        length += move_character(&text, "", quoted.string + length);
    }
    if (text.length > 0) {
        memcpy(quoted.string + length, "...", sizeof "...");
    }
    return quoted;
}

UrlPart quote_for_url(Text seeds, const char *placeholder) {
    UrlPart part = {{0}};
    if (seeds.length == 0 || seeds.length > URL_PART_MAX_LENGTH) {
        snprintf(part.string, sizeof part.string, "%s", placeholder);
        return part;
    }
    for (size_t length = 0; seeds.length > 0;) {
        length += move_character(&seeds, " #%&/?\\", part.string + length);
    }
    return part;
}

bool refuse(Problem *problem, const char *parameter, const char *format, ...) {
    *problem = (Problem){.status = 400};
    snprintf(problem->parameter.string, sizeof problem->parameter, "%s",
             parameter ? parameter : "");
    va_list arguments;
    va_start(arguments, format);
    string_append_list(problem->detail, sizeof problem->detail, format, arguments);
    va_end(arguments);
    return false;
}

bool refuse_with(Problem *problem, int status, const char *format, ...) {
    *problem = (Problem){.status = status};
    va_list arguments;
    va_start(arguments, format);
    string_append_list(problem->detail, sizeof problem->detail, format, arguments);
    va_end(arguments);
    return false;
}

bool problem_add(Problem *problem, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    string_append_list(problem->detail, sizeof problem->detail, format, arguments);
    va_end(arguments);
    return false;
}

bool refuse_for_memory(Problem *problem) {
    refuse_with(problem, 503, "Memory has run out. Try again.");
    problem->code = PROBLEM_UNFINISHED;
    return false;
}

void problem_suggest(Problem *problem, const Guess *guess) {
    if (guess->best.length > 0) {
        problem_add(problem, " Did you mean %.*s?", (int)guess->best.length, guess->best.bytes);
    }
}

static const char *title_of(int status) {
    static const struct {
        int status;
        const char *title;
    } titles[] = {
        {400, "Bad Request"},
        {403, "Forbidden"},
        {404, "Not Found"},
        {405, "Method Not Allowed"},
        {412, "Precondition Failed"},
        {413, "Content Too Large"},
        {414, "URI Too Long"},
        {415, "Unsupported Media Type"},
        {422, "Unprocessable Content"},
        {503, "Service Unavailable"},
    };
    for (size_t i = 0; i < sizeof titles / sizeof *titles; i++) {
        if (titles[i].status == status) {
            return titles[i].title;
        }
    }
    return "Error";
}

bool problem_write(const Problem *problem, Buffer *out) {
    write_open(out);
    write_int(out, "status", problem->status);
    write_text(out, "title", text_of(title_of(problem->status)));
    write_text(out, "detail", text_of(problem->detail));
    if (problem->parameter.string[0] != '\0') {
        write_text(out, "parameter", text_of(problem->parameter.string));
    }
    return write_close(out);
}
