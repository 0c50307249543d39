/* Sheets that are posted to a server. */
#include <sys/socket.h>
#include <unistd.h>

#include "core/base/buffer.h"
#include "service/http/service.h"
#include "tests/support/form.h"
#include "tests/support/suite.h"

#define RUN(...) program_run((Launch){.arguments = LIST(__VA_ARGS__)})
#define PLAIN "tests/sheets/plain.png"
#define PACKED "tests/sheets/packed.png"
#define DRESS "/dress/alice.png"
#define ASSERT_HEADER(reply, name, value) ck_assert_str_eq(reply_header(&(reply), name), value)

static Text plain_form(void) {
    return FORM({"sheet", file_bytes(PLAIN)});
}

static Text zeros(size_t size) {
    return (Text){test_memory(size), size};
}

static void assert_is_output(Reply reply, Outcome outcome) {
    ck_assert_int_eq(outcome.status, 0);
    ck_assert_msg(reply_equals(&reply, outcome.out, outcome.out_size), "%s%.300s", reply.head,
                  reply.body);
}

static void assert_refused(Reply reply, int status, const char *cause) {
    ck_assert_msg(reply.status == status, "%d, and not %d for %s", reply.status, status, cause);
    ASSERT_HOLDS(reply.body, cause);
    const char *reason = reply.head + strlen("HTTP/1.1 400 ");
    ASSERT_HOLDS(reply.body, test_format("\"title\":\"%.*s\"", (int)strcspn(reason, "\r"), reason));
    ASSERT_HEADER(reply, "Access-Control-Allow-Origin", "*");
}

static void stop_when_nothing_is_held(const Program *server) {
    AWAIT(http_metric(server, "tubeteika_upload_bytes") == 0);
    server_stop(server);
}

START_TEST(it_answers_as_the_commands_do_and_keeps_nothing) {
    const Program server = SERVER("--uploads", "--access-log");
    ASSERT_HOLDS(http_get(&server, "/watch.json").body, "\"uploads\":true");
    const Reply dressed = http_post(&server, DRESS "?style=chust", plain_form());
    assert_is_output(dressed, RUN("dress", PLAIN, "--seed", "alice", "--style", "chust"));
    ASSERT_HEADER(dressed, "Cache-Control", "no-store");
    ASSERT_HEADER(dressed, "ETag", "");
    ASSERT_HOLDS(reply_header(&dressed, "X-Report"), "Found 16 frames (--frame 24x36)");
    ASSERT_HOLDS(reply_header(&dressed, "Access-Control-Expose-Headers"), "X-Report");

    const Reply rig = http_post(&server, "/fit.json", plain_form());
    assert_is_output(rig, RUN("fit", PLAIN));
    const Text with_rig = FORM({"rig", {rig.body, rig.size}}, {"descriptor", text_of("")},
                               {"sheet", file_bytes(PLAIN)});
    const Reply again = http_post(&server, DRESS "?style=chust", with_rig);
    ck_assert(reply_equals(&again, dressed.body, dressed.size));

    const Text packed =
        FORM({"sheet", file_bytes(PACKED)}, {"descriptor", file_bytes("tests/sheets/packed.json")});
    ASSERT_HOLDS(http_post(&server, "/dress/alice.json", packed).body, "\"frames\"");
    const Reply other = http_post(&server, DRESS "?style=chust", packed);
    ck_assert(other.status == 200 && !reply_equals(&other, dressed.body, dressed.size));

    ck_assert(http_metric(&server, "tubeteika_cache_entries") == 0);
    ck_assert(http_metric(&server, "tubeteika_jobs_ended_total{outcome=\"done\"}") == 5);
    stop_when_nothing_is_held(&server);
    ASSERT_HOLDS(file_text(server.err, NULL), test_format("\"uploaded\":%zu", packed.length));
}
END_TEST

