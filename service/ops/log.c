#include "service/ops/log.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <poll.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "core/base/text.h"
#include "service/ops/clock.h"

enum { BATCH_SIZE = 512 * 1024, ESCAPE_SIZE = 3 };

_Static_assert(2 * ESCAPE_SIZE * LOG_MAX_TEXT + 1024 <= LOG_MAX_LINE, "two texts fit a line");

static const Nanoseconds GATHERING_TIME = 2 * MILLISECOND;
static const Nanoseconds FLUSH_TIMEOUT = 500 * MILLISECOND;

/* Lines gather in one batch while the writer empties the other. */
static char batches[2][BATCH_SIZE];

static struct {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    int gathering; /* which batch */
    size_t size;
    bool stopping;
    pthread_t writer;
    int descriptor;
    _Atomic uint64_t dropped;
} sink = {.lock = PTHREAD_MUTEX_INITIALIZER, .changed = PTHREAD_COND_INITIALIZER};

/* Whole lines, and few enough that a pipe will not mix them with another process's. */
static size_t next_piece(const char *text, size_t size) {
    const char *last = size > PIPE_BUF ? memrchr(text, '\n', PIPE_BUF) : NULL;
    return last ? (size_t)(last - text) + 1 : size;
}

static void write_batch(const char *text, size_t size) {
    while (size > 0) {
        ssize_t written = write(sink.descriptor, text, next_piece(text, size));
        if (written >= 0) {
            text += written;
            size -= (size_t)written;
        } else if (errno == EAGAIN || errno == EINTR) {
            poll(&(struct pollfd){.fd = sink.descriptor, .events = POLLOUT}, 1, -1);
        } else {
            break;
        }
    }
    for (size_t i = 0; i < size; i++) {
        if (text[i] == '\n') {
            sink.dropped++;
        }
    }
}

static void *write_until_stopped(void *unused) {
    for (bool stopping = false; !stopping;) {
        pthread_mutex_lock(&sink.lock);
        while (sink.size == 0 && !sink.stopping) {
            pthread_cond_wait(&sink.changed, &sink.lock);
        }
        const char *batch = batches[sink.gathering];
        size_t size = sink.size;
        stopping = sink.stopping;
        sink.gathering ^= 1;
        sink.size = 0;
        pthread_mutex_unlock(&sink.lock);

        write_batch(batch, size);
        /* Without a pause, a busy access log would wake this thread for every line. */
        nanosleep(&(struct timespec){.tv_nsec = GATHERING_TIME}, NULL);
    }
    return unused;
}

bool log_start(int descriptor) {
    sink.descriptor = descriptor;
    return pthread_create(&sink.writer, NULL, write_until_stopped, NULL) == 0;
}

void log_stop(void) {
    pthread_mutex_lock(&sink.lock);
    sink.stopping = true;
    pthread_cond_signal(&sink.changed);
    pthread_mutex_unlock(&sink.lock);

    struct timespec limit;
    clock_gettime(CLOCK_REALTIME, &limit);
    Nanoseconds later = limit.tv_nsec + FLUSH_TIMEOUT;
    limit = (struct timespec){.tv_sec = limit.tv_sec + later / SECOND, .tv_nsec = later % SECOND};
    if (pthread_timedjoin_np(sink.writer, NULL, &limit) != 0) {
        pthread_detach(sink.writer);
    }
}

uint64_t log_dropped_lines(void) {
    return sink.dropped;
}

void log_add_text(LogLine *line, const char *key, const char *text) {
    char escaped[ESCAPE_SIZE * LOG_MAX_TEXT + 1];
    char *next = escaped;
    for (const char *start = text; *text && text - start < LOG_MAX_TEXT; text++) {
        unsigned char byte = (unsigned char)*text;
        if (byte < ' ' || byte > '~') {
            next += snprintf(next, ESCAPE_SIZE + 1, "%%%02X", byte);
            continue;
        }
        if (byte == '"' || byte == '\\') {
            *next++ = '\\';
        }
        *next++ = *text;
    }
    *next = '\0';
    string_append(line->text, sizeof line->text, ",\"%s\":\"%s%s\"", key, escaped,
                  *text ? "..." : "");
}

void log_add_number(LogLine *line, const char *key, int64_t number) {
    string_append(line->text, sizeof line->text, ",\"%s\":%" PRId64, key, number);
}

void log_begin(LogLine *line, const char *level, const char *message) {
    struct timespec now;
    struct tm date;
    char seconds[32];
    clock_gettime(CLOCK_REALTIME, &now);
    strftime(seconds, sizeof seconds, "%FT%T", gmtime_r(&now.tv_sec, &date));
    line->text[0] = '\0';
    string_append(line->text, sizeof line->text, "{\"time\":\"%s.%03dZ\",\"level\":\"%s\"", seconds,
                  (int)(now.tv_nsec / MILLISECOND), level);
    log_add_text(line, "message", message);
}

void log_end(LogLine *line) {
    string_append(line->text, sizeof line->text, "}\n");
    size_t size = strlen(line->text);
    pthread_mutex_lock(&sink.lock);
    if (line->text[size - 1] == '\n' && sink.size + size <= BATCH_SIZE) {
        memcpy(batches[sink.gathering] + sink.size, line->text, size);
        sink.size += size;
        pthread_cond_signal(&sink.changed);
    } else {
        sink.dropped++;
    }
    pthread_mutex_unlock(&sink.lock);
}

void log_message(const char *level, const char *format, ...) {
    char message[LOG_MAX_TEXT];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);

    LogLine line;
    log_begin(&line, level, message);
    log_end(&line);
}
