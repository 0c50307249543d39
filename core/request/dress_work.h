/* Work on a user's own sheet. Between reading the request and running it, the caller sets
 * `work->job`; without one, the work refuses. */
#pragma once

#include "core/request/work.h"

extern const WorkKind dress_work;

/* The most memory that running a job takes for a sheet of so many pixels: its results included, but
 * not its sheet and texts. */
size_t dress_work_memory(size_t pixels);
