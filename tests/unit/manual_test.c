/* The examples of docs/api.md are true. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/support/ask.h"
#include "tests/support/suite.h"

START_TEST(its_targets_are_answered_and_its_seeds_have_those_numbers) {
    FILE *manual = fopen("docs/api.md", "r");
    ck_assert_ptr_nonnull(manual);
    int vectors = 0, examples = 0;
    for (char line[1024]; fgets(line, sizeof line, manual);) {
        char seed[64];
        char number[16];
        char end;
        line[strcspn(line, "\n")] = '\0';
        if (line[0] == '/') {
            Answer answer = ask("%s", line);
            ck_assert_msg(answer.status == 200, "%s: %d", line, answer.status);
            blob_release(answer.body);
            examples++;
        } else if (sscanf(line, "| `%63[^`]` | %15[0-9] %c", seed, number, &end) == 3 &&
                   end == '|') {
            json_t *hat = ask_json("/hat/%s.json", seed);
            ck_assert_int_eq(int_at(hat, "number"), strtol(number, NULL, 10));
            json_decref(hat);
            vectors++;
        }
    }
    fclose(manual);
    ck_assert(vectors > 0 && examples > 0);
}
END_TEST

START_TEST(every_row_of_the_tables_has_its_help) {
    for (ParameterId id = 0; id < PARAM_COUNT; id++) {
        EXPECT(parameters[id].help && parameters[id].example, "%s needs a help and an example",
               parameters[id].name.bytes);
    }
    for (Route route = 0; route < ROUTE_NONE; route++) {
        EXPECT(routes[route].help && routes[route].operation && routes[route].tag,
               "%s needs a help, an operation and a tag", route_name(route));
    }
    json_t *document = ask_json("/openapi.json");
    ck_assert_str_eq(string_at(document, "info.version"), TUBETEIKA_VERSION);
    ck_assert_uint_eq(json_object_size(json_at(document, "paths")), ROUTE_NONE);
    ck_assert_int_eq(int_at(document, "components.parameters.curve.schema.maximum"), 6);
    ck_assert_str_eq(string_at(document, "components.parameters.canvas.schema.default"), "55");
    json_decref(document);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("manual");
    TCase *all = add_api_case(suite, "manual");
    tcase_add_test(all, its_targets_are_answered_and_its_seeds_have_those_numbers);
    tcase_add_test(all, every_row_of_the_tables_has_its_help);
    return suite;
}
