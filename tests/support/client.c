#include "tests/support/client.h"

#include <errno.h>
#include <netinet/in.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>

enum { MAX_HEAD = 2048, HANG_SECONDS = 60, SPARE_DESCRIPTORS = 100 };

static int open_client(const Program *server, int receive_buffer) {
    int client = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    ck_assert_int_ge(client, 0);
    struct timeval patience = {.tv_sec = HANG_SECONDS};
    setsockopt(client, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    if (receive_buffer) {
        setsockopt(client, SOL_SOCKET, SO_RCVBUF, &receive_buffer, sizeof receive_buffer);
    }
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)server->port),
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    if (connect(client, (struct sockaddr *)&address, sizeof address) != 0) {
        close(client);
        return -1;
    }
    return client;
}

static int connected(int client) {
    ck_assert_msg(client >= 0, "the server refused a connection");
    return client;
}

int client_try_connect(const Program *server) {
    return open_client(server, 0);
}

int client_connect(const Program *server) {
    return connected(open_client(server, 0));
}

int client_connect_narrow(const Program *server) {
    return connected(open_client(server, 4096));
}

void client_make_room(int connections) {
    struct rlimit limit;
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = limit.rlim_max;
    ck_assert_msg(setrlimit(RLIMIT_NOFILE, &limit) == 0 &&
                      limit.rlim_cur >= (rlim_t)connections + SPARE_DESCRIPTORS,
                  "this test needs ulimit -Hn of at least %d", connections + SPARE_DESCRIPTORS);
}

/* A server that has hung up shows in what is read afterwards. */
void client_send(int client, const char *text) {
    send(client, text, strlen(text), MSG_NOSIGNAL);
}

void client_send_get(int client, const char *target) {
    client_send(client, test_format("GET %s HTTP/1.1\r\nHost: test\r\n\r\n", target));
}

static size_t receive(int client, char *bytes, size_t size, int flags) {
    ssize_t count = recv(client, bytes, size, flags);
    if (count < 0 && errno == EAGAIN) {
        ck_abort_msg("the server neither answered nor hung up");
    }
    return count > 0 ? (size_t)count : 0;
}

Reply client_read_head(int client) {
    char head[MAX_HEAD + 1];
    const char *end = NULL;
    size_t size = 0;
    while (!end) {
        size_t count = receive(client, head + size, MAX_HEAD - size, MSG_PEEK);
        if (count == 0) {
            return (Reply){.head = "", .body = ""};
        }
        end = memmem(head, size + count, "\r\n\r\n", 4);
        size += receive(client, head + size, end ? (size_t)(end + 4 - head) - size : count, 0);
    }
    head[size] = '\0';
    return (Reply){.status = (int)strtol(head + strlen("HTTP/1.1 "), NULL, 10),
                   .head = test_format("%s", head),
                   .body = ""};
}

Reply client_read(int client) {
    Reply reply = client_read_head(client);
    size_t size = strtoul(reply_header(&reply, "Content-Length"), NULL, 10);
    if (reply.status != 304 && size > 0) {
        char *body = test_memory(size + 1);
        reply.body = body;
        reply.size = receive(client, body, size, MSG_WAITALL);
        reply.status = reply.size == size ? reply.status : 0;
    }
    return reply;
}

Reply client_get(int client, const char *target) {
    client_send_get(client, target);
    return client_read(client);
}

static bool is_ready(int client, short events) {
    return poll(&(struct pollfd){.fd = client, .events = events}, 1, 0) > 0;
}

bool client_has_input(int client) {
    return is_ready(client, POLLIN);
}

bool client_is_closed(int client) {
    return is_ready(client, POLLRDHUP);
}

Reply http_send(const Program *server, const char *request) {
    int client = client_connect(server);
    client_send(client, request);
    Reply reply = client_read(client);
    close(client);
    return reply;
}

Reply http_get(const Program *server, const char *target) {
    int client = client_connect(server);
    Reply reply = client_get(client, target);
    close(client);
    return reply;
}

double http_metric(const Program *server, const char *series) {
    const char *start = test_format("\n%s ", series);
    const char *line = strstr(http_get(server, "/metrics").body, start);
    ck_assert_msg(line, "/metrics lacks %s", series);
    return strtod(line + strlen(start), NULL);
}

const char *reply_header(const Reply *reply, const char *name) {
    const char *start = test_format("\r\n%s: ", name);
    const char *line = strstr(reply->head, start);
    const char *value = line ? line + strlen(start) : "";
    return test_format("%.*s", (int)strcspn(value, "\r"), value);
}

bool reply_equals(const Reply *reply, const void *body, size_t size) {
    return reply->status == 200 && reply->size == size && memcmp(reply->body, body, size) == 0;
}
