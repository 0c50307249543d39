/* The frames of a request and where they go. What is too large is refused, with how to split it. */
#pragma once

#include "core/request/parser.h"

/* Gives the scene a frame for each hat in each view. */
bool parse_frames(Parser *parser);

Frame frame_by_default(const Query *query, bool top);
