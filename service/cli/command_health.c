#include <errno.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

#include "service/cli/invocation.h"
#include "service/http/address.h"
#include "service/ops/complain.h"

static const struct timeval TIMEOUT = {.tv_sec = 2};
static const char REQUEST[] = "HEAD /healthz HTTP/1.1\r\nHost: localhost\r\n"
                              "Connection: close\r\n\r\n";
static const char HEALTHY[] = "HTTP/1.1 200";

/* NULL if all is well, or else what is not. */
static const char *probe(int connection, const Address *address) {
    char reply[sizeof HEALTHY] = "";
    if (connection < 0 ||
        setsockopt(connection, SOL_SOCKET, SO_SNDTIMEO, &TIMEOUT, sizeof TIMEOUT) != 0 ||
        setsockopt(connection, SOL_SOCKET, SO_RCVTIMEO, &TIMEOUT, sizeof TIMEOUT) != 0 ||
        connect(connection, &address->any, sizeof *address) != 0 ||
        send(connection, REQUEST, sizeof REQUEST - 1, MSG_NOSIGNAL) < 0 ||
        recv(connection, reply, sizeof reply - 1, MSG_WAITALL) < 0) {
        return errno == EAGAIN || errno == EINPROGRESS ? "no answer in time" : strerror(errno);
    }
    return strcmp(reply, HEALTHY) == 0 ? NULL : "the answer was not 200";
}

CommandResult command_health(const Invocation *invocation) {
    const Options *options = &invocation->options;
    /* Linux takes a connection to 0.0.0.0 or :: for one to the loopback address. */
    Address address;
    if (!address_resolve(&address, options->host, options->port)) {
        return COMMAND_FAILED;
    }
    int connection = socket(address.any.sa_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
    const char *fault = probe(connection, &address);
    close(connection);
    return command_result(!fault ||
                          complain("http://%s/healthz: %s", address_text(&address).text, fault));
}
