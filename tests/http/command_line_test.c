/* The commands, run as a person or a container would run them. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/style/style.h"
#include "tests/support/client.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#define RUN(...) program_run((Launch){.arguments = LIST(__VA_ARGS__)})

static const char *good_style(void) {
    return path_text("core/styles/classic.json", NULL);
}

static void assert_fails(Outcome outcome, int status, const char *cause) {
    ASSERT_HOLDS(outcome.err, cause);
    ck_assert_int_eq(count_of("\n", outcome.err), 1);
    ck_assert_int_eq(outcome.status, status);
    ck_assert_str_eq(outcome.out, "");
}

START_TEST(help_and_version_go_to_standard_output) {
    ck_assert_str_eq(RUN("--version").out, "tubeteika " TUBETEIKA_VERSION "\n");
    ASSERT_HOLDS(RUN("get", "--help").out, "Usage: tubeteika get TARGET");
    Outcome help = RUN("--help");
    ck_assert_int_eq(help.status, 0);
    ASSERT_HOLDS(help.out, "--max-connections N");
    ASSERT_HOLDS(help.out, "(4096)");
}
END_TEST

START_TEST(a_start_that_cannot_succeed_says_why_in_one_line) {
    Program first = server_launch((Launch){0});
    const char *port = test_format("%d", first.port);
    assert_fails(RUN("--port", port), 1, test_format("127.0.0.1:%s: Address already in use", port));
    assert_fails(RUN("--port=0", "--threads=0"), 2, "--threads");
    assert_fails(RUN("--port=0", "--host="), 2, "--host");
    Launch cramped = {.arguments = LIST("--port=0", "--threads=8"), .max_descriptors = 32};
    assert_fails(program_run(cramped), 1, "ulimit -n");
    server_stop(&first);
}
END_TEST

START_TEST(get_gives_the_bytes_that_the_server_sends) {
    Program server = server_launch((Launch){0});
    const char *const *targets = LIST(
        "/hat/42.png?view=side&scale=4", "/hat/Alice.json", "/atlas.png?seeds=1..9&views=4", "/",
        "/readyz", "/hat/1.svg", "/hat/1.gif", "/sheet/1.png?rig=lpc", "/rigs.json", "/watch.json");
    for (; *targets; targets++) {
        Reply served = http_get(&server, *targets);
        Outcome printed = RUN("get", *targets);
        ck_assert_int_eq(printed.status, 0);
        ck_assert_msg(reply_equals(&served, printed.out, printed.out_size), "%s", *targets);
    }
    Reply served = http_get(&server, "/hat/1.png");
    ck_assert_uint_eq(RUN("get", "/hat/1.png", "-o", scratch_path("hat.png")).out_size, 0);
    size_t size;
    const char *saved = path_text(scratch_path("hat.png"), &size);
    ck_assert(reply_equals(&served, saved, size));
    server_stop(&server);
}
END_TEST

START_TEST(get_fails_with_the_detail_and_spoils_no_file) {
    const char *kept = scratch_write("kept.png", "precious");
    assert_fails(RUN("get", "/hat/1.png?scale=33", "-o", kept), 1, "32");
    ck_assert_str_eq(path_text(kept, NULL), "precious");
    assert_fails(RUN("get", "/hat/1.png", "-o", scratch_path("kept.png/a")), 1, "Not a directory");
    assert_fails(RUN("get", "/hat/1.png", "-o", "/dev/full"), 1, "No space");
}
END_TEST

START_TEST(health_tells_a_live_server_from_a_stuck_or_absent_one) {
    Program server = server_launch((Launch){0});
    Launch probe = {.arguments = LIST("health"),
                    .environment = LIST(test_format("PORT=%d", server.port))};
    ck_assert_int_eq(program_run(probe).status, 0);
    program_freeze(&server);
    assert_fails(program_run(probe), 1, "no answer in time");
    program_thaw(&server);
    server_stop(&server);
    assert_fails(program_run(probe), 1, "Connection refused");
}
END_TEST

START_TEST(styles_are_named_by_their_files_in_order) {
    scratch_write("zebra.json", good_style());
    scratch_write("Guild.JSON", good_style());
    scratch_write("._guild.json", "a Mac's attributes");
    scratch_write("notes.txt", "not a style");
    Program server = SERVER("--styles", scratch_directory());
    const char *listed = http_get(&server, "/styles.json").body;
    ASSERT_HOLDS(listed, "\"guild\"");
    ASSERT_HOLDS(strstr(listed, "\"guild\""), "\"zebra\"");

    Reply served = http_get(&server, "/hat/1.png?style=guild");
    ck_assert_str_eq(reply_header(&served, "Cache-Control"), "max-age=300");
    Outcome printed = RUN("get", "/hat/1.png?style=guild", "--styles", scratch_directory());
    ck_assert(reply_equals(&served, printed.out, printed.out_size));
    server_stop(&server);
}
END_TEST

START_TEST(a_directory_without_styles_gets_a_warning) {
    scratch_write("guild.json.txt", good_style());
    Program without = SERVER("--styles", scratch_directory());
    server_stop(&without);
    ASSERT_HOLDS(file_text(without.err, NULL), "adds no style");

    scratch_write("guild.json", good_style());
    Program with = SERVER("--styles", scratch_directory());
    server_stop(&with);
    ck_assert_ptr_null(strstr(file_text(with.err, NULL), "adds no style"));
}
END_TEST

START_TEST(check_style_passes_only_what_a_directory_would_offer) {
    assert_fails(RUN("check-style", scratch_write("guild", good_style())), 1, "NAME.json");
    assert_fails(RUN("check-style", scratch_write("guild.json.txt", good_style())), 1, "NAME.json");
}
END_TEST

START_TEST(a_broken_style_stops_the_start) {
    assert_fails(RUN("--port=0", "--styles", scratch_path("absent")), 1, "absent: No such file");
    scratch_write("classic.json", good_style());
    assert_fails(RUN("--port=0", "--styles", scratch_directory()), 1,
                 scratch_path("classic.json: "));
    scratch_write("broken.json", "{\n\n\"format\": 1,,");
    Outcome outcome = RUN("--port=0", "--styles", scratch_directory());
    assert_fails(outcome, 1, scratch_path("broken.json: "));
    ASSERT_HOLDS(outcome.err, "line 3");
}
END_TEST

START_TEST(check_style_reports_on_every_file) {
    const char *good = scratch_write("good.json", good_style());
    Outcome passed = RUN("check-style", good, good);
    ck_assert_int_eq(passed.status, 0);
    ck_assert_int_eq(count_of("good.json: ok\n", passed.out), 2);

    ck_assert_int_eq(mkfifo(scratch_path("pipe.json"), 0600), 0);
    Outcome failed =
        RUN("check-style", scratch_write("empty.json", ""), scratch_path("absent.json"),
            scratch_path("pipe.json"), scratch_directory(), good);
    ck_assert_int_eq(failed.status, 1);
    ck_assert_int_eq(count_of("\n", failed.err), 4);
    ASSERT_HOLDS(failed.err, "empty.json: ");
    ASSERT_HOLDS(failed.err, "absent.json: No such file");
    ASSERT_HOLDS(failed.err, "pipe.json: not a regular file");
    ASSERT_HOLDS(failed.out, "good.json: ok");
}
END_TEST

START_TEST(the_limit_on_a_style_file_is_exact) {
    const char *path =
        scratch_write("a.json", test_format("%*s", STYLE_MAX_FILE_SIZE, good_style()));
    ck_assert_int_eq(RUN("check-style", path).status, 0);
    ck_assert_int_eq(truncate(path, STYLE_MAX_FILE_SIZE + 1), 0);
    assert_fails(RUN("check-style", path), 1, "at most 262144");
    ck_assert_int_eq(truncate(path, (off_t)1 << 36), 0);
    assert_fails(RUN("check-style", path), 1, "at most 262144");
}
END_TEST

START_TEST(get_keeps_only_binary_formats_from_a_terminal) {
    int master = posix_openpt(O_RDWR | O_NOCTTY);
    ck_assert(master >= 0 && unlockpt(master) == 0);
    int terminal = open(ptsname(master), O_WRONLY | O_NOCTTY);
    for (const char *const *target = LIST("/hat/1.png", "/hat/1.gif", "/random.png"); *target;
         target++) {
        assert_fails(program_run((Launch){.arguments = LIST("get", *target), .out = terminal}), 1,
                     "-o FILE");
    }
    for (const char *const *path = LIST("-", "/dev/stdout"); *path; path++) {
        Launch named = {.arguments = LIST("get", "/hat/1.png", "-o", *path), .out = terminal};
        assert_fails(program_run(named), 1, "-o FILE");
    }
    Launch text = {.arguments = LIST("get", "/hat/1.svg?width=8"), .out = terminal};
    ck_assert_int_eq(program_run(text).status, 0);
}
END_TEST

START_TEST(no_command_prints_the_control_characters_of_a_path) {
    const char *path = scratch_write("a\033[2J\n\xc2\x9b\x9b\xc3\xa9/b.json", good_style());
    const char *shown = "a?[2J????\xc3\xa9/b.json";
    ASSERT_HOLDS(RUN("check-style", path).out, shown);
    assert_fails(RUN("check-rig", path), 1, shown);
    assert_fails(RUN("import-motif", path), 1, shown);
    assert_fails(RUN("rig", path, "--frame=16"), 1, shown);
    assert_fails(RUN("get", "/hat/1.png", "-o", test_format("%s/c", path)), 1, shown);
}
END_TEST

START_TEST(a_mistake_in_the_arguments_has_status_2_before_any_file_is_read) {
    assert_fails(RUN("rig", "absent.png"), 2, "--frame");
    assert_fails(RUN("rig", "absent.png", "--frame=0"), 2, "--frame");
    assert_fails(RUN("rig", "absent.png", "--frame=16", "--views=lfet"), 2, "left");
    assert_fails(RUN("rig", "absent.png", "--frame=16"), 1, "No such file");
    assert_fails(RUN("import-motif", "absent.png", "--background=nothing"), 2, "--background");
    assert_fails(RUN("import-motif", "absent.png", "--name=\xff"), 2, "UTF-8");
    assert_fails(RUN("import-motif", "absent.png"), 1, "No such file");
}
END_TEST

static Outcome get_beside_files(const char *target) {
    return RUN("get", target, "--styles", scratch_path("styles"), "--rigs", scratch_path("rigs"));
}

START_TEST(get_is_stopped_only_by_a_broken_file_that_it_needs) {
    scratch_write("styles/a.json", "{");
    scratch_write("styles/B.json", "{");
    scratch_write("styles/guild.json", good_style());
    scratch_write("rigs/hero.json", "{");
    Outcome unharmed = get_beside_files("/sheet/1.png?style=guild&rig=lpc");
    ck_assert_str_eq(unharmed.err, "");
    ck_assert_int_eq(unharmed.status, 0);
    assert_fails(get_beside_files("/hat/1.png?style=a"), 1, "a.json: ");
    assert_fails(get_beside_files("/hats.json?seeds=1,2&styles=guild,%62"), 1, "B.json: ");
    assert_fails(get_beside_files("/sheet/1.png?rig=hero"), 1, "hero.json: ");
    assert_fails(get_beside_files("/styles.json"), 1, "B.json: ");
    assert_fails(get_beside_files("/rigs.json"), 1, "hero.json: ");
    assert_fails(get_beside_files("/hat/1.png?style=gild"), 1, "Did you mean guild?");
}
END_TEST

START_TEST(a_broken_file_hides_the_built_in_of_its_name) {
    scratch_write("styles/Badam.json", "{");
    scratch_write("rigs/lpc.json", "{");
    const char *const *targets =
        LIST("/hat/1.png?style=badam", "/hats.json?seeds=1,2&styles=ikat,badam",
             "/traits.json?style=badam", "/search.json?style=badam,ikat&traits=cloth:red");
    for (; *targets; targets++) {
        assert_fails(get_beside_files(*targets), 1, "Badam.json: ");
    }
    assert_fails(get_beside_files("/sheet/1.png?rig=lpc"), 1, "lpc.json: ");
    ck_assert_int_eq(get_beside_files("/hat/badam.png?style=any").status, 0);
    ck_assert_int_eq(get_beside_files("/traits.json?style=ikat").status, 0);
}
END_TEST

START_TEST(get_blames_no_file_for_a_mistake_that_only_quotes_its_name) {
    scratch_write("styles/left2.json", "{");
    scratch_write("rigs/hero.json", "{");
    assert_fails(get_beside_files("/hat/1.png?view=left2"), 1, "Did you mean left?");
    assert_fails(get_beside_files("/hat/1.png?style=hero"), 1, "style");
    ck_assert_ptr_null(strstr(get_beside_files("/hat/1.png?style=hero").err, "hero.json"));
}
END_TEST

START_TEST(rigs_are_checked_and_loaded_as_styles_are) {
    const char *rig = path_text("core/rigs/lpc.json", NULL);
    ASSERT_HOLDS(RUN("check-rig", scratch_write("Hero.json", rig)).out, "Hero.json: ok\n");
    ASSERT_HOLDS(RUN("get", "/rigs.json", "--rigs", scratch_directory()).out, "\"hero\"");
    assert_fails(RUN("check-rig", scratch_write("hero.txt", rig)), 1, "--rigs would skip");
    assert_fails(RUN("check-rig", scratch_write("style.json", good_style())), 1, "style.json: ");
    assert_fails(RUN("--port=0", "--rigs", scratch_directory()), 1, "style.json: ");
    assert_fails(RUN("--port=0", "--rigs", scratch_path("absent")), 1, "the rigs directory");
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("command line");
    TCase *tests = add_case(suite, "command line");
    tcase_add_checked_fixture(tests, scratch_make, scratch_remove);
    tcase_add_test(tests, help_and_version_go_to_standard_output);
    tcase_add_test(tests, a_start_that_cannot_succeed_says_why_in_one_line);
    tcase_add_test(tests, get_gives_the_bytes_that_the_server_sends);
    tcase_add_test(tests, get_fails_with_the_detail_and_spoils_no_file);
    tcase_add_test(tests, health_tells_a_live_server_from_a_stuck_or_absent_one);
    tcase_add_test(tests, styles_are_named_by_their_files_in_order);
    tcase_add_test(tests, a_directory_without_styles_gets_a_warning);
    tcase_add_test(tests, check_style_passes_only_what_a_directory_would_offer);
    tcase_add_test(tests, a_broken_style_stops_the_start);
    tcase_add_test(tests, check_style_reports_on_every_file);
    tcase_add_test(tests, the_limit_on_a_style_file_is_exact);
    tcase_add_test(tests, get_keeps_only_binary_formats_from_a_terminal);
    tcase_add_test(tests, get_is_stopped_only_by_a_broken_file_that_it_needs);
    tcase_add_test(tests, rigs_are_checked_and_loaded_as_styles_are);
    tcase_add_test(tests, no_command_prints_the_control_characters_of_a_path);
    tcase_add_test(tests, a_mistake_in_the_arguments_has_status_2_before_any_file_is_read);
    tcase_add_test(tests, a_broken_file_hides_the_built_in_of_its_name);
    tcase_add_test(tests, get_blames_no_file_for_a_mistake_that_only_quotes_its_name);
    return suite;
}
