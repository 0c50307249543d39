/* Long work, and those who must not wait for it. One thread in each lane is kept busy by an atlas
 * that would take many seconds, so the tests turn on order and on counts, not on speed. */
#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

#include "tests/support/client.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#define LARGE_JOBS "tubeteika_jobs{lane=\"large\"}"
#define ENDED(outcome) "tubeteika_jobs_ended_total{outcome=\"" outcome "\"}"

/* Each of forty layers tries sixteen drawings all over the cap: 10 ms a hat. They have too many
 * inks for a tracing to be kept. */
static const char *slow_style(void) {
    static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyz";
    const char *inks = "";
    for (const char *letter = LETTERS; *letter; letter++) {
        inks = test_format("%s%s\"%c\":\"thread1\"", inks, *inks ? "," : "", *letter);
    }
    const char *drawings = "[\"#\"]";
    for (int size = 2; size <= 16; size++) {
        const char *rows = "";
        for (int row = 0; row < size; row++) {
            rows = test_format("%s%s\"%.*s\"", rows, row ? "," : "", size, LETTERS + row % 3 * 5);
        }
        drawings = test_format("[%s],%s", rows, drawings);
    }
    const char *layers = "";
    for (int i = 0; i < 20; i++) {
        layers = test_format("%s%s{\"type\":\"scatter\",\"motif\":\"m\",\"spacing\":2,\"over\":"
                             "true,\"span\":\"all\"}",
                             layers, i ? "," : "");
    }
    return test_format("{\"format\":1,\"title\":\"Slow\",\"shapes\":[{\"height\":21,\"band\":8}],"
                       "\"schemes\":[{\"cloth\":\"#123456\",\"threads\":[\"#ffffff\"]}],"
                       "\"inks\":{%s},\"motifs\":{\"m\":[%s]},\"band\":[%s],\"crown\":[%s]}",
                       inks, drawings, layers, layers);
}

static Program server_with_timeout(const char *timeout) {
    scratch_write("slow.json", slow_style());
    return SERVER("--threads=1", "--styles", scratch_directory(), "--request-timeout", timeout,
                  "--drain-timeout=0");
}

static int client_asking(const Program *server, const char *target) {
    int client = client_connect(server);
    client_send_get(client, target);
    return client;
}

static int client_asking_too_much(const Program *server) {
    static int first;
    first++;
    return client_asking(
        server,
        test_format("/atlas.png?seeds=%d..%d&style=slow&views=top&width=47", first, first + 1023));
}

/* Returns the client whose atlas now holds the large lane's thread. */
static int occupy(const Program *server) {
    int client = client_asking_too_much(server);
    AWAIT(http_metric(server, LARGE_JOBS) == 1);
    pause_for(50 * MILLISECOND);
    return client;
}

START_TEST(small_and_cached_answers_do_not_wait_for_large_work) {
    Program server = server_with_timeout("1h");
    const char *cached = "/atlas.png?seeds=1..1024";
    ck_assert_int_eq(http_get(&server, cached).status, 200);
    int greedy = occupy(&server);
    const char *const *targets =
        LIST("/healthz", "/hat/1.png", "/hat/1.png?style=slow", "/atlas.png?seeds=2&views=8",
             "/atlas.png?seeds=1..20", cached);
    for (; *targets; targets++) {
        ck_assert_int_eq(http_get(&server, *targets).status, 200);
    }
    ck_assert(!client_has_input(greedy));
    server_stop(&server);
}
END_TEST

START_TEST(one_hat_in_a_costly_style_is_drawn_off_the_loop) {
    Program server = server_with_timeout("1h");
    ck_assert_int_eq(http_get(&server, "/hat/1.png?style=slow").status, 200);
    ck_assert_double_eq(http_metric(&server, ENDED("done")), 1);
    server_stop(&server);
}
END_TEST

START_TEST(a_cheaper_job_overtakes_those_that_wait) {
    Program server = server_with_timeout("1h");
    int first = occupy(&server);
    int dear = client_asking_too_much(&server);
    AWAIT(http_metric(&server, LARGE_JOBS) == 2);
    int cheaper = client_asking(&server, "/atlas.png?seeds=1..200");
    AWAIT(http_metric(&server, LARGE_JOBS) == 3);
    close(first);
    ck_assert_int_eq(client_read(cheaper).status, 200);
    ck_assert(!client_has_input(dear));
    ck_assert_int_eq(client_get(cheaper, "/hat/1.png").status, 200);
    server_stop(&server);
}
END_TEST

static void reset(int client) {
    setsockopt(client, SOL_SOCKET, SO_LINGER, &(struct linger){.l_onoff = 1},
               sizeof(struct linger));
    close(client);
}

START_TEST(work_is_dropped_when_its_client_resets) {
    Program server = server_with_timeout("1h");
    int clients[] = {occupy(&server), client_asking_too_much(&server)};
    AWAIT(http_metric(&server, LARGE_JOBS) == 2);
    reset(clients[1]);
    reset(clients[0]);
    AWAIT(http_metric(&server, "tubeteika_connections") == 1);
    ck_assert_double_eq(http_metric(&server, ENDED("dropped")), 2);
    ck_assert_double_eq(http_metric(&server, ENDED("done")), 0);
    ck_assert_ptr_null(strstr(http_get(&server, "/metrics").body, "status=\"503\""));
    server_stop(&server);
}
END_TEST

