/* Any bytes as a request target. The answer is sound, and the same with and without a cache that
 * earlier inputs have filled, so two requests that wrongly share a key are found too. Nor
 * may it hold a worker for long, though the operator has as many styles and traits as can be. */
#include <assert.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "service/http/dispatch.h"
#include "tests/support/api_answer.h"
#include "tests/support/decode.h"
#include "tests/support/gif.h"
#include "tests/support/svg.h"

/* Decoding more would take most of the time; png_fuzz.c is there for the encoder. */
enum { LARGEST_DECODED = 8 << 10 };

/* A worker's 5 ms, in a build that the sanitizers and the fuzzer make over ten times slower. */
static const Nanoseconds LONGEST_HOLD = 50 * MILLISECOND;

static Api *cached, *uncached;

static bool is_ready(void *context) {
    return context == NULL;
}

static void write_metrics(void *context, Buffer *out) {
    (void)context;
    buffer_add_string(out, "\n");
}

static void add_own_style(Catalog *catalog, int index) {
    char name[16] = "";
    char text[4096] = "";
    string_append(name, sizeof name, "own%d", index);
    string_append(text, sizeof text,
                  "{\"format\": 1, \"shapes\": [{\"height\": 20, \"band\": 7}], "
                  "\"schemes\": [{\"cloth\": \"#c22\", \"threads\": [\"#fff\"]}], "
                  "\"band\": [{\"type\": \"stripe\", \"trait\": \"t%d-0\"}], \"traits\": [",
                  index);
    for (int i = 0; i < STYLE_MAX_TRAITS; i++) {
        string_append(text, sizeof text, "\"t%d-%d\"%s", index, i,
                      i + 1 < STYLE_MAX_TRAITS ? "," : "]}");
    }
    const bool is_added = catalog_add_style(catalog, name, text, strlen(text), &(LoadError){0});
    assert(is_added);
}

int LLVMFuzzerInitialize(const int *argc, char ***argv) {
    (void)argc, (void)argv;
    LoadError error;
    Catalog *catalog = catalog_new(&error);
    for (int i = 0; i < WARDROBE_MAX_ADDED; i++) {
        add_own_style(catalog, i);
    }
    Host host = {.is_ready = is_ready, .write_metrics = write_metrics};
    cached = api_new(catalog, cache_new(16 << 20), host);
    uncached = api_new(catalog, cache_new(0), host);
    assert(catalog && cached && uncached);
    return 0;
}

/* The sprite that metadata points to exists. */
static void check_image_url(const json_t *hat) {
    json_t *url = json_sprintf("/hat/%s", json_string_value(json_object_get(hat, "image")));
    Answer image = api_answer(cached, json_string_value(url), json_string_length(url));
    assert(image.status == 200);
    assert(image.hat_number == json_integer_value(json_object_get(hat, "number")));
    blob_release(image.body);
    json_decref(url);
}

static void check_json(const Answer *answer) {
    json_t *json = json_loadb((const char *)answer->body->bytes, answer->body->size,
                              JSON_REJECT_DUPLICATES, NULL);
    assert(json_is_object(json));
    if (answer->status != 200) {
        const json_t *detail = json_object_get(json, "detail");
        assert(json_integer_value(json_object_get(json, "status")) == answer->status);
        assert(json_string_length(detail) > 0);
        /* It was not cut short. */
        assert(strchr(".?", json_string_value(detail)[json_string_length(detail) - 1]));
    } else if (answer->route == ROUTE_HAT_JSON) {
        check_image_url(json);
    }
    json_decref(json);
}

static void check_png(const Blob *body) {
    Decoded image;
    bool is_sound = decode_png(body->bytes, body->size, &image);
    assert(is_sound && image.width <= SHEET_MAX_SIDE && image.height <= SHEET_MAX_SIDE);
    decoded_free(&image);
}

static void check_gif(const Blob *body) {
    static Animation animation;
    bool is_sound = decode_gif(body->bytes, body->size, &animation);
    assert(is_sound && animation.loops);
    animation_free(&animation);
}

static void check_svg(const Blob *body) {
    char *text = strndup((const char *)body->bytes, body->size);
    Decoded image;
    bool is_sound = decode_svg(text, &image);
    assert(is_sound);
    decoded_free(&image);
    free(text);
}

static void check_image(const char *type, const Blob *body) {
    if (strstr(type, "png") != NULL) {
        check_png(body);
    } else if (strstr(type, "gif") != NULL) {
        check_gif(body);
    } else if (strstr(type, "svg") != NULL) {
        check_svg(body);
    }
}

/* The CPU time between two chances to cancel. */
typedef struct {
    Nanoseconds since, longest;
} Holds;

static bool note_hold(void *context) {
    Holds *holds = context;
    const Nanoseconds now = clock_thread_time();
    holds->longest = now - holds->since > holds->longest ? now - holds->since : holds->longest;
    holds->since = now;
    return true;
}

/* A worker reads every target, and does the work that is quick. */
static Nanoseconds longest_hold(Text target) {
    Holds holds = {.since = clock_thread_time()};
    PendingAnswer pending;
    if (api_look_up(uncached, target, &pending)) {
        blob_release(pending.answer.body);
    } else {
        if (request_cost(&pending.request) <= QUICK_COST) {
            uncached->renderer->cancel = (CancelCheck){note_hold, &holds};
            pending_run(&pending, uncached->renderer, &uncached->problem);
            uncached->renderer->cancel = (CancelCheck){0};
        }
        pending_discard(&pending);
    }
    note_hold(&holds);
    return holds.longest;
}

/* A slow input is slow each time, and a page fault is not. */
static void check_speed(Text target) {
    for (int tries = 1; longest_hold(target) > LONGEST_HOLD; tries++) {
        assert(tries < 3);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    check_speed((Text){(const char *)data, size});
    Answer answer = api_answer(cached, (const char *)data, size);
    assert(answer.status == 200 || answer.status == 400 || answer.status == 404 ||
           answer.status == 414);
    if (answer.cache_hit) {
        Answer fresh = api_answer(uncached, (const char *)data, size);
        assert(fresh.body->size == answer.body->size);
        assert(memcmp(fresh.body->bytes, answer.body->bytes, fresh.body->size) == 0);
        blob_release(fresh.body);
    } else if (strstr(answer.content_type, "json") != NULL) {
        check_json(&answer);
    } else if (answer.body->size <= LARGEST_DECODED) {
        check_image(answer.content_type, answer.body);
    }
    blob_release(answer.body);
    return 0;
}
