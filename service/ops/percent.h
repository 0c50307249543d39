/* Percent-encoding, for a target or a header. */
#pragma once

#include "core/base/buffer.h"

/* Writes %XX for each byte that is a percent sign, is `reserved`, or is not printable ASCII. */
void percent_encode(Buffer *out, Text text, const char *reserved);
