#include "core/style/reader.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/base/utf8.h"

enum { MOST_DIGITS = 15 }; /* which a double holds exactly */

Node node_member(const Node *object, const char *key) {
    json_t *json = json_object_get(object->json, key);
    return (Node){json_is_null(json) ? NULL : json, object, key, 0};
}

bool node_has(const Node *object, const char *key) {
    return node_member(object, key).json != NULL;
}

Node node_item(const Node *list, size_t index) {
    return (Node){json_array_get(list->json, index), list, NULL, index};
}

size_t node_choice_count(const Node *node) {
    return json_is_array(node->json) ? json_array_size(node->json) : 1;
}

Node node_choice(const Node *node, size_t index) {
    return json_is_array(node->json) ? node_item(node, index) : *node;
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as the loader itself has gone */
static void append_path(const Node *node, char *text, size_t size) {
    if (node->parent == NULL) {
        string_append(text, size, "$");
        return;
    }
    append_path(node->parent, text, size);
    if (node->key != NULL) {
        string_append(text, size, ".%.40s", node->key);
    } else {
        string_append(text, size, "[%zu]", node->index);
    }
}

/* The file's own text is quoted. It must not break the line or steer a terminal, and where it was
 * cut short, what is left of a character goes too. */
static void make_printable(char *message) {
    const char *end = message + strlen(message);
    char *out = message;
    for (const char *in = message; in < end;) {
        const size_t length = utf8_printable_length(in, (size_t)(end - in));
        if (length == 0 && (unsigned char)*in < 0x80) {
            *out++ = '?';
        }
        memmove(out, in, length);
        out += length;
        in += length > 0 ? length : 1;
    }
    *out = '\0';
}

VPRINTF_LIKE(3)
static void write_message(LoadError *error, const Node *node, const char *format,
                          va_list arguments) {
    char *message = error->message;
    const size_t size = sizeof error->message;
    error->code = LOAD_INVALID;
    message[0] = '\0';
    if (node != NULL) {
        append_path(node, message, size);
        string_append(message, size, ": ");
    }
    string_append_list(message, size, format, arguments);
    make_printable(message);
}

bool reader_fail(Reader *reader, const Node *node, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_message(reader->error, node, format, arguments);
    va_end(arguments);
    return false;
}

bool reader_warn(Reader *reader, const Node *node, const char *format, ...) {
    const int index = reader->warnings->count++;
    if (index >= STYLE_MAX_WARNINGS) {
        return true;
    }
    LoadError warning;
    va_list arguments;
    va_start(arguments, format);
    write_message(&warning, node, format, arguments);
    va_end(arguments);
    reader->warnings->first[index] = reader_copy_text(reader, warning.message);
    return reader->warnings->first[index] != NULL;
}

bool reader_expect(Reader *reader, const Node *node, const char *wanted) {
    const json_t *json = node->json;
    if (json == NULL) {
        return reader_fail(reader, node, "missing; give %s", wanted);
    }
    if (json_is_string(json)) {
        return reader_fail(reader, node, "found the text \"%.40s\"; expected %s",
                           json_string_value(json), wanted);
    }
    if (json_is_number(json)) {
        return reader_fail(reader, node, "found %g; expected %s", json_number_value(json), wanted);
    }
    static const char *const KINDS[] = {[JSON_OBJECT] = "an object",
                                        [JSON_ARRAY] = "a list",
                                        [JSON_TRUE] = "true",
                                        [JSON_FALSE] = "false",
                                        [JSON_NULL] = "null"};
    return reader_fail(reader, node, "found %s; expected %s", KINDS[json_typeof(json)], wanted);
}

void *reader_allocate(Reader *reader, size_t count, size_t size) {
    void *memory = arena_allocate(reader->arena, count, size);
    if (memory == NULL) {
        load_out_of_memory(reader->error);
    }
    return memory;
}

void *reader_copy(Reader *reader, const void *from, size_t count, size_t size) {
    void *copy = reader_allocate(reader, count, size);
    return copy != NULL && count > 0 ? memcpy(copy, from, count * size) : copy;
}

const char *reader_copy_text(Reader *reader, const char *text) {
    return reader_copy(reader, text, strlen(text) + 1, 1);
}

bool reader_allow(Reader *reader, const Node *node, int format) {
    return node->json == NULL || reader->format >= format ||
           reader_fail(reader, node, "this needs \"format\": %d", format);
}

void word_list_add(WordList *list, const char *word) {
    static const char MORE[] = ", ...";
    const size_t length = strlen(list->text);
    if (length + strlen(word) + 2 + sizeof MORE <= sizeof list->text) {
        string_append(list->text, sizeof list->text, "%s%s", length > 0 ? ", " : "", word);
    } else if (strstr(list->text, MORE) == NULL) {
        string_append(list->text, sizeof list->text, MORE);
    }
}

const char *word_list_text(const WordList *list) {
    return list->text[0] != '\0' ? list->text : "none";
}

static WordList word_list_of(const char *const *words) {
    WordList list = {""};
    for (; *words != NULL; words++) {
        word_list_add(&list, *words);
    }
    return list;
}

static int index_of(const char *word, const char *const *words) {
    for (int i = 0; word != NULL && words[i] != NULL; i++) {
        if (strcmp(word, words[i]) == 0) {
            return i;
        }
    }
    return UNSET;
}

bool read_object(Reader *reader, const Node *node, const char *const *keys) {
    json_t *object = node->json;
    if (!json_is_object(object)) {
        return reader_expect(reader, node, "an object in { }");
    }
    for (void *at = json_object_iter(object); at != NULL; at = json_object_iter_next(object, at)) {
        const char *key = json_object_iter_key(at);
        if (index_of(key, keys) == UNSET && strcmp(key, "comment") != 0) {
            const WordList allowed = word_list_of(keys);
            return reader_fail(reader, node, "unknown key \"%.40s\"; allowed here: %s, comment",
                               key, allowed.text);
        }
    }
    return true;
}

bool read_names(Reader *reader, const Node *node, size_t most, const char *what) {
    if (node->json != NULL && !json_is_object(node->json)) {
        return reader_expect(reader, node, "an object of names in { }");
    }
    const size_t count = json_object_size(node->json);
    return count <= most ||
           reader_fail(reader, node, "%zu %s; the limit is %zu", count, what, most);
}

bool read_list(Reader *reader, const Node *node, size_t least, size_t most, const char *what) {
    if (!json_is_array(node->json)) {
        char wanted[64];
        snprintf(wanted, sizeof wanted, "a list of %s in [ ]", what);
        return reader_expect(reader, node, wanted);
    }
    const size_t count = json_array_size(node->json);
    return (count >= least && count <= most) ||
           reader_fail(reader, node, "%zu %s; give %zu to %zu", count, what, least, most);
}

/* In quotes it is digits, perhaps with a minus and a fraction; strtod() would depend on the locale.
 */
bool node_number(const Node *node, double *number) {
    *number = json_number_value(node->json);
    if (!json_is_string(node->json)) {
        return json_is_number(node->json);
    }
    Text fraction = text_trimmed(text_of(json_string_value(node->json)));
    const bool is_negative = text_starts_with(fraction, text_of("-"));
    fraction = text_after(fraction, is_negative);
    Text whole;
    text_cut(&fraction, '.', &whole);
    if (whole.length == 0 || whole.length + fraction.length > MOST_DIGITS ||
        strspn(whole.bytes, "0123456789") < whole.length ||
        strspn(fraction.bytes, "0123456789") < fraction.length) {
        return false;
    }
    double scale = is_negative ? -1 : 1;
    for (size_t i = 0; i < whole.length; i++) {
        *number = *number * 10 + (whole.bytes[i] - '0');
    }
    for (size_t i = 0; i < fraction.length; i++) {
        *number = *number * 10 + (fraction.bytes[i] - '0');
        scale *= 10;
    }
    *number /= scale;
    return true;
}

bool read_int(Reader *reader, const Node *node, int low, int high, int *value) {
    double number = 0;
    if (!node_number(node, &number) || number < low || number > high || number != (int)number) {
        char wanted[64];
        snprintf(wanted, sizeof wanted, "a whole number from %d to %d", low, high);
        return reader_expect(reader, node, wanted);
    }
    *value = (int)number;
    return true;
}

bool read_optional_int(Reader *reader, const Node *object, const char *key, int low, int high,
                       int *value) {
    const Node node = node_member(object, key);
    return node.json == NULL || read_int(reader, &node, low, high, value);
}

bool read_optional_text(Reader *reader, const Node *object, const char *key, size_t most,
                        const char **text) {
    const Node node = node_member(object, key);
    if (node.json == NULL) {
        return true;
    }
    if (!json_is_string(node.json)) {
        return reader_expect(reader, &node, "text in quotes");
    }
    const size_t length = json_string_length(node.json);
    if (length > most) {
        return reader_fail(reader, &node, "%zu bytes of text; the limit is %zu", length, most);
    }
    *text = reader_copy_text(reader, json_string_value(node.json));
    return *text != NULL;
}

bool read_word(Reader *reader, const Node *node, const char *const *words, int *value) {
    const char *text = json_string_value(node->json);
    for (*value = 0; text != NULL && words[*value] != NULL; ++*value) {
        if (text_matches(text_trimmed(text_of(text)), text_of(words[*value]))) {
            return true;
        }
    }
    const WordList allowed = word_list_of(words);
    char wanted[sizeof allowed.text + 8];
    snprintf(wanted, sizeof wanted, "one of %s", allowed.text);
    return reader_expect(reader, node, wanted);
}

bool read_choice(Reader *reader, const Node *node, ValueReader *read_value, const void *context,
                 Choice *choice) {
    if (json_is_array(node->json) && !read_list(reader, node, 1, READER_MAX_CHOICES, "choices")) {
        return false;
    }
    const size_t count = node_choice_count(node);
    int *values = reader_allocate(reader, count, sizeof *values);
    for (size_t i = 0; values != NULL && i < count; i++) {
        const Node item = node_choice(node, i);
        if (!read_value(reader, &item, context, &values[i])) {
            return false;
        }
    }
    *choice = (Choice){(int)count, values};
    return values != NULL;
}

/* malloc() may leave ENOMEM in errno after a success, and need not set it after a failure. This
 * sets it just when it fails. */
static void *allocate_for_jansson(size_t size) {
    const int before = errno;
    void *block = malloc(size);
    errno = block != NULL ? before : ENOMEM;
    return block;
}

static void free_for_jansson(void *block) {
    const int before = errno;
    free(block);
    errno = before;
}

/* Before there are threads. The library's copy of jansson is its own, so no game's is touched. */
__attribute__((constructor)) static void set_jansson_allocator(void) {
    json_set_alloc_funcs(allocate_for_jansson, free_for_jansson);
}

typedef struct {
    Text rest;
    bool ran_short; /* of memory */
} Source;

/* jansson tells of a failed allocation as of a mistake in the text, or not at all, and clears errno
 * at each number. So it is fed up to the end of each string, and errno is read in between. */
static size_t feed(void *buffer, size_t most, void *context) {
    Source *source = context;
    source->ran_short |= errno == ENOMEM;
    const char *start = source->rest.bytes;
    size_t size = source->rest.length < most ? source->rest.length : most;
    const char *quote = size > 1 ? memchr(start + 1, '"', size - 1) : NULL;
    size = quote != NULL ? (size_t)(quote - start) + 1 : size;
    memcpy(buffer, start, size);
    source->rest = (Text){start + size, source->rest.length - size};
    return size;
}

json_t *reader_parse(Reader *reader, const char *text, size_t size, size_t most) {
    static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";
    const size_t mark = sizeof BYTE_ORDER_MARK - 1;
    if (size > most) {
        reader_fail(reader, NULL, "the file is too large; the limit is %zu KiB", most / 1024);
        return NULL;
    }
    const size_t start = size >= mark && memcmp(text, BYTE_ORDER_MARK, mark) == 0 ? mark : 0;
    json_error_t problem = {0};
    errno = 0;
    Source source = {{text + start, size - start}, false};
    json_t *json = json_load_callback(feed, &source, JSON_REJECT_DUPLICATES, &problem);
    if (source.ran_short || errno == ENOMEM) {
        json_decref(json);
        load_out_of_memory(reader->error);
        return NULL;
    }
    if (json != NULL) {
        return json;
    }
    const enum json_error_code code = json_error_code(&problem);
    const char *cause = problem.text;
    const char *advice = "; the file must be strict JSON, with no comments or trailing commas";
    /* Every other byte of UTF-16 is a NUL. */
    if (code == json_error_invalid_utf8 || memchr(text, '\0', size) != NULL) {
        cause = "the text is not UTF-8";
        advice = "; save the file as UTF-8";
    } else if (code == json_error_null_character) {
        cause = "a text holds \\u0000";
        advice = "; take it out";
    } else if (code == json_error_duplicate_key) {
        advice = "; give each key once";
    }
    reader_fail(reader, NULL, "line %d, column %d: %s%s", problem.line, problem.column, cause,
                advice);
    return NULL;
}

bool read_format(Reader *reader, const Node *top, int latest) {
    const Node format = node_member(top, "format");
    if (!json_is_object(top->json)) {
        return reader_expect(reader, top, "an object in { }");
    }
    double number = 0;
    node_number(&format, &number);
    char wanted[64] = "";
    for (reader->format = 1; reader->format <= latest; reader->format++) {
        if (number == reader->format) {
            return true;
        }
        string_append(wanted, sizeof wanted, "%s%d", reader->format > 1 ? " or " : "",
                      reader->format);
    }
    string_append(wanted, sizeof wanted, ", which this version reads");
    return reader_expect(reader, &format, wanted);
}

bool read_file_name(Reader *reader, const char *name, const char *what,
                    char folded[STYLE_MAX_NAME + 1]) {
    const size_t length = strlen(name);
    return (length > 0 && text_copy_lower(text_of(name), folded, STYLE_MAX_NAME + 1) &&
            strspn(folded, "abcdefghijklmnopqrstuvwxyz0123456789-_") == length) ||
           reader_fail(
               reader, NULL,
               "a %s is named by its file, with 1 to %d of a-z, 0-9, - and _; rename the file",
               what, STYLE_MAX_NAME);
}
