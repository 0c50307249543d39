/* Runs a request's work, with the encoders that the core lacks. */
#pragma once

#include "core/request/request.h"

/* The request has a kind of work. As WorkKind's `run`. */
bool body_write(Request *request, Renderer *renderer, Buffer *out, Problem *problem);
