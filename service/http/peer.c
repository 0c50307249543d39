#include "service/http/peer.h"

#include <linux/tcp.h>
#include <netinet/in.h>
#include <sys/socket.h>

/* <netinet/tcp.h> names these, but lacks tcpi_bytes_received. */
enum { STATE_ESTABLISHED = 1, STATE_CLOSE_WAIT = 8 };

Peer peer_of(int socket) {
    struct tcp_info info = {0};
    socklen_t size = sizeof info;
    if (getsockopt(socket, IPPROTO_TCP, TCP_INFO, &info, &size) != 0) {
        return (Peer){0};
    }
    bool ended = info.tcpi_state != STATE_ESTABLISHED;
    bool end_counted = ended && info.tcpi_bytes_received > 0; /* as a byte */
    return (Peer){.bytes_received = info.tcpi_bytes_received - end_counted,
                  .ended = ended,
                  .gone = ended && info.tcpi_state != STATE_CLOSE_WAIT};
}
