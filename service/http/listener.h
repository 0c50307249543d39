#pragma once

#include "service/http/address.h"
#include "service/ops/options.h"

/* A non-blocking listening socket, and in `bound` where it listens. Complains and returns -1 if
 * it cannot. */
int listener_open(const Options *options, Address *bound);
