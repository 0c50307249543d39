/* Why a request is refused, as RFC 9457 tells it. */
#pragma once

#include "core/base/buffer.h"

enum { QUOTE_MAX_LENGTH = 48, URL_PART_MAX_LENGTH = 128 };

/* A client's text made safe to repeat: cut short, with bytes that cannot be shown as %XX. */
typedef struct {
    char string[QUOTE_MAX_LENGTH + sizeof "%XX..." + 1];
} Quote;

Quote quote(Text text);

typedef struct {
    char string[URL_PART_MAX_LENGTH * (sizeof "%XX" - 1) + 1];
} UrlPart;

/* Decoded seeds, written for a URL that an error advises. Cut short they would name other hats, so
 * `placeholder` stands for a text that is too long, or empty. */
UrlPart quote_for_url(Text seeds, const char *placeholder);

/* For code that acts on a refusal: none may search its text. */
typedef enum {
    PROBLEM_OTHER,
    PROBLEM_UNKNOWN_STYLE,
    PROBLEM_UNKNOWN_RIG,
    PROBLEM_UNFINISHED, /* memory ran out, or the work was cancelled */
} ProblemCode;

typedef struct {
    ProblemCode code;
    Quote name; /* of the style or the rig that is unknown, as typed */
    int status;
    Quote parameter;   /* empty if none is to blame */
    char detail[1024]; /* room for two URLs, or a few quotes and the longest list of names */
} Problem;

/* These set `problem` and return false, so that a parser can `return refuse(...)`. A client's text
 * goes into the format through quote(). `parameter` may be NULL. */
PRINTF_LIKE(3) bool refuse(Problem *problem, const char *parameter, const char *format, ...);
PRINTF_LIKE(3) bool refuse_with(Problem *problem, int status, const char *format, ...);
bool refuse_for_memory(Problem *problem); /* also for cancelled work, whose answer nobody reads */

/* Adds to the detail, and returns false. */
PRINTF_LIKE(2) bool problem_add(Problem *problem, const char *format, ...);

/* Adds "Did you mean...?" if the guess found a name. */
void problem_suggest(Problem *problem, const Guess *guess);

/* The application/problem+json body. False if memory runs out. */
bool problem_write(const Problem *problem, Buffer *out);
