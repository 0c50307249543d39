/* `answer_targets WARMING` answers a target from each line of its input, as a worker would. After
 * the first WARMING lines it lets callgrind count, and it prints the mean CPU time of the rest. */
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <valgrind/callgrind.h>

#include "tests/support/api_answer.h"

/* Small, so that it is full and evicting by the time that the count begins. */
enum { CACHE_BUDGET = 1 << 20 };

/* False at the end of the input. */
static bool answer_line(Api *api) {
    char target[256];
    if (!fgets(target, sizeof target, stdin)) {
        return false;
    }
    const Answer answer = api_answer(api, target, strcspn(target, "\n"));
    if (answer.status != 200 || answer.cache_hit) {
        errx(EXIT_FAILURE, "not a new answer: %s", target);
    }
    blob_release(answer.body);
    return true;
}

int main(int argc, char **argv) {
    LoadError error;
    Catalog *catalog = catalog_new(&error);
    Cache *cache = cache_new(CACHE_BUDGET);
    Api *api = catalog && cache ? api_new(catalog, cache, (Host){0}) : NULL;
    if (argc != 2 || !api) {
        errx(EXIT_FAILURE, api ? "usage: answer_targets WARMING < TARGETS" : "out of memory");
    }
    for (long warming = strtol(argv[1], NULL, 10); warming > 0; warming--) {
        answer_line(api);
    }

    const clock_t began = clock();
    int count = 0;
    CALLGRIND_START_INSTRUMENTATION;
    while (answer_line(api)) {
        count++;
    }
    CALLGRIND_STOP_INSTRUMENTATION;
    printf("%.2f µs\n", (double)(clock() - began) * 1e6 / CLOCKS_PER_SEC / count);
    api_free(api);
    cache_free(cache);
    catalog_free(catalog);
    return EXIT_SUCCESS;
}
