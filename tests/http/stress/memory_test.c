/* Peak resident memory under floods, against the formula in docs/operations.md. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#include "core/sheet/finder.h"
#include "core/sheet/large_json.h"
#include "service/http/service.h"
#include "service/http/sheet_answer.h"
#include "service/image/png_read.h"
#include "tests/support/form.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

enum {
    KIB = 1024,
    MIB = 1024 * KIB,
    THREADS = 2,
    CACHE = 64 * MIB,
    PROGRAM = 12 * MIB,
    PROJECTIONS = THREADS * 24 * MIB,
    DRAWING = THREADS * 32 * MIB,
    WAITING = 24 * MIB,
    PER_CONNECTION = 60 * KIB,
    IN_FLIGHT = 128 * MIB,
    UPLOADS = 584 * MIB,
};

typedef void WriteTarget(FILE *out, int number);

static void new_seed(FILE *out, int number) {
    fprintf(out, "/hat/%d.png?view=side&scale=4", number);
}

static void any_hat(FILE *out, int number) {
    fprintf(out, "/hat/player%d.%s?style=any&yaw=%d&scale=%d", number, number % 3 ? "png" : "json",
            number % 8 * 45, 1 + number % 7);
}

static void new_shape(FILE *out, int number) {
    fprintf(out, "/hat/%d.png?width=%d&height=%d&yaw=%d&tilt=%d", number, 8 + number % 40,
            3 + number % 23, number % 359, number % 31);
}

static void largest(FILE *out, int number) {
    static const char *const forms[] = {
        "/atlas.png?seeds=%d..%d&scale=2&views=top&map=normal&width=47&depth=47",
        "/atlas.png?seeds=%d..%d&scale=2&views=top&style=iroqi&width=47&depth=47",
        "/hats.json?seeds=%d..%d&canvas=256",
        "/atlas.png?seeds=%d..%d&style=any",
        "/sheet/%d.png?rig=vast&scale=3&map=normal&width=47&depth=47&v=%d",
    };
    fprintf(out, forms[number % 5], number, number + 1023);
}

/* Reads `count` answers, keeping none. */
static void read_answers(FILE *in, int count) {
    static char body[64 * KIB];
    for (int i = 0; i < count; i++) {
        char line[256];
        if (!fgets(line, sizeof line, in) || !strstr(line, " 200 ")) {
            ck_abort_msg("an answer was not 200: %s", line);
        }
        size_t left = 0;
        while (fgets(line, sizeof line, in) && line[0] != '\r') {
            left = strstr(line, "Content-Length") ? strtoul(strchr(line, ' '), NULL, 10) : left;
        }
        for (size_t got = 1; left > 0 && got > 0; left -= got) {
            got = fread(body, 1, left < sizeof body ? left : sizeof body, in);
        }
    }
}

/* Asks for `count` targets that are all new, on one connection and so from one worker. */
static void flood(const Program *server, WriteTarget *write_target, int count) {
    enum { PIPELINED = 50 };
    static int number;
    int client = client_connect(server);
    FILE *in = fdopen(client, "r");
    FILE *out = fdopen(dup(client), "w");
    for (int done = 0; done < count; done += PIPELINED) {
        for (int i = 0; i < PIPELINED; i++) {
            fputs("GET ", out);
            write_target(out, ++number);
            fputs(" HTTP/1.1\r\nHost: test\r\n\r\n", out);
        }
        fflush(out);
        read_answers(in, PIPELINED);
    }
    fclose(out);
    fclose(in);
}

static void assert_peak(const Program *server, const char *name, size_t bound) {
    size_t peak = program_memory(server, "VmHWM");
    printf("%s: at most %.1f MiB, of %zu allowed\n", name, (double)peak / MIB, bound / MIB);
    fflush(stdout);
    ck_assert_uint_le(peak, bound);
}

