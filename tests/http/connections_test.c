/* Connections that are slow, idle, many or greedy. Tests demand that a deadline does not come
 * early and does come in the end, so a busy machine does not fail them. */
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

#include "tests/support/client.h"
#include "tests/support/suite.h"

#define HAT "/hat/42.png"
#define REQUEST_TIMEOUTS "tubeteika_timeouts_total{kind=\"request\"}"
#define IDLE_TIMEOUTS "tubeteika_timeouts_total{kind=\"idle\"}"

static int client_kept_alive(const Program *server) {
    int client = client_connect(server);
    ck_assert_int_eq(client_get(client, HAT).status, 200);
    return client;
}

enum { SILENT, DRIPS_LINE, DRIPS_HEADER, LATER_DRIPS_LINE, LATER_STALLS, NEVER_READS, SLOW_COUNT };

/* Sends a byte from each client that drips, and tells whether all have been cut off. */
static bool drip(const int slow[SLOW_COUNT], Nanoseconds earliest) {
    int closed = 0;
    for (int i = 0; i < SLOW_COUNT; i++) {
        if (client_is_closed(slow[i])) {
            ck_assert_msg(clock_now() >= earliest, "client %d was cut early", i);
            closed++;
        } else if (i == DRIPS_LINE || i == DRIPS_HEADER || i == LATER_DRIPS_LINE) {
            client_send(slow[i], "a");
        }
    }
    return closed == SLOW_COUNT;
}

START_TEST(a_slow_request_is_cut_but_an_idle_connection_stays) {
    Program server = SERVER("--request-timeout=1", "--idle-timeout=1h");
    Nanoseconds start = clock_now();
    int idle = client_kept_alive(&server);
    int slow[SLOW_COUNT];
    for (int i = 0; i < SLOW_COUNT; i++) {
        bool later = i == LATER_DRIPS_LINE || i == LATER_STALLS;
        slow[i] = later ? client_kept_alive(&server) : client_connect_narrow(&server);
    }
    client_send(slow[DRIPS_HEADER], "GET / HTTP/1.1\r\nHost: ");
    client_send(slow[LATER_STALLS], "GET /ha");
    client_send_get(slow[NEVER_READS], LARGE_ANSWER);

    AWAIT(drip(slow, start + SECOND));
    ck_assert_double_eq(http_metric(&server, REQUEST_TIMEOUTS), SLOW_COUNT);
    ck_assert_int_eq(client_get(idle, HAT).status, 200);
    close(idle);
    server_stop(&server);
}
END_TEST

START_TEST(an_idle_connection_is_closed_in_the_end) {
    Program server = SERVER("--idle-timeout=300ms", "--request-timeout=1h");
    Nanoseconds start = clock_now();
    int client = client_kept_alive(&server);
    AWAIT(client_is_closed(client));
    ck_assert_int_ge(clock_now() - start, 300 * MILLISECOND);
    ck_assert_double_eq(http_metric(&server, IDLE_TIMEOUTS), 1);
    ck_assert_double_eq(http_metric(&server, REQUEST_TIMEOUTS), 0);
    server_stop(&server);
}
END_TEST

START_TEST(a_client_that_has_finished_sending_is_answered_and_let_go) {
    Program server = SERVER("--request-timeout=2", "--idle-timeout=1h");
    program_freeze(&server);
    int client = client_connect(&server);
    client_send_get(client, HAT);
    shutdown(client, SHUT_WR);
    program_thaw(&server);
    ck_assert_int_eq(client_read(client).status, 200);
    AWAIT(client_is_closed(client));
    ck_assert_double_eq(http_metric(&server, REQUEST_TIMEOUTS), 0);
    server_stop(&server);
}
END_TEST

static int *clients_kept_alive(const Program *server, int count) {
    int *clients = test_memory((size_t)count * sizeof *clients);
    for (int i = 0; i < count; i++) {
        clients[i] = client_kept_alive(server);
    }
    return clients;
}

static void close_all(const int *clients, int count) {
    for (int i = 0; i < count; i++) {
        close(clients[i]);
    }
}

/* libmicrohttpd takes events from the kernel 128 at a time. */
START_TEST(requests_that_arrive_at_once_are_all_answered) {
    int count = 128 * _i;
    Program server = SERVER("--threads=1", "--request-timeout=1h", "--idle-timeout=1h");
    int *clients = clients_kept_alive(&server, count);
    program_freeze(&server);
    for (int i = 0; i < count; i++) {
        client_send_get(clients[i], HAT);
    }
    program_thaw(&server);
    for (int i = 0; i < count; i++) {
        ck_assert_int_eq(client_read(clients[i]).status, 200);
    }
    close_all(clients, count);
    server_stop(&server);
}
END_TEST

/* Returns a client whose request gets no answer, while the server rests and warns only once. */
static int client_left_waiting(const Program *server) {
    const char *warning = "new connections must wait";
    int client = client_connect(server);
    client_send_get(client, HAT);
    AWAIT(strstr(file_text(server->err, NULL), warning));
    Nanoseconds used = program_cpu_time(server);
    pause_for(300 * MILLISECOND);
    ck_assert_int_lt(program_cpu_time(server) - used, 100 * MILLISECOND);
    ck_assert(!client_has_input(client));
    ck_assert_int_eq(count_of(warning, file_text(server->err, NULL)), 1);
    return client;
}

START_TEST(at_the_connection_limit_a_client_waits_its_turn) {
    enum { LIMIT = 14 };
    Launch by_setting = {.arguments = LIST("--max-connections=14")};
    Launch by_descriptors = {.max_descriptors = 40};
    Program server = server_launch(_i == 0 ? by_setting : by_descriptors);
    int *clients = clients_kept_alive(&server, LIMIT);
    int waiting = client_left_waiting(&server);
    ck_assert_int_eq(count_of("room for 14 connections", file_text(server.err, NULL)), _i);
    ck_assert_int_eq(client_get(clients[0], HAT).status, 200);
    close_all(clients, LIMIT);
    ck_assert_int_eq(client_read(waiting).status, 200);
    close(waiting);
    server_stop(&server);
}
END_TEST

