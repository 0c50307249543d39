/* How a command speaks to a person. A running server uses the log instead. */
#pragma once

#include "core/base/text.h"

/* These write one line, which whatever is in the arguments cannot break or use to steer a terminal.
 * The first two go to stderr, and leave stdout to a command's result. */
PRINTF_LIKE(1) bool complain(const char *format, ...); /* returns false */
PRINTF_LIKE(1) void remark(const char *format, ...);
PRINTF_LIKE(1) void print_line(const char *format, ...);

/* Puts ? for each byte of a control character, or of what is not UTF-8. */
void mask_unprintable(char *string);