START_TEST(when_idle) {
    Program server = server_launch((Launch){0});
    ck_assert_int_eq(http_get(&server, "/hat/1.png").status, 200);
    assert_peak(&server, "idle", 12 * MIB);
    server_stop(&server);
}
END_TEST

/* The workers take turns, and the sizes change: the hardest case for the allocator. */
START_TEST(under_a_million_distinct_hats) {
    Program server = server_launch((Launch){0});
    for (int round = 0; round < 2; round++) {
        flood(&server, new_seed, 400000);
        flood(&server, any_hat, 95000);
        flood(&server, new_shape, 5000);
    }
    assert_peak(&server, "a million hats", CACHE + PROGRAM + PROJECTIONS);
    ck_assert_double_gt(http_metric(&server, "tubeteika_cache_evictions_total"), 900000);
    server_stop(&server);
}
END_TEST

/* As many frames and views as a rig may have, in as many pixels as a sheet may. */
static void write_vast_rig(void) {
    const char *frames = "";
    for (int i = 0; i < 1024; i++) {
        frames = test_format("%s%s{\"view\":\"top\",\"yaw\":%d,\"x\":28,\"y\":28}", frames,
                             i ? "," : "", i % 256);
    }
    scratch_write("vast.json", test_format("{\"format\":1,\"title\":\"Vast\",\"columns\":48,"
                                           "\"frame\":{\"w\":56,\"h\":56},\"frames\":[%s]}",
                                           frames));
}

START_TEST(under_the_largest_answers_that_nobody_reads) {
    enum { CLIENTS = 80 };
    write_vast_rig();
    Program server =
        SERVER("--request-timeout=1h", "--drain-timeout=0", "--rigs", scratch_directory());
    flood(&server, new_shape, 3000);
    flood(&server, new_seed, 70000);
    flood(&server, largest, 50);
    assert_peak(&server, "largest answers", CACHE + PROGRAM + PROJECTIONS + DRAWING);

    int clients[CLIENTS];
    for (int i = 0; i < CLIENTS; i++) {
        clients[i] = client_connect_narrow(&server);
        FILE *out = fdopen(dup(clients[i]), "w");
        fputs("GET ", out);
        largest(out, i);
        fputs(" HTTP/1.1\r\nHost: test\r\n\r\n", out);
        fclose(out);
    }
    int refused = 0;
    for (int i = 0; i < CLIENTS; i++) {
        refused += client_read_head(clients[i]).status == 503;
    }
    ck_assert_int_gt(refused, 0);
    flood(&server, new_seed, 70000);
    assert_peak(&server, "largest answers, unread",
                CACHE + PROGRAM + PROJECTIONS + DRAWING + CLIENTS * PER_CONNECTION + IN_FLIGHT);
    server_stop(&server);
}
END_TEST

START_TEST(with_the_queue_full) {
    enum { CLIENTS = 1000 };
    client_make_room(CLIENTS);
    Program server = SERVER("--request-timeout=1h", "--drain-timeout=0", "--cache-mb=0");
    for (int i = 0; i < CLIENTS; i++) {
        client_send_get(
            client_connect_narrow(&server),
            test_format("/atlas.png?seeds=%d..%d&map=normal&v=%07000d", i, i + 1023, 0));
    }
    AWAIT(2 * http_metric(&server, "tubeteika_jobs_ended_total{outcome=\"refused\"}") > CLIENTS);
    size_t unread = (size_t)http_metric(&server, "tubeteika_in_flight_bytes");
    assert_peak(&server, "a full queue",
                PROGRAM + DRAWING + WAITING + CLIENTS * PER_CONNECTION + unread);
    server_stop(&server);
}
END_TEST

/* As many pixels as an upload may have, in 16,384 frames that each have a figure. */
static Text largest_sheet(void) {
    enum { SIDE = 4096, FRAME = 32 };
    Image plain;
    const PngSource source = {.bytes = file_bytes("tests/sheets/plain.png"), .max_pixels = MIB};
    ck_assert(png_read(source, &plain, &(LoadError){0}));
    Image sheet = {SIDE, SIDE, test_memory((size_t)SIDE * SIDE * PIXEL_SIZE)};
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x += FRAME) {
            memcpy(image_at(&sheet, x + 4, y), image_at(&plain, 0, y % FRAME),
                   (size_t)24 * PIXEL_SIZE);
        }
    }
    free(plain.rgba);
    return png_of(&sheet);
}

