/* A thread that loads the operator's files again when it is asked to or, under --watch, when they
 * change. Loading can take seconds, and holds up nothing else. */
#pragma once

#include "service/http/service.h"

typedef struct Reloader Reloader;

/* NULL, with errno set, if it cannot. */
Reloader *reloader_start(Service *service);

void reloader_ask(Reloader *reloader);

/* Breaks off any reload after the file in hand, and frees it. Accepts NULL. */
void reloader_stop(Reloader *reloader);
