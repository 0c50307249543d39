/* What -o does to the files that are there. */
#include <dirent.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "tests/support/client.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#define RUN(...) program_run((Launch){.arguments = LIST(__VA_ARGS__)})
#define HAT "/hat/7.json"

static int count_files(void) {
    DIR *folder = opendir(scratch_directory());
    int count = -2; /* . and .. */
    while (folder != NULL && readdir(folder) != NULL) {
        count++;
    }
    ck_assert(folder != NULL && closedir(folder) == 0);
    return count;
}

static void assert_saves_hat(const char *path, const char *found_at) {
    ck_assert_str_eq(RUN("get", HAT, "-o", path).err, "");
    ASSERT_HOLDS(path_text(found_at, NULL), "\"number\":7");
}

START_TEST(a_write_that_fails_leaves_the_old_file_and_nothing_else) {
    const char *path = scratch_write("old.json", "edited by hand");
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){65536, usual.rlim_max});
    Outcome outcome = RUN("get", "/hats.json?seeds=1..200", "-o", path);
    setrlimit(RLIMIT_FSIZE, &usual);
    ck_assert_int_eq(outcome.status, 1);
    ASSERT_HOLDS(outcome.err, "old.json: File too large");
    ck_assert_str_eq(path_text(path, NULL), "edited by hand");
    ck_assert_int_eq(count_files(), 1);
}
END_TEST

START_TEST(a_replaced_file_keeps_its_mode_and_a_link_stays_a_link) {
    const char *path = scratch_write("real/old.json", "old");
    ck_assert(chmod(path, 0640) == 0 && symlink("real/old.json", scratch_path("link")) == 0 &&
              symlink("real/new.json", scratch_path("dangling")) == 0 &&
              symlink("loop", scratch_path("loop")) == 0);
    assert_saves_hat(scratch_path("link"), path);
    struct stat status;
    ck_assert(stat(path, &status) == 0 && (status.st_mode & 0777) == 0640);
    assert_saves_hat(scratch_path("dangling"), scratch_path("real/new.json"));
    ASSERT_HOLDS(RUN("get", HAT, "-o", scratch_path("loop")).err, "symbolic links");
    ck_assert_int_eq(count_files(), 4);
}
END_TEST

START_TEST(missing_folders_are_made) {
    assert_saves_hat(scratch_path("a/b/hat.json"), scratch_path("a/b/hat.json"));
    ASSERT_HOLDS(RUN("get", HAT, "-o", scratch_path("c/")).err, "Is a directory");
    ck_assert_int_eq(count_files(), 1);
}
END_TEST

START_TEST(descriptors_and_pipes_are_written_to) {
    ASSERT_HOLDS(RUN("get", HAT, "-o", "/dev/stdout").out, "\"number\":7");
    const int file = open(scratch_write("out.json", ""), O_RDWR);
    program_run((Launch){.arguments = LIST("get", HAT, "-o", "/dev/stdout"), .out = file});
    ASSERT_HOLDS(file_text(file, NULL), "\"number\":7");

    ck_assert_int_eq(mkfifo(scratch_path("pipe"), 0600), 0);
    const int reader = open(scratch_path("pipe"), O_RDONLY | O_NONBLOCK);
    ck_assert_int_eq(RUN("get", HAT, "-o", scratch_path("pipe")).status, 0);
    char text[4096] = "";
    ck_assert_int_gt(read(reader, text, sizeof text - 1), 0);
    ASSERT_HOLDS(text, "\"number\":7");
}
END_TEST

static void assert_refused(Outcome outcome) {
    ck_assert_int_eq(outcome.status, 2);
    ASSERT_HOLDS(outcome.err, "would overwrite the input");
}

START_TEST(an_input_is_never_overwritten_by_any_name) {
    const char *art = scratch_write("art.png", "art");
    ck_assert(symlink(art, scratch_path("soft")) == 0 && link(art, scratch_path("hard")) == 0);
    for (const char *const *name = LIST("art.png", "./art.png", "soft", "hard"); *name; name++) {
        assert_refused(RUN("rig", art, "--frame=16", "-o", scratch_path(*name)));
    }
    const char *file = scratch_write("s/guild.json", "mine");
    assert_refused(RUN("get", HAT, "--styles", scratch_path("s"), "-o", file));
    assert_refused(RUN("get", HAT, "--rigs", scratch_path("s"), "-o", file));
    const char *roundabout = scratch_path("new/../s/guild.json");
    ck_assert_int_eq(RUN("get", HAT, "--rigs", scratch_path("s"), "-o", roundabout).status, 1);
    ck_assert_str_eq(path_text(file, NULL), "mine");
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("output");
    TCase *tests = add_case(suite, "output");
    tcase_add_checked_fixture(tests, scratch_make, scratch_remove);
    tcase_add_test(tests, a_write_that_fails_leaves_the_old_file_and_nothing_else);
    tcase_add_test(tests, a_replaced_file_keeps_its_mode_and_a_link_stays_a_link);
    tcase_add_test(tests, missing_folders_are_made);
    tcase_add_test(tests, descriptors_and_pipes_are_written_to);
    tcase_add_test(tests, an_input_is_never_overwritten_by_any_name);
    return suite;
}