/* The most that a job takes for a sheet of so many pixels: its results, but not its sheet and
 * texts. The finder is done with its own memory before the image is made, and a rig file's tree is
 * freed before a descriptor's is. A descriptor that is written, as a tree and twice as text, takes
 * no more than the largest that is read. */
static size_t job_memory(size_t pixels) {
    enum { RIG_AND_DRESSING = 32 * MIB };
    const size_t finding = FIND_MEMORY + FIND_MEMORY_PER_PIXEL * pixels;
    const size_t drawing = RIG_AND_DRESSING + pixels + (size_t)SHEET_MAX_PIXELS * PIXEL_SIZE;
    return (finding > drawing ? finding : drawing) + LARGE_JSON_MEMORY +
           4 * (size_t)RIG_MAX_FILE_SIZE;
}

START_TEST(under_the_largest_uploads) {
    enum { CLIENTS = 4 };
    ck_assert_uint_le(UPLOADS_BUDGET + (size_t)UPLOAD_MAX_PIXELS * PIXEL_SIZE +
                          job_memory(UPLOAD_MAX_PIXELS) + (size_t)2 * UPLOAD_MAX_ANSWER,
                      UPLOADS);
    const Text sheet = largest_sheet();
    const Text padded = {memcpy(test_memory(FORM_MAX_SIZE), sheet.bytes, sheet.length),
                         FORM_MAX_SIZE - 64 * KIB};
    const Text form = FORM({"sheet", padded});
    Program server = SERVER("--uploads", "--request-timeout=1h");
    int clients[CLIENTS];
    for (int i = 0; i < CLIENTS; i++) {
        clients[i] = client_connect(&server);
        client_send_form(clients[i], "/dress/1.png?frame=32&headroom=32", form);
    }
    for (int i = 0; i < CLIENTS; i++) {
        const Reply reply = client_read(clients[i]);
        ck_assert_msg(reply.status == 200, "%s", reply.body);
    }
    assert_peak(&server, "largest uploads", PROGRAM + PROJECTIONS + UPLOADS);
    AWAIT(program_memory(&server, "VmRSS") < PROGRAM + PROJECTIONS);
    server_stop(&server);
}
END_TEST

START_TEST(however_often_it_reloads) {
    const char *style = path_text("core/styles/ikat.json", NULL);
    for (int i = 0; i < 128; i++) {
        scratch_write(test_format("guild%d.json", i), style);
    }
    Program server = SERVER("--styles", scratch_directory());
    const size_t one_set = program_memory(&server, "VmRSS");
    for (int revision = 2; revision < 10; revision++) {
        kill(server.pid, SIGHUP);
        AWAIT(http_metric(&server, "tubeteika_catalog_revision") == revision);
        ck_assert_int_eq(http_get(&server, "/atlas.png?seeds=1..20&style=guild1").status, 200);
    }
    AWAIT(program_memory(&server, "VmRSS") < one_set + 6 * MIB);
    assert_peak(&server, "many reloads", 2 * one_set + 4 * MIB);
    server_stop(&server);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("memory");
    TCase *tests = add_case(suite, "memory");
    tcase_add_checked_fixture(tests, scratch_make, scratch_remove);
    tcase_add_test(tests, when_idle);
    tcase_add_test(tests, under_a_million_distinct_hats);
    tcase_add_test(tests, under_the_largest_answers_that_nobody_reads);
    tcase_add_test(tests, with_the_queue_full);
    tcase_add_test(tests, however_often_it_reloads);
    tcase_add_test(add_case(suite, "uploads"), under_the_largest_uploads);
    return suite;
}
