#include "service/ops/metrics.h"
#include "tests/support/client.h"
#include "tests/support/suite.h"

#define DURATION "\ntubeteika_request_duration_seconds"

static const char *report_and_free(Metrics *metrics) {
    Buffer out;
    buffer_open(&out);
    metrics_write(metrics, &(Readings){.cache = {.evictions = 3, .bytes = 512}}, &out);
    const char *text = test_format("%.*s", (int)out.length, out.bytes);
    buffer_close(&out);
    metrics_free(metrics);
    return text;
}

START_TEST(the_histogram_is_cumulative_and_includes_its_bounds) {
    Metrics *metrics = metrics_new(2);
    counters_add_latency(metrics_counters(metrics, 0), MILLISECOND);
    counters_add_latency(metrics_counters(metrics, 1), MILLISECOND + 1);
    counters_add_latency(metrics_counters(metrics, 1), 11 * SECOND);
    const char *report = report_and_free(metrics);
    ASSERT_HOLDS(report, DURATION "_bucket{le=\"0.00025\"} 0\n");
    ASSERT_HOLDS(report, DURATION "_bucket{le=\"0.001\"} 1\n");
    ASSERT_HOLDS(report, DURATION "_bucket{le=\"0.005\"} 2\n");
    ASSERT_HOLDS(report, DURATION "_bucket{le=\"10\"} 2\n");
    ASSERT_HOLDS(report, DURATION "_bucket{le=\"+Inf\"} 3\n");
    ASSERT_HOLDS(report, DURATION "_sum 11.002000001\n");
    ASSERT_HOLDS(report, DURATION "_count 3\n");
}
END_TEST

START_TEST(the_longest_report_is_whole) {
    Metrics *metrics = metrics_new(1);
    for (Route route = 0; route < ROUTE_COUNT; route++) {
        for (int status = 100; status < 600; status++) {
            counters_add_answer(metrics_counters(metrics, 0), route, status);
        }
    }
    const char *report = report_and_free(metrics);
    ck_assert_int_eq(count_of("status=\"413\"} 1\n", report), ROUTE_COUNT);
    ASSERT_HOLDS(report, "\ntubeteika_cache_evictions_total 3\n");
    ASSERT_HOLDS(report, "\ntubeteika_cache_bytes 512\n");
    ASSERT_HOLDS(report, "\nprocess_start_time_seconds ");
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("metrics");
    TCase *tests = add_case(suite, "metrics");
    tcase_add_test(tests, the_histogram_is_cumulative_and_includes_its_bounds);
    tcase_add_test(tests, the_longest_report_is_whole);
    return suite;
}
