#include "service/http/deadlines.h"

#include <sys/socket.h>

#include "service/http/peer.h"

enum { LOOKS_PER_TIMEOUT = 10, BLANK_LINE = sizeof "\r\n" - 1 };

/* A client heard from more recently than this may well have a request on its way. */
static const Nanoseconds QUIET_TIME = 250 * MILLISECOND;

/* Some clients send a blank line after a request, which starts no new one. */
static bool has_begun_request(const Deadline *deadline, Peer peer) {
    return peer.bytes_received > deadline->bytes_read + BLANK_LINE;
}

void deadlines_init(Deadlines *deadlines, const Options *options, Counters *counters) {
    *deadlines = (Deadlines){.options = options, .counters = counters};
    TAILQ_INIT(&deadlines->busy);
    TAILQ_INIT(&deadlines->idle);
}

void deadlines_remove(Deadlines *deadlines, Deadline *deadline) {
    if (deadline->phase != PHASE_CUT && deadline->phase != PHASE_HELD) {
        DeadlineList *list = deadline->phase == PHASE_IDLE ? &deadlines->idle : &deadlines->busy;
        TAILQ_REMOVE(list, deadline, by_due);
    }
    deadline->phase = PHASE_CUT;
}

static void start_clock(Deadlines *deadlines, Deadline *deadline, Phase phase, Nanoseconds now) {
    deadlines_remove(deadlines, deadline);
    deadline->phase = phase;
    deadline->since = now;
    deadline->due = now + deadlines->options->request_timeout;
    TAILQ_INSERT_TAIL(&deadlines->busy, deadline, by_due);
}

static void look_later(Deadlines *deadlines, Deadline *deadline, Nanoseconds now) {
    const Options *options = deadlines->options;
    bool request_is_shorter = options->request_timeout < options->idle_timeout;
    Nanoseconds shorter = request_is_shorter ? options->request_timeout : options->idle_timeout;
    deadlines_remove(deadlines, deadline);
    deadline->phase = PHASE_IDLE;
    deadline->due = now + shorter / LOOKS_PER_TIMEOUT;
    TAILQ_INSERT_TAIL(&deadlines->idle, deadline, by_due);
}

void deadlines_add(Deadlines *deadlines, Deadline *deadline, int socket, Nanoseconds now) {
    *deadline = (Deadline){.socket = socket, .phase = PHASE_CUT};
    start_clock(deadlines, deadline, PHASE_NEW, now);
}

void deadlines_begin_request(Deadlines *deadlines, Deadline *deadline, Nanoseconds now) {
    if (deadline->phase == PHASE_IDLE) {
        start_clock(deadlines, deadline, PHASE_REQUEST, now);
    } else if (deadline->phase == PHASE_NEW) {
        deadline->phase = PHASE_REQUEST;
    }
}

/* The library skips blank lines before a head and leaves them out of its size. A head that starts
 * just where an exactly counted one did in the library's buffer has none, and saves a system call.
 * Otherwise all that has come so far is taken as read. */
void deadline_count_head(Deadline *deadline, const char *start, size_t size) {
    deadline->bytes_read += size;
    if (start != deadline->usual_start) {
        uint64_t received = peer_of(deadline->socket).bytes_received;
        deadline->usual_start = received == deadline->bytes_read ? start : NULL;
        deadline->bytes_read = received;
    }
}

/* The library does not say how many bytes a body took, with its chunks' sizes. */
void deadlines_end_body(Deadlines *deadlines, Deadline *deadline, Nanoseconds now) {
    deadline->bytes_read = peer_of(deadline->socket).bytes_received;
    deadline->usual_start = NULL;
    if (deadline->phase != PHASE_CUT) {
        start_clock(deadlines, deadline, PHASE_REQUEST, now);
    }
}

void deadlines_end_request(Deadlines *deadlines, Deadline *deadline, Nanoseconds now) {
    if (deadline->phase != PHASE_CUT) {
        deadline->since = now;
        look_later(deadlines, deadline, now);
    }
}

void deadlines_hold(Deadlines *deadlines, Deadline *deadline) {
    if (deadline->phase != PHASE_CUT) {
        deadlines_remove(deadlines, deadline);
        deadline->phase = PHASE_HELD;
    }
}

void deadlines_release(Deadlines *deadlines, Deadline *deadline, Nanoseconds now) {
    if (deadline->phase == PHASE_HELD) {
        start_clock(deadlines, deadline, PHASE_REQUEST, now);
    }
}

static void cut(Deadlines *deadlines, Deadline *deadline) {
    deadlines_remove(deadlines, deadline);
    shutdown(deadline->socket, SHUT_RDWR);
}

static void cut_late_request(Deadlines *deadlines, Deadline *deadline) {
    /* Closing with a reset makes the kernel drop what it has not sent. */
    struct linger reset = {.l_onoff = 1};
    setsockopt(deadline->socket, SOL_SOCKET, SO_LINGER, &reset, sizeof reset);
    counters_add(deadlines->counters, EVENT_REQUEST_TIMEOUT, 1);
    cut(deadlines, deadline);
}

static void check_idle(Deadlines *deadlines, Deadline *deadline, Nanoseconds now) {
    Peer peer = peer_of(deadline->socket);
    if (has_begun_request(deadline, peer)) {
        start_clock(deadlines, deadline, PHASE_REQUEST, now);
    } else if (peer.ended) {
        cut(deadlines, deadline);
    } else if (now - deadline->since >= deadlines->options->idle_timeout) {
        counters_add(deadlines->counters, EVENT_IDLE_TIMEOUT, 1);
        cut(deadlines, deadline);
    } else {
        look_later(deadlines, deadline, now);
    }
}

static Deadline *first_due(DeadlineList *list, Nanoseconds now) {
    Deadline *first = TAILQ_FIRST(list);
    return first && first->due <= now ? first : NULL;
}

void deadlines_cut_overdue(Deadlines *deadlines, Nanoseconds now) {
    for (Deadline *deadline; (deadline = first_due(&deadlines->busy, now));) {
        cut_late_request(deadlines, deadline);
    }
    for (Deadline *deadline; (deadline = first_due(&deadlines->idle, now));) {
        check_idle(deadlines, deadline, now);
    }
}

static void cut_quiet_in(Deadlines *deadlines, DeadlineList *list, Nanoseconds now) {
    for (Deadline *deadline = TAILQ_FIRST(list), *next; deadline; deadline = next) {
        next = TAILQ_NEXT(deadline, by_due);
        if (deadline->phase == PHASE_REQUEST || now - deadline->since < QUIET_TIME) {
            continue;
        }
        if (has_begun_request(deadline, peer_of(deadline->socket))) {
            deadlines_begin_request(deadlines, deadline, now);
        } else {
            cut(deadlines, deadline);
        }
    }
}

void deadlines_cut_quiet(Deadlines *deadlines, Nanoseconds now) {
    cut_quiet_in(deadlines, &deadlines->busy, now);
    cut_quiet_in(deadlines, &deadlines->idle, now);
}
