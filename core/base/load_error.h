/* Why a file of the user's could not be loaded. */
#pragma once

#include <stdbool.h>

typedef enum { LOAD_INVALID, LOAD_OUT_OF_MEMORY, LOAD_MISSING_BASE } LoadFailure;

typedef struct {
    LoadFailure code;
    /* One line that gives the place, the cause and what is allowed, but not the file's name. */
    char message[512];
    char base[33]; /* for LOAD_MISSING_BASE: the style to load before trying again */
} LoadError;

/* Returns false, so that a loader can `return` it. */
static inline bool load_out_of_memory(LoadError *error) {
    *error = (LoadError){.code = LOAD_OUT_OF_MEMORY, .message = "out of memory"};
    return false;
}
