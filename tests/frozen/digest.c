#include "tests/frozen/digest.h"

#include <stdlib.h>
#include <string.h>

#include "tests/support/ask.h"

static const char MEMBERS_PATH[] = "tests/frozen/members.json";

static void add_image(Digest *digest, const Decoded *image) {
    digest_add(digest, image->width);
    digest_add(digest, image->height);
    for (int i = 0; i < image->width * image->height; i++) {
        digest_add(digest, image->pixels[i]);
    }
}

static Digest digest_and_free(Decoded image) {
    Digest digest = DIGEST_EMPTY;
    add_image(&digest, &image);
    decoded_free(&image);
    return digest;
}

static Digest digest_gif(const char *target) {
    Animation animation;
    ask_animation(&animation, "%s", target);
    Digest digest = DIGEST_EMPTY;
    digest_add(&digest, animation.delay);
    for (int i = 0; i < animation.count; i++) {
        add_image(&digest, &animation.frames[i]);
    }
    animation_free(&animation);
    return digest;
}

/* Takes out of `json` the members that `pattern` does not name. A pattern is an object of patterns,
 * in which "*" is any key; `true`, which keeps all; or the name of one of `sets`. That of an array
 * applies to each item. */
/* NOLINTNEXTLINE(misc-no-recursion): no deeper than the answer */
static void keep_members(json_t *json, const json_t *pattern, const json_t *sets) {
    if (json_is_string(pattern)) {
        pattern = json_at(sets, json_string_value(pattern));
    }
    if (json_is_true(pattern)) {
        return;
    }
    for (size_t i = 0; i < json_array_size(json); i++) {
        keep_members(json_array_get(json, i), pattern, sets);
    }
    const json_t *any = json_object_get(pattern, "*");
    const char *key = NULL;
    json_t *member = NULL;
    void *next = NULL;
    json_object_foreach_safe(json, next, key, member) {
        const json_t *inner = any != NULL ? any : json_object_get(pattern, key);
        if (inner == NULL) {
            json_object_del(json, key);
        } else {
            keep_members(member, inner, sets);
        }
    }
}

Digest digest_json(json_t *json, const char *members) {
    json_error_t error;
    json_t *sets = json_load_file(MEMBERS_PATH, JSON_REJECT_DUPLICATES, &error);
    EXPECT(sets, "%s: %s", MEMBERS_PATH, error.text);
    keep_members(json, json_at(sets, members), sets);
    char *text = json_dumps(json, JSON_COMPACT | JSON_SORT_KEYS | JSON_REAL_PRECISION(9));
    Digest digest = DIGEST_EMPTY;
    digest_text(&digest, text);
    free(text);
    json_decref(json);
    json_decref(sets);
    return digest;
}

static bool path_ends_with(const char *target, const char *suffix) {
    const size_t path = strcspn(target, "?");
    const size_t length = strlen(suffix);
    return path >= length && memcmp(target + path - length, suffix, length) == 0;
}

Digest digest_answer(const char *target, const char *members) {
    if (path_ends_with(target, ".png")) {
        return digest_and_free(ask_image("%s", target));
    }
    if (path_ends_with(target, ".json")) {
        return digest_json(ask_json("%s", target), members);
    }
    if (path_ends_with(target, ".gif")) {
        return digest_gif(target);
    }
    return digest_and_free(ask_svg("%s", target));
}
