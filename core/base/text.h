/* Pieces of text, borrowed and not NUL-terminated, and messages made of them. */
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <string.h>

/* Has the compiler check a format, which is that parameter, against the ones after it. */
#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_DIALECT gnu_printf /* there `printf` means Microsoft's, which has no %zu */
#else
#define PRINTF_DIALECT printf
#endif
#define PRINTF_LIKE(format_at) __attribute__((format(PRINTF_DIALECT, format_at, (format_at) + 1)))
#define VPRINTF_LIKE(format_at) __attribute__((format(PRINTF_DIALECT, format_at, 0)))

typedef struct {
    const char *bytes;
    size_t length;
} Text;

/* Initialises a Text from a string literal. */
/* clang-format off */
#define TEXT(literal) {(literal), sizeof(literal) - 1}
/* clang-format on */

static inline Text text_of(const char *string) {
    return (Text){string, strlen(string)};
}

static inline Text text_after(Text text, size_t count) {
    return (Text){count > 0 ? text.bytes + count : text.bytes, text.length - count};
}

static inline bool text_has(Text text, char character) {
    return text.length > 0 && memchr(text.bytes, character, text.length) != NULL;
}

static inline int text_count(Text text, char character) {
    int count = 0;
    for (size_t i = 0; i < text.length; i++) {
        count += text.bytes[i] == character;
    }
    return count;
}

static inline int text_lower(char character) {
    return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
}

/* Byte for byte. */
bool text_equals(Text a, Text b);

/* ASCII letter case aside. */
static inline bool text_starts_with(Text text, Text start) {
    if (text.length < start.length) {
        return false;
    }
    for (size_t i = 0; i < start.length; i++) {
        if (text.bytes[i] != start.bytes[i] &&
            text_lower(text.bytes[i]) != text_lower(start.bytes[i])) {
            return false;
        }
    }
    return true;
}

static inline bool text_matches(Text a, Text b) {
    return a.length == b.length && text_starts_with(a, b);
}

static inline bool text_ends_with(Text text, Text end) {
    return text.length >= end.length &&
           text_matches(text_after(text, text.length - end.length), end);
}

/* Likewise, and a dash, an underscore or a space after a letter aside: front-left is frontLeft. */
bool text_matches_loosely(Text a, Text b);

/* Where `part` first stands in `text`, byte for byte, or NULL. `part` is not empty. */
const char *text_find(Text text, const char *part);

/* Writes `text` in lower case, and a NUL. False if that needs more than `size` or it holds a NUL.
 */
bool text_copy_lower(Text text, char *string, size_t size);

/* Without the spaces, tabs and line ends at its ends. */
Text text_trimmed(Text text);

/* Moves what stands before the first `separator` from `rest` to `head`, and drops the separator.
 * If there is none, moves everything and returns false. */
bool text_cut(Text *rest, char separator, Text *head);

/* Likewise at a comma, but for one in brackets, as in rgb(1, 2, 3). */
bool text_cut_outside_brackets(Text *rest, Text *head);

/* 0 to 15, or -1 if `character` is no hexadecimal digit. */
int hex_digit_value(char character);

/* Undoes percent-encoding, and in a query turns `+` into a space. The result is written at
 * `*space`, which advances by at most text->length. False, with `text` unchanged, for a malformed
 * escape. */
bool text_decode(Text *text, bool in_query, char **space);

/* Finds the name that a mistyped one was meant to be: start with only `typed` set, offer every
 * name, then read `best`. Its length is 0 if none came near. */
typedef struct {
    Text typed, best;
    size_t distance;
} Guess;

void guess_offer(Guess *guess, Text name);

/* These add to the string in `size` bytes as much as fits, and never part of a UTF-8 character. */
PRINTF_LIKE(3) void string_append(char *string, size_t size, const char *format, ...);
VPRINTF_LIKE(3)
void string_append_list(char *string, size_t size, const char *format, va_list arguments);
