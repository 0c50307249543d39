/* Connections that wait for a job. The library neither reads nor closes one while it is suspended,
 * and must not be given an answer for it: it is resumed, and answered from the callback. */
#pragma once

#include "service/http/connection.h"

/* Now and then, gives up the jobs whose clients have left or whose time is running out. */
void suspensions_review(WorkerState *state, Nanoseconds now);

/* Resumes those whose jobs have ended. If there were any, the library must be run again. */
bool suspensions_end(WorkerState *state);
