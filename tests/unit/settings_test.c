#include <sched.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "service/cli/invocation.h"
#include "service/ops/cpus.h"
#include "tests/support/client.h"
#include "tests/support/suite.h"

static Invocation invocation;
static const Options *const options = &invocation.options;

static char **split(const char *line, int *count) {
    char **words = test_memory((strlen(line) + 1) * sizeof *words);
    *count = 0;
    for (char *rest = (char *)test_format("%s", line), *word;
         (word = strtok_r(NULL, " ", &rest));) {
        words[(*count)++] = word;
    }
    return words;
}

/* Reads `invocation` from words and variables, each set apart by spaces. Returns the complaint. */
static const char *read_settings(const char *arguments, const char *variables) {
    int count;
    clearenv();
    for (char **variable = split(variables, &count); *variable; variable++) {
        putenv(*variable);
    }
    char **argv = split(test_format("tubeteika %s", arguments), &count);
    int real_stderr = dup(STDERR_FILENO);
    int kept = memfd_create("stderr", 0);
    dup2(kept, STDERR_FILENO);
    bool valid = invocation_read(&invocation, count, argv);
    dup2(real_stderr, STDERR_FILENO);
    const char *complaint = file_text(kept, NULL);
    ck_assert_int_eq(count_of("\n", complaint), valid ? 0 : 1);
    return complaint;
}

#define ACCEPT(arguments, variables) ck_assert_str_eq(read_settings(arguments, variables), "")

START_TEST(the_defaults) {
    ACCEPT("", "TUBETEIKA_PORT= TUBETEIKA_STYLES=");
    ck_assert_str_eq(invocation.command->name, "serve");
    ck_assert_str_eq(options->host, "127.0.0.1");
    ck_assert_int_eq(options->port, 8080);
    ck_assert_int_eq(options->cache_mb, 64);
    ck_assert_int_eq(options->max_connections, 4096);
    ck_assert_int_eq(options->request_timeout, 10 * SECOND);
    ck_assert_int_eq(options->idle_timeout, 60 * SECOND);
    ck_assert_int_eq(options->drain_delay, 0);
    ck_assert_int_eq(options->drain_timeout, 10 * SECOND);
    ck_assert(!options->access_log && !options->folders.of[FILE_STYLE]);
}
END_TEST

START_TEST(threads_follow_the_cpus_it_may_use) {
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET(sched_getcpu(), &one);
    ck_assert_int_eq(sched_setaffinity(0, sizeof one, &one), 0);
    ACCEPT("serve", "");
    ck_assert_int_eq(options->threads, 0);
    ck_assert_int_eq(cpus_usable(MAX_THREADS), 1);
}
END_TEST

START_TEST(every_setting_has_a_flag_and_a_variable) {
    if (_i == 0) {
        ACCEPT("--host :: --port=1 --threads 2 --cache-mb 3 --styles dir serve --max-connections 4 "
               "--request-timeout 0.5 --idle-timeout 2m --drain-delay 7s --access-log "
               "--drain-timeout=80ms",
               "");
    } else {
        ACCEPT("",
               "TUBETEIKA_HOST=::\r TUBETEIKA_PORT=1\r TUBETEIKA_THREADS=2 TUBETEIKA_CACHE_MB=3 "
               "TUBETEIKA_STYLES=dir\r TUBETEIKA_MAX_CONNECTIONS=4 TUBETEIKA_ACCESS_LOG=True "
               "TUBETEIKA_REQUEST_TIMEOUT=.5 TUBETEIKA_IDLE_TIMEOUT=120 "
               "TUBETEIKA_DRAIN_DELAY=7S TUBETEIKA_DRAIN_TIMEOUT=80ms");
    }
    ck_assert_str_eq(options->host, "::");
    ck_assert_str_eq(options->folders.of[FILE_STYLE], "dir");
    ck_assert(options->port == 1 && options->threads == 2 && options->cache_mb == 3);
    ck_assert(options->max_connections == 4 && options->access_log);
    ck_assert(options->request_timeout == SECOND / 2 && options->idle_timeout == 120 * SECOND);
    ck_assert(options->drain_delay == 7 * SECOND && options->drain_timeout == 80 * MILLISECOND);
}
END_TEST

