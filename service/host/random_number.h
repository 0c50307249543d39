#pragma once

#include <stdint.h>

/* A hat number from the system's own source of chance, or -1 if that fails. */
int32_t random_number(void);
