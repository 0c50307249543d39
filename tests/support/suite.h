/* What every test program shares: main() runs the one suite that the program defines. */
#pragma once

#include <check.h>

Suite *test_suite(void);

/* Adds an empty case to `suite`, with a time limit that only a hang can reach. */
TCase *add_case(Suite *suite, const char *name);
