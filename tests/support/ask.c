#include "tests/support/ask.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/support/api_answer.h"
#include "tests/support/suite.h"
#include "tests/support/svg.h"

enum { CACHE_BUDGET = 8 << 20 };

AskedService asked;

static bool is_ready(void *context) {
    return ((AskedService *)context)->ready;
}

static void write_metrics(void *context, Buffer *out) {
    (void)context;
    buffer_add_string(out, "up 1\n");
}

void ask_open(void) {
    LoadError error = {0};
    asked.catalog = catalog_new(&error);
    EXPECT(asked.catalog, "%s", error.message);
    asked.wardrobe = asked.catalog->wardrobe;
    asked.cache = cache_new(CACHE_BUDGET);
    asked.api =
        api_new(asked.catalog, asked.cache, (Host){&asked, is_ready, write_metrics, NULL, false});
    asked.ready = true;
    EXPECT(asked.cache && asked.api, "no memory for the API");
}

void ask_close(void) {
    api_free(asked.api);
    cache_free(asked.cache);
    catalog_free(asked.catalog);
}

TCase *add_api_case(Suite *suite, const char *name) {
    TCase *added = add_case(suite, name);
    tcase_add_checked_fixture(added, ask_open, ask_close);
    return added;
}

/* Declares `answer`, to the target that the enclosing function's arguments give. */
#define ASK_AS_TOLD()                                                                              \
    char target[2 * REQUEST_MAX_TARGET];                                                           \
    va_list arguments;                                                                             \
    va_start(arguments, format);                                                                   \
    vsnprintf(target, sizeof target, format, arguments);                                           \
    va_end(arguments);                                                                             \
    Answer answer = api_answer(asked.api, target, strlen(target))

static void expect_success(const char *target, const Answer *answer, const char *content_type) {
    EXPECT(answer->status == 200, "%.200s: %.*s", target, (int)answer->body->size,
           (const char *)answer->body->bytes);
    EXPECT(strcmp(answer->content_type, content_type) == 0, "%.200s is %s", target,
           answer->content_type);
}

Answer ask(const char *format, ...) {
    ASK_AS_TOLD();
    return answer;
}

json_t *ask_json(const char *format, ...) {
    ASK_AS_TOLD();
    expect_success(target, &answer, "application/json");
    json_t *json = answer_json(&answer);
    blob_release(answer.body);
    return json;
}

Decoded ask_image(const char *format, ...) {
    ASK_AS_TOLD();
    expect_success(target, &answer, "image/png");
    Decoded image;
    EXPECT(decode_png(answer.body->bytes, answer.body->size, &image), "%.200s: bad PNG", target);
    blob_release(answer.body);
    return image;
}

Decoded ask_svg(const char *format, ...) {
    ASK_AS_TOLD();
    expect_success(target, &answer, "image/svg+xml");
    char *text = strndup((const char *)answer.body->bytes, answer.body->size);
    Decoded image;
    EXPECT(strstr(text, "shape-rendering=\"crispEdges\"") != NULL && decode_svg(text, &image),
           "%.200s: bad SVG", target);
    free(text);
    blob_release(answer.body);
    return image;
}

void ask_animation(Animation *animation, const char *format, ...) {
    ASK_AS_TOLD();
    expect_success(target, &answer, "image/gif");
    EXPECT(memcmp(answer.body->bytes, "GIF89a", 6) == 0 &&
               decode_gif(answer.body->bytes, answer.body->size, animation),
           "%.200s: bad GIF", target);
    blob_release(answer.body);
}

json_t *answer_json(const Answer *answer) {
    json_error_t error;
    json_t *json = json_loadb((const char *)answer->body->bytes, answer->body->size,
                              JSON_REJECT_DUPLICATES, &error);
    EXPECT(json, "bad JSON: %s", error.text);
    return json;
}

bool same_bytes(const Blob *a, const Blob *b) {
    return a->size == b->size && memcmp(a->bytes, b->bytes, a->size) == 0;
}

json_t *json_at(const json_t *json, const char *path) {
    for (const char *key = path;;) {
        size_t length = strcspn(key, ".");
        json_t *member = json_object_getn(json, key, length);
        EXPECT(member, "no %s", path);
        if (key[length] == '\0') {
            return member;
        }
        json = member;
        key += length + 1;
    }
}

int int_at(const json_t *json, const char *path) {
    EXPECT(json_is_integer(json_at(json, path)), "%s is no integer", path);
    return (int)json_integer_value(json_at(json, path));
}

double real_at(const json_t *json, const char *path) {
    EXPECT(json_is_real(json_at(json, path)), "%s is no real", path);
    return json_real_value(json_at(json, path));
}

const char *string_at(const json_t *json, const char *path) {
    EXPECT(json_is_string(json_at(json, path)), "%s is no string", path);
    return json_string_value(json_at(json, path));
}
