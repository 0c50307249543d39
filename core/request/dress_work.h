/* Work on a user's own sheet. Between reading the request and running it, the caller sets
 * `work->job`; without one, the work refuses. */
#pragma once

#include "core/request/work.h"

extern const WorkKind dress_work;
