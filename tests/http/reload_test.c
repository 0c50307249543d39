/* An operator's styles and rigs, changed under a running server. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "tests/support/client.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#define HAT "/hat/1.json?style=guild"
#define SHEET "/sheet/1.json?rig=hero"
#define REVISION "tubeteika_catalog_revision"

static const char *style_with_cloth(const char *cloth) {
    return test_format("{\"format\":1,\"title\":\"Guild\",\"shapes\":[{\"height\":21,\"band\":8}],"
                       "\"schemes\":[{\"cloth\":\"%s\",\"threads\":[\"#ffffff\"]}],"
                       "\"band\":[{\"type\":\"stripe\"}],\"crown\":[{\"type\":\"seams\"}]}",
                       cloth);
}

static const char *rig_facing(const char *view) {
    return test_format(
        "{\"format\":1,\"title\":\"Hero\",\"frame\":{\"w\":64,\"h\":64},\"columns\":1,"
        "\"frames\":[{\"view\":\"%s\",\"x\":32,\"y\":40}]}",
        view);
}

static Program serve(const char *flag) {
    scratch_write("styles/guild.json", style_with_cloth("#112233"));
    scratch_write("rigs/hero.json", rig_facing("back"));
    return SERVER("--styles", scratch_path("styles"), "--rigs", scratch_path("rigs"),
                  "--request-timeout=1h", flag);
}

static void reload(const Program *server) {
    double before = http_metric(server, REVISION);
    kill(server->pid, SIGHUP);
    AWAIT(http_metric(server, REVISION) > before);
}

static void assert_cache_control(const Program *server, const char *expected) {
    for (const char *const *target = LIST(HAT, SHEET); *target; target++) {
        Reply reply = http_get(server, *target);
        ck_assert_str_eq(reply_header(&reply, "Cache-Control"), expected);
    }
    ASSERT_HOLDS(http_get(server, "/styles.json").head, "no-cache");
    ASSERT_HOLDS(http_get(server, "/rigs.json").head, "no-cache");
    ASSERT_HOLDS(http_get(server, "/hat/1.png").head, "immutable");
}

/* Later catalogs come to lie where earlier ones did, so this takes several rounds. */
START_TEST(after_sighup_no_answer_is_stale) {
    Program server = serve(NULL);
    assert_cache_control(&server, "max-age=300");
    int clients[] = {client_connect(&server), client_connect(&server)};
    Reply built_in = http_get(&server, "/hat/1.png?style=ikat");
    for (int round = 0; round < 6; round++) {
        const char *cloth = test_format("#44556%d", round);
        const char *view = round % 2 ? "left" : "right";
        scratch_write("styles/guild.json", style_with_cloth(cloth));
        scratch_write("rigs/hero.json", rig_facing(view));
        reload(&server);
        for (int i = 0; i < 6; i++) {
            ASSERT_HOLDS(client_get(clients[i % 2], HAT).body, cloth);
            ASSERT_HOLDS(client_get(clients[i % 2], SHEET).body, view);
        }
        Reply again = http_get(&server, "/hat/1.png?style=ikat");
        ck_assert(reply_equals(&again, built_in.body, built_in.size));
    }
    ASSERT_HOLDS(http_get(&server, "/styles.json").body, "\"guild\"");
    rename(scratch_path("styles/guild.json"), scratch_path("styles/order.json"));
    reload(&server);
    ck_assert_int_eq(http_get(&server, HAT).status, 400);
    ASSERT_HOLDS(http_get(&server, "/styles.json").body, "\"order\"");
    server_stop(&server);
}
END_TEST

START_TEST(a_broken_file_leaves_everything_as_it_was) {
    Program server = serve(NULL);
    scratch_write("styles/guild.json", style_with_cloth("#445566"));
    scratch_write("rigs/hero.json", rig_facing("sideways"));
    kill(server.pid, SIGHUP);
    AWAIT(strstr(file_text(server.err, NULL), "hero.json: $.frames[0].view"));
    ck_assert_double_eq(http_metric(&server, "tubeteika_failed_reloads_total"), 1);
    ASSERT_HOLDS(http_get(&server, HAT).body, "#112233");
    ASSERT_HOLDS(http_get(&server, SHEET).body, "back");
    ASSERT_HOLDS(http_get(&server, "/watch.json").body,
                 "{\"watching\":false,\"revision\":1,\"error\":null,");
    server_stop(&server);
}
END_TEST

START_TEST(sighup_with_nothing_to_reload_changes_nothing) {
    Program server = server_launch((Launch){0});
    kill(server.pid, SIGHUP);
    AWAIT(strstr(file_text(server.err, NULL), "nothing to reload"));
    ck_assert_int_eq(http_get(&server, "/readyz").status, 200);
    server_stop(&server);
}
END_TEST

/* The jobs wait behind atlases that are slow enough to outlast the reload. */
START_TEST(a_job_keeps_the_catalog_that_it_began_with) {
    enum { BLOCKERS = 8 };
    const char *dear = "/atlas.png?seeds=0..1023&map=normal&scale=2&width=47&tilt=";
    const char *list = "/atlas.png?seeds=0..1023&map=normal&scale=2&width=47&style=guild";
    Program server = serve("--threads=1");
    int blockers[BLOCKERS];
    for (int i = 0; i < BLOCKERS; i++) {
        blockers[i] = client_connect(&server);
        client_send_get(blockers[i], test_format("%s%d", dear, i));
    }
    int client = client_connect(&server);
    client_send_get(client, list);
    AWAIT(http_metric(&server, "tubeteika_jobs{lane=\"large\"}") +
              http_metric(&server, "tubeteika_jobs_ended_total{outcome=\"done\"}") >
          BLOCKERS);
    unlink(scratch_path("styles/guild.json"));
    reload(&server);
    for (int i = 0; i < BLOCKERS; i++) {
        close(blockers[i]);
    }
    ck_assert_int_eq(client_read(client).status, 200);
    ck_assert_int_eq(client_get(client, list).status, 400);
    server_stop(&server);
}
END_TEST

