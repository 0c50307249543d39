/* Games store hat numbers for years, so every built-in style must keep its pixels and metadata.
 * golden.tsv holds a digest for each request of the grid below. It digests decoded pixels and
 * parsed JSON: how they are encoded may change. `make golden` rewrites the file. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/support/ask.h"
#include "tests/support/suite.h"

static const char golden_path[] = "tests/unit/golden.tsv";

/* Each is asked of every style, and of `any`. */
static const char *const grid[] = {
    "/hat/42.png?view=side&scale=4",
    "/hat/42.json?view=side&scale=4",
    "/hat/alice.png?yaw=17&tilt=9&format=rgba",
    "/hat/2147483647.png?yaw=200&tilt=30&width=47&depth=47&height=26",
    "/hat/-1.png?view=top&yaw=33",
    "/hat/3.png?width=8&depth=47&height=3&yaw=301&tilt=12",
    "/hat/4.png?width=18&canvas=64&anchor=32,22",
    "/hat/5.png?canvas=24x16&anchor=center&background=f7efdf&outline=123",
    "/atlas.png?seeds=0..255",
    "/atlas.png?seeds=300..315&views=8",
    "/atlas.png?seeds=400..415&views=8&tilt=20",
    "/atlas.png?seeds=500..563&views=top",
    "/atlas.png?seeds=600..615&views=front,front-right,top&width=32&tilt=10",
    "/atlas.png?seeds=700..715&views=front,back-left,top&width=24&canvas=32",
    "/atlas.png?seeds=800..831&views=4&width=18&depth=17&height=8&canvas=24",
    "/atlas.png?seeds=900..915&views=front,front-left,top&width=18&tilt=15&canvas=32",
    "/atlas.png?seeds=1000..1015&views=front,side,top&width=13&canvas=20",
    "/atlas.png?seeds=1100..1115&views=front,side,top&width=10&depth=9&height=4&canvas=16",
    "/atlas.png?seeds=1200..1207&views=front,back-right,top&width=8&tilt=30&canvas=16",
    "/atlas.png?seeds=1300..1303&views=front,front-right,top&curve=1&height=26&corners=2&tilt=5",
    "/atlas.png?seeds=1400..1403&views=front,front-right,top&curve=6&width=38&corners=6&tilt=25",
    "/atlas.png?seeds=1500..1507&cloth=a8232f&thread=fff4dc,f2bd4b&outline=false",
    "/atlas.png?seeds=1600..1607&views=front,top&map=flat&tilt=20",
    "/atlas.png?seeds=1700..1703&views=front,front-right,top&map=normal&tilt=20",
    "/atlas.png?seeds=1800..1801&views=side&map=normal-dx&width=18&outline=false",
    "/atlas.json?seeds=7,Alice&views=front,side,top&anchor=center&scale=2&prefix=a-",
    "/hats.json?seeds=0..63,alice,76561198000000001",
    "/hats.json?seeds=100..115&width=18&yaw=100&tilt=20&canvas=20&cloth=123&thread=fed",
    "/hats.json?seeds=200..207&view=top&width=47&outline=false&anchor=center",
};

/* FNV-1a, 64 bits, taking a value at a time. */
static const uint64_t empty_digest = UINT64_C(14695981039346656037);

static uint64_t digested(uint64_t digest, uint32_t value) {
    return (digest ^ value) * UINT64_C(1099511628211);
}

static uint64_t digest_image(const char *target) {
    Decoded image = ask_image("%s", target);
    uint64_t digest = digested(digested(empty_digest, image.width), image.height);
    for (int i = 0; i < image.width * image.height; i++) {
        digest = digested(digest, image.pixels[i]);
    }
    decoded_free(&image);
    return digest;
}

static uint64_t digest_json(const char *target) {
    json_t *json = ask_json("%s", target);
    char *text = json_dumps(json, JSON_COMPACT | JSON_SORT_KEYS | JSON_REAL_PRECISION(9));
    uint64_t digest = empty_digest;
    for (const char *at = text; *at != '\0'; at++) {
        digest = digested(digest, (unsigned char)*at);
    }
    free(text);
    json_decref(json);
    return digest;
}

static void write_rows(FILE *out, const char *style) {
    for (int i = 0; i < COUNT_OF(grid); i++) {
        char target[256];
        snprintf(target, sizeof target, "%s&style=%s", grid[i], style);
        uint64_t digest = strstr(target, ".png") ? digest_image(target) : digest_json(target);
        fprintf(out, "%016" PRIx64 "\t%s\n", digest, target);
    }
}

static void write_table(FILE *out) {
    ck_assert_ptr_nonnull(out);
    for (size_t i = 0; i < wardrobe_count(asked.wardrobe); i++) {
        write_rows(out, wardrobe_at(asked.wardrobe, i)->name);
    }
    write_rows(out, "any");
    ck_assert_int_eq(fclose(out), 0);
}

/* Prints the rows of `table` that `other` lacks, and counts them. */
static int report_missing(const char *table, const char *other, const char *label) {
    int count = 0;
    for (const char *row = table; *row != '\0';) {
        size_t length = strcspn(row, "\n");
        if (memmem(other, strlen(other), row, length) == NULL) {
            fprintf(stderr, "%s %.*s\n", label, (int)length, row);
            count++;
        }
        row += length + (row[length] != '\0');
    }
    return count;
}

START_TEST(every_request_keeps_its_digest) {
    if (getenv("GOLDEN_REWRITE") != NULL) {
        write_table(fopen(golden_path, "w"));
    }
    char *drawn = NULL;
    char *stored = NULL;
    size_t size = 0;
    write_table(open_memstream(&drawn, &size));
    FILE *file = fopen(golden_path, "r");
    ck_assert_msg(file && getdelim(&stored, &size, '\0', file) > 0, "cannot read %s", golden_path);
    fclose(file);

    int lost = report_missing(stored, drawn, "was");
    int gained = report_missing(drawn, stored, "now");
    ck_assert_msg(lost == 0, "the %d requests above no longer give what %s says", lost,
                  golden_path);
    ck_assert_msg(gained == 0, "the %d requests above are new: add them with `make golden`",
                  gained);
    free(drawn);
    free(stored);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("golden");
    tcase_add_test(add_api_case(suite, "golden"), every_request_keeps_its_digest);
    return suite;
}