START_TEST(by_default_it_names_the_flag_even_to_a_client_that_sends_before_it_reads) {
    const Program server = SERVER("serve");
    ASSERT_HOLDS(http_get(&server, "/watch.json").body, "\"uploads\":false");
    assert_refused(http_post(&server, DRESS, FORM({"sheet", zeros(12 << 20)})), 403, "--uploads");
    ck_assert(http_metric(&server, "tubeteika_requests_total{route=\"/dress/{seed}.png\","
                                   "status=\"403\"}") == 1);
    server_stop(&server);
}
END_TEST

START_TEST(each_route_says_which_methods_it_takes) {
    const Program server = SERVER("--uploads");
    const Reply put = http_send(&server, "PUT /fit.json HTTP/1.1\r\nHost: test\r\n\r\n");
    assert_refused(put, 405, "Use POST");
    ASSERT_HEADER(put, "Allow", "POST, OPTIONS");
    const Reply preflight =
        http_send(&server, "OPTIONS /fit.json?a HTTP/1.1\r\nHost: test\r\n\r\n");
    ASSERT_HEADER(preflight, "Access-Control-Allow-Methods", "POST, OPTIONS");
    assert_refused(http_get(&server, DRESS), 405, "POST");
    assert_refused(http_post(&server, "/hat/1.png", plain_form()), 405, "/dress/<seed>.png");
    server_stop(&server);
}
END_TEST

static Reply post_as(const Program *server, const char *headers, Text body) {
    const int client = client_connect(server);
    client_send_post_head(client, DRESS, headers, body.length);
    send(client, body.bytes, body.length, MSG_NOSIGNAL);
    return client_read(client);
}

#define UNQUOTED(name) "--EDGE\r\nContent-Disposition: form-data; name=" name "\r\n\r\n"

START_TEST(a_lone_part_needs_no_quotes_round_its_name) {
    const Program server = SERVER("--uploads");
    Buffer form;
    buffer_open(&form);
    buffer_add_string(&form, UNQUOTED("sheet; filename=a.png; filename*=utf-8''a.png"));
    buffer_add_text(&form, file_bytes(PLAIN));
    buffer_add_string(&form, "\r\n--EDGE--\r\n");
    assert_is_output(post_as(&server, "Content-Type: multipart/form-data; boundary=\"EDGE\"\r\n",
                             (Text){form.bytes, form.length}),
                     RUN("dress", PLAIN, "--seed", "alice"));
    buffer_close(&form);
    server_stop(&server);
}
END_TEST

START_TEST(a_bad_form_is_refused_with_the_cause) {
    const Program server = SERVER("--uploads");
    const Text sheet = file_bytes(PLAIN);
    const Text whole = plain_form();
    const struct {
        Text form;
        int status;
        const char *cause;
    } cases[] = {
        {FORM({"file", sheet}), 400, "and not \\\"file\\\""},
        {FORM({"rig", text_of("{}")}), 400, "part named sheet"},
        {FORM({"sheet", sheet}, {"sheet", sheet}), 400, "two parts named sheet"},
        {FORM({"sheet", text_of("hero.png")}), 400, "put @ before it"},
        {FORM({"sheet", sheet}, {"descriptor", text_of("hero.json")}), 400, "put @ before it"},
        {FORM({"sheet", sheet}, {"rig", text_of("lpc54")}), 400, "name goes in the URL"},
        {FORM({"sheet", text_of("GIF89a and\nso on")}), 400, "not a PNG"},
        {FORM({"sheet", {sheet.bytes, sheet.length / 2}}), 400, "ends too soon"},
        {FORM({"sheet", sheet}, {"rig", text_of("{")}), 400, "The rig cannot be used"},
        {FORM({"sheet", png_of(&(Image){8, 8, test_memory(256)})}), 422, "empty"},
        {{whole.bytes, whole.length - 20}, 400, "cut short"},
        {text_of(UNQUOTED("sheet") "x\r\n" UNQUOTED("rig") "{}\r\n--EDGE--\r\n"), 400, "in quotes"},
        {text_of(""), 400, "part named sheet"},
    };
    const int client = client_connect(&server); /* which outlasts them all */
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        client_send_form(client, DRESS, cases[i].form);
        assert_refused(client_read(client), cases[i].status, cases[i].cause);
    }
    close(client);
    assert_refused(http_post(&server, DRESS "?width=3", whole), 400, "width");
    assert_refused(post_as(&server, "Content-Type: image/png\r\n", sheet), 415, "curl -F");
    assert_refused(post_as(&server, "Content-Type: multipart/form-data\r\n", whole), 415,
                   "curl -F");
    assert_refused(post_as(&server, FORM_TYPE "Transfer-Encoding: chunked\r\n", whole), 400,
                   "one Content-Length");
    stop_when_nothing_is_held(&server);
}
END_TEST

