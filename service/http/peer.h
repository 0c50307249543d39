/* What the kernel knows of the other end of a connection. libmicrohttpd says nothing of a request
 * until its first line is whole, can miss an end of stream that arrives together with data, and
 * does not look at a suspended connection at all. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* A client that has closed in good order looks just like one that has only finished sending, and
 * nothing can be sent to tell them apart: even an urgent byte stops a proxy that uses splice(2). */
typedef struct {
    uint64_t bytes_received;
    bool ended; /* it will send no more */
    bool gone;  /* nor read any more: it has reset the connection */
} Peer;

Peer peer_of(int socket);