/* Links to one file that is slow to read: seconds in all. */
static void add_many_long_styles(void) {
    enum { NUMBERS = 120000 };
    char *numbers = test_memory(2 * NUMBERS + 1);
    for (int i = 0; i < 2 * NUMBERS; i++) {
        numbers[i] = i % 2 ? ',' : '0';
    }
    const char *path = scratch_write(
        "long", test_format("{\"comment\":[%s0],%s", numbers, style_with_cloth("red") + 1));
    for (int i = 0; i < 255; i++) {
        ck_assert_int_eq(symlink(path, scratch_path(test_format("styles/%d.json", i))), 0);
    }
}

static void await_loading(const Program *server) {
    const Nanoseconds before = program_cpu_time(server);
    AWAIT(program_cpu_time(server) > before + 100 * MILLISECOND);
}

START_TEST(a_stop_waits_neither_for_a_reload_nor_for_the_first_load) {
    Program server = serve(NULL);
    add_many_long_styles();
    kill(server.pid, SIGHUP);
    await_loading(&server);
    server_stop(&server);
    ASSERT_HOLDS(file_text(server.err, NULL), "not reloaded: stopped before");

    server =
        program_start((Launch){.arguments = LIST("--port=0", "--styles", scratch_path("styles"))});
    await_loading(&server);
    server_stop(&server);
    ck_assert_int_eq(port_in_log(file_text(server.err, NULL)), 0);
}
END_TEST

static bool shows(const Program *server, const char *target, const char *part) {
    return strstr(http_get(server, target).body, part);
}

static long watched_revision(const Program *server) {
    const char *key = "\"revision\":";
    const char *body = http_get(server, "/watch.json").body;
    ASSERT_HOLDS(body, key);
    return strtol(strstr(body, key) + strlen(key), NULL, 10);
}

START_TEST(a_restart_repeats_no_watched_revision) {
    Program server = serve("--watch");
    const long before = watched_revision(&server);
    server_stop(&server);
    pause_for(100 * MILLISECOND);
    server = serve("--watch");
    ck_assert_int_ne(watched_revision(&server), before);
    server_stop(&server);
}
END_TEST

START_TEST(watch_follows_every_kind_of_save) {
    Program server = serve("--watch");
    assert_cache_control(&server, "no-cache");
    Reply status = http_get(&server, "/watch.json");
    ASSERT_HOLDS(status.body, test_format("{\"watching\":true,\"revision\":%ld,\"error\":null,",
                                          watched_revision(&server)));
    ck_assert_str_eq(reply_header(&status, "Cache-Control"), "no-store");

    scratch_write("styles/guild.json", style_with_cloth("#445566"));
    AWAIT(shows(&server, HAT, "#445566"));
    rename(scratch_write("rigs/.hero.json.swp", rig_facing("left")),
           scratch_path("rigs/hero.json"));
    AWAIT(shows(&server, SHEET, "left"));
    ck_assert_int_eq(symlink(scratch_write("art/real.json", style_with_cloth("#778899")),
                             scratch_path("styles/link.json")),
                     0);
    AWAIT(shows(&server, "/hat/1.json?style=link", "#778899"));
    scratch_write("art/real.json", style_with_cloth("#aabbcc"));
    AWAIT(shows(&server, "/hat/1.json?style=link", "#aabbcc"));
    server_stop(&server);
}
END_TEST

START_TEST(watch_shows_a_mistake_until_it_is_mended) {
    Program server = serve("--watch");
    const long first = watched_revision(&server);
    scratch_write("styles/guild.json", style_with_cloth("#44556"));
    AWAIT(shows(&server, "/watch.json", "guild.json: $.schemes[0].cloth"));
    ck_assert_int_eq(watched_revision(&server), first);
    ASSERT_HOLDS(http_get(&server, HAT).body, "#112233");

    const char *odd = scratch_write("styles/a\"\xff\n.json", "");
    AWAIT(shows(&server, "/watch.json", "/a\\\"??.json: "));
    unlink(odd);
    scratch_write("styles/guild.json", style_with_cloth("#445566"));
    AWAIT(shows(&server, "/watch.json", test_format("\"revision\":%ld,\"error\":null", first + 1)));
    server_stop(&server);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("reload");
    TCase *tests = add_case(suite, "reload");
    tcase_add_checked_fixture(tests, scratch_make, scratch_remove);
    tcase_add_test(tests, after_sighup_no_answer_is_stale);
    tcase_add_test(tests, a_broken_file_leaves_everything_as_it_was);
    tcase_add_test(tests, sighup_with_nothing_to_reload_changes_nothing);
    tcase_add_test(tests, a_job_keeps_the_catalog_that_it_began_with);
    tcase_add_test(tests, watch_follows_every_kind_of_save);
    tcase_add_test(tests, watch_shows_a_mistake_until_it_is_mended);
    tcase_add_test(tests, a_stop_waits_neither_for_a_reload_nor_for_the_first_load);
    tcase_add_test(tests, a_restart_repeats_no_watched_revision);
    return suite;
}
