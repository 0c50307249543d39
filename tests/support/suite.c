#include "tests/support/suite.h"

#include <stdbool.h>
#include <stdlib.h>

enum { HANG_SECONDS = 240 };

TCase *add_case(Suite *suite, const char *name) {
    TCase *added = tcase_create(name);
    tcase_set_timeout(added, HANG_SECONDS);
    suite_add_tcase(suite, added);
    return added;
}

int main(void) {
    SRunner *runner = srunner_create(test_suite());
    srunner_run_all(runner, CK_ENV);
    bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
