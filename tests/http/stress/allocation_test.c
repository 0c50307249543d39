/* Fails each allocation in turn, from accept() to close(), in the real server. */
#include <limits.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "tests/http/stress/failing_malloc.h"
#include "tests/support/form.h"
#include "tests/support/suite.h"

/* With a number that is new each time, so that nothing is cached beforehand. Two clients that ask
 * at once make a miss and a hit, or two jobs of which one waits. */
static const char *const requests[] = {
    "GET /hat/%d.png?scale=4 HTTP/1.1\r\nHost: test\r\n\r\n",
    "GET /hat/1.json?tilt=9&yaw=%d HTTP/1.1\r\nHost: test\r\n\r\n",
    "GET /hat/1.png?v=%01000d HTTP/1.1\r\nHost: test\r\nIf-None-Match: *\r\n\r\n",
    "GET /atlas.png?seeds=%d,1..40&views=4 HTTP/1.1\r\nHost: test\r\n\r\n",
    "GET /hats.json?seeds=%d,1..400 HTTP/1.1\r\nHost: test\r\n\r\n",
    "GET /hat/%d.gif?frames=18 HTTP/1.1\r\nHost: test\r\nIf-Match: \"\"\r\n\r\n",
    "GET /nothing/%d HTTP/1.1\r\nHost: test\r\n\r\n",
    "OPTIONS /hat/%d.png HTTP/1.1\r\nHost: test\r\n\r\n",
    "POST /hat/%d.png HTTP/1.1\r\nHost: test\r\nContent-Length: 9\r\n\r\n",
};

/* The last case is an upload. */
enum { REQUEST_COUNT = sizeof requests / sizeof *requests + 1, RIVALS = 2 };

static Text request_of(int index, int turn) {
    if (index < REQUEST_COUNT - 1) {
        return text_of(test_format(requests[index], turn));
    }
    const Text form = FORM({"sheet", file_bytes("tests/sheets/plain.png")});
    const Text head = text_of(test_format("POST /dress/%d.png HTTP/1.1\r\nHost: test\r\n" FORM_TYPE
                                          "Content-Length: %zu\r\n\r\n",
                                          turn, form.length));
    char *bytes = memcpy(test_memory(head.length + form.length), head.bytes, head.length);
    memcpy(bytes + head.length, form.bytes, form.length);
    return (Text){bytes, head.length + form.length};
}

static Reply ask_alone(const Program *server, Text request) {
    const int client = client_connect(server);
    client_send_bytes(client, request);
    const Reply reply = client_read(client);
    close(client);
    return reply;
}

static Program launch_with_ledger(Ledger **ledger) {
    ck_assert_msg(getenv("FAILING_MALLOC"), "FAILING_MALLOC must name failing_malloc.so");
    int file = memfd_create("ledger", 0);
    ck_assert_int_eq(ftruncate(file, sizeof **ledger), 0);
    *ledger = mmap(NULL, sizeof **ledger, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    /* With few places for connections, one that was never given back would soon show. */
    return server_launch((Launch){
        .arguments = LIST("--threads=1", "--access-log", "--uploads", "--max-connections=4",
                          "--request-timeout=1h", "--drain-timeout=1h"),
        .environment = LIST(test_format("LD_PRELOAD=%s", getenv("FAILING_MALLOC")),
                            test_format(LEDGER_VARIABLE "=/proc/self/fd/%d", file))});
}

static void assert_same(Reply reply, Reply expected) {
    ck_assert_int_eq(reply.status, expected.status);
    ck_assert(reply.size == expected.size && memcmp(reply.body, expected.body, reply.size) == 0);
    const char *const *names = LIST("ETag", "Content-Type", "Cache-Control", "X-Hat-Number",
                                    "Access-Control-Allow-Origin", "Access-Control-Expose-Headers");
    for (; *names; names++) {
        ck_assert_str_eq(reply_header(&reply, *names), reply_header(&expected, *names));
    }
}

/* Returns how many of the rivals got a 503 or a close in place of the right answer. */
static int ask_at_once(const Program *server, Text request, Reply expected) {
    int clients[RIVALS];
    int refusals = 0;
    program_freeze(server);
    for (int i = 0; i < RIVALS; i++) {
        clients[i] = client_connect(server);
        client_send_bytes(clients[i], request);
    }
    program_thaw(server);
    for (int i = 0; i < RIVALS; i++) {
        Reply reply = client_read(clients[i]);
        close(clients[i]);
        /* The library reports a part whose name it could not copy as one that has none. */
        if (reply.status == 0 || reply.status == 503 || strstr(reply.body, "part's name")) {
            refusals++;
        } else {
            assert_same(reply, expected);
        }
    }
    return refusals;
}

START_TEST(a_failed_allocation_gives_a_503_or_a_close_and_nothing_worse) {
    bool stays_short = _i >= REQUEST_COUNT;
    Ledger *ledger, *sound_ledger;
    Program server = launch_with_ledger(&ledger);
    Program sound = launch_with_ledger(&sound_ledger);
    int refusals = 0;
    for (int turn = 1, untouched = 0; untouched < 3; turn++) {
        const Text request = request_of(_i % REQUEST_COUNT, turn);
        Reply expected = ask_alone(&sound, request);
        ck_assert(expected.status != 0 && expected.status != 503);

        ledger->first_to_fail = ledger->calls + turn;
        ledger->last_to_fail = stays_short ? LONG_MAX : ledger->first_to_fail;
        refusals += ask_at_once(&server, request, expected);
        ledger->last_to_fail = 0;
        untouched += ledger->calls < ledger->first_to_fail;

        assert_same(ask_alone(&server, request), expected);
    }
    ck_assert_int_gt(refusals, 10);
    server_stop(&server);
    server_stop(&sound);
    ck_assert_int_eq(ledger->blocks, sound_ledger->blocks);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("failed allocations in the server");
    tcase_add_loop_test(add_case(suite, "allocations"),
                        a_failed_allocation_gives_a_503_or_a_close_and_nothing_worse, 0,
                        2 * REQUEST_COUNT);
    return suite;
}
