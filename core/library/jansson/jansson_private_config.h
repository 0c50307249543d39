/* More of what jansson's configure script would find. Its source needs -DHAVE_CONFIG_H for this. */
#pragma once

#define HAVE_STDINT_H 1
#define INITIAL_HASHTABLE_ORDER 3
