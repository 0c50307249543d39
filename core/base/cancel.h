/* Lets whoever waits for long work cancel it. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Long work calls may_continue() every fraction of a millisecond. All zeros never cancels. */
typedef struct {
    bool (*keep_going)(void *context);
    void *context;
} CancelCheck;

static inline bool may_continue(CancelCheck check) {
    return check.keep_going == NULL || check.keep_going(check.context);
}
