/* Work that goes through hat numbers: to find those with some traits, or to count each trait. */
#pragma once

#include "core/request/work.h"

extern const WorkKind search_work, census_work;