START_TEST(work_for_clients_that_have_closed_holds_up_nobody) {
    Program server = server_with_timeout("1h");
    int running = occupy(&server);
    close(client_asking(&server, "/atlas.png?seeds=1..100&style=slow&views=top&width=47"));
    AWAIT(http_metric(&server, LARGE_JOBS) == 2);
    pause_for(300 * MILLISECOND); /* after which its turn is before any later job's */
    close(running);
    ck_assert_int_eq(http_get(&server, "/atlas.png?seeds=1..200").status, 200);
    ck_assert_double_eq(http_metric(&server, ENDED("done")), 1);
    server_stop(&server);
}
END_TEST

/* As some proxies read. splice() stops at an urgent byte, where read() would skip it. */
START_TEST(a_client_that_has_only_finished_sending_gets_its_answer_through_splice) {
    Program server = server_with_timeout("1h");
    int bystander = client_connect(&server); /* the library treats a lone connection apart */
    ck_assert_int_eq(client_get(bystander, "/healthz").status, 200);
    int greedy = occupy(&server);
    int client = client_asking(&server, "/atlas.png?seeds=1..200");
    shutdown(client, SHUT_WR);
    pause_for(300 * MILLISECOND);
    reset(greedy);
    AWAIT(client_has_input(client));
    int ends[2];
    char start[] = "HTTP/1.1 ???";
    ck_assert_int_eq(pipe(ends), 0);
    ck_assert_int_eq(splice(client, NULL, ends[1], NULL, strlen(start), 0), strlen(start));
    ck_assert_int_eq(read(ends[0], start, sizeof start), strlen(start));
    ck_assert_str_eq(start, "HTTP/1.1 200");
    server_stop(&server);
}
END_TEST

START_TEST(requests_behind_a_job_are_answered_in_order) {
    Program server = server_with_timeout("1h");
    int client = client_connect(&server);
    client_send(client, "GET /hats.json?seeds=1..200 HTTP/1.1\r\nHost: test\r\n\r\nHEAD "
                        "/atlas.png?seeds=1..200 HTTP/1.1\r\nHost: test\r\n\r\n"
                        "GET /hat/7.json HTTP/1.1\r\nHost: test\r\n\r\n");
    ASSERT_HOLDS(client_read(client).body, "\"number\":200");
    ASSERT_HOLDS(client_read_head(client).head, "image/png");
    ASSERT_HOLDS(client_read(client).head, "X-Hat-Number: 7");
    server_stop(&server);
}
END_TEST

START_TEST(a_client_is_told_before_its_time_is_up) {
    Program server = server_with_timeout("2");
    int greedy = occupy(&server);
    Reply waited = http_get(&server, "/atlas.png?seeds=1..200");
    ck_assert_int_eq(waited.status, 503);
    ASSERT_HOLDS(waited.body, "waiting to be drawn");
    ASSERT_HOLDS(client_read(greedy).body, "no time to finish");
    ck_assert_double_eq(http_metric(&server, ENDED("done")), 0);
    server_stop(&server);
}
END_TEST

START_TEST(a_job_gets_its_503_however_late_the_server_notices) {
    Program server = server_with_timeout("1");
    int greedy = occupy(&server);
    program_freeze(&server);
    pause_for(SECOND);
    program_thaw(&server);
    ck_assert_int_eq(client_read(greedy).status, 503);
    server_stop(&server);
}
END_TEST

START_TEST(a_full_lane_refuses_the_dearest) {
    enum { CLIENTS = 400 };
    Program server = server_with_timeout("1h");
    int clients[CLIENTS] = {occupy(&server)};
    for (int i = 1; i < CLIENTS; i++) {
        clients[i] = client_asking_too_much(&server);
    }
    Reply refusal = client_read(clients[CLIENTS - 1]);
    ck_assert_int_eq(refusal.status, 503);
    ck_assert_str_eq(reply_header(&refusal, "Retry-After"), "1");
    ck_assert_double_gt(http_metric(&server, LARGE_JOBS), 100);

    int cheaper = client_asking(&server, "/atlas.png?seeds=1..1024");
    ck_assert_int_eq(http_get(&server, "/atlas.png?seeds=1..20").status, 200);
    close(clients[0]);
    ck_assert_int_eq(client_read(cheaper).status, 200);
    server_stop(&server); /* with the lane still full */
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("fairness");
    TCase *tests = add_case(suite, "fairness");
    tcase_add_checked_fixture(tests, scratch_make, scratch_remove);
    tcase_add_test(tests, small_and_cached_answers_do_not_wait_for_large_work);
    tcase_add_test(tests, one_hat_in_a_costly_style_is_drawn_off_the_loop);
    tcase_add_test(tests, a_cheaper_job_overtakes_those_that_wait);
    tcase_add_test(tests, work_is_dropped_when_its_client_resets);
    tcase_add_test(tests, work_for_clients_that_have_closed_holds_up_nobody);
    tcase_add_test(tests, a_client_that_has_only_finished_sending_gets_its_answer_through_splice);
    tcase_add_test(tests, a_job_gets_its_503_however_late_the_server_notices);
    tcase_add_test(tests, requests_behind_a_job_are_answered_in_order);
    tcase_add_test(tests, a_client_is_told_before_its_time_is_up);
    tcase_add_test(tests, a_full_lane_refuses_the_dearest);
    return suite;
}
