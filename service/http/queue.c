#include "service/http/queue.h"

#include <assert.h>
#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <sys/resource.h>
#include <unistd.h>

static const struct {
    Nanoseconds allowance; /* of CPU time for one job; 0 for no limit */
    int niceness;          /* 2 leaves a busy worker three fifths of a CPU that they share */
    size_t renderer_budget;
} policies[LANE_COUNT] = {
    [LANE_SMALL] = {40 * MILLISECOND, 0, 4 << 20},
    [LANE_LARGE] = {0, 2, 8 << 20},
};

static const Nanoseconds DELAY_PER_COST = 250 * MICROSECOND;

typedef struct {
    Queue *queue;
    Lane lane;
    Renderer *renderer;
    pthread_t id;
    Job *job;
    Nanoseconds cpu_time_at_start;
    bool interrupted;
} LaneThread;

struct Queue {
    pthread_mutex_t lock;
    struct {
        TAILQ_HEAD(JobList, Job) waiting;
        size_t waiting_size;
        pthread_cond_t filled;
    } lanes[LANE_COUNT];
    QueueStats stats;
    const Job *serial_job; /* the one that is being run, or NULL */
    atomic_bool stopped;
    int thread_count;
    LaneThread threads[];
};

/* These, down to line_up(), need the lock. */

static void end(Queue *queue, Job *job, JobOutcome outcome) {
    assert(job->outcome == JOB_PENDING && !job->waiting);
    int doorbell = job->doorbell;
    queue->stats.in_lane[job->lane]--;
    queue->stats.ended[outcome]++;
    job->outcome = outcome;
    eventfd_write(doorbell, 1);
}

static void take_out(Queue *queue, Job *job) {
    assert(job->waiting);
    TAILQ_REMOVE(&queue->lanes[job->lane].waiting, job, by_turn);
    queue->lanes[job->lane].waiting_size -= job->size;
    job->waiting = false;
}

static void end_if_waiting(Queue *queue, Job *job, JobOutcome outcome) {
    if (job->waiting) {
        take_out(queue, job);
        end(queue, job, outcome);
    }
}

static bool yields(const Job *job) {
    return job->demoted && job->lane == LANE_LARGE;
}

static bool goes_after(const Job *a, const Job *b) {
    return yields(a) != yields(b) ? yields(a) : a->turn > b->turn;
}

/* The first that the thread could begin, if it had no job. */
static Job *next_for(const LaneThread *thread) {
    const Queue *queue = thread->queue;
    const bool may_be_serial = queue->serial_job == NULL || queue->serial_job == thread->job;
    Job *job = TAILQ_FIRST(&queue->lanes[thread->lane].waiting);
    while (job && job->is_serial && !may_be_serial) {
        job = TAILQ_NEXT(job, by_turn);
    }
    return job;
}

static void line_up(Queue *queue, Job *job, Lane lane) {
    struct JobList *waiting = &queue->lanes[lane].waiting;
    job->lane = lane;
    Job *before = TAILQ_LAST(waiting, JobList);
    while (before && goes_after(before, job)) {
        before = TAILQ_PREV(before, JobList, by_turn);
    }
    if (before) {
        TAILQ_INSERT_AFTER(waiting, before, job, by_turn);
    } else {
        TAILQ_INSERT_HEAD(waiting, job, by_turn);
    }
    job->waiting = true;
    queue->stats.in_lane[lane]++;
    queue->lanes[lane].waiting_size += job->size;
    size_t room = queue->stopped ? 0 : LANE_CAPACITY;
    for (Job *last;
         queue->lanes[lane].waiting_size > room && (last = TAILQ_LAST(waiting, JobList));) {
        end_if_waiting(queue, last, JOB_REFUSED);
    }
    pthread_cond_signal(&queue->lanes[lane].filled);
}

static bool is_wanted(const LaneThread *thread) {
    return !thread->job->unwanted && !thread->queue->stopped;
}

static bool must_yield(const LaneThread *thread) {
    if (!yields(thread->job)) {
        return false;
    }
    pthread_mutex_lock(&thread->queue->lock);
    const Job *first = next_for(thread);
    const bool is_awaited = first && !yields(first);
    pthread_mutex_unlock(&thread->queue->lock);
    return is_awaited;
}

/* CPU time, so that a busy machine does not make small jobs look large. */
static bool keep_going(void *context) {
    LaneThread *thread = context;
    Nanoseconds allowance = policies[thread->lane].allowance;
    thread->interrupted |=
        !is_wanted(thread) || must_yield(thread) ||
        (allowance > 0 && clock_thread_time() - thread->cpu_time_at_start > allowance);
    return !thread->interrupted;
}

