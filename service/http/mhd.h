/* libmicrohttpd's functions: mhd.run() is MHD_run(), and so on.
 *
 * Only `serve` loads the library. It brings in and starts GnuTLS, which would take every other
 * command longer than its own work does. */
#pragma once

#include <microhttpd.h>
#include <stdbool.h>

/* clang-format off */
#if MHD_VERSION >= 0x01000000
#define NEWER_MHD_FUNCTIONS(X) X(create_response_empty)
#else
#define NEWER_MHD_FUNCTIONS(X)
#endif

#define MHD_FUNCTIONS(X) \
    X(add_connection) \
    X(add_response_header) \
    X(create_post_processor) \
    X(create_response_from_buffer_with_free_callback_cls) \
    X(create_response_from_callback) \
    X(destroy_post_processor) \
    X(destroy_response) \
    X(get_connection_info) \
    X(get_connection_values_n) \
    X(get_daemon_info) \
    X(get_timeout) \
    X(lookup_connection_value) \
    X(post_process) \
    X(queue_response) \
    X(resume_connection) \
    X(run) \
    X(start_daemon) \
    X(stop_daemon) \
    X(suspend_connection) \
    NEWER_MHD_FUNCTIONS(X)
/* clang-format on */

typedef struct {
#define DECLARE(name) __typeof__(MHD_##name) *(name);
    MHD_FUNCTIONS(DECLARE)
#undef DECLARE
} Mhd;

extern Mhd mhd;

/* Fills `mhd`, before any thread uses it. Complains and returns false if it cannot. */
bool mhd_load(void);