START_TEST(no_damage_to_a_form_goes_unanswered_or_holds_memory) {
    static const char NESTED[] =
        "--EDGE\r\nContent-Disposition: form-data; name=\"sheet\"; filename=\"a\"\r\n"
        "Content-Type: image/png\r\n\r\nx\r\n"
        "--EDGE\r\nContent-Disposition: form-data; name=\"rig\"\r\n"
        "Content-Type: multipart/mixed; boundary=IN\r\n\r\n"
        "--IN\r\nContent-Disposition: file; filename=\"b\"\r\n\r\n{}\r\n--IN--\r\n--EDGE--\r\n";
    const Program server = SERVER("--uploads", "--request-timeout", "5m");
    for (size_t at = 0; at < sizeof NESTED - 1; at++) {
        char form[sizeof NESTED];
        memcpy(form, NESTED, sizeof form);
        ck_assert_int_eq(http_post(&server, DRESS, (Text){form, at}).status, 400);
        for (size_t i = 0; i < sizeof "\n\"-"; i++) {
            form[at] = "\n\"-"[i]; /* and then a NUL */
            ck_assert_int_eq(http_post(&server, DRESS, (Text){form, sizeof form - 1}).status, 400);
        }
    }
    stop_when_nothing_is_held(&server);
}
END_TEST

static void send_chunk(int client, Text chunk) {
    client_send(client, test_format("%zx\r\n", chunk.length));
    client_send_bytes(client, chunk);
    client_send(client, "\r\n");
}

static Reply post_in_chunks(int client, Text form, size_t size) {
    client_send(client, "POST " DRESS " HTTP/1.1\r\nHost: test\r\n" FORM_TYPE
                        "Transfer-Encoding: chunked\r\n\r\n");
    for (; form.length > size; form = text_after(form, size)) {
        send_chunk(client, (Text){form.bytes, size});
    }
    send_chunk(client, form);
    client_send(client, "0\r\n\r\n");
    return client_read(client);
}

START_TEST(a_body_may_come_in_chunks_or_after_100_continue) {
    const Program server = SERVER("--uploads");
    const Outcome wanted = RUN("dress", PLAIN, "--seed", "alice");
    const Text form = plain_form();
    const int client = client_connect(&server);
    assert_is_output(post_in_chunks(client, form, 1), wanted);
    client_send_post_head(client, DRESS, FORM_TYPE "Expect: 100-continue\r\n", form.length);
    ck_assert_int_eq(client_read_head(client).status, 100);
    client_send_bytes(client, form);
    shutdown(client, SHUT_WR);
    assert_is_output(client_read(client), wanted);
    stop_when_nothing_is_held(&server);
}
END_TEST

START_TEST(the_limits_hold_however_a_body_is_sent) {
    const Program server = SERVER("--uploads", "--request-timeout", "5m");
    const Text large = FORM({"sheet", zeros(FORM_MAX_SIZE)});
    assert_refused(http_post(&server, DRESS, large), 413, "16 MiB");
    assert_refused(post_in_chunks(client_connect(&server), large, 1 << 20), 413, "16 MiB");
    const int asks = client_connect(&server);
    client_send_post_head(asks, DRESS, FORM_TYPE "Expect: 100-continue\r\n", large.length);
    assert_refused(client_read(asks), 413, "16 MiB");
    const int endless = client_connect(&server);
    client_send_post_head(endless, DRESS, FORM_TYPE, (size_t)1 << 40);
    assert_refused(client_read(endless), 413, "16 MiB");

    /* Decoding would find that its pixels are missing. */
    const Text wide = png_of(&(Image){4097, 4096, test_memory((size_t)4097 * 4096 * PIXEL_SIZE)});
    assert_refused(http_post(&server, DRESS, FORM({"sheet", {wide.bytes, 100}})), 413,
                   "4097x4096 pixels");
    stop_when_nothing_is_held(&server);
}
END_TEST

