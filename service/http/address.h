/* An IPv4 or IPv6 address with its port. */
#pragma once

#include <netinet/in.h>
#include <stdbool.h>

typedef union {
    struct sockaddr any;
    struct sockaddr_in v4;
    struct sockaddr_in6 v6;
} Address;

typedef struct {
    char text[INET6_ADDRSTRLEN + sizeof "[]:65535"];
} AddressText;

/* `host` is a name or a number, bare or in brackets. Complains and returns false if it is none. */
bool address_resolve(Address *address, const char *host, int port);

/* As in a URL: 127.0.0.1:8080 or [::1]:8080. */
AddressText address_text(const Address *address);