/* Has the lock before and after. */
static void run(LaneThread *thread, Job *job) {
    Queue *queue = thread->queue;
    take_out(queue, job);
    queue->serial_job = job->is_serial ? job : queue->serial_job;
    pthread_mutex_unlock(&queue->lock);
    thread->job = job;
    thread->cpu_time_at_start = clock_thread_time();
    thread->interrupted = false;
    JobOutcome outcome = job->run(job, thread->renderer) ? JOB_DONE : JOB_REFUSED;
    pthread_mutex_lock(&queue->lock);
    if (job->is_serial) {
        queue->serial_job = NULL;
        pthread_cond_signal(&queue->lanes[thread->lane].filled);
    }
    if (thread->interrupted && is_wanted(thread)) {
        queue->stats.in_lane[job->lane]--;
        queue->stats.moved += job->lane == LANE_SMALL;
        line_up(queue, job, LANE_LARGE);
    } else {
        end(queue, job, thread->interrupted ? JOB_DROPPED : outcome);
    }
    thread->job = NULL;
}

static void *draw_until_stopped(void *context) {
    LaneThread *thread = context;
    Queue *queue = thread->queue;
    /* Linux gives each thread a niceness of its own. */
    id_t self = (id_t)gettid();
    setpriority(PRIO_PROCESS, self,
                getpriority(PRIO_PROCESS, self) + policies[thread->lane].niceness);
    pthread_mutex_lock(&queue->lock);
    while (!queue->stopped) {
        Job *job = next_for(thread);
        if (job) {
            run(thread, job);
        } else {
            pthread_cond_wait(&queue->lanes[thread->lane].filled, &queue->lock);
        }
    }
    pthread_mutex_unlock(&queue->lock);
    return NULL;
}

/* Returns an error number, or 0. */
static int start_thread(Queue *queue, Lane lane) {
    LaneThread *thread = &queue->threads[queue->thread_count];
    *thread = (LaneThread){
        .queue = queue, .lane = lane, .renderer = renderer_new(policies[lane].renderer_budget)};
    if (!thread->renderer) {
        return ENOMEM;
    }
    thread->renderer->cancel = (CancelCheck){keep_going, thread};
    int error = pthread_create(&thread->id, NULL, draw_until_stopped, thread);
    if (error == 0) {
        queue->thread_count++;
    } else {
        renderer_free(thread->renderer);
    }
    return error;
}

Queue *queue_start(int threads) {
    Queue *queue = calloc(1, sizeof *queue + (size_t)threads * LANE_COUNT * sizeof(LaneThread));
    if (!queue) {
        return NULL;
    }
    pthread_mutex_init(&queue->lock, NULL);
    for (Lane lane = 0; lane < LANE_COUNT; lane++) {
        TAILQ_INIT(&queue->lanes[lane].waiting);
        pthread_cond_init(&queue->lanes[lane].filled, NULL);
    }
    for (int i = 0; i < threads * LANE_COUNT; i++) {
        int error = start_thread(queue, (Lane)(i % LANE_COUNT));
        if (error != 0) {
            queue_stop(queue);
            queue_free(queue);
            errno = error;
            return NULL;
        }
    }
    return queue;
}

void queue_stop(Queue *queue) {
    pthread_mutex_lock(&queue->lock);
    queue->stopped = true;
    for (Lane lane = 0; lane < LANE_COUNT; lane++) {
        for (Job *job; (job = TAILQ_FIRST(&queue->lanes[lane].waiting));) {
            end_if_waiting(queue, job, JOB_REFUSED);
        }
        pthread_cond_broadcast(&queue->lanes[lane].filled);
    }
    pthread_mutex_unlock(&queue->lock);
    for (int i = 0; i < queue->thread_count; i++) {
        pthread_join(queue->threads[i].id, NULL);
        renderer_free(queue->threads[i].renderer);
    }
}

void queue_free(Queue *queue) {
    for (Lane lane = 0; lane < LANE_COUNT; lane++) {
        pthread_cond_destroy(&queue->lanes[lane].filled);
    }
    pthread_mutex_destroy(&queue->lock);
    free(queue);
}

void queue_submit(Queue *queue, Job *job) {
    job->outcome = JOB_PENDING;
    job->unwanted = false;
    job->demoted = false;
    job->turn = clock_now() + job->cost * DELAY_PER_COST;
    pthread_mutex_lock(&queue->lock);
    line_up(queue, job, job->cost <= SMALL_JOB_COST ? LANE_SMALL : LANE_LARGE);
    pthread_mutex_unlock(&queue->lock);
}

void queue_refuse_if_waiting(Queue *queue, Job *job) {
    pthread_mutex_lock(&queue->lock);
    end_if_waiting(queue, job, JOB_REFUSED);
    pthread_mutex_unlock(&queue->lock);
}

void queue_demote(Queue *queue, Job *job) {
    if (atomic_exchange(&job->demoted, true)) {
        return;
    }
    pthread_mutex_lock(&queue->lock);
    if (job->waiting) {
        take_out(queue, job);
        queue->stats.in_lane[job->lane]--;
        line_up(queue, job, job->lane);
    }
    pthread_mutex_unlock(&queue->lock);
}

void queue_drop(Queue *queue, Job *job) {
    pthread_mutex_lock(&queue->lock);
    job->unwanted = true;
    end_if_waiting(queue, job, JOB_DROPPED);
    pthread_mutex_unlock(&queue->lock);
}

QueueStats queue_stats(Queue *queue) {
    pthread_mutex_lock(&queue->lock);
    QueueStats stats = queue->stats;
    pthread_mutex_unlock(&queue->lock);
    return stats;
}
