/* HTTP itself: methods, headers, revalidation, and requests that break the rules. */
#include <jansson.h>
#include <microhttpd.h>
#include <sys/socket.h>
#include <unistd.h>

#include "service/http/api.h"
#include "tests/support/client.h"
#include "tests/support/suite.h"

#define COUNT(array) (int)(sizeof(array) / sizeof *(array))
#define HAT "/hat/42.png?scale=4"
#define REQUEST(line, headers) line " HTTP/1.1\r\nHost: test\r\n" headers "\r\n"
#define ASSERT_HEADER(reply, name, value) ck_assert_str_eq(reply_header(&(reply), name), value)

static Program server;

static void start(void) {
    server = server_launch((Launch){0});
}

/* Whatever a test sent, the next request works. */
static void stop(void) {
    ck_assert_int_eq(http_get(&server, HAT).status, 200);
    server_stop(&server);
}

static void assert_readable_by_scripts(Reply reply) {
    ASSERT_HEADER(reply, "Access-Control-Allow-Origin", "*");
    ASSERT_HEADER(reply, "X-Content-Type-Options", "nosniff");
    ASSERT_HOLDS(reply_header(&reply, "Access-Control-Expose-Headers"),
                 "ETag, X-Cache, X-Hat-Number");
}

static void assert_problem(Reply reply, int status, const char *cause) {
    ck_assert_int_eq(reply.status, status);
    ASSERT_HEADER(reply, "Content-Type", "application/problem+json");
    ASSERT_HEADER(reply, "Cache-Control", "no-store");
    ASSERT_HEADER(reply, "ETag", "");
    assert_readable_by_scripts(reply);
    json_t *problem = json_loads(reply.body, 0, NULL);
    ck_assert_int_eq(json_integer_value(json_object_get(problem, "status")), status);
    ASSERT_HOLDS(json_string_value(json_object_get(problem, "detail")), cause);
    json_decref(problem);
}

static const char *repeated(const char *text, size_t times) {
    char *result = test_memory(strlen(text) * times + 1);
    for (char *end = result; times > 0; times--) {
        end = stpcpy(end, text);
    }
    return result;
}

START_TEST(a_hat_is_made_once_for_all_workers) {
    Reply first = http_get(&server, HAT);
    ck_assert_mem_eq(first.body, "\x89PNG", 4);
    ASSERT_HEADER(first, "X-Cache", "MISS");
    for (int i = 0; i < 4; i++) {
        Reply again = http_get(&server, "/HAT/042.png?scale=4.0&v=9");
        ck_assert(reply_equals(&again, first.body, first.size));
        ASSERT_HEADER(again, "Content-Type", "image/png");
        ASSERT_HEADER(again, "Cache-Control", "public, max-age=31536000, immutable");
        ASSERT_HEADER(again, "X-Hat-Number", "42");
        ASSERT_HEADER(again, "X-Cache", "HIT");
        ASSERT_HEADER(again, "ETag", reply_header(&first, "ETag"));
        assert_readable_by_scripts(again);
    }
}
END_TEST

START_TEST(each_of_many_hats_keeps_its_own_headers) {
    enum { HATS = 600 };
    Reply first[HATS];
    int client = client_connect(&server);
    for (int i = 0; i < 3 * HATS; i++) {
        Reply reply = client_get(client, test_format("/hat/%d.png", i % HATS));
        if (i < HATS) {
            first[i] = reply;
        }
        ck_assert(reply_equals(&reply, first[i % HATS].body, first[i % HATS].size));
        ASSERT_HEADER(reply, "X-Hat-Number", test_format("%d", i % HATS));
        ASSERT_HEADER(reply, "ETag", reply_header(&first[i % HATS], "ETag"));
        ASSERT_HEADER(reply, "X-Cache", i < HATS ? "MISS" : "HIT");
    }
    close(client);
}
END_TEST

