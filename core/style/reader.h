/* Walks the JSON of a style or rig file, knowing where it is, so that a mistake is told with its
 * place. Every function here that returns false or NULL has set the error. */
#pragma once

#include <jansson.h>

#include "core/base/text.h"
#include "core/style/style.h"

enum { READER_MAX_CHOICES = 64 };

typedef struct {
    LoadError *error;
    Arena *arena;
    Warnings *warnings; /* for reader_warn() */
    int format;         /* the file's, once read_format() has run */
    Style *style;       /* for the parts of a style file; nothing here uses it */
} Reader;

/* A value and the way to it from the top of the file. `json` is NULL for a key that is left out
 * or null. */
typedef struct Node {
    json_t *json;
    const struct Node *parent;
    const char *key; /* NULL in a list */
    size_t index;
} Node;

Node node_member(const Node *object, const char *key);
bool node_has(const Node *object, const char *key);
Node node_item(const Node *list, size_t index);

/* A list stands for its items, and any other value for itself. */
size_t node_choice_count(const Node *node);
Node node_choice(const Node *node, size_t index);

PRINTF_LIKE(3) bool reader_fail(Reader *reader, const Node *node, const char *format, ...);

/* Notes something that is likely a slip. False only for want of memory. */
PRINTF_LIKE(3) bool reader_warn(Reader *reader, const Node *node, const char *format, ...);

/* Says what `node` is, and that `wanted` belongs there. */
bool reader_expect(Reader *reader, const Node *node, const char *wanted);

/* Zeroed memory from the arena. */
void *reader_allocate(Reader *reader, size_t count, size_t size);
void *reader_copy(Reader *reader, const void *from, size_t count, size_t size);
const char *reader_copy_text(Reader *reader, const char *text);

/* The JSON of a file of at most `most` bytes, for the caller to json_decref(). */
json_t *reader_parse(Reader *reader, const char *text, size_t size, size_t most);

/* That `top` is an object whose "format" is 1 to `latest`. */
bool read_format(Reader *reader, const Node *top, int latest);

/* The name of a file, less its ending, in lower case. `what` is "style" or "rig". */
bool read_file_name(Reader *reader, const char *name, const char *what,
                    char folded[STYLE_MAX_NAME + 1]);

/* Whether `node` is left out, or the file is of at least that format. */
bool reader_allow(Reader *reader, const Node *node, int format);

/* An object with no keys but `keys`, which end with NULL, and "comment". */
bool read_object(Reader *reader, const Node *node, const char *const *keys);

/* An object of at most `most` names, or nothing. */
bool read_names(Reader *reader, const Node *node, size_t most, const char *what);

/* A list of `least` to `most` items. */
bool read_list(Reader *reader, const Node *node, size_t least, size_t most, const char *what);

/* Whether `node` is a number, bare or in quotes. */
bool node_number(const Node *node, double *number);

bool read_int(Reader *reader, const Node *node, int low, int high, int *value);

/* These leave the value alone if the key is left out. */
bool read_optional_int(Reader *reader, const Node *object, const char *key, int low, int high,
                       int *value);
bool read_optional_text(Reader *reader, const Node *object, const char *key, size_t most,
                        const char **text);

/* The index of the word among `words`, which end with NULL; letter case and spaces aside. */
bool read_word(Reader *reader, const Node *node, const char *const *words, int *value);

/* Reads one value of some setting; `context` is the caller's. */
typedef bool ValueReader(Reader *reader, const Node *node, const void *context, int *value);

/* One value, or a list of them for the number to pick from. */
bool read_choice(Reader *reader, const Node *node, ValueReader *read_value, const void *context,
                 Choice *choice);

/* A comma-separated list for a message, cut short if it grows too long. */
typedef struct {
    char text[320];
} WordList;

void word_list_add(WordList *list, const char *word);

/* "none" if it is empty. */
const char *word_list_text(const WordList *list);