START_TEST(uploads_share_a_budget_and_one_that_breaks_off_returns_its_part) {
    const Program server = SERVER("--uploads", "--request-timeout", "5m");
    enum { CROWD = 5, EACH = UPLOADS_BUDGET / CROWD - 65536 };
    const Text large = FORM({"sheet", zeros(EACH)});
    int clients[CROWD];
    for (int i = 0; i < CROWD; i++) {
        clients[i] = client_connect(&server);
        client_send_post_head(clients[i], DRESS, FORM_TYPE, large.length);
        client_send_bytes(clients[i], (Text){large.bytes, EACH});
    }
    AWAIT(http_metric(&server, "tubeteika_upload_bytes") > CROWD * EACH);
    const Reply refused = http_post(&server, DRESS, large);
    assert_refused(refused, 503, "Too many uploads");
    ASSERT_HEADER(refused, "Retry-After", "1");
    for (int i = 0; i < CROWD; i++) {
        close(clients[i]);
    }
    AWAIT(http_metric(&server, "tubeteika_upload_bytes") == 0);
    ck_assert_int_eq(http_post(&server, DRESS, plain_form()).status, 200);
    server_stop(&server);
}
END_TEST

START_TEST(a_slow_upload_is_cut_off_and_a_finished_one_leaves_its_connection_idle) {
    const Program server = SERVER("--uploads", "--request-timeout", "1");
    const int finished = client_connect(&server);
    client_send_form(finished, DRESS, FORM({"file", zeros(100000)}));
    ck_assert_int_eq(client_read(finished).status, 400);
    for (int i = 0; i < 2; i++) {
        const int slow = client_connect(&server);
        client_send_post_head(slow, DRESS, FORM_TYPE, 1000);
        client_send(slow, "--EDGE\r\n");
        ck_assert_int_eq(client_read(slow).status, 0);
    }
    ck_assert_int_eq(client_get(finished, "/healthz").status, 200);
    stop_when_nothing_is_held(&server);
}
END_TEST

START_TEST(a_crowd_is_answered_in_turn_though_some_leave) {
    const Program server = SERVER("--uploads", "--request-timeout", "5m");
    const Outcome wanted = RUN("dress", PLAIN, "--seed", "alice");
    int clients[12];
    for (int i = 0; i < 12; i++) {
        clients[i] = client_connect(&server);
        client_send_form(clients[i], DRESS, plain_form());
    }
    for (int i = 0; i < 12; i += 2) {
        close(clients[i]);
    }
    for (int i = 1; i < 12; i += 2) {
        assert_is_output(client_read(clients[i]), wanted);
    }
    stop_when_nothing_is_held(&server);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("upload");
    TCase *tests = add_case(suite, "upload");
    tcase_add_test(tests, it_answers_as_the_commands_do_and_keeps_nothing);
    tcase_add_test(tests, by_default_it_names_the_flag_even_to_a_client_that_sends_before_it_reads);
    tcase_add_test(tests, each_route_says_which_methods_it_takes);
    tcase_add_test(tests, a_lone_part_needs_no_quotes_round_its_name);
    tcase_add_test(tests, a_bad_form_is_refused_with_the_cause);
    tcase_add_test(tests, no_damage_to_a_form_goes_unanswered_or_holds_memory);
    tcase_add_test(tests, a_body_may_come_in_chunks_or_after_100_continue);
    tcase_add_test(tests, the_limits_hold_however_a_body_is_sent);
    tcase_add_test(tests, uploads_share_a_budget_and_one_that_breaks_off_returns_its_part);
    tcase_add_test(tests, a_slow_upload_is_cut_off_and_a_finished_one_leaves_its_connection_idle);
    tcase_add_test(tests, a_crowd_is_answered_in_turn_though_some_leave);
    return suite;
}