START_TEST(only_what_applies_is_said) {
    Reply last = http_get(&server, "/hat/2147483647.json");
    ASSERT_HEADER(last, "X-Hat-Number", "2147483647");
    ASSERT_HEADER(last, "Content-Security-Policy", "");

    Reply atlas = http_get(&server, "/atlas.png?seeds=1,2");
    ASSERT_HEADER(atlas, "X-Hat-Number", "");
    ASSERT_HEADER(atlas, "X-Cache", "MISS");

    Reply page = http_get(&server, "/");
    ASSERT_HOLDS(reply_header(&page, "Content-Security-Policy"), "frame-ancestors");

    Reply random = http_send(&server, REQUEST("GET /random.png", "If-None-Match: *\r\n"));
    ASSERT_HEADER(random, "Cache-Control", "no-store");
    ASSERT_HEADER(random, "ETag", "");
    ASSERT_HEADER(random, "X-Cache", "");
    const char *number = reply_header(&random, "X-Hat-Number");
    Reply named = http_get(&server, test_format("/hat/%s.png", number));
    ck_assert(reply_equals(&random, named.body, named.size));
}
END_TEST

START_TEST(head_has_the_headers_without_the_body) {
    int client = client_connect(&server);
    client_send(client, REQUEST("HEAD " HAT, ""));
    Reply head = client_read_head(client);
    Reply whole = client_get(client, HAT);
    ck_assert_int_eq(head.status, 200);
    ck_assert_mem_eq(whole.head, "HTTP/1.1 200", 12);
    ASSERT_HEADER(head, "Content-Length", test_format("%zu", whole.size));
    ASSERT_HEADER(head, "ETag", reply_header(&whole, "ETag"));
    close(client);
}
END_TEST

START_TEST(a_matching_etag_gives_304) {
    int client = client_connect(&server);
    Reply whole = client_get(client, HAT);
    const char *etag = reply_header(&whole, "ETag");
    Reply other = client_get(client, "/hat/43.png?scale=4");
    const struct {
        const char *condition;
        int status;
    } cases[] = {
        {etag, 304},
        {test_format("W/%s", etag), 304},
        {test_format("\"a,b\" ,W/\"c\",%s , \"d\"", etag), 304},
        {test_format("\"a\"\r\nif-none-match: %s", etag), 304},
        {"*", 304},
        {reply_header(&other, "ETag"), 200},
        {test_format("%.17s0\"", etag), 200},
        {"\"*\"", 200},
        {"", 200},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        client_send(client,
                    test_format(REQUEST("GET " HAT, "If-None-Match: %s\r\n"), cases[i].condition));
        Reply reply = client_read(client);
        ck_assert_msg(reply.status == cases[i].status, "%s gave %s", cases[i].condition,
                      reply.head);
        ASSERT_HEADER(reply, "ETag", etag);
        ASSERT_HEADER(reply, "Cache-Control", reply_header(&whole, "Cache-Control"));
        bool unsaid = reply.status == 304 && MHD_VERSION >= 0x01000000;
        ASSERT_HEADER(reply, "Content-Length", unsaid ? "" : test_format("%zu", whole.size));
        assert_readable_by_scripts(reply);
    }
    client_send(client, REQUEST("GET /nothing", "If-None-Match: *\r\n"));
    assert_problem(client_read(client), 404, "/nothing");
    close(client);
}
END_TEST

START_TEST(godot_is_never_told_of_a_body_that_does_not_come) {
    Reply reply =
        http_send(&server, REQUEST("GET " HAT, "If-None-Match: *\r\n"
                                               "User-Agent: GodotEngine/4.6.3.stable (Linux)\r\n"));
    bool is_whole = MHD_VERSION < 0x01000000;
    ck_assert_int_eq(reply.status, is_whole ? 200 : 304);
    ASSERT_HEADER(reply, "Content-Length",
                  is_whole ? test_format("%zu", http_get(&server, HAT).size) : "");
}
END_TEST

START_TEST(options_answers_a_preflight) {
    int client = client_connect(&server);
    client_send(client, REQUEST("OPTIONS " HAT, "Origin: http://game.test\r\n"
                                                "Access-Control-Request-Method: GET\r\n"));
    Reply reply = client_read(client);
    ck_assert_int_eq(reply.status, 204);
    ASSERT_HEADER(reply, "Access-Control-Allow-Methods", "GET, HEAD, OPTIONS");
    ASSERT_HOLDS(reply_header(&reply, "Access-Control-Allow-Headers"), "*");
    assert_readable_by_scripts(reply);
    ck_assert_int_eq(client_get(client, HAT).status, 200);
    close(client);
}
END_TEST

