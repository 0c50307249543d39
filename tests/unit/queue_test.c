/* What is judged by time spent, which no scene can be relied on to show. */
#include <sys/eventfd.h>
#include <sys/resource.h>
#include <unistd.h>

#include "service/http/dispatch.h"
#include "tests/support/ask.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

static Queue *queue;

static void start(void) {
    queue = queue_start(1);
}

static void stop(void) {
    queue_stop(queue);
    queue_free(queue);
}

typedef struct {
    Job job;
    atomic_int starts, niceness;
} Trial;

static bool spin(Job *job, Renderer *renderer) {
    Trial *trial = (Trial *)job;
    trial->niceness = getpriority(PRIO_PROCESS, (id_t)gettid());
    trial->starts++;
    while (may_continue(renderer->cancel)) {
    }
    return true;
}

static bool do_nothing(Job *job, Renderer *renderer) {
    (void)job, (void)renderer;
    return true;
}

static Job small_job(bool (*run)(Job *, Renderer *)) {
    return (Job){.run = run, .cost = 1, .size = sizeof(Job), .doorbell = eventfd(0, 0)};
}

static JobOutcome await_end(Job *job) {
    ck_assert_int_eq(eventfd_read(job->doorbell, &(eventfd_t){0}), 0);
    return job->outcome;
}

START_TEST(a_job_that_overruns_the_small_lane_moves_to_the_large) {
    Trial endless = {.job = small_job(spin)};
    Job quick = small_job(do_nothing);
    queue_submit(queue, &endless.job);
    queue_submit(queue, &quick);
    ck_assert_int_eq(await_end(&quick), JOB_DONE);
    AWAIT(endless.starts == 2);
    ck_assert_int_eq(endless.niceness, min_int(getpriority(PRIO_PROCESS, 0) + 2, 19));
    QueueStats stats = queue_stats(queue);
    ck_assert(stats.moved == 1 && stats.in_lane[LANE_LARGE] == 1 && stats.in_lane[LANE_SMALL] == 0);

    queue_refuse_if_waiting(queue, &endless.job);
    ck_assert_int_eq(endless.job.outcome, JOB_PENDING);
    queue_drop(queue, &endless.job);
    ck_assert_int_eq(await_end(&endless.job), JOB_DROPPED);
}
END_TEST

static bool hold(Job *job, Renderer *renderer) {
    ((Trial *)job)->starts++;
    while (may_continue(renderer->cancel)) {
        pause_for(MILLISECOND);
    }
    return true;
}

START_TEST(serial_jobs_take_turns_and_others_pass_them) {
    stop();
    queue = queue_start(2);
    Trial trials[] = {{.job = small_job(hold)}, {.job = small_job(hold)}};
    for (int i = 0; i < 2; i++) {
        trials[i].job.cost = SMALL_JOB_COST + 1;
        trials[i].job.is_serial = true;
        queue_submit(queue, &trials[i].job);
    }
    Job other = small_job(do_nothing);
    other.cost = SMALL_JOB_COST + 1;
    queue_submit(queue, &other);
    ck_assert_int_eq(await_end(&other), JOB_DONE);
    for (int i = 0; i < 2; i++) {
        AWAIT(trials[i].starts == 1);
        ck_assert_int_eq(trials[1].starts, i);
        queue_drop(queue, &trials[i].job);
        ck_assert_int_eq(await_end(&trials[i].job), JOB_DROPPED);
    }
}
END_TEST

START_TEST(a_worker_draws_no_more_once_its_turn_is_spent) {
    WorkerState state = {.api = asked.api};
    int drawn = 0;
    for (bool has_time = true; has_time; drawn += has_time) {
        ck_assert_int_lt(drawn, 100000);
        PendingAnswer pending;
        ck_assert(!api_look_up(asked.api,
                               text_of(test_format("/atlas.png?seeds=%d&views=8&width=%d&tilt=%d",
                                                   drawn, 47 - drawn % 10, drawn % 31)),
                               &pending));
        has_time = dispatch_here(&state, &pending);
        ck_assert(!has_time || pending.answer.body);
        pending_discard(&pending);
    }
    ck_assert_int_gt(state.drawing_time, 5 * MILLISECOND);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("queue");
    TCase *lanes = add_case(suite, "lanes");
    tcase_add_checked_fixture(lanes, start, stop);
    tcase_add_test(lanes, a_job_that_overruns_the_small_lane_moves_to_the_large);
    tcase_add_test(lanes, serial_jobs_take_turns_and_others_pass_them);
    tcase_add_test(add_api_case(suite, "worker"), a_worker_draws_no_more_once_its_turn_is_spent);
    return suite;
}
