/* The cameras that a request names. */
#pragma once

#include "core/request/parser.h"

bool parse_views(Parser *parser);

/* Sets `view` to the value of that parameter that `name` has, or blames `list` for it. */
bool view_read(const char *list, Text name, int *view, Problem *problem);

View view_of(Camera camera);

/* `view` is a value of that parameter. */
Camera camera_of_view(int view, int tilt);

/* Likewise, with the query's tilt and lean. */
Camera camera_as_asked(const Query *query, int view);