START_TEST(pipelined_requests_are_answered_in_order) {
    int client = client_connect(&server);
    client_send(client, REQUEST("GET /hat/1.png", "Content-Length: 0\r\n")
                            REQUEST("GET /hat/2.png?scale=0", "")
                                REQUEST("GET /hat/3.png", "Connection: close\r\n"));
    Reply first = client_read(client);
    ASSERT_HEADER(first, "X-Hat-Number", "1");
    assert_problem(client_read(client), 400, "scale");
    Reply last = client_read(client);
    ASSERT_HEADER(last, "X-Hat-Number", "3");
    AWAIT(client_is_closed(client));
}
END_TEST

START_TEST(the_target_reaches_the_api_as_it_was_sent) {
    ASSERT_HOLDS(http_get(&server, "/hat/a%2Fb%2541.json").body, "\"a/b%41\"");
    ASSERT_HOLDS(http_get(&server, "/hat/Ali Baba.json").body, "\"Ali Baba\"");
    ASSERT_HOLDS(http_get(&server, "/hat/Do\xca\xbbppi.json").body, "\"Do\xca\xbbppi\"");
    ASSERT_HOLDS(http_get(&server, "http://hats.test/hat/7.json?view").body, "\"front\"");
    ASSERT_HOLDS(http_send(&server, "GET /hat/7.json? HTTP/1.0\r\n\r\n").body, "\"front\"");
    assert_problem(http_get(&server, "/hat/1.png?scale=2&scale=3"), 400, "scale");
    ck_assert_int_ge(http_get(&server, "/hat/1.png%00x").status, 400);
    assert_problem(http_get(&server, "/hat/\xff\x1b.png"), 400, "");
}
END_TEST

START_TEST(the_limits_on_a_target_are_exact) {
    const char *start = "/hat/1.png?v=";
    const char *longest =
        test_format("%s%s", start, repeated("x", REQUEST_MAX_TARGET - strlen(start)));
    const char *cookie = repeated("c", 8000);
    const char *request = test_format(REQUEST("GET %s", "Cookie: a=%s\r\n"), longest, cookie);
    ck_assert_int_eq(http_send(&server, request).status, 200);
    assert_problem(http_get(&server, test_format("%sx", longest)), 414, "8000");
    assert_problem(http_get(&server, test_format("/?%s", repeated("a&", 10000))), 414, "8000");
    ck_assert_int_eq(http_get(&server, test_format(HAT "%s", repeated("&v=1", 1500))).status, 200);
}
END_TEST

START_TEST(other_methods_and_bodies_are_refused_unread) {
    static const struct {
        const char *request;
        int status;
    } cases[] = {
        {REQUEST("POST " HAT, "Content-Length: 1000000\r\nExpect: 100-continue\r\n"), 405},
        {REQUEST("DELETE " HAT, ""), 405},
        {REQUEST("get " HAT, ""), 405},
        {REQUEST("GET " HAT, "Content-Length: 5\r\n"), 413},
        {REQUEST("OPTIONS " HAT, "transfer-encoding: chunked\r\n"), 413},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        Reply reply = http_send(&server, cases[i].request);
        bool wrong_method = cases[i].status == 405;
        assert_problem(reply, cases[i].status, wrong_method ? "GET" : "body");
        ASSERT_HEADER(reply, "Allow", wrong_method ? "GET, HEAD, OPTIONS" : "");
        ASSERT_HEADER(reply, "Connection", "close");
    }
}
END_TEST

/* Versions of libmicrohttpd differ in which of these they refuse themselves, and how. */
static void assert_turned_away(const char *request, size_t size) {
    int client = client_connect(&server);
    send(client, request, size, MSG_NOSIGNAL);
    client_send_get(client, HAT);
    Reply reply = client_read_head(client);
    ck_assert_msg(reply.status == 0 || reply.status / 100 == 4 || reply.status == 501 ||
                      reply.status == 505,
                  "%.100s gave %s", request, reply.head);
    AWAIT(client_is_closed(client));
    close(client);
}

