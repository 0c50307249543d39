/* An answer as libmicrohttpd sends it: its body and headers. */
#pragma once

#include "service/http/answer.h"
#include "service/http/mhd.h"

/* A 304 may state its body's length, and before 1.0 the library always does. Godot's HTTPRequest
 * then waits for the body, so it is sent the whole 200 instead. A length of 0 would be untrue, and
 * Godot takes a 304 that is ended by closing for a broken connection. */
#define CAN_OMIT_LENGTH (MHD_VERSION >= 0x01000000)

typedef struct {
    char text[sizeof "\"0123456789abcdef\""];
} Etag;

Etag response_etag(const Blob *body);

typedef enum { DELIVER_WHOLE, DELIVER_HEAD, DELIVER_NOT_MODIFIED } Delivery;

/* Holds the body only if it will send it. A 204 is the reply to a CORS preflight. `last` tells the
 * client that the connection will close. NULL if memory runs out. */
struct MHD_Response *response_new(const Answer *answer, Delivery delivery, bool last);