START_TEST(a_flag_beats_a_variable_which_beats_port) {
    ACCEPT("--port 1 --access-log off", "TUBETEIKA_PORT=bad PORT=3 TUBETEIKA_ACCESS_LOG=1");
    ck_assert(options->port == 1 && !options->access_log);
    ACCEPT("", "TUBETEIKA_PORT=2 PORT=3");
    ck_assert_int_eq(options->port, 2);
    ACCEPT("health", "TUBETEIKA_PORT=tcp://10.96.0.7:80 PORT=3");
    ck_assert_int_eq(options->port, 3);
}
END_TEST

START_TEST(a_command_reads_only_its_own_settings) {
    ACCEPT("get -o out /hat/1.png", "PORT=bad TUBETEIKA_STYLES=dir");
    ck_assert_str_eq(invocation.operands[0], "/hat/1.png");
    ck_assert_str_eq(invocation_flag(&invocation, "-o"), "out");
    ck_assert_str_eq(options->folders.of[FILE_STYLE], "dir");
    ACCEPT("check-style a -- -b", "");
    ck_assert_int_eq(invocation.operand_count, 2);
    ck_assert_str_eq(invocation.operands[1], "-b");
}
END_TEST

START_TEST(flags_may_be_spelt_and_placed_as_ever) {
    ACCEPT("-o=a=b get /", "");
    ck_assert_str_eq(invocation_flag(&invocation, "-o"), "a=b");
    ACCEPT("get / -o first -o -", "POSIXLY_CORRECT=1");
    ck_assert_str_eq(invocation_flag(&invocation, "-o"), "-");
    ACCEPT("--access-log serve --port bad --port=2", "");
    ck_assert(options->access_log && options->port == 2);
    ACCEPT("nonsense --port bad -h", "");
    ck_assert_str_eq(invocation.command->name, "help");
    ACCEPT("get --version", "");
    ck_assert_str_eq(invocation.command->name, "version");
}
END_TEST

static const struct {
    const char *arguments, *variables, *complaint;
} mistakes[] = {
    {"--port 65536", "", "--port must be a whole number from 0 to 65535, not '65536'"},
    {"--port -1", "", "not '-1'"},
    {"--port 4294967376", "", "not '4294967376'"},
    {"--port 80\n80", "", "not '80?80'"},
    {"--port", "", "--port needs a value"},
    {"--host --port 1", "", "--host needs a value"},
    {"--cache-mb 1G", "", "--cache-mb must be a whole number"},
    {"--threads 1.5", "", "from 1 to 256"},
    {"--request-timeout 0", "", "from 0.1 to 86400 seconds"},
    {"--idle-timeout nan", "", "not 'nan'"},
    {"--drain-delay 1,5", "", "not '1,5'"},
    {"--drain-delay s", "", "not 's'"},
    {"--access-log=maybe", "", "true or false"},
    {"", "PORT=http", "PORT must be"},
    {"", "TUBETEIKA_MAX_CONNECTIONS=0", "TUBETEIKA_MAX_CONNECTIONS must be"},
    {"--prot 1", "", "unknown flag '--prot'"},
    {"--por 1", "", "unknown flag '--por'"},
    {"--access", "", "unknown flag '--access'"},
    {"--hel", "", "unknown flag '--hel'"},
    {"-help", "", "unknown flag '-help'"},
    {"get / -out", "", "unknown flag '-out'"},
    {"get / -o", "", "-o needs a value"},
    {"get / -o=", "", "-o must not be empty"},
    {"health --threads 1", "", "--threads does not go with health"},
    {"--watch", "", "--watch needs --styles"},
    {"srve", "", "unknown command 'srve'"},
    {"serve 8080", "", "does not expect '8080'"},
    {"serve -o file", "", "-o does not go with serve"},
    {"get", "", "get needs a target"},
    {"check-style", "", "needs a style file"},
};

START_TEST(a_mistake_is_named_in_one_line) {
    const char *complaint = read_settings(mistakes[_i].arguments, mistakes[_i].variables);
    ASSERT_HOLDS(complaint, mistakes[_i].complaint);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("settings");
    TCase *tests = add_case(suite, "settings");
    tcase_add_loop_test(tests, every_setting_has_a_flag_and_a_variable, 0, 2);
    tcase_add_loop_test(tests, a_mistake_is_named_in_one_line, 0,
                        sizeof mistakes / sizeof *mistakes);
    tcase_add_test(tests, the_defaults);
    tcase_add_test(tests, threads_follow_the_cpus_it_may_use);
    tcase_add_test(tests, a_flag_beats_a_variable_which_beats_port);
    tcase_add_test(tests, a_command_reads_only_its_own_settings);
    tcase_add_test(tests, flags_may_be_spelt_and_placed_as_ever);
    return suite;
}