START_TEST(a_malformed_request_ends_its_connection) {
    const char *const requests[] = {
        REQUEST("GET " HAT, "Content-Length: 0\r\nContent-Length: 44\r\n"),
        REQUEST("GET " HAT, "Content-Length: 0\r\nTransfer-Encoding: chunked\r\n"),
        REQUEST("GET " HAT, "Content-Length : 44\r\n"),
        REQUEST("GET " HAT, "Content-Length: -1\r\n"),
        REQUEST("GET " HAT, "Content-Length:\r\n"),
        REQUEST("GET " HAT, "Content-Length: 99999999999999999999999\r\n"),
        REQUEST("GET " HAT, "Transfer-Encoding: gzip\r\n"),
        REQUEST("GET " HAT, "X : a\r\n"),
        REQUEST("GET " HAT, "No colon\r\n"),
        REQUEST("GET " HAT, "No colon\r\nX: a\r\n"),
        REQUEST("GET " HAT, "Content-Length 44\r\n"),
        REQUEST("GET " HAT, ": no name\r\n"),
        REQUEST("GET " HAT, "X: a\rContent-Length: 44\r\n"),
        REQUEST("GET " HAT, "Content-Length:\r\n 44\r\n"),
        "GET " HAT " HTTP/1.1\r\n Content-Length: 44\r\nHost: test\r\n\r\n",
        "GET / HTTP/9.9\r\n\r\n",
        "GET\r\n\r\n",
        "GET \r\n\r\n",
        "\x16\x03\x01\x02\r\n\r\n",
        test_format(REQUEST("GET /%s", ""), repeated("x", 40000)),
        test_format(REQUEST("GET " HAT, "Cookie: a=%s\r\n"), repeated("x", 40000)),
        test_format(REQUEST("GET /?v=%s", "%s"), repeated("x", 999), repeated("A: b\r\n", 2000)),
    };
    for (int i = 0; i < COUNT(requests); i++) {
        assert_turned_away(requests[i], strlen(requests[i]));
    }
    static const char with_nul[] = REQUEST("GET /hat/1.png\0x", "");
    assert_turned_away(with_nul, sizeof with_nul - 1);
}
END_TEST

START_TEST(the_oldest_answers_are_evicted) {
    Program small = SERVER("--cache-mb=1");
    const char *wanted = "/hat/wanted.png";
    const char *forgotten = "/hat/forgotten.png";
    Reply first = http_get(&small, forgotten);
    for (int i = 0; http_metric(&small, "tubeteika_cache_evictions_total") < 3; i++) {
        Reply reply = http_get(&small, wanted);
        ASSERT_HEADER(reply, "X-Cache", i == 0 ? "MISS" : "HIT");
        http_get(&small, test_format("/hats.json?seeds=%d..%d", 100 * i, 100 * i + 99));
    }
    Reply again = http_get(&small, forgotten);
    ASSERT_HEADER(again, "X-Cache", "MISS");
    ck_assert(reply_equals(&again, first.body, first.size));
    ck_assert_double_le(http_metric(&small, "tubeteika_cache_bytes"), 1 << 20);
    server_stop(&small);
}
END_TEST

START_TEST(without_a_cache_the_answers_are_the_same) {
    Program uncached = SERVER("--cache-mb=0");
    Reply cached = http_get(&server, HAT);
    for (int i = 0; i < 3; i++) {
        Reply reply = http_get(&uncached, HAT);
        ck_assert(reply_equals(&reply, cached.body, cached.size));
        ASSERT_HEADER(reply, "X-Cache", "MISS");
        ASSERT_HEADER(reply, "ETag", reply_header(&cached, "ETag"));
    }
    server_stop(&uncached);
}
END_TEST

START_TEST(headers_may_be_spaced_in_any_legal_way) {
    const char *const *heads =
        LIST("\r\n\r\n", "\n\n", "\nHost: test\n\n", "\r\nHost:test\r\n\r\n",
             "\r\nA:\r\nB: \t\r\nC:\r\n\r\n", "\r\nA: \t b:c \t\r\nCookie: a=b; c=\"d\"  \r\n\r\n");
    for (; *heads; heads++) {
        ck_assert_msg(http_send(&server, test_format("GET " HAT " HTTP/1.0%s", *heads)).status ==
                          200,
                      "%s", *heads);
    }
    /* Heads that all but fill the library's first buffer, with the next request close behind. */
    for (size_t size = 14000; size < 17000; size += 500) {
        int client = client_connect(&server);
        client_send(client, test_format(REQUEST("GET " HAT, "A: %s\r\n") REQUEST("GET " HAT, ""),
                                        repeated("a", size)));
        ck_assert_int_eq(client_read(client).status, 200);
        ck_assert_int_eq(client_read(client).status, 200);
        close(client);
    }
}
END_TEST

