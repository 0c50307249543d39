/* Rig files and descriptors are large, and may come from anybody. */
#pragma once

#include "core/scene/rig.h"
#include "core/style/reader.h"

/* The most that jansson then takes for one. */
enum { LARGE_JSON_MEMORY = 128 * 1024 * 1024 };

/* As reader_parse(), for a file of up to RIG_MAX_FILE_SIZE. */
json_t *large_json_parse(Reader *reader, const char *text, size_t size);
