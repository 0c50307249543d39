/* A bare HTTP client for a server on the loopback address. It sends exactly what it is given. */
#pragma once

#include <check.h>
#include <string.h>

#include "tests/support/program.h"

/* About a megabyte: more than the sockets between a server and client_connect_narrow() hold. */
#define LARGE_ANSWER "/hats.json?seeds=1..1024"

#define ASSERT_HOLDS(text, part)                                                                   \
    ck_assert_msg(strstr(text, part), "\"%.1000s\" lacks \"%s\"", text, part)

/* Its memory lasts until the test ends. */
typedef struct {
    int status; /* 0 if the connection ended before the reply did */
    const char *head, *body;
    size_t size;
} Reply;

/* -1 if the connection is refused. */
int client_try_connect(const Program *server);
int client_connect(const Program *server);

/* With the smallest receive buffer, for a client that reads slowly or not at all. */
int client_connect_narrow(const Program *server);

/* Lets this process open that many connections. */
void client_make_room(int connections);

void client_send(int client, const char *text);
void client_send_get(int client, const char *target);

Reply client_read(int client);
Reply client_read_head(int client); /* and leaves any body */
Reply client_get(int client, const char *target);

/* Neither waits. The second is true even while there is something left to read. */
bool client_has_input(int client);
bool client_is_closed(int client);

/* Each uses a connection of its own. */
Reply http_get(const Program *server, const char *target);
Reply http_send(const Program *server, const char *request);

/* The value of one series in /metrics, given with its labels. */
double http_metric(const Program *server, const char *series);

/* "" if the reply has no such header. */
const char *reply_header(const Reply *reply, const char *name);
bool reply_equals(const Reply *reply, const void *body, size_t size);