START_TEST(a_request_needs_exactly_one_host) {
    assert_problem(http_send(&server, "GET " HAT " HTTP/1.1\r\n\r\n"), 400, "needs a Host");
    assert_problem(http_send(&server, "OPTIONS / HTTP/1.1\r\nX: a\r\n\r\n"), 400, "needs a Host");
    assert_problem(http_send(&server, REQUEST("GET " HAT, "host: other\r\n")), 400, "Host");
    assert_problem(http_send(&server, REQUEST("GET " HAT, "Host: test\r\n")), 400, "Host");
}
END_TEST

START_TEST(if_match_needs_the_strong_etag) {
    Reply whole = http_get(&server, HAT);
    const char *etag = reply_header(&whole, "ETag");
    const struct {
        const char *target, *condition;
        int status;
    } cases[] = {
        {HAT, etag, 200},
        {HAT, "*", 200},
        {HAT, test_format("\"a\", W/%s, %s", etag, etag), 200},
        {HAT, test_format("%s\r\nIf-None-Match: %s", etag, etag), 304},
        {HAT, test_format("\"a\"\r\nIf-None-Match: %s", etag), 412},
        {HAT, test_format("W/%s", etag), 412},
        {"/hat/43.png", etag, 412},
        {"/random.png", etag, 412},
        {"/random.png", "*", 200},
        {"/nothing", etag, 404},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        Reply reply = http_send(&server, test_format(REQUEST("GET %s", "If-Match: %s\r\n"),
                                                     cases[i].target, cases[i].condition));
        ck_assert_msg(reply.status == cases[i].status, "case %d gave %s", i, reply.head);
        if (reply.status == 412) {
            assert_problem(reply, 412, "If-Match");
        }
    }
}
END_TEST

START_TEST(a_hat_in_constant_use_stays_in_the_cache) {
    Program small = SERVER("--cache-mb=1", "--threads=1");
    int client = client_connect(&small);
    for (int i = 0; i < 2000; i++) {
        client_get(client, HAT);
        client_get(client, test_format("/hat/%d.json", i));
    }
    close(client);
    ck_assert_double_gt(http_metric(&small, "tubeteika_cache_evictions_total"), 100);
    Reply respelt = http_get(&small, HAT "&v=2");
    ASSERT_HEADER(respelt, "X-Cache", "HIT");
    ck_assert_double_eq(http_metric(&small, "tubeteika_cache_hits_total"), 2000);
    server_stop(&small);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("protocol");
    TCase *tests = add_case(suite, "protocol");
    tcase_add_checked_fixture(tests, start, stop);
    tcase_add_test(tests, a_hat_is_made_once_for_all_workers);
    tcase_add_test(tests, each_of_many_hats_keeps_its_own_headers);
    tcase_add_test(tests, only_what_applies_is_said);
    tcase_add_test(tests, head_has_the_headers_without_the_body);
    tcase_add_test(tests, a_matching_etag_gives_304);
    tcase_add_test(tests, godot_is_never_told_of_a_body_that_does_not_come);
    tcase_add_test(tests, options_answers_a_preflight);
    tcase_add_test(tests, pipelined_requests_are_answered_in_order);
    tcase_add_test(tests, the_target_reaches_the_api_as_it_was_sent);
    tcase_add_test(tests, the_limits_on_a_target_are_exact);
    tcase_add_test(tests, other_methods_and_bodies_are_refused_unread);
    tcase_add_test(tests, a_malformed_request_ends_its_connection);
    tcase_add_test(tests, the_oldest_answers_are_evicted);
    tcase_add_test(tests, without_a_cache_the_answers_are_the_same);
    tcase_add_test(tests, headers_may_be_spaced_in_any_legal_way);
    tcase_add_test(tests, a_request_needs_exactly_one_host);
    tcase_add_test(tests, if_match_needs_the_strong_etag);
    tcase_add_test(tests, a_hat_in_constant_use_stays_in_the_cache);
    return suite;
}