START_TEST(service_resumes_when_descriptors_come_back) {
    Program server = SERVER("--threads=1");
    int client = client_kept_alive(&server);
    struct rlimit before;
    ck_assert_int_eq(prlimit(server.pid, RLIMIT_NOFILE, NULL, &before), 0);
    struct rlimit exhausted = {.rlim_cur = 3, .rlim_max = before.rlim_max};
    ck_assert_int_eq(prlimit(server.pid, RLIMIT_NOFILE, &exhausted, NULL), 0);
    int waiting = client_left_waiting(&server);
    ck_assert_int_eq(client_get(client, HAT).status, 200);
    ck_assert_int_eq(prlimit(server.pid, RLIMIT_NOFILE, &before, NULL), 0);
    ck_assert_int_eq(client_read(waiting).status, 200);
    close(waiting);
    close(client);
    server_stop(&server);
}
END_TEST

START_TEST(unread_answers_have_a_budget) {
    enum { BUDGET = 128 << 20, MOST_CLIENTS = 900 };
    const char *in_flight = "tubeteika_in_flight_bytes";
    Program server = SERVER("--request-timeout=1h");
    int clients[MOST_CLIENTS];
    int count = 0;
    for (int status = 200; status != 503; count++) {
        ck_assert_int_lt(count, MOST_CLIENTS - 1);
        clients[count] = client_connect_narrow(&server);
        client_send_get(clients[count], LARGE_ANSWER);
        status = client_read_head(clients[count]).status;
    }
    ck_assert_double_le(http_metric(&server, in_flight), BUDGET);
    ck_assert_double_gt(http_metric(&server, in_flight), BUDGET - (2 << 20));

    Reply refusal = http_get(&server, LARGE_ANSWER);
    ASSERT_HOLDS(refusal.body, "Try again");
    ck_assert_str_eq(reply_header(&refusal, "Retry-After"), "1");
    ck_assert_int_eq(http_get(&server, HAT).status, 200);

    /* A large answer is refused before it is drawn, and a small one is not refused. */
    const char *drawn = "tubeteika_jobs_ended_total{outcome=\"done\"}";
    double before = http_metric(&server, drawn);
    ASSERT_HOLDS(http_get(&server, "/hats.json?seeds=2..1024").body, "waiting to be read");
    ck_assert_double_eq(http_metric(&server, drawn), before);
    ck_assert_int_eq(http_get(&server, "/atlas.png?seeds=1..20&width=12").status, 200);

    /* Neither of these sends the body, cached or not. */
    clients[count] = client_connect(&server);
    client_send(clients[count],
                "HEAD /hats.json?seeds=3..1024 HTTP/1.1\r\nHost: test\r\n\r\n"
                "GET " LARGE_ANSWER " HTTP/1.1\r\nHost: test\r\nIf-None-Match: *\r\n\r\n");
    ck_assert_int_eq(client_read_head(clients[count]).status, 200);
    ck_assert_int_eq(client_read_head(clients[count]).status, 304);

    close_all(clients, count + 1);
    AWAIT(http_metric(&server, in_flight) == 0);
    ck_assert_int_eq(http_get(&server, LARGE_ANSWER).status, 200);
    server_stop(&server);
}
END_TEST

START_TEST(blank_lines_between_requests_start_no_request) {
    enum { WAYS = 4 };
    const char *request = "GET " HAT " HTTP/1.1\r\nHost: test\r\n\r\n";
    const char *around[WAYS][2] = {
        {"\r\n", ""}, {"\n\r\n\r\n\r\n", ""}, {"", "\r\n"}, {"\r\n", "\r\n"}};
    Program server = SERVER("--request-timeout=1", "--idle-timeout=1h", "--drain-timeout=1h");
    int clients[2 * WAYS];
    for (int i = 0; i < 2 * WAYS; i++) {
        clients[i] = i < WAYS ? client_connect(&server) : client_kept_alive(&server);
        for (int round = 0; round < 3; round++) {
            client_send(clients[i],
                        test_format("%s%s%s", around[i % WAYS][0], request, around[i % WAYS][1]));
            ck_assert_int_eq(client_read(clients[i]).status, 200);
        }
    }
    /* They outlast one whose time began later, and hide no slow request that follows them. */
    pause_for(300 * MILLISECOND);
    client_send(clients[0], "GET /ha");
    AWAIT(client_is_closed(clients[0]));
    ck_assert_double_eq(http_metric(&server, REQUEST_TIMEOUTS), 1);
    server_stop(&server);
    ck_assert_ptr_null(strstr(file_text(server.err, NULL), "cut before"));
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("connections");
    TCase *tests = add_case(suite, "connections");
    tcase_add_loop_test(tests, requests_that_arrive_at_once_are_all_answered, 1, 3);
    tcase_add_loop_test(tests, at_the_connection_limit_a_client_waits_its_turn, 0, 2);
    tcase_add_test(tests, a_slow_request_is_cut_but_an_idle_connection_stays);
    tcase_add_test(tests, an_idle_connection_is_closed_in_the_end);
    tcase_add_test(tests, a_client_that_has_finished_sending_is_answered_and_let_go);
    tcase_add_test(tests, service_resumes_when_descriptors_come_back);
    tcase_add_test(tests, unread_answers_have_a_budget);
    tcase_add_test(tests, blank_lines_between_requests_start_no_request);
    return suite;
}
